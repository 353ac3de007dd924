"""Who asks to be let into a room, and as what."""

from msgspec import Struct

from circline.room.model.room_state import Strength


class JoinRequest(Struct, frozen=True):
    name: str
    watching: bool = False
    computer: Strength | None = None
    pin: str = ""
