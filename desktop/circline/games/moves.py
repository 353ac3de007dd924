"""Actions and events that more than one game has."""

from typing import Annotated

from msgspec import Meta

from circline.games.rules import Action, Event, RefusedError, SeatId
from circline.words.spelling import tidy

MAX_ANSWER_LENGTH = 80
AnswerText = Annotated[str, Meta(max_length=MAX_ANSWER_LENGTH)]

NOT_NOW = "That can't be done now."
SWAPPED_ALREADY = "A word can be swapped only once."


class Ready(Action, frozen=True, tag="ready"):
    pass


class Done(Action, frozen=True, tag="done"):
    pass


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
    if answer := tidy(text)[:MAX_ANSWER_LENGTH]:
        return answer
    raise RefusedError("Type a word first.")
