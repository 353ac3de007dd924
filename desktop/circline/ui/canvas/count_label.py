"""The live count: lines, circles, their sum, and what the stroke under the pen will add."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from circline.i18n.numbers import signed
from circline.present.pen_feedback import count_text, is_running_out
from circline.ui.canvas.drawing_area import DrawingArea
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, RIGHT, SMALLEST_TEXT, current_language, draw_text, ntr, text_size, tr


class CountLabel(Widget):
    """Its size does not follow its text, so a stroke never makes the screen lay itself out again."""

    def __init__(self, drawing_area: DrawingArea, size: float = 16) -> None:
        super().__init__()
        self._drawing_area, self._size = drawing_area, size
        self.text = self._brief_text = ""
        self.cost = ""
        self._running_out = False
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        drawing_area.canvas.changed.connect(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(self.px(self._size * 19), self.px(self._size * 1.75))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.px(self._size * 11), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        size, rect = self.px(self._size), QRectF(self.rect())
        room = rect.adjusted(3.1 * size, 0, -1, 0)
        # The total comes last, so it is what an ellipsis would hide.
        text = self.text if text_size(self.text, SMALLEST_TEXT, bold=True)[0] <= room.width() else self._brief_text
        with QPainter(self) as painter:
            colour = theme.BAD if self._running_out else theme.TEXT
            draw_text(painter, room, text, size, colour, bold=True, align=RIGHT)
            if self.cost:
                left = max(room.width() - text_size(text, size, bold=True)[0], 0)
                self._paint_cost(painter, QPointF(left + 1.3 * size, rect.center().y()), size)

    def retranslate(self) -> None:
        self._refresh()

    def _paint_cost(self, painter: QPainter, centre: QPointF, size: int) -> None:
        chip = QRectF(0, 0, 2.6 * size, 1.5 * size)
        chip.moveCenter(centre)
        fill_rounded(painter, chip, theme.ACCENT, 0.75 * size)
        draw_text(painter, chip, self.cost, size * 0.9, theme.INK, bold=True, align=CENTRE)

    def _refresh(self) -> None:
        board, allowance, cost = self._drawing_area.board, self._drawing_area.allowance, self._drawing_area.canvas.cost
        text = count_text(board, allowance, current_language())
        face = text, "" if cost is None else signed(cost), is_running_out(board, allowance)
        if face != (self.text, self.cost, self._running_out):
            self.text, self.cost, self._running_out = face
            self._brief_text = count_text(board, allowance, current_language(), brief=True)
            self.setAccessibleName(text)
            self.update()


class LargeCount(CountLabel):
    """The same count, large, for screens with room to spare."""

    def __init__(self, drawing_area: DrawingArea) -> None:
        super().__init__(drawing_area)
        self.fixed(height=84)

    def paintEvent(self, event: QPaintEvent) -> None:
        board, third = self._drawing_area.board, self.width() / 3
        columns = [
            ("", board.segments, ntr("line", "lines", board.segments), theme.TEXT),
            ("+", board.circles, ntr("circle", "circles", board.circles), theme.TEXT),
            ("=", board.count, tr("in all"), theme.BAD if self._running_out else theme.ACCENT),
        ]
        with QPainter(self) as painter:
            fill_rounded(painter, QRectF(self.rect()), theme.NIGHT, self.px(10))
            for n, (sign, number, caption, colour) in enumerate(columns):
                above = QRectF(n * third, self.px(8), third, self.px(46))
                below = QRectF(n * third, self.px(54), third, self.px(20))
                draw_text(painter, above.translated(-third / 2, 0), sign, self.px(20), theme.SPENT, align=CENTRE)
                draw_text(painter, above, str(number), self.px(34), colour, bold=True, align=CENTRE)
                if sign == "=" and self.cost:
                    self._paint_cost(painter, below.center(), self.px(14))
                else:
                    draw_text(painter, below, caption, self.px(14), theme.MUTED, align=CENTRE)
