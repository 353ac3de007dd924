"""Dealing cards and words: what has not been played yet comes first, from the nearest level."""

import heapq
import random
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from circline.words.deck import CARD_SIZE, CardWords, Deck, Word
from circline.words.spelling import identity

_PLENTY = 300
"""More loose words than the longest game deals. A deck with fewer lends them the words on its cards."""

_Rank = Callable[[str, int], tuple[float, ...]]
"""Orders a card or word, given how many levels it is from the one wanted. The least is dealt first."""


def card_key(card: CardWords) -> str:
    """How a card is remembered. A word is remembered as itself."""
    return "|".join(sorted(card))


@lru_cache(maxsize=4)
def vocabulary(deck: Deck) -> Sequence[Word]:
    """Every different word of a deck, those on its cards too."""
    words: dict[str, Word] = {}
    for word in (*deck.words, *(Word(text, level=card.level) for card in deck.cards for text in card.words)):
        words.setdefault(identity(word.word), word)
    return tuple(words.values())


class Dealer:
    """Deals one round, and no word twice. A `mixed_in` deck supplies half of it, until it has been played through."""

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
        self._this_game = {key: order for order, key in enumerate(this_game)}
        self._earlier = {key: order for order, key in enumerate(earlier)}
        self._dealt: set[str] = set()

    def cards(self, count: int, level: int) -> tuple[CardWords, ...]:
        """Where the deck has too few cards, loose words are dealt into new ones."""
        cards: list[CardWords] = []
        if self._mixed_in is not None:
            cards += self._printed_cards(self._mixed_in, count // 2, level)
            cards += self._new_cards(self._unplayed(self._mixed_in), count // 2 - len(cards), level)
        cards += self._printed_cards(self._deck, count - len(cards), level)
        cards += self._new_cards(vocabulary(self._deck), count - len(cards), level)
        # The last words of a small deck can happen to make a card of an earlier round.
        while len(cards) > 1 and (old := next((card for card in cards if card_key(card) in self._this_game), None)):
            cards.remove(old)
            cards += self._shuffled_into_cards([*old, *cards.pop()])
        self.rng.shuffle(cards)
        return tuple(cards)

    def word(self, level: int) -> Word:
        """The deck must have one left."""
        own = self._unplayed(self._mixed_in) if self._mixed_in is not None and self.rng.randrange(2) else ()
        [word] = self._take(own, 1, level, self._staleness) or self._take(self._loose(), 1, level, self._staleness)
        return word

    def decoys(self, count: int, level: int) -> list[Word]:
        """Words that are only to be seen. They are picked blindly, so they say nothing of the rounds to come."""
        return self._take(self._loose(), count, level, lambda _, levels_off: (levels_off, self.rng.random()))

    def _printed_cards(self, deck: Deck, count: int, level: int) -> list[CardWords]:
        cards: list[CardWords] = []
        for card in sorted(deck.cards, key=lambda card: self._staleness(card_key(card.words), abs(card.level - level))):
            if len(cards) == count or card_key(card.words) in self._this_game:
                break
            if self._claim(card.words):
                cards.append(card.words)
        return cards

    def _new_cards(self, words: Sequence[Word], count: int, level: int) -> list[CardWords]:
        taken = self._take(words, count * CARD_SIZE, level, self._staleness)
        # The main deck fills up a card, so that the last few words of a mixed-in one are played too.
        taken += self._take(self._loose(), -len(taken) % CARD_SIZE, level, self._staleness)
        return self._shuffled_into_cards([word.word for word in taken])

    def _shuffled_into_cards(self, texts: list[str]) -> list[CardWords]:
        self.rng.shuffle(texts)
        return [tuple(texts[end - CARD_SIZE : end]) for end in range(CARD_SIZE, len(texts) + 1, CARD_SIZE)]

    def _take(self, words: Sequence[Word], count: int, level: int, rank: _Rank) -> list[Word]:
        if not count:
            return []
        heap = [(*rank(word.word, abs(word.level - level)), place) for place, word in enumerate(words)]
        heapq.heapify(heap)
        taken: list[Word] = []
        while heap and len(taken) < count:
            word = words[int(heapq.heappop(heap)[-1])]
            if self._claim([word.word]):
                taken.append(word)
        return taken

    def _loose(self) -> Sequence[Word]:
        return self._deck.words if len(self._deck.words) >= _PLENTY else vocabulary(self._deck)

    def _unplayed(self, deck: Deck) -> list[Word]:
        return [word for word in vocabulary(deck) if word.word not in self._this_game]

    def _staleness(self, key: str, levels_off: int) -> tuple[float, ...]:
        """Once a game has been through the deck, levels count no more, or a thin one would come up every round."""
        return self._this_game.get(key, -1), levels_off, self._earlier.get(key, -1), self.rng.random()

    def _claim(self, texts: Sequence[str]) -> bool:
        identities = {identity(text) for text in texts}
        if len(identities) < len(texts) or identities & self._dealt:
            return False
        self._dealt |= identities
        return True
