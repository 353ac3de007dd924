"""Actions and events that more than one game has."""

from typing import Annotated

from msgspec import Meta

from circline.games.boards import BoardNumber
from circline.games.rules import Action, Event, Refusal, SeatId
from circline.words.spelling import tidy

MAX_ANSWER_LENGTH = 80
AnswerText = Annotated[str, Meta(max_length=MAX_ANSWER_LENGTH)]


class Ready(Action, frozen=True, tag="ready"):
    pass


class Done(Action, frozen=True, tag="done", omit_defaults=True):
    board_number: BoardNumber = 0


class Swap(Action, frozen=True, tag="swap"):
    pass


class Readied(Event, frozen=True, tag="readied"):
    seat: SeatId


class Finished(Event, frozen=True, tag="finished"):
    seat: SeatId


class Swapped(Event, frozen=True, tag="swapped"):
    pass


class MovedOn(Event, frozen=True, tag="moved-on"):
    """The phase is over."""


def typed(text: str) -> str:
    return tidy(text)[:MAX_ANSWER_LENGTH]


def refusal_of_answer(text: str) -> Refusal | None:
    return None if typed(text) else Refusal.NO_ANSWER


def refusal_of_swap(*, swapped: bool) -> Refusal | None:
    return Refusal.SWAPPED_ALREADY if swapped else None
