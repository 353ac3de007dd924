"""A deck as it is played: the built-in decks and the players' own alike, with a `Term` for every word."""

from functools import cached_property
from typing import Annotated, Self

from msgspec import Meta, Struct, field

from circline.words.deck import CARD_SIZE, Deck, Level, Text
from circline.words.term import Term

CardTerms = Annotated[tuple[Term, ...], Meta(min_length=CARD_SIZE, max_length=CARD_SIZE)]

_PLENTY = 300
"""More loose words than the longest game deals."""


class TermCard(Struct, frozen=True):
    level: Level
    terms: CardTerms


class DeckWord(Struct, frozen=True):
    """A word to be guessed by typing, with what its deck accepts besides the lexicon's forms."""

    term: Term = field(name="word")
    also: tuple[Text, ...] = ()
    """In the term's language."""
    level: Level = 1
    also_concepts: tuple[int, ...] = ()


class TermDeck(Struct, frozen=True, dict=True):
    cards: tuple[TermCard, ...] = ()
    words: tuple[DeckWord, ...] = ()
    lends_card_words: bool = False
    """Whether the words on its cards are also dealt one at a time."""

    @classmethod
    def own(cls, deck: Deck, language: str) -> Self:
        return cls(
            tuple(TermCard(card.level, tuple(Term.own(text, language) for text in card.words)) for card in deck.cards),
            tuple(DeckWord(Term.own(word.word, language), word.also, word.level) for word in deck.words),
            lends_card_words=len(deck.words) < _PLENTY,
        )

    @cached_property
    def vocabulary(self) -> tuple[DeckWord, ...]:
        """Every different word, those on the cards too."""
        words: dict[str, DeckWord] = {}
        for word in (*self.words, *(DeckWord(term, level=card.level) for card in self.cards for term in card.terms)):
            words.setdefault(word.term.id, word)
        return tuple(words.values())

    @cached_property
    def ids(self) -> frozenset[str]:
        return frozenset(word.term.id for word in self.vocabulary)

    @property
    def singles(self) -> tuple[DeckWord, ...]:
        """The words that are dealt one at a time."""
        return self.vocabulary if self.lends_card_words else self.words
