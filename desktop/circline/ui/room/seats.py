"""The twelve seats, and what the host can do about each."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from circline.games.rules import MAX_PLAYERS
from circline.room.model.room_state import Seat, Strength
from circline.room.protocol.commands import Remove, StandIn
from circline.room.protocol.scene import Lobby
from circline.ui.kit.box import Column
from circline.ui.kit.button import Tappable
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import outline_rounded
from circline.ui.paint.text import RIGHT, draw_text, text_size, tr
from circline.ui.room.controls import in_rows
from circline.ui.room.handle import RoomHandle
from circline.ui.room.painters import paint_player, square

STRENGTHS = {Strength.GENTLE: "Gentle", Strength.KEEN: "Keen", Strength.SHARP: "Sharp"}


class SeatTile(Tappable):
    def __init__(self, room: RoomHandle) -> None:
        super().__init__(self._offer_choices)
        self._room = room
        self.seat: Seat | None = None
        self.status, self._colour, self._editable = "", theme.MUTED, False
        self.setAccessibleName(tr("Empty seat"))
        self.fixed(height=52)

    def show_seat(self, seat: Seat | None) -> None:
        room = self._room
        editable = seat is not None and room.is_host and seat.id != room.me and not room.practice
        status, colour = self._status_of(seat) if seat else ("", theme.MUTED)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if editable else Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not editable)
        if (seat, status, editable) != (self.seat, self.status, self._editable):
            self.seat, self.status, self._colour, self._editable = seat, status, colour, editable
            self.setAccessibleName(seat.name if seat else tr("Empty seat"))
            self.setAccessibleDescription(status)
            self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        if self.seat is None:
            outline_rounded(painter, rect, theme.RAISED, self.px(10), self.px(1.5))
            return
        self.paint_surface(painter, rect, theme.RAISED)
        if self.seat.id == self._room.me:
            outline_rounded(painter, rect, theme.EDGE, self.px(10), self.px(2))
        line = rect.adjusted(self.px(10), self.px(3), -self.px(10), -self.px(3))
        if self._editable:
            spot = square(QPointF(line.right() - self.px(7), line.center().y()), self.px(16))
            paint_icon(painter, spot, "close", theme.MUTED)
            line.setRight(line.right() - self.px(22))
        draw_text(painter, line, self.status, self.px(13), self._colour, align=RIGHT)
        line.setRight(line.right() - text_size(self.status, self.px(13))[0] - self.px(6))
        if self._colour is theme.GOOD:
            tick = square(QPointF(line.right() - self.px(5), line.center().y()), self.px(14))
            paint_icon(painter, tick, "tick", self._colour, 3)
            line.setRight(tick.left() - self.px(4))
        paint_player(painter, line, self.seat, self.px(16))

    def _status_of(self, seat: Seat) -> tuple[str, QColor]:
        room, stage = self._room, self._room.snapshot.scene.stage
        if seat.stand_in:
            return tr("stand-in"), theme.MUTED
        if not room.is_present(seat.id) and not seat.played_by_host:
            return tr("offline"), theme.BAD
        if seat.computer is not None:
            return tr(STRENGTHS.get(seat.computer, "Random")).lower(), theme.MUTED
        if seat.id == room.snapshot.room_state.host:
            return tr("host"), theme.ACCENT
        if isinstance(stage, Lobby) and seat.id in stage.ready:
            return tr("ready"), theme.GOOD
        return "", theme.MUTED

    def _offer_choices(self) -> None:
        room, seat = self._room, self.seat
        if seat is None:
            return
        remove, playing = partial(room.session.say, Remove(seat.id)), room.snapshot.room_state.is_playing
        if not seat.token_hash and not playing:
            remove()
            return
        if playing and not room.is_present(seat.id) and not seat.played_by_host:
            text = tr(
                "A computer can play this seat until they are back. "
                "If you remove them, they stay out until you let them back in."
            )
            stand_in = partial(room.session.say, StandIn(seat.id))
            answers = {tr("Remove"): remove, tr("Let a computer stand in"): stand_in}
            room.shell.ask(tr("{name} is offline", name=seat.name), text, answers)
        else:
            if seat.token_hash:
                text = tr("Their laptop stays out until you let it back in, which the menu offers.")
            else:
                text = tr("The game goes on without this computer.")
            room.shell.ask(tr("Remove {name}?", name=seat.name), text, {tr("Remove"): remove, tr("Cancel"): None})


class Seats(Column):
    def __init__(self, room: RoomHandle) -> None:
        self._room = room
        self.tiles = [SeatTile(room) for _ in range(MAX_PLAYERS)]
        super().__init__(*in_rows(self.tiles, 2), gap=4)

    def refresh(self) -> None:
        seated = self._room.snapshot.room_state.seated
        for tile, seat in zip_longest(self.tiles, seated[:MAX_PLAYERS]):
            tile.show_seat(seat)
