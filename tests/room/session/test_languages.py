"""Speakers of several languages in one room."""

import pytest

from circline.games.kontour.values import Answer, Choose
from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer, StandIn, UseDeck
from circline.room.protocol.messages import SetLanguage
from tests.rigs.party import Party
from tests.rigs.virtual_game import VirtualGame, plain_list
from tests.rigs.words import LEXICON


@pytest.fixture
def people():
    party = Party()
    ann = party.open_room(game="kontour")
    ann.session.set_language("de")
    return ann, party.join("Bob", language="es"), party.join("Cy", language="ja")


def drawing(ann):
    ann.party.start()
    ann.do(Choose(hard=False))
    return ann.view.word


def test_every_laptop_knows_the_languages_of_the_people_in_the_seats(people):
    ann, bob, _ = people
    ann.party.join("watcher", watching=True, language="fr")
    ann.say(AddComputer(Strength.KEEN))
    assert bob.room_state.languages == ("de", "es", "ja")


def test_a_guess_is_right_in_another_players_language(people):
    ann, bob, _ = people
    bob.do(Answer(LEXICON.show(drawing(ann), "ja")))
    assert ann.scoresheet.finished_rounds[0].outcome.solved_by == bob.seat


def test_a_language_changed_in_mid_round_counts_at_once(people):
    ann, bob, cy = people
    word = drawing(ann)
    russian = LEXICON.show(word, "ru")
    bob.do(Answer(russian))
    assert ann.rounds == ()
    cy.session.set_language("ru")
    ann.party.wait()
    bob.do(Answer(russian))
    assert ann.scoresheet.finished_rounds[0].outcome.solved_by == bob.seat


def test_each_reads_a_wrong_guess_in_their_own_language(people):
    ann, bob, cy = people
    drawing(ann)
    bob.do(Answer("un pingüino"))
    [missed] = cy.view.feed
    assert [LEXICON.show(missed.guess, each) for each in ("de", "es", "ja")] == ["Pinguin", "un pingüino", "ペンギン"]


def test_a_language_chosen_offline_reaches_the_host_later(people):
    ann, bob, _ = people
    ann.adapter.drop_links()
    bob.session.set_language("fr")
    ann.party.until(lambda: ann.room_state.languages == ("de", "fr", "ja"))


def test_a_language_without_words_is_played_as_english(people):
    ann, bob, cy = people
    bob.session.set_language("fr-CA")
    cy.session.set_language("POSIX")
    ann.say(SetLanguage("tlh"))
    assert ann.room_state.languages == ("tlh", "fr", "en")
    bob.do(Answer(drawing(ann).text))
    assert ann.scoresheet.finished_rounds[0].outcome.solved_by == bob.seat


def test_languages_outlive_a_takeover(people):
    ann, bob, cy = people
    drawing(ann)
    ann.kill()
    bob.take_over()
    bob.party.settle(bob, cy)
    assert cy.room_state.languages == ("de", "es", "ja")


def test_computers_guess_right_in_a_room_without_english():
    game = VirtualGame("kontour", 1, computers=[Strength.SHARP] * 2, round_limit=6, courtesy=0)
    game.people[0].guest.say(SetLanguage("ja"))
    assert game.wait(1500, until=lambda: game.scoresheet.match.over)
    assert game.ledger.room_state.languages == ("ja",)
    assert sum(each.outcome.solved_by is not None for each in game.scoresheet.finished_rounds) >= 2


def test_a_stand_in_keeps_its_players_language_in_the_room(people):
    ann, bob, _ = people
    drawing(ann)
    bob.kill()
    ann.party.wait()
    ann.say(StandIn(bob.seat))
    assert (ann.room_state.seat(bob.seat).stand_in, ann.room_state.languages) == (True, ("de", "es", "ja"))


@pytest.mark.parametrize("deck", [None, plain_list(7)])
def test_a_theme_narrows_the_built_in_words(deck):
    party = Party()
    ann, *_ = party.gather(3)
    ann.say(UseDeck(deck, mixed=True, theme="animals"))
    party.start()
    concepts = [term.concept for card in ann.view.cards for term in card if term.concept]
    assert ["animals" in LEXICON.concepts[each].themes for each in concepts] == [True] * (35 if deck else 42)
