"""Kontour's values."""

from typing import Annotated

from msgspec import Meta, Struct

from circline.games.moves import AnswerText
from circline.games.rules import Action, Deal, Event, Outcome, SeatId, Seats, View
from circline.geometry.shapes import MAX_OBJECTS
from circline.words.term import Term
from circline.words.term_deck import DeckWord

LINES = 15
SECONDS = 30
SECONDS_TO_STEAL = 10
FEED_LENGTH = 12


class Pair(Struct, frozen=True):
    easy: DeckWord
    hard: DeckWord


class KontourDeal(Deal, frozen=True, tag="kontour.deal"):
    artist: SeatId
    guessers: Seats
    pairs: tuple[Pair, Pair]
    """The second is used only if the words are swapped."""
    seconds: int = SECONDS
    rivals: Seats = ()
    """The other teams, who may steal the word once the guessers' time is up."""


class Choose(Action, frozen=True, tag="kontour.choose"):
    hard: bool


class Answer(Action, frozen=True, tag="kontour.answer"):
    text: AnswerText


class Credit(Action, frozen=True, tag="kontour.credit"):
    """The artist says who called out the word, or accepts their near miss."""

    seat: SeatId


class TakeBack(Action, frozen=True, tag="kontour.take-back"):
    pass


class GiveUp(Action, frozen=True, tag="kontour.give-up"):
    """Once everyone has, the clock need not run out. Only computers in a hurry ever do."""


class Chosen(Event, frozen=True, tag="kontour.chosen"):
    hard: bool


class Missed(Event, frozen=True, tag="kontour.missed"):
    seat: SeatId
    text: AnswerText
    near: bool
    known: Term | None = None
    """The guess as a concept, if the host recognised it."""

    @property
    def guess(self) -> Term:
        return self.known or Term.own(self.text)


class Credited(Event, frozen=True, tag="kontour.credited"):
    seat: SeatId | None
    """None takes the credit back."""


class GaveUp(Event, frozen=True, tag="kontour.gave-up"):
    seat: SeatId


class Ended(Event, frozen=True, tag="kontour.ended"):
    solved_by: SeatId | None


Feed = Annotated[tuple[Missed, ...], Meta(max_length=FEED_LENGTH)]


class Choosing(Struct, frozen=True):
    deal: KontourDeal
    swapped: bool = False


class Drawing(Struct, frozen=True):
    deal: KontourDeal
    word: DeckWord
    hard: bool
    feed: Feed = ()
    near_misses: dict[SeatId, str] = {}
    """Each guesser's latest guess, if it was close."""
    credited: SeatId | None = None
    taken_back: bool = False
    given_up: frozenset[SeatId] = frozenset()
    misses: int = 0
    artists_feed: Feed = ()
    """With the near misses, which would give the word away to the others."""
    came_close: dict[SeatId, Missed] = {}
    """Each guesser's latest near miss, which the artist may accept."""
    stealing: bool = False

    @property
    def guessers(self) -> Seats:
        return self.deal.rivals if self.stealing else self.deal.guessers


class Over(Struct, frozen=True):
    drawing: Drawing
    solved_by: SeatId | None

    @property
    def deal(self) -> KontourDeal:
        return self.drawing.deal


State = Choosing | Drawing | Over


class ChoosingView(View, frozen=True, tag="kontour.choosing"):
    needs_seat = True

    easy: Term
    hard: Term
    swapped: bool


class AwaitingView(View, frozen=True, tag="kontour.awaiting"):
    artist: SeatId


class ArtistView(View, frozen=True, tag="kontour.artist"):
    needs_seat = True

    word: Term
    hard: bool
    guessers: Seats
    feed: Feed
    credited: SeatId | None
    may_take_back: bool
    came_close: dict[SeatId, Missed]
    stealing: bool = False


class GuesserView(View, frozen=True, tag="kontour.guesser"):
    artist: SeatId
    hard: bool
    feed: Feed
    credited: SeatId | None
    near_miss: AnswerText
    must_wait: bool = False
    """Another team is guessing."""
    stealing: bool = False


class KontourOutcome(Outcome, frozen=True, tag="kontour.outcome"):
    artist: SeatId
    word: Term
    hard: bool
    count: Annotated[int, Meta(ge=0, le=MAX_OBJECTS)]
    solved_by: SeatId | None
    feed: Feed
    misses: Annotated[int, Meta(ge=0, lt=2**31)] = 0
    """All the wrong guesses that the feed has shown."""
    rivals: Seats = ()

    @property
    def is_stolen(self) -> bool:
        return self.solved_by in self.rivals
