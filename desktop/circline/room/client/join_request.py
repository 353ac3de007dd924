"""Who asks to be let into a room, and as what."""

from msgspec import Struct

from circline.room.model.avatar import Avatar
from circline.room.model.players import Strength
from circline.words.term import ENGLISH_CODE


class JoinRequest(Struct, frozen=True):
    name: str
    watching: bool = False
    computer: Strength | None = None
    pin: str = ""
    language: str = ENGLISH_CODE
    avatar: Avatar = ()
