"""What a guest stores so that it can return to its room after the app restarts."""

from msgspec import Struct

from circline.games.rules import SeatId
from circline.room.model.fields import Id, Short
from circline.room.model.room_state import RoomState
from circline.room.model.scoresheet import FinishedRound
from circline.room.ports import Address
from circline.room.protocol.messages import Act, Draw


class Ticket(Struct, frozen=True, rename={"room_state": "record"}):
    """What brings a guest back to the same seat after the app restarts."""

    room: Id
    key: Id
    token: Id
    name: Short
    address: Address | None = None
    watching: bool = False
    computer: bool = False
    pending: tuple[Act | Draw, ...] = ()
    seat: SeatId | None = None
    room_state: RoomState | None = None
    """With this and the saved game, a restarted guest can still pass its rounds on, or take over."""
    uncounted: tuple[FinishedRound, ...] = ()
    """Rounds that were scored under another host, and that the present host's game lacks."""
    dormant: bool = False
    """The app does not return by itself, because it was closed between games or its player has left."""
    left: bool = False
    """The player has left. The ticket is kept so that the room recognises this laptop if it joins again."""

    @property
    def seat_name(self) -> str:
        seat = self.room_state and self.room_state.seat(self.seat)
        return seat.name if seat else self.name

    def is_for(self, room: str, name: str, *, watching: bool) -> bool:
        """A player may come back under the name that they joined with, or the one that they took in the lobby."""
        return (room, watching) == (self.room, self.watching) and name in (self.name, self.seat_name)
