"""Reading the cards, and watching a round from outside."""

from msgspec.structs import replace
from PySide6.QtGui import QResizeEvent

from circline.games.moves import Ready
from circline.games.pictomania.values import ReadingView, TableView, WatchingView
from circline.games.rules import SeatId
from circline.ui.games.pictomania.cards import CardTable
from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.room.boards import BoardTile, Face, Tiles
from circline.ui.room.controls import ReadyList
from circline.ui.room.handle import RoomHandle
from circline.ui.room.page import PlayPage


class ReadingPage(PlayPage[ReadingView]):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(room, gap=10)
        tables = self.view.tables
        self.ready = Button("", self._declare_ready, look=Look.PRIMARY, key="Return", size=22).fixed(250, 72)
        self._rolls = [
            ReadyList(room, len(table), 3 if len(tables) > 1 else 6 if len(table) < 5 else 3) for table in tables
        ]
        groups = [
            Column(Label(self._heading(n, table), 14, theme.MUTED), roll, gap=2)
            for n, (table, roll) in enumerate(zip(tables, self._rolls, strict=True), 1)
        ]
        foot = Row(*((group, 1) for group in groups), self.ready, gap=16).fixed(height=96)
        self.add((CardTable(self.view.cards, 20), 1), foot)
        self.ready.setVisible(room.me in self.stage.players)

    def refresh(self) -> None:
        for table, roll in zip(self.view.tables, self._rolls, strict=False):
            roll.show_ticks({seat: seat in self.view.ready for seat in table})
        self.ready.setEnabled(self._is_reading())
        self.ready.set_caption(tr("I’m ready") if self._is_reading() else tr("Ready"), icon="tick")

    def prompt(self) -> str:
        if self._is_reading():
            return tr("You’ll draw one of these words. Ask about any you don’t know.")
        return self.room.waiting_for(self.stage.awaited)

    def onward(self) -> str:
        return tr("Start now")

    def _heading(self, number: int, table: tuple[SeatId, ...]) -> str:
        if len(self.view.tables) == 1:
            return tr("Who is ready")
        return tr("Table {n}: yours" if self.room.me in table else "Table {n}", n=number)

    def _is_reading(self) -> bool:
        return self.room.me in self.stage.awaited and not self.is_pending(Ready)

    def _declare_ready(self) -> None:
        self.send(Ready())


class WatchingPage(PlayPage[WatchingView]):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(room, gap=6)
        self.tiles = {seat: BoardTile(room, seat) for table in self.view.tables for seat in table.seats}
        self._cards = CardTable(self.view.cards, 16)
        self.add(self._cards, (Tiles(self.tiles.values()), 1))

    def refresh(self) -> None:
        tables = self.view.tables
        for number, table in enumerate(tables, 1):
            for seat in table.seats:
                face = face_at(self.room, table, seat)
                if len(tables) > 1 and not face.status:
                    face = replace(face, status=tr("table {n}", n=number), colour=theme.MUTED)
                self.tiles[seat].show_face(face)

    def refresh_boards(self) -> None:
        for tile in self.tiles.values():
            tile.show_ink()

    def prompt(self) -> str:
        return tr("Each is drawing one of these words, and guessing the others.")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rezoom()

    def rezoom(self) -> None:
        super().rezoom()
        self._cards.share_height(self.height())


def face_at(room: RoomHandle, table: TableView, seat: SeatId) -> Face:
    """What everyone may know about a board."""
    guessers = tuple(room.player(by) for by, on in table.placed if on == seat)
    bonus = dict(zip(table.finished, table.bonuses, strict=False)).get(seat)
    return Face(tr("done +{n}", n=bonus) if bonus else "", theme.GOOD, guessers=guessers)
