"""The wrong guesses so far, the latest at the bottom."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from circline.games.kontour.values import Feed
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, draw_text, tr
from circline.ui.room.handle import RoomHandle
from circline.ui.room.painters import paint_player


class FeedList(Widget):
    def __init__(self, room: RoomHandle, when_empty: str = "") -> None:
        super().__init__()
        self._room, self._when_empty = room, when_empty or tr("Guesses appear here.")
        self.feed: Feed = ()
        self.setAccessibleName(tr("Guesses"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_feed(self, feed: Feed) -> None:
        if feed != self.feed:
            self.feed = feed
            self.setAccessibleDescription(", ".join(missed.text for missed in feed))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, step, pad = QRectF(self.rect()), self.px(34), self.px(8)
        with QPainter(self) as painter:
            fill_rounded(painter, rect, theme.NIGHT, self.px(10))
            if not self.feed:
                draw_text(painter, rect, self._when_empty, self.px(15), theme.SPENT, align=CENTRE)
            for n, missed in enumerate(self.feed[::-1][: max(self.height() - pad, 0) // step], 1):
                row = QRectF(pad, rect.bottom() - pad / 2 - n * step, rect.width() - 2 * pad, step)
                split = row.width() * 0.4
                player = self._room.player(missed.seat)
                paint_player(painter, row.adjusted(0, 0, split - row.width(), 0), player, self.px(13), theme.MUTED)
                draw_text(painter, row.adjusted(split + pad, 0, 0, 0), missed.text, self.px(18))
