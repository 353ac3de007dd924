"""Pikto's values."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from circline.games.moves import AnswerText, Finished, MovedOn, Readied, Swapped
from circline.games.rules import MAX_PLAYERS, Action, Deal, Event, Outcome, SeatId, Seats, View
from circline.games.tables import MOST_TABLES
from circline.geometry.shapes import MAX_OBJECTS
from circline.words.term import Term
from circline.words.term_deck import DeckWord

CARD_WORDS = 12

DieRoll = Annotated[int, Meta(ge=1, le=CARD_WORDS)]


class PiktoRefusal(StrEnum):
    BOARD_HAD_ITS_GUESS = "pikto.board-had-its-guess"


class PiktoDeal(Deal, frozen=True, tag="pikto.deal"):
    guesser: SeatId
    drawers: Seats
    card: Annotated[tuple[DeckWord, ...], Meta(min_length=CARD_WORDS, max_length=CARD_WORDS)]
    rolls: tuple[DieRoll, DieRoll]
    """The second is used only if the word is swapped."""
    clock: int
    guess_clock: int = 0
    onlookers: Seats = ()
    """The other teams."""

    @property
    def tables(self) -> tuple["PiktoDeal", ...]:
        return (self,)


class TablesDeal(Deal, frozen=True, tag="pikto.tables-deal"):
    tables: Annotated[tuple[PiktoDeal, ...], Meta(min_length=2, max_length=MOST_TABLES)]


class Answer(Action, frozen=True, tag="pikto.answer"):
    board: SeatId
    text: AnswerText


class Pass(Action, frozen=True, tag="pikto.pass"):
    board: SeatId


class Verdict(Action, frozen=True, tag="pikto.verdict"):
    """A drawer's word on a spoken guess."""

    board: SeatId
    right: bool


class Overturn(Action, frozen=True, tag="pikto.overturn"):
    board: SeatId


class Tally(Struct, frozen=True):
    seat: SeatId
    count: Annotated[int, Meta(ge=0, le=MAX_OBJECTS)]


Tallies = Annotated[tuple[Tally, ...], Meta(max_length=MAX_PLAYERS)]


class Counted(Event, frozen=True, tag="pikto.counted"):
    tallies: Tallies
    """In finishing order."""


class Attempt(Event, frozen=True, tag="pikto.attempt"):
    board: SeatId
    right: bool
    text: AnswerText = ""
    """Empty if the guess was spoken."""
    passed: bool = False
    final: bool = False
    """It can no longer be overturned."""
    known: Term | None = None
    """The guess as a concept, if the host recognised it."""
    near: bool = False

    @property
    def guess(self) -> Term:
        return self.known or Term.own(self.text)


class Overturned(Event, frozen=True, tag="pikto.overturned"):
    pass


TableEvent = Readied | Finished | Swapped | MovedOn | Counted | Attempt | Overturned


class AtTable(Event, frozen=True, tag="pikto.at-table"):
    """Where there are several tables, each event says which it happened at."""

    table: Annotated[int, Meta(ge=0, lt=MOST_TABLES)]
    event: TableEvent


class Round(Struct, frozen=True):
    deal: PiktoDeal
    swapped: bool = False

    @property
    def roll(self) -> int:
        return self.deal.rolls[self.swapped]

    @property
    def word(self) -> DeckWord:
        return self.deal.card[self.roll - 1]


class TurningAway(Struct, frozen=True, tag="turning-away"):
    turned: bool = False


class Reading(Struct, frozen=True, tag="reading"):
    ready: Seats = ()


class Drawing(Struct, frozen=True, tag="drawing"):
    finished: Seats = ()


class Counting(Struct, frozen=True, tag="counting"):
    tallies: Tallies


class Guessing(Struct, frozen=True, tag="guessing"):
    tallies: Tallies
    attempts: Annotated[tuple[Attempt, ...], Meta(max_length=MAX_PLAYERS)]
    shown: Annotated[Seats, Meta(min_length=1)]

    @property
    def standing(self) -> Attempt | None:
        """The attempt at the latest board, in the moments before the next is shown."""
        return self.attempts[-1] if len(self.attempts) == len(self.shown) else None


class Over(Struct, frozen=True, tag="over"):
    tallies: Tallies
    attempts: tuple[Attempt, ...]


Phase = TurningAway | Reading | Drawing | Counting | Guessing | Over
"""No phase holds anything secret, so views carry it whole."""


class Table(Struct, frozen=True):
    round: Round
    phase: Phase

    @property
    def seats(self) -> Seats:
        return self.round.deal.guesser, *self.round.deal.drawers


State = tuple[Table, ...]


def fewest_first(tallies: Tallies) -> list[Tally]:
    """A tie goes to who finished first, which is the order that tallies come in. Empty boards are last."""
    return sorted(tallies, key=lambda tally: (not tally.count, tally.count))


def order_of_showing(tallies: Tallies) -> list[Tally]:
    return [tally for tally in fewest_first(tallies) if tally.count]


class OutsideView(View, frozen=True, tag="pikto.outside"):
    """For the guesser and watchers, and for everyone until the guesser has turned away."""

    guesser: SeatId
    drawers: Seats
    phase: Phase
    table: int = 0
    """Its number, or 0 for the only table."""


class DrawerView(View, frozen=True, tag="pikto.drawer"):
    needs_seat = True

    guesser: SeatId
    drawers: Seats
    phase: Phase
    card: Annotated[tuple[Term, ...], Meta(min_length=CARD_WORDS, max_length=CARD_WORDS)]
    roll: DieRoll
    swapped: bool
    table: int = 0

    @property
    def word(self) -> Term:
        return self.card[self.roll - 1]


class PiktoOutcome(Outcome, frozen=True, tag="pikto.outcome"):
    guesser: SeatId
    word: Term
    tallies: Tallies
    attempts: Annotated[tuple[Attempt, ...], Meta(max_length=MAX_PLAYERS)]

    @property
    def solved(self) -> bool:
        return any(attempt.right for attempt in self.attempts)

    @property
    def tables(self) -> tuple["PiktoOutcome", ...]:
        return (self,)


class TablesOutcome(Outcome, frozen=True, tag="pikto.tables-outcome"):
    tables: Annotated[tuple[PiktoOutcome, ...], Meta(min_length=2, max_length=MOST_TABLES)]


AnyPiktoDeal = PiktoDeal | TablesDeal
AnyPiktoOutcome = PiktoOutcome | TablesOutcome
