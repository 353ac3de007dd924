"""Dealing cards and words: what has not been played yet comes first, from the nearest level."""

import random
from collections.abc import Iterable, Sequence

from circline.words.deck import CARD_SIZE, Deck, Word
from circline.words.spelling import identity

CardWords = tuple[str, ...]


def card_key(card: CardWords) -> str:
    """How a card is remembered. A word is remembered as itself."""
    return "|".join(sorted(card))


def vocabulary(deck: Deck) -> list[Word]:
    """Every different word of a deck, those on its cards too."""
    words: dict[str, Word] = {}
    for word in (*deck.words, *(Word(text, level=card.level) for card in deck.cards for text in card.words)):
        words.setdefault(identity(word.word), word)
    return list(words.values())


class Dealer:
    """Deals one round. A `mixed_in` deck supplies half of it, until it has been played through."""

    def __init__(
        self,
        deck: Deck,
        rng: random.Random,
        *,
        mixed_in: Deck | None = None,
        this_game: Iterable[str] = (),
        earlier: Sequence[str] = (),
    ) -> None:
        self.rng = rng
        self._deck, self._mixed_in = deck, mixed_in
        played = list(this_game)
        self._this_game = set(played)
        self._last_played = {key: age for age, key in enumerate([*earlier, *played])}
        self._dealt: set[str] = set()

    def cards(self, count: int, level: int) -> tuple[CardWords, ...]:
        """Cards with no word in common. Where the deck has too few, loose words are dealt into new ones."""
        cards: list[CardWords] = []
        if self._mixed_in is not None:
            cards += self._printed_cards(self._mixed_in, count // 2, level)
            cards += self._new_cards(self._unplayed(vocabulary(self._mixed_in)), count // 2 - len(cards), level)
        cards += self._printed_cards(self._deck, count - len(cards), level)
        if len(cards) < count:
            cards += self._new_cards(vocabulary(self._deck), count - len(cards), level)
        self.rng.shuffle(cards)
        return tuple(cards)

    def words(self, count: int, level: int) -> tuple[Word, ...]:
        """Different words, none of which this dealer has dealt before."""
        words: list[Word] = []
        if self._mixed_in is not None:
            half = (count + self.rng.randrange(2)) // 2
            words += self._take(self._unplayed(vocabulary(self._mixed_in)), half, level)
        words += self._take(self._deck.words, count - len(words), level)
        if len(words) < count:
            words += self._take(vocabulary(self._deck), count - len(words), level)
        self.rng.shuffle(words)
        return tuple(words)

    def _printed_cards(self, deck: Deck, count: int, level: int) -> list[CardWords]:
        cards: list[CardWords] = []
        for card in sorted(deck.cards, key=lambda card: self._staleness(card_key(card.words), card.level - level)):
            if len(cards) == count or card_key(card.words) in self._this_game:
                break
            if self._claim(card.words):
                cards.append(card.words)
        return cards

    def _new_cards(self, words: Sequence[Word], count: int, level: int) -> list[CardWords]:
        texts = [word.word for word in self._take(words, count * CARD_SIZE, level)]
        self.rng.shuffle(texts)
        return [tuple(texts[end - CARD_SIZE : end]) for end in range(CARD_SIZE, len(texts) + 1, CARD_SIZE)]

    def _take(self, words: Sequence[Word], count: int, level: int) -> list[Word]:
        taken: list[Word] = []
        for word in sorted(words, key=lambda word: self._staleness(word.word, word.level - level)):
            if len(taken) == count:
                break
            if self._claim([word.word]):
                taken.append(word)
        return taken

    def _unplayed(self, words: Iterable[Word]) -> list[Word]:
        return [word for word in words if word.word not in self._this_game]

    def _staleness(self, key: str, levels_off: int) -> tuple[bool, int, int, float]:
        return key in self._this_game, abs(levels_off), self._last_played.get(key, -1), self.rng.random()

    def _claim(self, texts: Sequence[str]) -> bool:
        identities = {identity(text) for text in texts}
        if len(identities) < len(texts) or identities & self._dealt:
            return False
        self._dealt |= identities
        return True
