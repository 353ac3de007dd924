"""The running order of the reveal. All tables are revealed at once, and each player follows their own."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise

from msgspec import Struct

from circline.games.pictomania.values import PictomaniaOutcome, ScoredTable
from circline.games.rules import SeatId

_REPLAY, _TURN_A_GUESS, _LAST_LOOK, _NO_SHEEP, _SHEEP, _SUMS = 2000, 1000, 2200, 2000, 4000, 9000
"""Milliseconds."""


class OnBoard(Struct, frozen=True):
    table: ScoredTable
    seat: SeatId
    turned: int | None
    """How many guesses lie face up, or None while the drawing replays and its word is still hidden."""


class OnSheep(Struct, frozen=True):
    table: ScoredTable


class OnSums(Struct, frozen=True):
    table: ScoredTable


Beat = OnBoard | OnSheep | OnSums


def shared_beats(outcome: PictomaniaOutcome) -> list[float]:
    """The seconds of each of the room's beats. One ends whenever a beat of any table does."""
    return [(end - start) / 1000 for start, end in pairwise(_moments(outcome))]


def followed_by(outcome: PictomaniaOutcome, viewer: SeatId | None) -> ScoredTable:
    """A player's own table. Anyone else follows the one with the longest reveal."""
    return max(outcome.tables, key=lambda table: (viewer in table.secrets, _ends(table)[-1]))


def beat_at(outcome: PictomaniaOutcome, table: ScoredTable, shared_beat: int) -> tuple[int, Beat]:
    """A table's own beat and its number. A table that has finished stays on its sums."""
    moments, beats = _moments(outcome), list(_beats(table))
    number = min(bisect_right(_ends(table), moments[min(shared_beat, len(moments) - 1)]), len(beats) - 1)
    return number, beats[number]


def _moments(outcome: PictomaniaOutcome) -> list[int]:
    return sorted({0, *(end for table in outcome.tables for end in _ends(table))})


def _ends(table: ScoredTable) -> list[int]:
    """When each of `_beats` ends, in whole milliseconds so that the beats of two tables can end together."""
    guesses = Counter(judged.guess.on for judged in table.guesses)
    boards = (ms for seat in table.secrets for ms in (_REPLAY, *[_TURN_A_GUESS] * guesses[seat], _LAST_LOOK))
    return list(accumulate((*boards, _NO_SHEEP if table.black_sheep is None else _SHEEP, _SUMS)))


def _beats(table: ScoredTable) -> Iterator[Beat]:
    for seat in table.secrets:
        yield from (OnBoard(table, seat, turned) for turned in (None, *range(len(table.guesses_on(seat)) + 1)))
    yield OnSheep(table)
    yield OnSums(table)
