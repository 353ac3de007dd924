"""A deck as people write it: cards of seven related words for Pictomania, and single words for Pikto and Kontour."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from circline.words.spelling import identity
from circline.words.term import UNKNOWN_LANGUAGE, LanguageCode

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


class Deck(Struct, frozen=True, dict=True):
    name: str
    cards: tuple[Card, ...] = ()
    words: tuple[Word, ...] = ()
    language: LanguageCode = UNKNOWN_LANGUAGE
    """Whose rules judge the answers. If it is not known, it is guessed when the deck is played."""

    @cached_property
    def vocabulary(self) -> tuple[Word, ...]:
        """Every different word, those on the cards too."""
        words: dict[str, Word] = {}
        for word in (*self.words, *(Word(text, level=card.level) for card in self.cards for text in card.words)):
            words.setdefault(identity(word.word), word)
        return tuple(words.values())
