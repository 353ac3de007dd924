"""The running order of the reveal."""

from collections.abc import Iterator

from msgspec import Struct

from circline.games.pictomania.values import PictomaniaOutcome, ScoredTable
from circline.games.rules import SeatId


class OnBoard(Struct, frozen=True):
    table: ScoredTable
    seconds: float
    seat: SeatId
    turned: int | None
    """How many guesses lie face up, or None while the drawing replays and its word is still hidden."""


class OnSheep(Struct, frozen=True):
    table: ScoredTable
    seconds: float


class OnSums(Struct, frozen=True):
    table: ScoredTable
    seconds: float


Beat = OnBoard | OnSheep | OnSums


def reveal_beats(outcome: PictomaniaOutcome) -> Iterator[Beat]:
    for table in outcome.tables:
        for seat in table.secrets:
            yield OnBoard(table, 2.0, seat, None)
            guesses = len(table.guesses_on(seat))
            for turned in range(guesses + 1):
                yield OnBoard(table, 2.2 if turned == guesses else 1.0, seat, turned)
        yield OnSheep(table, 2.0 if table.black_sheep is None else 4.0)
        yield OnSums(table, 9.0)
