"""What one laptop is shown of the room right now."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from circline.games.boards import BoardId, BoardNumber
from circline.games.registry import AnyView
from circline.games.rules import MAX_PLAYERS, Seats
from circline.room.model.fields import Count, Id, Short
from circline.room.model.party_words import MAX_PARTY_WORDS
from circline.room.model.players import NamedGuest
from circline.words.deck import Text

Seconds = Annotated[float, Meta(ge=0, le=100_000)]
_Texts = Annotated[tuple[Text, ...], Meta(max_length=MAX_PARTY_WORDS)]
HURRIED_SPEED = 2.5


class PartyWordsView(Struct, frozen=True):
    count: Count = 0
    mine: _Texts = ()
    everyones: _Texts = ()
    """Each different word once. Only the host's own window is sent them."""


class Lobby(Struct, frozen=True, tag="lobby"):
    ready: Seats
    party_words: PartyWordsView = PartyWordsView()


class Playing(Struct, frozen=True, tag="playing"):
    round: Id
    phase: Short
    players: Seats
    view: AnyView
    boards: Annotated[tuple[BoardId, ...], Meta(max_length=MAX_PLAYERS)]
    may_draw: bool
    awaited: Seats
    board_number: BoardNumber = 0
    """Which of its boards this seat draws on."""


class Revealing(Struct, frozen=True, tag="revealing"):
    round: Id
    beat: Count
    hurried: bool
    held: bool = False
    """It stays on this beat until the host goes on."""


class Standings(Struct, frozen=True, tag="standings"):
    pass


class Podium(Struct, frozen=True, tag="podium"):
    pass


Stage = Lobby | Playing | Revealing | Standings | Podium


class Hold(StrEnum):
    BY_HOST = "by-host"
    CORRECTING = "correcting"
    """The host is correcting the last round. Everyone goes on seeing its scores."""
    TOO_FEW = "too-few"
    ALONE = "alone"
    """A guest has taken over, and no other laptop has followed. The real room may still be playing."""
    HANDING_OVER = "handing-over"
    SENDING_SCORES = "sending-scores"
    """The round is over and no other laptop has confirmed it yet. Only the host's own screens are told this."""


class CountdownReason(StrEnum):
    CLOCK = "clock"
    PAUSE = "pause"
    IDLE = "idle"


class Countdown(Struct, frozen=True):
    reason: CountdownReason
    length: Seconds
    left: Seconds


class Scene(Struct, frozen=True, tag="scene"):
    stage: Stage
    step: Short
    """Names this moment, so that two taps on the host's button cannot move on twice."""
    present: Seats
    watchers: Count
    hold: Hold | None = None
    countdown: Countdown | None = None
    watcher_list: tuple[NamedGuest, ...] = ()
    """Only the host's own window is sent it."""
