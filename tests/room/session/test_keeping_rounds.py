"""No scored round is lost or shown too early, and no laptop is taken back to an earlier game."""

import pytest
from msgspec.structs import replace

from circline.games.pictomania.values import Guess
from circline.room.protocol.commands import MoveOn, StandIn, Start, UseDeck
from circline.room.protocol.messages import Note, NoteCode
from circline.room.protocol.reactions import Feeling, React
from circline.room.protocol.scene import Hold, Playing
from circline.storage.memory import Memory
from circline.words.term import Term
from tests.fuzz.bare_room import Wire
from tests.fuzz.recordings import DECK
from tests.rigs.party import line


def finish_game(party, host):
    while not host.is_finished:
        party.until(lambda: host.is_finished or isinstance(host.stage, Playing), 120)
        if not host.is_finished:
            party.score_round(host)
    party.wait()
    return host.scoresheet


def saved(person, scoresheet):
    return person.store.stored_game(scoresheet.match).match


def test_a_friend_who_joins_a_stale_host_keeps_the_finished_game_and_finishes_the_hosts(party):
    ann, bob, cy, di = party.gather(4, "kontour", round_limit=4)
    party.start()
    party.score_round()
    ann.kill()
    bob.take_over()
    party.settle(bob, cy, di)
    finished = finish_game(party, bob)
    bob.session.close_room()
    party.wait(3600)
    ann.restart()
    cy.rejoin()
    party.wait(1)
    assert saved(cy, finished) == saved(ann, finished) == finished.match
    assert ann.is_finished


def test_an_old_host_with_an_earlier_game_never_takes_the_room_back(party):
    ann, bob, cy, di = people = party.gather(4, "kontour", round_limit=4)
    party.start()
    party.score_round()
    ann.cut_off()
    bob.take_over()
    party.until(lambda: len(bob.scene.present) == 3)
    first = finish_game(party, bob)
    bob.say(Start())
    party.score_round(bob)
    second = bob.scoresheet
    bob.cut_off()
    party.wifi.mend(ann.ip)
    party.wait(20)
    assert cy.scoresheet.match.id == di.scoresheet.match.id == second.match.id
    party.wifi.mend()
    party.settle(*people)
    assert party.host is bob
    assert [saved(person, first) for person in people] == [first.match] * 4
    assert [person.scoresheet.match for person in people] == [second.match] * 4


@pytest.mark.parametrize("app_restarts", [False, True])
def test_a_guest_who_was_offline_at_the_end_gets_the_finished_game_in_the_next(party, app_restarts):
    ann, bob, *_ = party.gather(4, "kontour", round_limit=3)
    party.start()
    party.score_round()
    bob.kill() if app_restarts else bob.cut_off()
    finished = finish_game(party, ann)
    ann.say(Start())
    assert not saved(bob, finished).over
    bob.restart() if app_restarts else party.wifi.mend()
    party.until(lambda: bob.is_online)
    party.wait(1)
    assert saved(bob, finished) == finished.match


def end_round_unheard(party, host):
    host.cut_off()
    while not host.session.host.ledger.finished_rounds:
        host.say(MoveOn(host.scene.step))


def test_a_host_shows_a_round_only_once_a_second_laptop_has_it(party):
    ann, bob, cy = party.gather(3)
    party.start_drawing()
    end_round_unheard(party, ann)
    party.wait(3)
    assert (ann.rounds, ann.scene.hold) == ((), Hold.SENDING_SCORES)
    cy.cut_off()
    party.wifi.mend(ann.ip)
    party.wait()
    assert (len(ann.rounds), ann.rounds, ann.scene.hold, cy.rounds) == (1, bob.rounds, None, ())


def test_a_screen_that_opens_while_the_scores_wait_hears_no_reaction_before_its_first_scene(party):
    ann, *_ = party.gather(3)
    party.start_drawing()
    end_round_unheard(party, ann)
    big_screen = Wire(ann.session.host.accept_inside(owner=False))
    ann.say(React(Feeling.WOW))
    assert len(ann.snapshot.reactions) == 1
    party.until(lambda: ann.rounds, 10)
    assert (big_screen.read().scene.step, big_screen.read().reactions) == (ann.scene.step, ())


def test_a_host_that_has_lost_every_guest_shows_the_round(party):
    ann, *_ = party.gather(3)
    party.start_drawing()
    end_round_unheard(party, ann)
    party.until(lambda: ann.rounds, 10)
    assert ann.scene.present == (ann.seat,)


@pytest.fixture
def stood_in(party):
    """Bob is offline, and a computer has drawn on his empty board."""
    ann, bob, *_ = party.gather(4)
    party.start_drawing()
    bob.cut_off()
    party.until(lambda: bob.is_offline and bob.seat not in ann.scene.present)
    ann.say(StandIn(bob.seat))
    party.until(lambda: ann.snapshot.board(bob.seat).count)
    return ann, bob


def test_what_a_player_drew_offline_replaces_the_stand_ins_drawing(party, stood_in):
    ann, bob = stood_in
    lines = tuple(map(line, range(5)))
    for each in lines:
        bob.draw(each)
    party.wifi.mend()
    party.until(lambda: bob.is_online and not bob.snapshot.in_flight)
    party.wait()
    assert ann.snapshot.board(bob.seat).shapes == bob.board.shapes == lines
    assert bob.snapshot.note == Note(NoteCode.DRAWING_RESTORED)
    party.score_round()
    assert bob.scoresheet.finished_rounds[0].stand_ins == ()


@pytest.mark.parametrize("game", ["pictomania", "whispers"])
def test_a_stand_ins_drawing_that_its_player_has_seen_is_theirs_to_add_to(party, game):
    ann, bob, *_ = party.gather(5, game)
    party.start()
    party.move_on()
    board = bob.snapshot.my_board
    bob.cut_off()
    party.until(lambda: bob.is_offline and bob.seat not in ann.scene.present)
    ann.say(StandIn(bob.seat))
    party.until(lambda: ann.session.host.ledger.round.boards[board].count)
    party.wifi.mend()
    party.until(lambda: bob.is_online)
    party.wait()
    seen = bob.snapshot.board(board).shapes

    bob.cut_off()
    party.until(lambda: bob.is_offline)
    bob.draw(line(0))
    party.wifi.mend()
    party.until(lambda: bob.is_online and not bob.snapshot.in_flight)
    assert seen
    assert bob.snapshot.board(board).shapes == (*seen, line(0))


def test_a_player_is_told_that_the_round_went_on_without_what_they_drew(party, stood_in):
    _, bob = stood_in
    bob.draw(line(0))
    party.score_round()
    party.wifi.mend()
    party.until(lambda: bob.is_online)
    assert bob.snapshot.note == Note(NoteCode.DRAWING_TOO_LATE)


def test_a_stand_ins_drawing_is_no_personal_best(party, stood_in):
    ann, bob = stood_in
    ann.do(Guess(bob.seat, bob.view.secret.number))
    party.score_round()
    party.wifi.mend()
    party.until(lambda: bob.rounds)
    (round_,) = bob.scoresheet.finished_rounds
    as_if_his_own = replace(bob.scoresheet, finished_rounds=(replace(round_, stand_ins=()),))
    assert (len(Memory().after(bob.scoresheet).bests), len(Memory().after(as_if_his_own).bests)) == (0, 1)


def test_an_app_that_restarts_and_takes_over_deals_from_the_partys_deck(party):
    ann, bob, cy, di = party.gather(4, "kontour")
    ann.say(UseDeck(DECK))
    party.start()
    ann.kill()
    bob.kill()
    bob.restart()
    bob.take_over()
    party.settle(bob, cy, di)
    party.until_dealt()
    dealt = list(bob.room_state.rules.spent(bob.session.host.ledger.round.deal))
    assert dealt
    assert set(dealt) <= {Term.own(word.word).id for word in DECK.words}


def test_a_frozen_host_goes_on_from_where_it_stood(party):
    ann, *_ = people = party.gather(3, "kontour")
    party.start_drawing()
    party.wait(5)
    open_round, left = ann.stage.round, ann.snapshot.seconds_left(party.clock.time())
    ann.freeze(35 + left)
    party.until(lambda: all(each.is_online and len(each.scene.present) == 3 for each in people), 5)
    party.wait()
    for person in people:
        assert (person.stage.round, person.phase, person.rounds) == (open_round, "drawing", ())
        assert person.snapshot.seconds_left(party.clock.time()) == pytest.approx(left, abs=1.5)
