"""Players who leave or are removed, watchers, and a host who hands over or closes."""

import pytest

from circline.games.rules import MAX_PLAYERS
from circline.room.client.snapshot import ConnectionState
from circline.room.protocol.commands import LetBack, Remove, RemoveWatcher, SetAccess
from circline.room.protocol.messages import Note, NoteCode, RejectReason, TakeSeat
from circline.room.protocol.scene import Hold
from tests.rigs.party import line


def leave(person):
    person.session.leave()
    person.party.wait()


def play_a_round(party, people):
    for person in people:
        person.play_at_random()
    party.until(lambda: party.host.rounds, 600)
    party.wait()


def test_a_leaver_is_in_no_later_deal(party, game):
    ann, bob, cy, di = party.gather(4, game, round_limit=4)
    party.start()
    party.score_round()
    leave(bob)
    assert ann.names == ["Ann", "Cy", "Di"]
    party.play_out(ann, cy, di)
    first, *later = ann.scoresheet.finished_rounds
    assert bob.seat in first.players
    assert {round_.players for round_ in later} == {(ann.seat, cy.seat, di.seat)}


def test_a_round_from_a_lost_host_gives_a_leaver_a_score_but_no_seat(party):
    ann, bob, *_ = party.gather(4)
    seat = ann.session.host.ledger.room_state.seat(bob.seat)
    leave(bob)
    room = ann.room_state.with_seats_from_rival([seat])
    assert (room.seat(seat.id).name, room.seat(seat.id).removed) == ("Bob", True)


def test_a_leaver_frees_a_seat_in_a_full_game(party):
    people = party.gather(MAX_PLAYERS)
    party.start_drawing()
    leave(people[5])
    assert party.join("Max").is_online


@pytest.mark.parametrize("name", ["Bob", "Robert"])
def test_the_same_laptop_gets_its_name_and_score_back_also_in_a_locked_room(party, name):
    ann, bob, *_ = people = party.gather(4)
    party.start()
    play_a_round(party, people)
    seat, totals = bob.seat, ann.scoresheet.totals()
    assert totals[seat] != 0
    ann.say(SetAccess(True, ""))
    leave(bob)
    bob.rejoin(name=name)
    assert (bob.seat, bob.scoresheet.totals(), bob.names) == (seat, totals, ["Ann", "Bob", "Cy", "Di"])
    party.until_dealt()
    assert seat in ann.stage.players


@pytest.mark.parametrize("game", ["pikto", "kontour"])
def test_a_round_is_dealt_again_when_its_guesser_or_artist_leaves(party, game):
    ann, bob, cy, _ = party.gather(4, game)
    party.start()
    party.score_round()
    party.until_dealt()
    deal, wasted = ann.session.host.ledger.round.deal, ann.stage.round
    assert (deal.guesser if game == "pikto" else deal.artist) == bob.seat
    leave(bob)
    assert cy.snapshot.note == Note(NoteCode.ROUND_DEALT_AGAIN, "Bob")
    party.until_dealt()
    assert (cy.stage.round != wasted, bob.seat in cy.stage.players, len(cy.rounds)) == (True, False, 1)


def test_a_round_that_can_go_on_keeps_its_drawings_and_does_not_wait_for_the_leaver(party):
    ann, bob, cy, _ = party.gather(4)
    party.start_drawing()
    cy.draw(line(0))
    open_round = ann.stage.round
    leave(bob)
    assert (cy.stage.round, cy.board.shapes) == (open_round, (line(0),))
    assert bob.seat not in cy.stage.awaited


def test_a_host_hands_over_the_open_round_and_can_come_back_as_a_guest(party):
    ann, bob, cy, di = party.gather(4)
    party.start()
    party.score_round()
    party.until_dealt()
    party.move_on()
    cy.draw(line(0))
    seat, rounds, secret = ann.seat, ann.rounds, cy.view.secret
    ann.session.hand_over(bob.seat)
    party.settle(bob, cy, di)
    assert (party.host, ann.status.connection, ann.reason, ann.store.entries) == (
        bob,
        ConnectionState.ENDED,
        None,
        None,
    )
    assert (cy.names, cy.rounds, cy.scene.hold) == (["Bob", "Cy", "Di"], rounds, None)
    assert (cy.view.secret, cy.board.shapes) == (secret, (line(0),))
    ann.rejoin()
    assert (ann.seat, ann.names) == (seat, ["Ann", "Bob", "Cy", "Di"])


def test_a_host_whose_successor_does_not_answer_goes_on_hosting(party):
    ann, bob, cy, _ = party.gather(4)
    party.start_drawing()
    bob.cut_off()
    ann.session.hand_over(bob.seat)
    party.wait()
    assert cy.scene.hold is Hold.HANDING_OVER
    party.wait(10)
    assert (party.host, cy.scene.hold) == (ann, None)
    assert ann.snapshot.note == Note(NoteCode.HAND_OVER_FAILED, "Bob")


def test_a_host_closes_the_room_in_mid_game_and_everyone_keeps_the_rounds(party):
    ann, *guests = people = party.gather(3)
    party.start()
    party.score_round()
    match = ann.scoresheet.match
    ann.session.close_room()
    party.wait()
    assert [guest.reason for guest in guests] == [RejectReason.CLOSED] * 2
    assert ann.store.entries is None
    assert [person.store.stored_game(match).match for person in people] == [match] * 3


@pytest.mark.parametrize("disguise", [{}, {"name": "Max"}, {"watching": True}])
def test_a_removed_laptop_stays_out_until_it_is_let_back(party, disguise):
    ann, bob, *_ = party.gather(4)
    party.start()
    party.score_round()
    seat = bob.seat
    ann.say(Remove(seat))
    bob.rejoin(**disguise)
    assert bob.reason is RejectReason.REMOVED
    (removed,) = ann.room_state.removed_guests
    ann.say(LetBack(removed.id))
    bob.rejoin(name="Bob", watching=False)
    assert (removed.name, bob.seat, ann.room_state.removed_guests) == ("Bob", seat, ())


def test_a_watcher_is_listed_for_the_host_alone_and_can_be_removed(party):
    ann, bob, _ = party.gather(3)
    wes = party.join("Wes", watching=True)
    (listed,) = ann.scene.watcher_list
    assert (listed.name, bob.scene.watcher_list) == ("Wes", ())
    ann.say(RemoveWatcher(listed.id))
    assert (wes.reason, ann.scene.watchers) == (RejectReason.REMOVED, 0)
    wes.rejoin(watching=False)
    assert wes.reason is RejectReason.REMOVED


def test_a_watcher_takes_a_seat_once_one_is_free(party):
    ann, bob, *_ = party.gather(MAX_PLAYERS)
    wes = party.join("Wes", watching=True)
    party.start_drawing()
    wes.say(TakeSeat())
    assert (wes.seat, wes.snapshot.note) == (None, Note(NoteCode.NO_FREE_SEAT))
    leave(bob)
    wes.say(TakeSeat())
    assert (wes.room_state, ann.scene.watchers) == (ann.room_state, 0)
    party.score_round()
    party.until_dealt()
    assert wes.seat in ann.stage.players


def test_a_watcher_is_sent_no_key_pin_or_address_and_still_follows_a_takeover(party):
    ann, bob, cy, di = people = party.gather(4)
    ann.say(SetAccess(False, "pin-code"))
    wes = party.join("Wes", watching=True, pin="pin-code")
    party.start()
    party.score_round()
    ann.kill()
    bob.take_over()
    party.settle(bob, cy, di)
    party.until(lambda: wes.is_online and wes.status.address == bob.address)
    secrets = [ann.room_state.key, "pin-code", *(person.ip for person in people[1:])]
    told = {person: b"".join(frame for _, frame in person.adapter.heard).decode() for person in (cy, wes)}
    assert [secret for secret in secrets if secret in told[cy]] == secrets
    assert [secret for secret in secrets if secret in told[wes]] == []


def test_a_host_whom_everyone_has_left_finds_the_room_that_a_leaver_has_resumed(party):
    ann, bob, cy = party.gather(3)
    party.start_drawing()
    bob.cut_off()
    bob.take_over()
    journal, token = bob.store.ledger(), bob.store.token
    party.wifi.mend()
    party.settle(ann, bob, cy)
    leave(bob)
    leave(cy)
    bob.launch()
    bob.session.resume(journal, token, None)
    cy.launch()
    cy.session.join(bob.address)
    party.wifi.cut_off(ann.ip)
    party.until(lambda: cy.is_online)
    party.wifi.mend()
    party.settle(ann, bob, cy)
    assert party.host is bob
