"""Choosing the word for a board. It lies over the page, with the words in their columns and their rows grown."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from circline.games.pictomania.values import Cards, Secret
from circline.games.rules import SeatId
from circline.ui.games.pictomania.cards import CardTable
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import TOUCH_SIZE, Button
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.room.boards import BoardTile, Tiles
from circline.ui.room.controls import SlipGuard
from circline.ui.room.handle import RoomHandle
from circline.words.deck import CARD_SIZE


class Picker(Column):
    def __init__(
        self,
        room: RoomHandle,
        cards: Cards,
        others: Sequence[SeatId],
        on_choose: Callable[[SeatId | None], object],
        on_pick: Callable[[Secret], object],
    ) -> None:
        super().__init__(gap=10)
        self._dismiss = partial(self._unless_slipped, partial(on_choose, None))
        self.guard = SlipGuard()
        self.cards = CardTable(cards, 18, lambda place: self._unless_slipped(partial(on_pick, place)))
        self.tiles = {
            seat: BoardTile(room, seat, partial(self._unless_slipped, partial(on_choose, seat))) for seat in others
        }
        self.cancel = Button(tr("Not yet"), self._dismiss, icon="back", key="Esc").fixed(140, 56)
        lower = Row(Column(SPRING, self.cancel, SPRING), (Tiles(self.tiles.values()), 1))
        self.add(self.cards.fixed(height=CARD_SIZE * (TOUCH_SIZE + 1)), (lower, 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.NIGHT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.cards.geometry().contains(event.position().toPoint()):
            self._dismiss()

    def _unless_slipped(self, action: Callable[[], object]) -> None:
        if self.guard.is_armed:
            action()
