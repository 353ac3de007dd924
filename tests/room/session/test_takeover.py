import pytest

from circline.room.model.limits import TAKEOVER_SECONDS
from circline.room.protocol.commands import SetAccess, StandIn
from circline.room.protocol.scene import Hold, Playing
from tests.rigs.party import line


def test_a_takeover_is_offered_to_players_after_thirty_seconds(party):
    ann, bob, _ = party.gather(3)
    screen = party.join("Screen", watching=True)
    party.start()
    ann.kill()
    party.wait(TAKEOVER_SECONDS - 1)
    bob.session.take_over()
    assert not bob.status.may_take_over
    assert not bob.is_hosting
    party.wait(2)
    assert bob.status.may_take_over
    assert not screen.status.may_take_over


def test_the_others_follow_and_only_the_open_round_is_dealt_again(party, game):
    ann, *rest = party.gather(4, game, round_limit=3)
    screen = party.join("Screen", watching=True)
    party.start()
    party.score_round()
    party.until(lambda: isinstance(ann.stage, Playing), 120)
    scored, open_round = ann.scoresheet.finished_rounds, ann.stage.round
    ann.kill()
    rest[1].take_over()
    party.settle(*rest)
    party.play_out(*rest, screen)
    assert (screen.scoresheet.finished_rounds[:1], len(screen.rounds)) == (scored, 3)
    assert open_round not in screen.rounds
    assert all(person.scoresheet.results() == screen.scoresheet.results() for person in rest)


def test_two_taking_over_at_once_end_in_one_room_with_the_lower_seat(party):
    ann, bob, cy = party.gather(3)
    party.start()
    ann.kill()
    party.until(lambda: bob.status.may_take_over and cy.status.may_take_over)
    cy.session.take_over()
    bob.session.take_over()
    party.settle(bob, cy)
    assert party.host is bob
    assert (cy.store.entries, cy.store.ticket.address) == (None, bob.address)


def test_the_old_host_comes_back_as_a_guest_in_its_own_seat(party):
    ann, bob, cy, di = party.gather(4)
    party.start()
    ann.kill()
    bob.take_over()
    party.settle(bob, cy, di)
    party.until(lambda: bob.phase)
    step = bob.scene.step
    ann.restart()
    party.settle(ann, bob, cy, di)
    assert (party.host, ann.seat, ann.scene.step, ann.status.is_host) == (bob, 0, step, False)


def test_an_old_host_killed_in_the_instant_it_gives_way_still_hands_over_its_round(party):
    ann, bob, cy, di = party.gather(4)
    party.start_drawing()
    ann.cut_off()
    party.score_round(ann)
    (scored,) = ann.rounds
    ann.kill()
    party.wifi.mend()
    bob.take_over()
    party.settle(bob, cy, di)
    party.until(lambda: bob.phase)
    party.score_round(bob)

    party.wifi.delay = lambda: 0.02
    ann.restart()
    party.until(lambda: not ann.is_hosting)
    ann.cut_off()
    ann.kill()
    party.wait(20)
    assert scored not in bob.rounds
    party.wifi.mend()
    ann.restart()
    party.until(lambda: scored in bob.rounds, 10)


def test_an_old_host_without_a_seat_gets_back_into_the_locked_room(party):
    host = party.open_room(watching=True)
    people = [party.join(name) for name in "ABC"]
    host.say(SetAccess(True, "1234"))
    party.start()
    host.kill()
    people[0].take_over()
    party.settle(*people)
    host.restart()
    party.wait(3)
    assert (host.is_online, party.host) == (True, people[0])


@pytest.mark.parametrize("people", [2, 4])
def test_one_guests_bad_wifi_disturbs_nobody(party, people):
    ann, bob, *rest = party.gather(people)
    if people == 2:
        rest = [party.join(name) for name in "CD"]
        for person in rest:
            person.kill()
            party.wait()
            ann.say(StandIn(person.seat))
    party.start_drawing()
    step = ann.scene.step
    bob.cut_off()
    bob.take_over()
    assert bob.scene.hold is not None
    ann.draw(line(0))
    party.wifi.mend()
    party.until(lambda: not bob.is_hosting and bob.is_online, 5)
    assert (party.host, bob.scene.step, bob.snapshot.board(ann.seat).count) == (ann, step, 1)


def test_whoever_takes_over_plays_on_only_once_followed_and_then_for_good(party):
    ann, bob, cy, *_ = people = party.gather(5)
    party.start()
    for person in (ann, *people[3:]):
        person.kill()
    cy.cut_off()
    bob.take_over()
    for person in people[3:]:
        bob.say(StandIn(person.seat))
    party.wait(600)
    assert (bob.scene.hold, bob.phase) == (Hold.ALONE, None)
    party.wifi.mend()
    party.until(lambda: bob.phase)
    cy.kill()
    party.wait()
    assert bob.scene.hold is None


def test_a_host_who_filled_every_seat_with_a_stand_in_still_finds_the_room(party):
    ann, *rest = party.gather(4)
    party.start()
    ann.cut_off()
    rest[0].take_over()
    for person in rest:
        ann.say(StandIn(person.seat))
    party.wifi.mend()
    party.settle(ann, *rest)
    assert party.host is rest[0]


@pytest.mark.parametrize("taker", ["Bob", "Cy"])
def test_a_round_that_only_one_guest_received_is_counted(party, taker):
    ann, bob, cy, di = party.gather(4)
    party.start_drawing()
    party.wifi.cut_off(ann.ip, bob.ip)
    party.score_round()
    ann.kill()
    (scored,) = bob.rounds
    assert cy.rounds == ()
    party.wait(10)
    party.wifi.mend()
    {"Bob": bob, "Cy": cy}[taker].take_over()
    party.settle(bob, cy, di)
    assert bob.rounds == cy.rounds == di.rounds == (scored,)


def test_both_halves_of_a_split_party_keep_their_rounds_and_their_latecomers(party):
    people = party.gather(7)
    ann, taker = people[0], people[4]
    party.start()
    party.wifi.cut_off(*(person.ip for person in people[4:]))
    taker.take_over()
    early = party.join("Max", at=ann)
    late = party.join("Max", at=taker)
    party.wifi.cut_off(*(person.ip for person in (*people[4:], late)))
    party.until(lambda: late.is_online)
    for host, newcomer in ((ann, early), (taker, late)):
        while not any(newcomer.seat in round_.players for round_ in host.scoresheet.finished_rounds):
            party.score_round(host)
    seats, scored = (early.seat, late.seat), {*ann.rounds, *taker.rounds}
    totals = ann.scoresheet.totals()[early.seat], taker.scoresheet.totals()[late.seat]
    party.wifi.mend()
    party.settle(*people, early, late)
    assert (early.seat, late.seat) == seats
    assert set(late.rounds) == scored
    assert (late.scoresheet.totals()[early.seat], late.scoresheet.totals()[late.seat]) == totals
    assert late.names[-2:] == ["Max", "Max 2"]
