"""How rankings become the published accuracy."""

import random
from itertools import combinations

import pytest

from circline.bots.classifier import load_classifier
from circline.words.packaged import packaged_lexicon
from training.measure import Trial, accuracy_among, accuracy_at_random, dealt_game

WORDS = ["cat", "dog", "sun", "bus", "cup"]
TRIALS = [
    Trial("cat", frozenset({"dog"})),
    Trial("dog", frozenset()),
    Trial("sun", frozenset({"cup", "cat"})),
    Trial("bus", frozenset()),
    Trial("cup", frozenset()),
]


def test_a_game_deals_five_rounds_of_42_known_words():
    rounds = dealt_game(packaged_lexicon(), random.Random(0))
    assert [len(words) for words in rounds] == [42] * 5
    assert set().union(*rounds) <= set(load_classifier().words)
    assert not rounds[1] & rounds[0]


def test_a_mistake_counts_only_if_that_word_is_in_the_round():
    assert accuracy_among([{"cat", "bus"}], TRIALS) == 1
    assert accuracy_among([{"cat", "dog"}], TRIALS) == 0.5


def test_random_rivals_come_to_the_average_of_all_possible_rounds():
    assert accuracy_at_random(3, len(WORDS), TRIALS) == pytest.approx(accuracy_among(combinations(WORDS, 3), TRIALS))
