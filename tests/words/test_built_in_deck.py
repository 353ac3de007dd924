"""The built-in deck is as large as a boxed game's, and nothing in it repeats."""

from collections import Counter, defaultdict

import pytest

from circline.words.deck import CARD_SIZE, LEVELS
from circline.words.folding import fold
from circline.words.grammar import grammar_of
from circline.words.spelling import tidy
from tests.rigs.words import built_in_deck

LONGEST_WORD = 22


@pytest.fixture(scope="module")
def deck():
    return built_in_deck()


def spellings(text):
    """Every way of typing the text that case, spacing, an article or a plural allows."""
    english = grammar_of("en")
    return {"".join(form) for phrase in english.phrasings(text) for form in (phrase, *english.plurals(phrase))}


def repeats(texts):
    """The groups among these texts that a player would take for the same word."""
    owners = defaultdict(list)
    for text in texts:
        for spelling in spellings(text):
            owners[spelling].append(text)
    return {tuple(group) for group in owners.values() if len(group) > 1}


def shown_words(deck):
    return [word for card in deck.cards for word in card.words] + [entry.word for entry in deck.words]


def test_repeats_are_found_behind_case_spacing_articles_and_plurals():
    assert repeats(["Tree house", "the treehouses", "tree"]) == {("Tree house", "the treehouses")}


def test_the_deck_is_named_after_the_game(deck):
    assert deck.name == "Circline"


def test_the_deck_is_as_large_as_the_boxed_games(deck):
    assert len(deck.cards) >= 198
    assert len(deck.words) >= 1104


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_lasts_an_evening(deck, level):
    assert sum(card.level == level for card in deck.cards) >= 45
    assert sum(entry.level == level for entry in deck.words) >= 150


def test_a_card_has_seven_different_words(deck):
    assert [card for card in deck.cards if len(card.words) != CARD_SIZE or repeats(card.words)] == []


def test_no_two_cards_share_more_than_three_words(deck):
    cards_with = defaultdict(set)
    for card in deck.cards:
        for word in card.words:
            for spelling in spellings(word):
                cards_with[spelling].add(card)
    for card in deck.cards:
        shared = Counter(
            other for word in card.words for other in set().union(*map(cards_with.get, spellings(word))) - {card}
        )
        assert [other for other, count in shared.items() if count > 3] == [], card


def test_no_card_is_listed_twice(deck):
    assert len(set(deck.cards)) == len(deck.cards)


@pytest.mark.parametrize("level", LEVELS)
def test_any_cards_of_one_level_can_be_dealt_together(deck, level):
    assert repeats(word for card in deck.cards if card.level == level for word in card.words) == set()


def test_no_answer_is_listed_twice(deck):
    answers = Counter(fold(text) for entry in deck.words for text in (entry.word, *entry.also))
    assert [answer for answer, count in answers.items() if count > 1] == []


def test_no_answer_belongs_to_two_words(deck):
    owner = {text: entry for entry in deck.words for text in (entry.word, *entry.also)}
    assert [group for group in repeats(owner) if len({owner[text] for text in group}) > 1] == []


def test_every_word_fits_on_a_card(deck):
    assert [word for word in shown_words(deck) if len(word) > LONGEST_WORD] == []


def test_words_are_tidy_and_need_no_digits_or_special_keys(deck):
    texts = shown_words(deck) + [text for entry in deck.words for text in entry.also]
    assert [text for text in texts if text != tidy(text) or not text.isascii() or any(map(str.isdigit, text))] == []


@pytest.mark.parametrize(
    ("british", "american"),
    [
        ("aeroplane", "airplane"),
        ("lorry", "truck"),
        ("torch", "flashlight"),
        ("ladybird", "ladybug"),
        ("tap", "faucet"),
    ],
)
def test_british_and_american_names_are_both_accepted(deck, british, american):
    assert any({british, american} <= {entry.word, *entry.also} for entry in deck.words)
