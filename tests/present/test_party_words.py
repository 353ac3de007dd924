"""The party's words, as laptops and phones are shown them."""

import pytest

from circline.present.parts.controls import Dialog as DialogName
from circline.present.parts.controls import Entry, Send, ShowDialog
from circline.room.model.party_words import MAX_PARTY_WORDS, MAX_WORDS_EACH
from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer, BackToLobby, EndGame, Remove, RemoveWords
from circline.room.protocol.messages import AddWord, TakeWordBack
from circline.web.messages import Seating
from tests.rigs.page_player import PartyPagePlayer
from tests.rigs.party import Party
from tests.rigs.phone import VirtualPhone


@pytest.fixture
def party():
    party = Party()
    party.gather(3, browsers=True)
    return party


@pytest.fixture
def players(party):
    players = [PartyPagePlayer(person) for person in party.people]
    for player in players:
        player.tap("party-words")
    return players


def listed(player):
    return [word.label for word in player.page.dialog.words]


def writes(phone, text):
    phone.tap("party-words")
    phone.do(phone.page.dialog.entry.action, text)
    return phone


def test_a_guest_sees_their_own_words_and_only_the_number_of_the_others(players):
    ann, bob, cy = players
    assert bob.page.dialog.status == "Nobody has added a word yet."
    bob.type("  Uncle \n Otto ")
    bob.type("<b>ski trip</b>")
    cy.type("camper van")
    assert [listed(each) for each in players] == [[], ["Uncle Otto", "<b>ski trip</b>"], ["camper van"]]
    assert ann.page.dialog.status == "The party has added 3 words."
    assert {each.button("party-words").detail for each in players} == {"3 so far"}
    assert "Otto" not in ann.json + cy.json
    bob.tap("word Uncle Otto")
    assert (listed(bob), ann.button("party-words").detail) == (["<b>ski trip</b>"], "2 so far")


def test_the_host_looks_only_on_asking_and_removes_a_word_from_all_who_wrote_it(players):
    ann, bob, cy = players
    bob.type("rude"), bob.type("kite"), cy.type("RUDE"), cy.type("Mia")
    assert bob.button("look") is None
    ann.tap("look")
    assert listed(ann) == ["RUDE", "kite", "Mia"]
    ann.tap("word RUDE")
    assert (listed(bob), listed(cy)) == (["kite"], ["Mia"])
    ann.tap("close")
    ann.tap("party-words")
    assert "kite" not in ann.json
    ann.tap("look")
    ann.tap("remove-all")
    ann.do(ann.question.answers[0].action)
    assert listed(ann) == listed(bob) == listed(cy) == []


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        ("", "A word needs at least one visible character."),
        (" \u200b\u3164\ud800", "A word needs at least one visible character."),
        ("\u0301\u200d\U000e0041", "A word needs at least one visible character."),
        ("x" * 61, "A word can have 60 characters at most."),
        ("CAFE\u0301", "You have already added that word."),
    ],
    ids=["empty", "blanks", "marks", "long", "repeated"],
)
def test_a_bad_word_gets_a_note(players, typed, note):
    _, bob, _ = players
    bob.type("café")
    bob.type(typed)
    assert (listed(bob), bob.notes) == (["café"], [note])


def test_a_word_too_many_gets_a_note_until_one_is_taken_back(players):
    _, bob, _ = players
    for number in range(MAX_WORDS_EACH + 1):
        bob.type(f"word {number}")
    assert bob.parts(Entry)[-1].purpose == "Take one back to add another"
    assert bob.notes == ["You have added as many words as you can. Take one back to add another."]
    bob.tap("word word 0")
    bob.type("x" * 60)
    assert listed(bob)[-2:] == ["word 4", "x" * 60]


def test_guests_who_came_and_went_can_fill_the_list(party, players):
    for guest in range(MAX_PARTY_WORDS // MAX_WORDS_EACH):
        visitor = party.wire().enter(watching=True)
        visitor.say(*(AddWord(f"word {guest} {number}") for number in range(MAX_WORDS_EACH))).link.close()
    players[1].type("kite")
    assert players[1].notes == ["The party has as many words as it can hold. The host can remove some."]


def test_adding_or_taking_back_a_word_does_not_tell_whether_someone_else_has_it(party, players):
    _, bob, cy = players
    bob.type("kite")
    party.people[2].say(TakeWordBack("kite"))
    assert cy.button("party-words").detail == "1 so far"
    cy.type("kite")
    assert (listed(cy), cy.notes, cy.button("party-words").detail) == (["kite"], [], "2 so far")
    cy.tap("word kite")
    assert listed(bob) == ["kite"]


def test_only_the_host_looks_and_removes(party, players):
    _, bob, _ = players
    bob.type("kite")
    party.people[2].say(RemoveWords(("kite",)))
    phone = VirtualPhone(party, "Pia").join()
    phone.do((Send(RemoveWords(("kite",))), ShowDialog(DialogName.EVERYONES_WORDS)))
    assert (listed(bob), phone.page.dialog) == (["kite"], None)


def test_phones_and_watchers_add_words_but_a_big_screen_does_not(party, players):
    phone = writes(VirtualPhone(party, "Pia").join(), "kite")
    watcher = writes(VirtualPhone(party, "Wes", seating=Seating.WATCHER).join(), "snail")
    assert (listed(phone), listed(watcher)) == (["kite"], ["snail"])
    assert listed(writes(phone, "Kite")) == ["kite"]
    assert phone.notes == ["You have already added that word."]
    assert VirtualPhone(party, "TV", seating=Seating.BIG_SCREEN).join().button("party-words") is None


def test_everyone_is_told_while_a_computer_keeps_the_words_out(party, players):
    ann, bob, _ = players
    bob.type("kite")
    party.host.say(AddComputer(Strength.KEEN))
    assert bob.page.dialog.warning.startswith("Computers can’t draw or guess these words")
    assert ann.button("party-words").detail == "not with computers"
    party.host.say(Remove(party.host.room_state.seated[-1].id))
    assert (bob.page.dialog.warning, listed(bob)) == ("", ["kite"])


def test_the_start_closes_the_list_and_a_late_word_gets_a_note(party, players):
    ann, bob, _ = players
    bob.type("kite")
    ann.tap("look")
    add = bob.page.dialog.entry.action
    party.start()
    assert ann.page.dialog is bob.page.dialog is None
    bob.do(add, "snail")
    assert bob.notes == ["The game has started, so your word was not added."]
    party.host.say(EndGame())
    party.host.say(BackToLobby())
    assert ann.page.dialog is None
    bob.tap("party-words")
    assert listed(bob) == ["kite"]


def test_nothing_can_be_typed_into_the_void_while_offline(party, players):
    _, bob, _ = players
    bob.type("kite")
    party.people[1].cut_off()
    party.until(lambda: party.people[1].is_offline)
    dialog = bob.page.dialog
    assert dialog.warning.startswith("You are offline")
    assert not dialog.entry.enabled
    assert not dialog.words[0].enabled
