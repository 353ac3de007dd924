"""How long a round of each game takes to deal from the largest deck.

Run `python benchmarks/dealing.py`. Times are CPU time.
"""

import random
import timeit
from functools import partial
from statistics import median
from time import process_time

from circline.games.registry import GAMES
from circline.games.rules import Progress
from circline.words.dealer import Dealer
from circline.words.deck import Deck, Word
from circline.words.deck_language import playable
from circline.words.packaged import packaged_lexicon
from circline.words.reading.report import MAX_WORDS


def deal(rules, lexicon, deck, mixed_in):
    dealer = Dealer(deck, lexicon, random.Random(0), mixed_in=mixed_in)
    rules.deal(Progress((0, 1, 2), frozenset(), {}, (), {}), dealer)


def main():
    lexicon = packaged_lexicon()
    largest = playable(Deck("Largest", words=tuple(Word(f"wört {n}") for n in range(MAX_WORDS))), lexicon)
    decks = {"built-in": (lexicon.built_in(), []), "largest": (largest, []), "mixed": (lexicon.built_in(), [largest])}
    for name, rules in GAMES.items():
        for kind, (deck, mixed_in) in decks.items():
            times = timeit.repeat(partial(deal, rules, lexicon, deck, mixed_in), timer=process_time, number=1, repeat=9)
            print(f"{name}, {kind}: median {1000 * median(times):.0f} ms, longest {1000 * max(times):.0f} ms")


if __name__ == "__main__":
    main()
