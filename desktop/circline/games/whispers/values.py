"""Whispers' values."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from circline.games.boards import MAX_BOARDS_PER_SEAT, BoardId, BoardNumber
from circline.games.chains import MAX_CHAIN_LENGTH, Chain, ChainStep, alternates
from circline.games.rules import MAX_PLAYERS, Action, Deal, Event, Outcome, SeatId, Seats, View
from circline.words.term import Term
from circline.words.term_deck import DeckWord

OFFERS = 3
MAX_TEXT_LENGTH = 60

StepNumber = BoardNumber
"""A drawing is made on the board that has its step's number."""
ChainIndex = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
"""Each player starts one chain, so it is also a place in the order of the players."""
StepIndex = Annotated[int, Meta(ge=0, lt=MAX_CHAIN_LENGTH)]
Offers = Annotated[tuple[DeckWord, ...], Meta(min_length=OFFERS, max_length=OFFERS)]


class WhispersRefusal(StrEnum):
    OWN_STEP = "whispers.own-step"


class WhispersDeal(Deal, frozen=True, tag="whispers.deal"):
    players: Seats
    circle: Seats
    """Those who start a chain. A player who is gone is left out."""
    offsets: Annotated[tuple[ChainIndex, ...], Meta(min_length=1, max_length=MAX_BOARDS_PER_SEAT)]
    """For each step, how far round the circle a chain is from its first player."""
    offers: dict[SeatId, Offers]
    seconds: Annotated[int, Meta(ge=0, le=3600)]
    """For a drawing, or 0 without a clock."""
    is_scored: bool


class Pick(Action, frozen=True, tag="whispers.pick"):
    offer: Annotated[int, Meta(ge=0, lt=OFFERS)]


class Write(Action, frozen=True, tag="whispers.write"):
    """A first phrase of the player's own, or a description."""

    step: StepNumber
    text: Annotated[str, Meta(max_length=MAX_TEXT_LENGTH)]


class Next(Action, frozen=True, tag="whispers.next"):
    """It names what is on show, so that a second tap skips nothing."""

    chain: ChainIndex
    shown: StepNumber
    has_ended: bool


class Vote(Action, frozen=True, tag="whispers.vote"):
    chain: ChainIndex
    step: StepIndex | None
    """None for no step."""


class Answered(Event, frozen=True, tag="whispers.answered"):
    seat: SeatId
    step: ChainStep | None
    """None if it was left empty."""


class Voted(Event, frozen=True, tag="whispers.voted"):
    seat: SeatId
    step: StepIndex | None


class Passing(Struct, frozen=True):
    """The chains go round. They are in the order of the circle."""

    deal: WhispersDeal
    chains: tuple[tuple[ChainStep, ...], ...]
    step: StepNumber
    busy: Seats
    """Who was handed something to answer in this step."""
    drawers: Seats = ()
    answered: frozenset[SeatId] = frozenset()


class Showing(Struct, frozen=True):
    """One chain is shown step by step, then its two ends, then its votes. It is over past the last chain."""

    deal: WhispersDeal
    chains: tuple[Chain, ...]
    chain: int = 0
    shown: int = 1
    has_ended: bool = False
    votes: dict[SeatId, int | None] = {}
    is_counted: bool = False

    @property
    def is_voting(self) -> bool:
        return self.deal.is_scored and self.has_ended and not self.is_counted


State = Passing | Showing


class StepProgress(Struct, frozen=True):
    step: StepNumber
    steps: Annotated[int, Meta(ge=1, le=MAX_BOARDS_PER_SEAT)]
    done: Annotated[int, Meta(ge=0, le=MAX_PLAYERS)]
    busy: Annotated[int, Meta(ge=0, le=MAX_PLAYERS)]


class StartingView(View, frozen=True, tag="whispers.starting"):
    needs_seat = True

    progress: StepProgress
    offers: Annotated[tuple[Term, ...], Meta(max_length=OFFERS)]


class DrawingView(View, frozen=True, tag="whispers.drawing"):
    needs_seat = True

    progress: StepProgress
    text: Term


class DescribingView(View, frozen=True, tag="whispers.describing"):
    needs_seat = True

    progress: StepProgress
    board: BoardId


class WaitingView(View, frozen=True, tag="whispers.waiting"):
    progress: StepProgress
    has_answered: bool


class ShowingView(View, frozen=True, tag="whispers.showing"):
    chain: ChainIndex
    chains: Annotated[int, Meta(ge=1, le=MAX_PLAYERS)]
    steps: Chain
    """As far as it has been shown."""
    is_whole: bool
    has_ended: bool
    is_voting: bool
    is_counted: bool
    has_voted: bool
    my_vote: StepIndex | None

    def __post_init__(self) -> None:
        if not alternates(self.steps):
            raise ValueError("a chain is not one that play can make")

    @property
    def next(self) -> Next:
        return Next(self.chain, len(self.steps), self.has_ended)


class WhispersOutcome(Outcome, frozen=True, tag="whispers.outcome"):
    chains: Annotated[tuple[Chain, ...], Meta(max_length=MAX_PLAYERS)]

    def __post_init__(self) -> None:
        named = {seat for chain in self.chains for step in chain for seat in (step.seat, *step.voters)}
        if not (all(map(alternates, self.chains)) and named <= self.points.keys()):
            raise ValueError("a chain is not one that play can make")
