"""The rooms on this network. It listens only while it is on the screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from circline.games.registry import GAMES
from circline.net.directory import Listing, RoomDirectory
from circline.present.names import room_name
from circline.room.ports import Address
from circline.room.protocol.messages import PROTOCOL, RoomInfo
from circline.runtime.network_thread import NetworkThread
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button, Tappable
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, current_language, draw_text, ntr, tr
from circline.ui.system.threads import OnMainThread


class RoomTile(Tappable):
    def __init__(self, listing: Listing, on_tap: Callable[[], object]) -> None:
        super().__init__(on_tap)
        self.listing = listing
        self.setAccessibleName(tr("Join {room}", room=room_name(listing.info, current_language())))
        self.setAccessibleDescription(version_mismatch(listing.info))
        self.fixed(height=68)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        info, pad = self.listing.info, self.px(14)
        self.paint_surface(painter, rect, theme.RAISED)
        button = QRectF(rect.right() - self.px(104), self.px(12), self.px(92), rect.height() - self.px(24))
        mismatch = version_mismatch(info)
        fill, ink = (theme.PANEL, theme.MUTED) if mismatch else (theme.ACCENT, theme.INK)
        fill_rounded(painter, button, fill, self.px(10))
        draw_text(painter, button, tr("Join"), self.px(17), ink, bold=True, align=CENTRE)
        line = QRectF(pad, self.px(8), button.left() - pad - self.px(40), self.px(28))
        draw_text(painter, line, room_name(info, current_language()), self.px(19), bold=True)
        facts = [
            tr(GAMES[info.game].title) if info.game in GAMES else tr("Another game"),
            ntr("{n} player", "{n} players", info.players),
            tr("playing now") if info.playing else tr("in the lobby"),
        ]
        details, colour = (mismatch, theme.BAD) if mismatch else ("  ·  ".join(facts), theme.MUTED)
        draw_text(painter, line.translated(0, self.px(26)), details, self.px(14), colour)
        if info.guarded:
            corner = QPointF(button.left() - self.px(32), rect.center().y() - self.px(11))
            paint_icon(painter, QRectF(corner.x(), corner.y(), self.px(22), self.px(22)), "lock", theme.MUTED)


class RoomList(Column):
    changed = Signal()

    def __init__(self, join: Callable[[Address, bool], object], *, local: bool) -> None:
        super().__init__(gap=6)
        self._join, self._local = join, local
        self._listening: tuple[NetworkThread, RoomDirectory] | None = None
        self.tiles: list[RoomTile] = []

    @property
    def is_listening(self) -> bool:
        return self._listening is not None

    def start(self) -> None:
        if not self.is_listening:
            network_thread, show, local = NetworkThread(), OnMainThread(self._show), self._local
            self._listening = network_thread, network_thread.call(lambda: RoomDirectory(show, local=local))

    def stop(self) -> None:
        if self._listening is not None:
            (network_thread, directory), self._listening = self._listening, None
            network_thread.call(directory.close)
            network_thread.stop()
            self._show([])

    def _show(self, listings: list[Listing]) -> None:
        listings = listings if self.is_listening else []
        if [_place(each) for each in listings] == [_place(tile.listing) for tile in self.tiles]:
            # The same tiles stay, so that a tap is not lost to someone else joining.
            for tile, listing in zip(self.tiles, listings, strict=True):
                tile.listing = listing
                tile.update()
            return
        self.tiles = [RoomTile(each, partial(self._join, each.address, False)) for each in listings]
        self.refill(*(Row((tile, 1), self._watch_button(tile.listing), gap=6) for tile in self.tiles), SPRING)
        self.changed.emit()

    def _watch_button(self, listing: Listing) -> Button:
        watch = Button(tr("Watch"), partial(self._join, listing.address, True), icon="screen", stacked=True)
        return watch.fixed(64, 68)


def version_mismatch(info: RoomInfo) -> str:
    if info.protocol < PROTOCOL:
        return tr("Its host needs to update Circline.")
    return tr("You need to update Circline to join.") if info.protocol > PROTOCOL else ""


def _place(listing: Listing) -> tuple[str, Address]:
    return listing.info.id, listing.address
