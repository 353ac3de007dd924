"""Dealing cards and words: what has not been played yet comes first, from the nearest level."""

import heapq
import random
from collections.abc import Callable, Collection, Iterable, Sequence

from circline.words.deck import CARD_SIZE
from circline.words.lexicon import Lexicon
from circline.words.spelling import identity
from circline.words.term import ENGLISH_CODE, Term
from circline.words.term_deck import CardTerms, DeckWord, TermDeck

_MIXED_IN_CHANCE = 2 / 3

_Rank = Callable[[str, int], tuple[float, ...]]
"""Orders a card or word, given how many levels it is from the one wanted. The least is dealt first."""


def card_key(card: Iterable[Term]) -> str:
    """How a card is remembered. A word is remembered by its id."""
    return "|".join(sorted(term.id for term in card))


class Dealer:
    """Deals one round, with no word twice in any of the `languages`, and none that one of them lacks.

    The players brought the `mixed_in` decks to draw their words, so those are favoured until all have been drawn.
    Chance decides which of the decks comes first in this round, so that a large one does not crowd out a small one.
    """

    def __init__(
        self,
        deck: TermDeck,
        lexicon: Lexicon,
        rng: random.Random,
        *,
        languages: Collection[str] = (ENGLISH_CODE,),
        mixed_in: Sequence[TermDeck] = (),
        this_game: Iterable[str] = (),
        earlier: Sequence[str] = (),
    ) -> None:
        self.rng = rng
        self._deck, self._mixed_in, self._lexicon, self._languages = deck, list(mixed_in), lexicon, languages
        rng.shuffle(self._mixed_in)
        self._this_game = {key: order for order, key in enumerate(this_game)}
        self._earlier = {key: order for order, key in enumerate(earlier)}
        self._dealt: set[tuple[str, str]] = set()

    def is_mixed_in(self, term: Term) -> bool:
        return any(term.id in deck.ids for deck in self._mixed_in)

    def cards(self, count: int, level: int, drawn: Collection[str] = ()) -> tuple[CardTerms, ...]:
        """Where the deck has too few cards, loose words are dealt into new ones.

        Up to half are of mixed-in words. Most words on a card are only read, so those come back until they are `drawn`.
        """
        cards: list[CardTerms] = []
        # Each deck leaves a card for each of those after it.
        for up_to, deck in enumerate(self._mixed_in, count // 2 - len(self._mixed_in) + 1):
            cards += self._printed_cards(deck, up_to - len(cards), level)
            cards += self._new_cards(_all_but(deck, drawn), up_to - len(cards), level)
        cards += self._printed_cards(self._deck, count - len(cards), level)
        cards += self._new_cards(self._deck.vocabulary, count - len(cards), level)
        # The last words of a small deck can happen to make a card of an earlier round.
        while len(cards) > 1 and (old := next((card for card in cards if card_key(card) in self._this_game), None)):
            cards.remove(old)
            cards += self._shuffled_into_cards([*old, *cards.pop()])
        self.rng.shuffle(cards)
        return tuple(cards)

    def word(self, level: int, *, favouring_mixed_in: bool = False) -> DeckWord:
        """The deck must have one left. A word that will probably go unused should not use up a mixed-in one."""
        if favouring_mixed_in and self._mixed_in and self.rng.random() < _MIXED_IN_CHANCE:
            for deck in self._mixed_in:
                if own := self._take(_all_but(deck, self._this_game), 1, level, self._staleness):
                    return own[0]
        [word] = self._take(self._deck.singles, 1, level, self._staleness)
        return word

    def words(self, count: int, level: int) -> list[DeckWord]:
        """As many of them as the decks have, the mixed-in ones first."""
        unplayed = [word for deck in self._mixed_in for word in _all_but(deck, self._this_game)]
        own = self._take(unplayed, count, level, self._staleness)
        return own + self._take(self._deck.singles, count - len(own), level, self._staleness)

    def phrases(self, count: int) -> list[DeckWord]:
        return self._take(self._lexicon.phrases(), count, 1, self._staleness)

    def decoys(self, count: int, level: int) -> list[DeckWord]:
        """Words that are only to be seen. They are picked blindly, so they say nothing of the rounds to come."""
        return self._take(self._deck.singles, count, level, lambda _, levels_off: (levels_off, self.rng.random()))

    def _printed_cards(self, deck: TermDeck, count: int, level: int) -> list[CardTerms]:
        cards: list[CardTerms] = []
        for card in sorted(deck.cards, key=lambda card: self._staleness(card_key(card.terms), abs(card.level - level))):
            if len(cards) == count or card_key(card.terms) in self._this_game:
                break
            if self._claim(card.terms):
                cards.append(card.terms)
        return cards

    def _new_cards(self, words: Sequence[DeckWord], count: int, level: int) -> list[CardTerms]:
        taken = self._take(words, count * CARD_SIZE, level, self._staleness)
        # The main deck fills up a card, so that the last few words of a mixed-in one are played too.
        taken += self._take(self._deck.singles, -len(taken) % CARD_SIZE, level, self._staleness)
        return self._shuffled_into_cards([word.term for word in taken])

    def _shuffled_into_cards(self, terms: list[Term]) -> list[CardTerms]:
        self.rng.shuffle(terms)
        return [tuple(terms[end - CARD_SIZE : end]) for end in range(CARD_SIZE, len(terms) + 1, CARD_SIZE)]

    def _take(self, words: Sequence[DeckWord], count: int, level: int, rank: _Rank) -> list[DeckWord]:
        if not count:
            return []
        heap = [(*rank(word.term.id, abs(word.level - level)), place) for place, word in enumerate(words)]
        heapq.heapify(heap)
        taken: list[DeckWord] = []
        while heap and len(taken) < count:
            word = words[int(heapq.heappop(heap)[-1])]
            if self._claim([word.term]):
                taken.append(word)
        return taken

    def _staleness(self, key: str, levels_off: int) -> tuple[float, ...]:
        """Once a game has been through the deck, levels count no more, or a thin one would come up every round."""
        return self._this_game.get(key, -1), levels_off, self._earlier.get(key, -1), self.rng.random()

    def _claim(self, terms: Sequence[Term]) -> bool:
        readers = [(term, language) for term in terms for language in self._languages]
        readings = {(language, identity(self._lexicon.show(term, language))) for term, language in readers}
        if len(readings) < len(readers) or readings & self._dealt:
            return False
        if not all(self._lexicon.travels(term, language) for term, language in readers):
            return False
        self._dealt |= readings
        return True


def _all_but(deck: TermDeck, ids: Collection[str]) -> list[DeckWord]:
    return [word for word in deck.vocabulary if word.term.id not in ids]
