"""Lists of players: their guesses as they come, and who is ready."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from circline.present.parts.boards import Feed, Readiness, ReadyList
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge, paint_icon
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, draw_text
from circline.ui.room.context import TONE_COLOURS, PageContext, Shows
from circline.ui.room.painters import paint_player, square

_ROW = 34
_ICONS = {Readiness.READY: ("tick", theme.GOOD), Readiness.OFFLINE: ("warning", theme.BAD)}


class FeedWidget(Shows[Feed], Widget):
    def __init__(self, context: PageContext, part: Feed) -> None:
        Widget.__init__(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.begin(context, part)

    def refresh(self, before: Feed | None) -> None:
        self.setAccessibleName(self.part.label)
        self.setAccessibleDescription(", ".join(line.text for line in self.part.lines))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, step, pad = QRectF(self.rect()), self.px(_ROW), self.px(8)
        with QPainter(self) as painter:
            fill_rounded(painter, rect, theme.NIGHT, self.px(10))
            if not self.part.lines:
                draw_text(painter, rect, self.part.when_empty, self.px(15), theme.SPENT, align=CENTRE)
            for n, line in enumerate(self.part.lines[::-1][: max(self.height() - pad, 0) // step], 1):
                row = QRectF(pad, rect.bottom() - pad / 2 - n * step, rect.width() - 2 * pad, step)
                split = row.width() * 0.4
                paint_player(painter, row.adjusted(0, 0, split - row.width(), 0), line.player, self.px(13), theme.MUTED)
                draw_text(
                    painter,
                    row.adjusted(split + pad, 0, 0, 0),
                    line.text,
                    self.px(18),
                    TONE_COLOURS[line.tone],
                    elide=True,
                )


class ReadyListWidget(Shows[ReadyList], Widget):
    """Players in a grid, each with a tick once the room no longer waits for them."""

    def __init__(self, context: PageContext, part: ReadyList, columns: int) -> None:
        Widget.__init__(self)
        self._columns = min(columns, max(len(part.entries), 1))
        self.begin(context, part)

    def refresh(self, before: ReadyList | None) -> None:
        self.fixed(height=_ROW * -(-len(self.part.entries) // self._columns))

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = min(self.width() / self._columns, self.px(320)), self.px(_ROW)
        with QPainter(self) as painter:
            for n, entry in enumerate(self.part.entries):
                cell = QRectF(n % self._columns * width, n // self._columns * height, width, height)
                cell.adjust(0, self.px(1), -self.px(3), -self.px(1))
                fill_rounded(painter, cell, theme.RAISED if entry.state is Readiness.READY else theme.PANEL, self.px(8))
                line = cell.adjusted(self.px(5), 0, -self.px(6 if entry.note else 26), 0)
                if self.part.brief:
                    paint_badge(
                        painter,
                        square(QPointF(line.left() + self.px(10), line.center().y()), self.px(21)),
                        entry.player,
                    )
                else:
                    paint_player(painter, line, entry.player, self.px(13), absence=entry.note)
                if entry.state in _ICONS:
                    spot = square(QPointF(cell.right() - self.px(15), cell.center().y()), self.px(18))
                    paint_icon(painter, spot, *_ICONS[entry.state], 3)
