"""Players, their seats and their names."""

from collections.abc import Collection, Iterable
from enum import IntEnum
from typing import Self

from msgspec import Struct
from msgspec.structs import astuple, replace

from circline.games.rules import SeatId
from circline.room.model.avatar import Avatar
from circline.room.model.fields import Count, Id, Name, Short, Team
from circline.room.model.limits import MAX_NAME_LENGTH
from circline.words.spelling import is_visible, numbered_if_taken, tidy
from circline.words.term import ENGLISH_CODE, LanguageCode


class Strength(IntEnum):
    RANDOM = 0
    """Scribbles and guesses blindly. It is the yardstick for the others, and the lobby does not offer it."""
    GENTLE = 1
    KEEN = 2
    SHARP = 3


class Player(Struct, frozen=True, omit_defaults=True):
    id: SeatId
    name: Name
    mark: Count
    computer: Strength | None = None
    team: Team = 0
    avatar: Avatar = ()

    def public(self) -> "Player":
        """Without the fields that a seat adds, which not everyone may see."""
        return Player(*(getattr(self, name) for name in Player.__struct_fields__))


class Seat(Player, frozen=True):
    token_hash: Short = ""
    address: Short = ""
    stand_in: bool = False
    """A computer plays until the person comes back."""
    removed: bool = False
    language: LanguageCode = ENGLISH_CODE
    in_browser: bool = False
    released: bool = False
    """Its player has lost their token, and the next browser that joins under its name gets it."""

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(*astuple(player.public()))

    @property
    def played_by_host(self) -> bool:
        return self.stand_in or not self.token_hash

    def as_scored(self) -> Player:
        """What a stand-in earns goes to the person."""
        return replace(self.public(), computer=None if self.stand_in else self.computer)


class NamedGuest(Struct, frozen=True):
    """Someone without a seat: a watcher, or a guest who was removed."""

    id: Id
    """The hash of their token."""
    name: Name


def is_name(text: str) -> bool:
    return is_visible(tidy(text)[:MAX_NAME_LENGTH])


def clean_name(name: str) -> str:
    return tidy(name)[:MAX_NAME_LENGTH].strip() if is_name(name) else "Guest"


def distinct_name(name: str, others: Iterable[Player]) -> str:
    return numbered_if_taken(clean_name(name), (other.name for other in others), MAX_NAME_LENGTH)


def are_distinct(players: Collection[Player]) -> bool:
    return len({player.id for player in players}) == len({player.name for player in players}) == len(players)
