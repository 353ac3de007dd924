import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from circline.games.registry import GAMES
from circline.games.rules import Progress
from circline.storage.memory import load_memory, update_memory
from circline.words.dealer import card_key
from circline.words.deck import LEVELS, Card, Deck, Word
from circline.words.deck_language import playable
from circline.words.term import Term
from tests.rigs.score_auditor import audit
from tests.rigs.virtual_game import VirtualGame, plain_list
from tests.rigs.words import LEXICON, dealer_of, texts


def cards_at(*levels):
    """A word begins with its card's level."""
    return tuple(Card(level, tuple(f"{level}.{n}.{i}" for i in range(7))) for n, level in enumerate(levels))


def key_of(card):
    return card_key(map(Term.own, card.words))


def words_on(cards):
    return [word.text for card in cards for word in card]


def deal_a_game(game, deck, *, seed=0, rounds=5, level=0, mixed_in=None, earlier=()):
    rules, rng, deals = GAMES[game], random.Random(seed), []
    for _ in range(rounds):
        this_game = [key for deal in deals for key in rules.spent(deal)]
        dealer = dealer_of(deck, rng, mixed_in=mixed_in, this_game=this_game, earlier=earlier)
        deals.append(rules.deal(Progress((0, 1, 2), frozenset(), {"level": level}, deals, {}), dealer))
    return deals


def rolled(deal):
    return deal.card[deal.rolls[0] - 1].term.text


@st.composite
def tangled_decks(draw):
    """Barely enough words, on cards that overlap and differ in case."""
    words, rng = plain_list(draw(st.integers(42, 60))).words, random.Random(draw(st.integers(0, 999)))
    cards = [
        Card(rng.choice(LEVELS), tuple(rng.choice([word.word, word.word.upper()]) for word in rng.sample(words, 7)))
        for _ in range(draw(st.integers(0, 40)))
    ]
    return Deck("Tangled", tuple(cards), words)


@given(tangled_decks())
def test_no_word_twice_in_a_round_and_no_card_twice_in_a_game(deck):
    deals = deal_a_game("pictomania", deck)
    assert all(len({word.lower() for word in words_on(deal.cards)}) == 42 for deal in deals)
    assert len({card_key(card) for deal in deals for card in deal.cards}) == 30


def test_the_words_left_over_are_not_dealt_into_an_old_card():
    old, *fresh = cards = cards_at(*[1] * 6)
    dealt = dealer_of(Deck("", cards), random.Random(0), this_game=[key_of(old)]).cards(6, 1)
    assert key_of(old) not in map(card_key, dealt)
    assert sorted(words_on(dealt)) == sorted(word for card in cards for word in card.words)
    assert sum(card.words in map(texts, dealt) for card in fresh) == 4


def test_a_thin_level_borrows_from_the_nearest():
    deck = Deck("", cards_at(*[1] * 9, 2, 2, 2, 3, 4, 4, 4))
    assert Counter(card[0].text[0] for card in dealer_of(deck, random.Random(0)).cards(6, 4)) == {
        "4": 3,
        "3": 1,
        "2": 2,
    }


def test_a_plain_list_is_dealt_into_cards_and_played_through():
    deck = plain_list(210)
    dealt = [word for deal in deal_a_game("pictomania", deck) for word in words_on(deal.cards)]
    assert sorted(dealt) == sorted(word.word for word in deck.words)


def test_a_few_loose_words_do_not_crowd_out_those_on_cards():
    deck = Deck("", cards_at(1, 1, 1), plain_list(3).words)
    assert len(set(map(rolled, deal_a_game("pikto", deck, rounds=12)))) == 12


def test_the_built_in_cards_lend_no_words():
    deck = LEXICON.built_in()
    assert {word for deal in deal_a_game("pikto", deck, rounds=12) for word in deal.card} <= set(deck.words)


def test_a_levels_only_word_does_not_come_up_every_round():
    deck = Deck("", words=(Word("lonely", level=1), *(Word(f"hard {n}", level=3) for n in range(11))))
    offers = deal_a_game("kontour", deck, rounds=18)
    assert max(Counter(word.term for each in offers for word in (each.pairs[0].easy, each.pairs[0].hard)).values()) == 3


def test_a_pikto_card_does_not_give_the_next_word_away():
    deck = plain_list(100)
    deals = deal_a_game("pikto", deck, rounds=12, earlier=[Term.own(word.word).id for word in deck.words])
    shown = sum(rolled(deals[n + 1]) in [word.term.text for word in deals[n].card] for n in range(11))
    assert shown <= 4


def drawn_in(deal):
    return [secret.word(deal.cards).text for table in deal.tables for secret in table.values()]


@pytest.mark.parametrize("seed", range(5))
def test_a_short_mixed_in_list_is_drawn_from_in_every_round_and_no_word_twice(seed):
    deals = deal_a_game("pictomania", LEXICON.built_in(), mixed_in=plain_list(21, "own"), seed=seed)
    own = [[word for word in drawn_in(deal) if word.startswith("own ")] for deal in deals]
    assert min(map(len, own)) >= 2
    assert max(Counter(word for each in own for word in each).values()) == 1
    assert all(len(set(words_on(deal.cards))) == 42 for deal in deals)


def test_a_long_mixed_in_list_is_half_of_each_round_and_is_seen_through_first():
    deals = deal_a_game("pictomania", LEXICON.built_in(), mixed_in=plain_list(63, "own"))
    own = [[word for word in words_on(deal.cards) if word.startswith("own ")] for deal in deals]
    assert list(map(len, own)) == [21] * 5
    assert len({*own[0], *own[1], *own[2]}) == 63


def test_kontour_offers_a_mixed_in_word_only_as_the_hard_one():
    offers = deal_a_game("kontour", LEXICON.built_in(), mixed_in=plain_list(21, "own"), rounds=18)
    assert sum(deal.pairs[0].hard.term.concept is None for deal in offers) >= 9
    assert all(pair.easy.term.concept and pair.easy.level == 1 for deal in offers for pair in deal.pairs)


def test_kontours_hard_word_is_never_of_the_lower_level():
    deck = Deck("", words=tuple(Word(f"word {n}", level=LEVELS[n % 4]) for n in range(16)))
    pairs = [pair for deal in deal_a_game("kontour", deck, rounds=18) for pair in deal.pairs]
    assert all(pair.easy.level <= pair.hard.level for pair in pairs)


def test_mixed_in_cards_stay_whole():
    own = cards_at(1, 1, 1, 1, 1, 1)
    deals = deal_a_game("pictomania", LEXICON.built_in(), mixed_in=Deck("", own))
    assert [sum(card.words in map(texts, deal.cards) for card in own) for deal in deals] == [3, 3, 0, 0, 0]


def test_most_of_piktos_words_are_mixed_in_but_not_all():
    deals = deal_a_game("pikto", LEXICON.built_in(), mixed_in=plain_list(200, "own"), rounds=60)
    assert 31 <= sum(rolled(deal).startswith("own ") for deal in deals) <= 50


def evening(home, game, games, **settings):
    deals = []
    for seed in range(games):
        virtual_game = VirtualGame(game, 3, seed=seed, earlier=load_memory(home).played, **settings)
        deals += virtual_game.deals()
        update_memory(home, virtual_game.scoresheet)
    return deals


def test_an_evening_repeats_no_card_until_the_level_runs_out(home):
    level = [card.terms for card in LEXICON.built_in().cards if card.level == 2]
    dealt = [card for deal in evening(home, "pictomania", 2, options={"level": 2}) for card in deal.cards]
    whole_rounds = len(level) // 6 * 6
    assert set(dealt) <= set(level)
    assert len(set(dealt[:whole_rounds])) == whole_rounds
    assert set(dealt) == set(level)


def test_an_evening_repeats_no_word_until_the_level_runs_out(home):
    assert len(set(map(rolled, evening(home, "pikto", 6, deck=plain_list(36))))) == 36


def test_words_are_remembered_from_one_game_to_another(home):
    easy = [deal.pairs[0].easy.term.text for deal in evening(home, "kontour", 3)]
    assert len({*easy, *map(rolled, evening(home, "pikto", 8))}) == 3 * 18 + 8 * 6


@pytest.mark.parametrize("game", GAMES)
def test_the_smallest_deck_plays_a_whole_game_and_a_smaller_does_not_start(game):
    needed = GAMES[game].words_needed
    assert VirtualGame(game, 4, deck=plain_list(needed - 1)).scoresheet is None
    virtual_game = VirtualGame(game, 7, deck=plain_list(needed))
    spent = {id_ for deal in virtual_game.deals() for key in GAMES[game].spent(deal) for id_ in key.split("|")}
    spent -= {phrase.term.id for phrase in LEXICON.phrases()}
    assert spent <= {Term.own(word.word).id for word in plain_list(needed).words}
    audit(virtual_game.scoresheet.results())


@pytest.mark.parametrize("level", [0, *LEVELS])
def test_computers_get_five_rounds_of_printed_cards_game_after_game(level):
    printed, earlier = {card.terms for card in LEXICON.computer_deck().cards}, []
    for seed in range(40):
        deals = deal_a_game("pictomania", LEXICON.computer_deck(), seed=seed, level=level, earlier=earlier[-500:])
        assert len(printed.intersection(card for deal in deals for card in deal.cards)) == 30
        earlier += [key for deal in deals for key in GAMES["pictomania"].spent(deal)]


def test_the_largest_deck_is_indexed_once_for_all_its_deals():
    deck = playable(plain_list(50_000, "wört"), LEXICON)
    indexed = deck.vocabulary
    deals = deal_a_game("pictomania", deck, rounds=3)
    assert len({word for deal in deals for word in words_on(deal.cards)}) == 3 * 42
    assert deck.vocabulary is indexed
