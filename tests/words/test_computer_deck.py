"""The decks that are dealt when computers play."""

import random
from collections import Counter
from itertools import combinations

import pytest

from circline.words.dealer import card_key
from circline.words.deck import CARD_SIZE, LEVELS
from circline.words.folding import fold
from tests.rigs.words import LEXICON, computer_deck, dealer_of


def test_cards_hold_seven_different_words_that_computers_know():
    deck = computer_deck()
    known = {entry.word for entry in deck.words}
    assert len(deck.cards) >= 42
    assert [card for card in deck.cards if len(known.intersection(card.words)) != CARD_SIZE] == []


def test_no_two_cards_share_more_than_three_words():
    assert max(len({*one.words} & {*other.words}) for one, other in combinations(computer_deck().cards, 2)) <= 3


@pytest.mark.parametrize("levels", [(1, 2, 3), (4,)])
def test_cards_of_these_levels_have_no_word_in_common(levels):
    words = [word for card in computer_deck().cards if card.level in levels for word in card.words]
    assert len(set(words)) == len(words) >= 6 * CARD_SIZE * len(levels)


@pytest.mark.parametrize("levels", [*([level] * 5 for level in LEVELS), [1, 2, 2, 3, 4], [4, 3, 4, 1, 4]])
def test_five_rounds_are_dealt_from_printed_cards_without_a_repeat(levels):
    deck = LEXICON.computer_deck()
    for seed in range(20):
        rng, played = random.Random(seed), []
        for level in levels:
            cards = dealer_of(deck, rng, this_game=played).cards(6, level)
            assert len({word for card in cards for word in card}) == 6 * CARD_SIZE
            played += map(card_key, cards)
        assert len({card_key(card.terms) for card in deck.cards}.intersection(played)) == 30


def test_no_answer_is_listed_twice():
    forms = (
        {word.term.text, *LEXICON.wording(word.term.concept, "en").forms} for word in LEXICON.computer_deck().words
    )
    answers = Counter(letters for texts in forms for letters in set(map(fold, texts)))
    assert answers.most_common(1)[0][1] == 1


def test_kontour_has_easy_and_hard_words_with_the_same_answers():
    words = LEXICON.computer_deck(lines_only=True).words
    levels = Counter(entry.level for entry in words)
    assert set(levels) == {1, 2}
    assert min(levels.values()) >= 40
    assert {(w.term, w.also_concepts) for w in words} <= {
        (w.term, w.also_concepts) for w in LEXICON.computer_deck().words
    }
