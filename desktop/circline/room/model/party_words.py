"""The party's words: a few that each guest adds in secret, and that are mixed into every game of the evening."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from circline.words.deck import Text
from circline.words.spelling import identity
from circline.words.term import LanguageCode, Term
from circline.words.term_deck import DeckWord, TermDeck

MAX_WORDS_EACH = 5
MAX_PARTY_WORDS = 120
"""Enough for every seat. Only with watchers' words, or those of guests who have left, can there be too many."""


class PartyWord(Struct, frozen=True):
    """Two guests may add the same word, since refusing the second would tell them the first one's secret."""

    text: Text
    language: LanguageCode
    writer: Annotated[str, Meta(max_length=100)]
    """The hash of their token, which stays the same when they leave and come back. Empty for a host with no seat."""

    def is_spelt(self, text: str) -> bool:
        return identity(self.text) == identity(text)


PartyWords = Annotated[tuple[PartyWord, ...], Meta(max_length=MAX_PARTY_WORDS)]


def as_deck(words: Iterable[PartyWord]) -> TermDeck:
    return TermDeck(words=tuple(DeckWord(Term.own(word.text, word.language)) for word in words))
