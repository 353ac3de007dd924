"""A quick reaction, which the host passes on to the whole room and then forgets."""

from enum import StrEnum

from msgspec import Struct

from circline.games.rules import SeatId
from circline.room.model.fields import Short


class Feeling(StrEnum):
    LAUGH = "laugh"
    LOVE = "love"
    WOW = "wow"
    PUZZLED = "puzzled"
    BRAVO = "bravo"


class React(Struct, frozen=True, tag="react"):
    feeling: Feeling


class Reacted(Struct, frozen=True, tag="reacted"):
    feeling: Feeling
    seat: SeatId | None
    watcher: Short = ""
    """The name of a sender who has no seat."""
