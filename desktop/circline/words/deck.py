"""A deck: cards of seven related words for Pictomania, and single words for Pikto and Kontour."""

from functools import cache
from importlib.resources import files
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

CARD_SIZE = 7
LEVELS = (1, 2, 3, 4)
MAX_WORD_LENGTH = 60

Level = Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]
Text = Annotated[str, Meta(min_length=1, max_length=MAX_WORD_LENGTH)]
CardWords = Annotated[tuple[Text, ...], Meta(min_length=CARD_SIZE, max_length=CARD_SIZE)]


class Card(Struct, frozen=True):
    level: Level
    words: CardWords


class Word(Struct, frozen=True):
    word: Text
    also: tuple[Text, ...] = ()
    """Other accepted answers."""
    level: Level = 1


class Deck(Struct, frozen=True):
    name: str
    cards: tuple[Card, ...] = ()
    words: tuple[Word, ...] = ()


@cache
def built_in_deck() -> Deck:
    return _packaged("built-in.json")


@cache
def computer_deck(*, lines_only: bool = False) -> Deck:
    """The cards and words that computer players can both draw and recognise."""
    return _packaged("computer-lines.json" if lines_only else "computer.json")


def _packaged(name: str) -> Deck:
    return msgspec.json.decode((files("circline_resources") / "decks" / name).read_bytes(), type=Deck)
