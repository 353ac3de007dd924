"""What a guest stores so that it can return to its room after the app restarts."""

from msgspec import Struct

from circline.games.rules import SeatId
from circline.room.model.room_state import Id, RoomState, Short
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
    """With the saved game, this lets it hand rounds over, or take over, as if it had never stopped."""
    uncounted: tuple[FinishedRound, ...] = ()
    """Rounds scored under another host, which the present one's game does not have yet."""
    dormant: bool = False
    """The app goes back only when asked to, as it was closed between games or has left."""
    left: bool = False
    """The stay is over. The ticket is kept so that the room knows this laptop again."""

    @property
    def seat_name(self) -> str:
        seat = self.room_state and self.room_state.seat(self.seat)
        return seat.name if seat else self.name

    def is_for(self, room: str, name: str, *, watching: bool) -> bool:
        """Its holder may come back under the name they joined with, or the one they took in the lobby."""
        return (room, watching) == (self.room, self.watching) and name in (self.name, self.seat_name)
