"""The party's words are dealt, judged, kept through every change of host, and shown to nobody else."""

import random

import pytest

from circline.room.host.room_words import RoomWords
from circline.room.model.players import Strength
from circline.room.protocol.codec import encode
from circline.room.protocol.commands import AddComputer, BackToLobby, StandIn, UseDeck
from circline.room.protocol.messages import AddWord
from circline.words.answers import Closeness
from tests.rigs.party import Party
from tests.rigs.phone import VirtualPhone
from tests.rigs.virtual_game import plain_list
from tests.rigs.words import LEXICON


def add_words(*people):
    for person in people:
        for number in range(3):
            person.say(AddWord(f"hush {person.join_request.name} {number}"))


def drawn_by_round(party):
    """Hurry through a game."""
    party.start()
    while not party.host.is_finished:
        party.move_on()
    rules = party.host.room_state.rules
    return [
        {result.word.text for result in each.board_results(rules)} for each in party.host.scoresheet.finished_rounds
    ]


def secrets_in(rounds):
    return [word for words in rounds for word in words if word.startswith("hush")]


def mine(person):
    return person.stage.party_words.mine


@pytest.mark.parametrize("deck", [UseDeck(None), UseDeck(plain_list(500)), UseDeck(plain_list(500), mixed=True)])
def test_they_are_drawn_all_through_a_game_of_pictomania_and_never_twice_whatever_the_deck(party, deck):
    add_words(*party.gather(3))
    party.host.say(deck)
    rounds = drawn_by_round(party)
    drawn = secrets_in(rounds)
    assert len(drawn) == len(set(drawn))
    assert sum(bool(secrets_in([words])) for words in rounds) >= (3 if deck.mixed else 5)


def test_they_last_for_the_next_game_also_those_of_a_guest_who_has_gone_home(party):
    *_, di = party.gather(4, "pikto")
    add_words(di)
    di.session.leave()
    party.wait()
    for _ in range(2):
        assert secrets_in(drawn_by_round(party))
        party.host.say(BackToLobby())
    di.rejoin()
    assert len(mine(di)) == 3


def test_they_rest_while_a_computer_has_a_seat(party):
    add_words(*party.gather(3))
    party.host.say(AddComputer(Strength.KEEN))
    assert not secrets_in(drawn_by_round(party))


def test_a_stand_in_does_not_keep_them_out(party):
    ann, bob, cy = party.gather(3)
    add_words(ann, bob, cy)
    party.start()
    cy.kill()
    party.wait()
    ann.say(StandIn(cy.seat))
    party.score_round()
    party.until_dealt()
    assert ann.room_state.has_computers
    assert b"hush" in encode(ann.session.host.ledger.round.deal)


@pytest.mark.parametrize(("language", "is_right"), [("de", True), ("en", False)])
def test_a_word_is_judged_in_its_writers_language(party, language, is_right):
    party.gather(2, "pikto")
    party.join("Cy", language=language).say(AddWord("Käsekeller"))
    words = RoomWords(party.host.session.host.ledger, LEXICON)
    dealt = (words.dealer(random.Random(seed), (), ()).word(1, favouring_mixed_in=True) for seed in range(20))
    word = next(word for word in dealt if word.term.text == "Käsekeller")
    assert (words.judge(party.host.seat, "der Kaesekeller", word).closeness is Closeness.RIGHT) is is_right


def restart(party):
    party.people[0].kill()
    party.people[0].restart()
    party.settle(*party.people[:3])


def take_over(party):
    ann, bob, cy = party.people[:3]
    ann.kill()
    bob.kill()
    bob.restart()
    bob.take_over()
    party.settle(bob, cy)


def hand_over(party):
    ann, bob, cy = party.people[:3]
    ann.session.hand_over(bob.seat)
    party.wait(1)
    party.settle(bob, cy)


@pytest.mark.parametrize("change", [restart, take_over, hand_over])
def test_they_survive_a_change_of_host_and_stay_secret(party, change):
    ann, bob, cy = party.gather(3, browsers=True)
    watcher, phone = party.join("Wes", watching=True), VirtualPhone(party, "Pia").join()
    seen = []
    party.on_change = lambda person: person in (cy, watcher) and seen.append(encode(person.snapshot))
    add_words(ann, bob)
    cy.say(AddWord("kite"))
    phone.tap("party-words")
    phone.do(phone.page.dialog.entry.action, "snail")
    change(party)
    assert (party.host.stage.party_words.count, len(party.host.stage.party_words.everyones)) == (8, 8)
    assert mine(cy) == ("kite",)
    assert not any(b"hush" in each or b"snail" in each for each in seen)
    assert not any(b"hush" in frame or b"kite" in frame for frame in phone.frames)
    party.join("Di")
    assert secrets_in(drawn_by_round(party))


def test_a_phone_that_takes_its_seat_back_from_a_new_host_has_its_words(party):
    party.gather(3, browsers=True)
    phone = VirtualPhone(party, "Pia").join()
    phone.tap("party-words")
    phone.do(phone.page.dialog.entry.action, "snail")
    take_over(party)
    phone = VirtualPhone(party, "Pia")
    phone.token = "ab" * 16
    phone.join().tap("party-words")
    assert [word.label for word in phone.page.dialog.words] == ["snail"]


def test_phones_and_watchers_are_sent_the_same_bytes_whatever_the_others_wrote():
    def sent(text):
        party = Party()
        _, bob = party.gather(2, browsers=True)
        watcher, phone = party.wire().enter(watching=True), VirtualPhone(party, "Pia").join()
        phone.tap("party-words")
        bob.say(AddWord(text))
        phone.do(phone.page.dialog.entry.action, "kite")
        watcher.say(AddWord("kite"))
        assert bob.stage.party_words.count == 3
        return encode(watcher.messages), phone.frames

    assert sent("kite") == sent("a much longer phrase")
