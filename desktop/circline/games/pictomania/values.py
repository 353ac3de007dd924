"""Pictomania's values. Cards and numbers count from 1, as players see them."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from circline.games.rules import Action, Deal, Event, Outcome, Points, SeatId, Seats, View
from circline.games.tables import MOST_TABLES, TABLE_SIZE
from circline.words.deck import CARD_SIZE
from circline.words.term import Term
from circline.words.term_deck import CardTerms

CARDS = 6

CardIndex = Annotated[int, Meta(ge=1, le=CARDS)]
Number = Annotated[int, Meta(ge=1, le=CARD_SIZE)]
Cards = Annotated[tuple[CardTerms, ...], Meta(min_length=CARDS, max_length=CARDS)]
Tokens = Annotated[tuple[Points, ...], Meta(max_length=TABLE_SIZE)]


class PictomaniaRefusal(StrEnum):
    DONE = "pictomania.done"
    TABLE_FINISHED = "pictomania.table-finished"
    NOT_A_RIVAL = "pictomania.not-a-rival"
    BOARD_GUESSED = "pictomania.board-guessed"
    NUMBER_USED = "pictomania.number-used"
    OWN_NUMBER = "pictomania.own-number"


class Secret(Struct, frozen=True):
    card: CardIndex
    number: Number

    def word(self, cards: Cards) -> Term:
        return cards[self.card - 1][self.number - 1]


Secrets = Annotated[dict[SeatId, Secret], Meta(min_length=3, max_length=TABLE_SIZE)]


class PictomaniaDeal(Deal, frozen=True, tag="pictomania.deal"):
    cards: Cards
    tables: Annotated[tuple[Secrets, ...], Meta(min_length=1, max_length=MOST_TABLES)]
    clock: int

    @property
    def players(self) -> tuple[SeatId, ...]:
        return tuple(seat for table in self.tables for seat in table)

    def table_of(self, seat: SeatId) -> Secrets:
        return next(table for table in self.tables if seat in table)


class Guess(Action, frozen=True, tag="pictomania.guess"):
    on: SeatId
    number: Number
    card: CardIndex | None = None


class DoneUnlessLast(Action, frozen=True, tag="pictomania.done-unless-last"):
    """A computer's courtesy. Only the host can tell, since two computers may reach for the last two tokens at once."""


class Placed(Event, frozen=True, tag="pictomania.placed"):
    by: SeatId
    on: SeatId
    number: Number
    card: CardIndex | None


class Reading(Struct, frozen=True):
    deal: PictomaniaDeal
    ready: tuple[SeatId, ...] = ()


class Racing(Struct, frozen=True):
    deal: PictomaniaDeal
    guesses: tuple[Placed, ...] = ()
    finished: tuple[SeatId, ...] = ()
    stopped: bool = False


State = Reading | Racing


class TableView(Struct, frozen=True):
    seats: Annotated[Seats, Meta(min_length=3)]
    placed: tuple[tuple[SeatId, SeatId], ...]
    """Who has guessed on whose board, in order."""
    finished: Seats
    bonuses: Tokens
    """All of the table's bonus tokens. Those who have finished hold the first ones."""
    number: int = 0
    """0 for the only table."""

    @property
    def bonuses_left(self) -> Tokens:
        return self.bonuses[len(self.finished) :]


class ReadingView(View, frozen=True, tag="pictomania.reading"):
    cards: Cards
    tables: Annotated[tuple[Seats, ...], Meta(max_length=MOST_TABLES)]
    ready: Seats


class RacingView(View, frozen=True, tag="pictomania.racing"):
    needs_seat = True

    cards: Cards
    table: TableView
    secret: Secret
    mine: tuple[Placed, ...]


class WatchingView(View, frozen=True, tag="pictomania.watching"):
    cards: Cards
    tables: Annotated[tuple[TableView, ...], Meta(max_length=MOST_TABLES)]


class Judged(Struct, frozen=True):
    guess: Placed
    token: Points
    """What the guess won, which is 0 if it was wrong."""


class Score(Struct, frozen=True):
    won: Points
    kept: Tokens
    """Own tokens not given away."""
    wrong: Points
    bonus: Points
    """The token taken."""
    bonus_counted: Points

    @property
    def total(self) -> int:
        return self.won + self.bonus_counted - sum(self.kept)


class ScoredTable(Struct, frozen=True):
    secrets: Secrets
    guesses: Annotated[tuple[Judged, ...], Meta(max_length=TABLE_SIZE * (TABLE_SIZE - 1))]
    finished: Seats
    scores: dict[SeatId, Score]
    black_sheep: SeatId | None

    def __post_init__(self) -> None:
        named = {*self.finished, *(seat for judged in self.guesses for seat in (judged.guess.by, judged.guess.on))}
        if self.scores.keys() != self.secrets.keys() or not {*named, self.black_sheep} <= {*self.secrets, None}:
            raise ValueError("a table names someone who did not sit at it")

    def guesses_on(self, seat: SeatId) -> list[Judged]:
        return [judged for judged in self.guesses if judged.guess.on == seat]


class PictomaniaOutcome(Outcome, frozen=True, tag="pictomania.outcome"):
    cards: Cards
    tables: Annotated[tuple[ScoredTable, ...], Meta(min_length=1, max_length=MOST_TABLES)]

    def word_guessed(self, table: ScoredTable, guess: Placed) -> Term:
        """A bare number names that word on the drawer's own card."""
        return Secret(guess.card or table.secrets[guess.on].card, guess.number).word(self.cards)
