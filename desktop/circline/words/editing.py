"""Changing a deck step by step. Each step is checked, makes a new `Deck`, and can be undone."""

import re
import unicodedata
from collections import deque
from collections.abc import Collection, Iterable, Sequence
from enum import Enum, auto
from functools import cache

from msgspec.structs import replace

from circline.words.deck import CARD_SIZE, MAX_WORD_LENGTH, Card, Deck, Word
from circline.words.reading.report import MAX_ANSWERS, MAX_WORDS
from circline.words.spelling import deck_name, identity, is_visible, tidy

Entry = Word | Card

_STEPS_KEPT = 100
_IGNORED_IN_A_SEARCH = re.compile("[\u0300-\u036f\u200c\u200d\ufe0e\ufe0f]")


class Fault(Enum):
    NO_WORD = auto()
    TOO_LONG = auto()
    MANY_ANSWERS = auto()
    REPEATED_WORD = auto()
    REPEATED_CARD = auto()
    NOT_A_CARD = auto()
    FULL = auto()


class EditError(Exception):
    """The deck is left as it was."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.name)
        self.fault = fault


class DeckEditor:
    """No two entries of a deck are equal, so an entry is referred to by its value."""

    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self._earlier: deque[Deck] = deque(maxlen=_STEPS_KEPT)
        self._undone: list[Deck] = []
        self._search_lines: list[str] | None = None
        self._identity = cache(identity)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        if self._earlier:
            self._undone.append(self.deck)
            self._become(self._earlier.pop())

    def redo(self) -> None:
        if self._undone:
            self._earlier.append(self.deck)
            self._become(self._undone.pop())

    def find(self, query: str) -> Sequence[Entry]:
        """The cards and then the words that have the query in a word or an answer, whatever its case and accents."""
        entries: Sequence[Entry] = (*self.deck.cards, *self.deck.words)
        if not (wanted := _searchable(tidy(query))):
            return entries
        if self._search_lines is None:
            # Folding all the text at once is many times quicker than word by word.
            self._search_lines = _searchable("\n".join(map("\t".join, map(_texts, entries)))).split("\n")
        return [entry for entry, line in zip(entries, self._search_lines, strict=False) if wanted in line]

    def rename(self, name: str) -> None:
        self._step(name=deck_name(name))

    def set_language(self, language: str) -> None:
        self._step(language=language)

    def add(self, word: Word) -> Word:
        word = self._checked_word(word)
        self._step(words=(*self.deck.words, word))
        return word

    def index(self, other: Deck) -> None:
        """Do the slow part of `add_all` beforehand. It changes no deck, so any thread may call it."""
        for word in (*self.deck.words, *other.words):
            self._identity(word.word)

    def add_all(self, other: Deck) -> int:
        """Add the cards and words that this deck lacks, and return how many words those are."""
        before = _size(self.deck)
        known_words = {self._identity(word.word) for word in self.deck.words}
        known_cards = set(map(_card_key, self.deck.cards))
        self._step(
            words=(*self.deck.words, *(word for word in other.words if self._identity(word.word) not in known_words)),
            cards=(*self.deck.cards, *(card for card in other.cards if _card_key(card) not in known_cards)),
        )
        return _size(self.deck) - before

    def change_word(self, old: Word, new: Word) -> Word:
        if new != old:
            new = self._checked_word(new, replacing=old)
            self._step(words=tuple(new if word == old else word for word in self.deck.words))
        return new

    def change_card(self, old: Card, new: Card) -> Card:
        if new != old:
            new = self._checked_card(new, replacing=old)
            self._step(cards=tuple(new if card == old else card for card in self.deck.cards))
        return new

    def set_level(self, entries: Collection[Entry], level: int) -> None:
        chosen = set(entries)
        self._step(
            cards=tuple(replace(card, level=level) if card in chosen else card for card in self.deck.cards),
            words=tuple(replace(word, level=level) if word in chosen else word for word in self.deck.words),
        )

    def remove(self, entries: Collection[Entry]) -> None:
        chosen = set(entries)
        self._step(
            cards=tuple(card for card in self.deck.cards if card not in chosen),
            words=tuple(word for word in self.deck.words if word not in chosen),
        )

    def group(self, words: Sequence[Word]) -> Card:
        """A card holds no other answers, so a word that has some also stays a single word."""
        level = round(sum(word.level for word in words) / max(len(words), 1))
        card = self._checked_card(Card(level, tuple(word.word for word in words)))
        moved = {word for word in words if not word.also}
        self._step(cards=(*self.deck.cards, card), words=tuple(word for word in self.deck.words if word not in moved))
        return card

    def ungroup(self, card: Card) -> None:
        freed = (Word(text, level=card.level) for text in card.words if self._single_word(text) is None)
        self._step(cards=tuple(other for other in self.deck.cards if other != card), words=(*self.deck.words, *freed))

    def _checked_word(self, word: Word, replacing: Word | None = None) -> Word:
        [text] = _checked_texts([word.word])
        if self._single_word(text) not in (None, replacing):
            raise EditError(Fault.REPEATED_WORD)
        answers: dict[str, str] = {}
        for answer in _checked_texts(answer for answer in word.also if identity(answer) not in ("", identity(text))):
            answers.setdefault(identity(answer), answer)
        if len(answers) > MAX_ANSWERS:
            raise EditError(Fault.MANY_ANSWERS)
        return Word(text, tuple(answers.values()), word.level)

    def _checked_card(self, card: Card, replacing: Card | None = None) -> Card:
        key = _card_key(card)
        if not len(key - {""}) == len(card.words) == CARD_SIZE:
            raise EditError(Fault.NOT_A_CARD)
        others = (other for other in self.deck.cards if self._identity(other.words[0]) in key and other != replacing)
        if key in map(_card_key, others):
            raise EditError(Fault.REPEATED_CARD)
        return Card(card.level, _checked_texts(card.words))

    def _single_word(self, text: str) -> Word | None:
        key = identity(text)
        return next((word for word in self.deck.words if self._identity(word.word) == key), None)

    def _step(self, **changes: object) -> None:
        deck = replace(self.deck, **changes)
        if _size(deck) > max(MAX_WORDS, _size(self.deck)):
            raise EditError(Fault.FULL)
        if deck != self.deck:
            self._earlier.append(self.deck)
            self._undone.clear()
            self._become(deck)

    def _become(self, deck: Deck) -> None:
        self.deck, self._search_lines = deck, None


def _size(deck: Deck) -> int:
    return len(deck.words) + CARD_SIZE * len(deck.cards)


def _texts(entry: Entry) -> Sequence[str]:
    return entry.words if isinstance(entry, Card) else (entry.word, *entry.also)


def _card_key(card: Card) -> frozenset[str]:
    return frozenset(map(identity, card.words))


def _checked_texts(texts: Iterable[str]) -> tuple[str, ...]:
    tidied = tuple(map(tidy, texts))
    if not all(map(is_visible, tidied)):
        raise EditError(Fault.NO_WORD)
    if any(len(text) > MAX_WORD_LENGTH for text in tidied):
        raise EditError(Fault.TOO_LONG)
    return tidied


def _searchable(text: str) -> str:
    """Without case and accents."""
    return _IGNORED_IN_A_SEARCH.sub("", unicodedata.normalize("NFKD", text).casefold()).replace("’", "'")
