"""The live count: lines, circles, their sum, and what the stroke under the pen will add."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from circline.geometry.shapes import MAX_OBJECTS
from circline.ui import theme
from circline.ui.canvas.canvas import signed
from circline.ui.canvas.easel import Easel
from circline.ui.kit.zoom import Widget
from circline.ui.painting import fill_rounded
from circline.ui.text import CENTRE, RIGHT, draw_text, text_size, tr

_FEW_LEFT = 3
_NEARLY_FULL = MAX_OBJECTS - 20


class CountLabel(Widget):
    """Its size does not follow its text, so a stroke never makes the screen lay itself out again."""

    def __init__(self, easel: Easel, size: float = 16) -> None:
        super().__init__()
        self._easel, self._size = easel, size
        self.text = ""
        self.cost = ""
        self._running_out = False
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        easel.canvas.changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(self.px(self._size * 19), self.px(self._size * 1.75))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.px(self._size * 11), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        size, rect = self.px(self._size), QRectF(self.rect())
        chip_width = 2.6 * size
        room = rect.adjusted(chip_width + size / 2, 0, -1, 0)
        with QPainter(self) as painter:
            colour = theme.BAD if self._running_out else theme.TEXT
            draw_text(painter, room, self.text, size, colour, bold=True, align=RIGHT)
            if self.cost:
                left = max(room.width() - text_size(self.text, size, bold=True)[0], 0)
                chip = QRectF(left, rect.center().y() - 0.75 * size, chip_width, 1.5 * size)
                fill_rounded(painter, chip, theme.ACCENT, 0.75 * size)
                draw_text(painter, chip, self.cost, size * 0.9, theme.INK, bold=True, align=CENTRE)

    def _refresh(self) -> None:
        board, allowance, cost = self._easel.board, self._easel.allowance, self._easel.canvas.cost
        text = tr("1 line") if board.segments == 1 else tr("{n} lines", n=board.segments)
        if allowance.circles or board.circles:
            circles = tr("1 circle") if board.circles == 1 else tr("{n} circles", n=board.circles)
            text = f"{text} + {circles} = {board.count}"
        left = max(allowance.objects - board.count, 0)
        if allowance.objects < MAX_OBJECTS or board.count >= _NEARLY_FULL:
            text = tr("{count}  ·  {n} left", count=text, n=left)
        face = text, "" if cost is None else signed(cost), left <= _FEW_LEFT
        if face != (self.text, self.cost, self._running_out):
            self.text, self.cost, self._running_out = face
            self.setAccessibleName(text)
            self.update()
