import pytest

from circline.games.kontour.values import Answer
from circline.games.pictomania.values import Guess
from circline.geometry.board import Edit
from circline.room.client.join_request import JoinRequest
from circline.room.model.limits import MESSAGE_BURST
from circline.room.protocol.commands import Pause
from circline.room.protocol.messages import PROTOCOL, Hello, Knock, RejectReason, Rename
from circline.room.protocol.scene import Hold
from tests.rigs.party import line


@pytest.fixture
def racing(party):
    people = party.gather(4)
    party.start_drawing()
    return people


def go_offline(person):
    person.cut_off()
    person.party.until(lambda: person.is_offline)
    person.party.wait()


def come_online(person):
    person.party.wifi.mend()
    person.party.until(lambda: person.is_online, 3)
    person.party.wait()


def test_a_dropped_guest_returns_to_the_same_seat_board_and_guesses(party, racing):
    ann, bob, cy, _ = racing
    bob.draw(line(0))
    bob.do(Guess(ann.seat, 3))
    before = bob.view
    go_offline(bob)
    assert bob.seat not in cy.scene.present
    cy.draw(line(1))
    come_online(bob)
    assert bob.seat in cy.scene.present
    assert (bob.view, bob.board.shapes) == (before, (line(0),))
    assert bob.snapshot.board(cy.seat).shapes == (line(1),)


def test_what_is_drawn_offline_shows_at_once_and_arrives_once(party, racing):
    ann, bob, *_ = racing
    bob.cut_off()
    bob.draw(line(0))
    party.until(lambda: bob.is_offline)
    bob.draw(line(1))
    bob.do(Edit(removed=(0,)))
    bob.do(Guess(ann.seat, 3))
    assert (bob.board.shapes, bob.snapshot.in_flight) == ((line(1),), 4)
    party.wifi.repeats = lambda frame: b'"round"' in frame and not frame.startswith(b"[")
    come_online(bob)
    assert len(ann.snapshot.histories[bob.seat]) == 3
    assert ann.snapshot.board(bob.seat) == bob.board
    assert (ann.view.table.placed, bob.snapshot.in_flight, bob.snapshot.note) == (((bob.seat, ann.seat),), 0, None)


def test_an_edit_whose_answer_was_lost_is_not_made_twice(party, racing):
    ann, bob, *_ = racing
    bob.session.submit(bob.stage.round, bob.board.draw([line(0)]))
    party.until(lambda: ann.snapshot.board(bob.seat).count)
    bob.adapter.drop_links()
    assert bob.snapshot.in_flight == 1
    party.wait(2)
    assert (len(ann.snapshot.histories[bob.seat]), bob.snapshot.in_flight, bob.snapshot.note) == (1, 0, None)


def test_more_offline_edits_than_the_rate_limit_allows_all_arrive(party, racing):
    ann, bob, *_ = racing
    go_offline(bob)
    added = bob.board.draw([line(0)])
    for _ in range(MESSAGE_BURST // 2 + 20):
        bob.session.guest.submit(bob.stage.round, added)
        bob.session.guest.submit(bob.stage.round, Edit(removed=(0,)))
    party.wifi.mend()
    party.wait(5)
    assert (len(ann.snapshot.histories[bob.seat]), bob.snapshot.in_flight) == (MESSAGE_BURST + 40, 0)


def test_what_was_drawn_for_a_round_that_has_closed_is_dropped(party, racing):
    ann, bob, *_ = racing
    go_offline(bob)
    bob.draw(line(0))
    party.score_round()
    party.until(lambda: ann.phase == "reading", 120)
    party.move_on()
    come_online(bob)
    assert (bob.board.count, bob.snapshot.in_flight, bob.rounds) == (0, 0, ann.rounds)


def test_a_restarted_app_comes_back_by_its_ticket_with_what_it_drew_offline(party, racing):
    ann, bob, *_ = racing
    seat = bob.seat
    bob.draw(line(0))
    go_offline(bob)
    bob.draw(line(1))
    bob.kill()
    bob.restart()
    come_online(bob)
    assert (bob.seat, ann.snapshot.board(seat).shapes) == (seat, (line(0), line(1)))


def test_joining_again_under_the_same_name_finds_the_ticket(party, racing):
    ann, bob, *_ = racing
    seat = bob.seat
    bob.session.leave(for_good=False)
    bob.launch()
    bob.session.join(ann.address)
    party.wait()
    assert (bob.seat, len(ann.names)) == (seat, 4)


def test_a_ticket_survives_a_restart_that_never_reached_the_host(party, racing):
    _, bob, *_ = racing
    go_offline(bob)
    bob.kill()
    bob.restart()
    bob.session.leave(for_good=False)
    bob.restart()
    come_online(bob)
    assert bob.seat == 1


def test_the_same_ticket_in_a_second_window_replaces_the_first(party, racing):
    _, bob, *_ = racing
    wire = party.wire().enter(bob.store.ticket.token)
    assert (bob.reason, wire.messages[1].seat) == (RejectReason.REPLACED, bob.seat)


def test_a_hello_that_was_held_up_does_not_replace_a_newer_link(party, racing):
    _, bob, *_ = racing
    stale = party.wire().say(Knock(PROTOCOL))
    bob.adapter.drop_links()
    party.wait(1)
    stale.say(Hello(bob.store.ticket.token, "Bob"))
    assert (stale.is_closed, bob.is_online) == (True, True)


@pytest.mark.parametrize("who", [0, 1])
def test_host_or_guest_may_change_address(party, racing, who):
    mover = racing[who]
    mover.adapter.drop_links()
    mover.adapter.ip = "10.0.1.99"
    party.wait(3)
    assert all(len(person.scene.present) == 4 and person.is_online for person in racing)


def test_a_killed_host_resumes_with_every_acknowledged_action(party, racing):
    ann, bob, cy, _ = racing
    bob.draw(line(0))
    bob.do(Guess(ann.seat, 3))
    bob.do(Guess(ann.seat, 4))
    assert bob.snapshot.note.refusal
    views = [person.view for person in racing]
    ann.kill()
    party.wait()
    bob.draw(line(1))
    ann.restart()
    party.wait(3)
    assert [person.view for person in racing] == views
    assert cy.snapshot.board(bob.seat).shapes == (line(0), line(1))


def test_a_host_who_quits_in_mid_game_can_be_waited_for(party, racing):
    ann, bob, *_ = racing
    ann.session.leave()
    party.wait(5)
    assert bob.is_offline
    ann.restart()
    party.until(lambda: bob.is_online, 3)


def test_actions_during_a_pause_land_once_after_it(party, racing):
    ann, bob, *_ = racing
    ann.session.guest.say(Pause(True))
    bob.draw(line(0))
    bob.draw(line(1))
    assert (bob.scene.hold, bob.snapshot.in_flight, ann.snapshot.board(bob.seat).count) == (Hold.BY_HOST, 2, 0)
    ann.say(Pause(False))
    assert (bob.snapshot.in_flight, len(ann.snapshot.histories[bob.seat])) == (0, 2)


@pytest.mark.parametrize("text", ["x" * 81, "\ud800"])
def test_a_move_that_cannot_be_sent_is_refused_on_the_spot(party, text):
    ann, bob, _ = party.gather(3, "kontour")
    party.start_drawing()
    bob.do(Answer(text))
    assert bob.snapshot.note.refusal
    bob.do(Answer("a hunch"))
    assert [missed.text for missed in ann.view.feed] == ["a hunch"]


def test_a_guest_who_took_another_name_in_the_lobby_gets_the_same_seat_under_it(party):
    ann, bob = party.gather(2)
    seat = bob.seat
    bob.say(Rename("Robert"))
    bob.kill()
    bob.join_request = JoinRequest("Robert")
    bob.launch()
    bob.session.join(ann.address)
    party.wait()
    assert (bob.seat, ann.names) == (seat, ["Ann", "Robert"])
