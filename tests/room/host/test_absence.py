"""Nobody can leave the room waiting with no way on."""

import pytest

from circline.games.moves import Done
from circline.games.pikto.values import Guessing, Verdict
from circline.geometry.preview import Preview
from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer, Configure, Hurry, MoveOn, Pause, Remove, SkipRound, StandIn
from circline.room.protocol.messages import RejectReason
from circline.room.protocol.scene import CountdownReason, Hold, Playing, Revealing, Standings
from tests.rigs.party import GAMES, Party, line

PHASES = {
    "pictomania": ["reading", "racing"],
    "pikto": ["turning away", "reading", "drawing", "counting", "guessing", "verdict"],
    "kontour": ["choosing", "drawing", "credited"],
}


def test_a_game_in_which_nobody_does_anything_ends(party, game):
    people = party.gather(3, game)
    party.start()
    party.until(lambda: all(person.is_finished for person in people), 30 * 60)


@pytest.mark.parametrize("how", ["idle", "absent"])
@pytest.mark.parametrize(("game", "phase"), [(game, phase) for game in GAMES for phase in PHASES[game]])
@pytest.mark.parametrize("who", [0, 1], ids=["whose turn it is", "another"])
def test_one_player_who_stops_in_any_phase_does_not_hold_up_the_round(game, phase, who, how):
    party = Party()
    host = party.open_room(game=game, watching=True)
    people = [party.join(name) for name in "ABCD"]
    party.start()
    for person in people:
        person.play_at_random()
    party.until(lambda: (host.phase or "").startswith(phase), 600)
    scored = len(host.rounds)
    if how == "absent":
        people[who].kill(silently=True)
    else:
        people[who].session.submit = lambda *move: None
    party.until(lambda: len(host.rounds) > scored, 240 if how == "idle" else 120)


def test_an_idle_player_is_warned_and_drawing_withdraws_the_warning(party):
    _, bob, _ = party.gather(3)
    party.start_drawing()
    assert bob.scene.countdown is None
    party.until(lambda: bob.scene.countdown, 90)
    assert bob.scene.countdown.reason is CountdownReason.IDLE
    bob.hover(line(0))
    assert bob.scene.countdown is None
    party.wait(30)
    assert bob.phase == "racing"


def test_a_guesser_with_a_hiccup_does_not_pay_for_a_drawer_who_left_earlier(party):
    host = party.open_room(game="pikto", watching=True)
    guesser, *drawers, leaver = [party.join(name) for name in "ABCDE"]
    party.start_drawing()
    leaver.kill()
    for drawer in drawers:
        drawer.draw(line(0))
        drawer.do(Done())
    party.until(lambda: host.phase == "counting")
    guesser.kill()
    party.until(lambda: isinstance(host.view.phase, Guessing))
    party.wait(5)
    assert host.view.phase.attempts == ()


def test_someone_long_gone_is_given_no_turn(party):
    ann, bob, cy, di = party.gather(4, "pikto")
    party.start()
    bob.kill()
    party.play_out(ann, cy, di)
    assert [entry["guesser"] for entry in ann.scoresheet.results()["rounds"]] == ["Ann", "Cy", "Di"] * 2


def test_too_few_players_pause_the_game_until_one_returns(party, game):
    ann, _, cy = party.gather(3, game)
    party.start_drawing()
    step = ann.scene.step
    cy.kill()
    party.wait(3600)
    assert (ann.scene.hold, ann.scene.step) == (Hold.TOO_FEW, step)
    cy.restart()
    party.wait(2)
    assert (ann.scene.hold, ann.scene.step) == (None, step)


def test_a_computer_can_make_up_the_numbers(party, game):
    ann, bob, cy = party.gather(3, game, round_limit=2)
    party.start()
    cy.kill()
    ann.say(AddComputer(Strength.RANDOM))
    party.play_out(ann, bob)
    assert len(ann.scoresheet.players) == 4


def test_a_pause_stops_the_clock(party):
    ann, bob, _ = party.gather(3)
    ann.say(Configure("pictomania", {"clock": 60}))
    party.start_drawing()
    party.wait(20)
    ann.say(Pause(True))
    party.wait(600)
    assert bob.snapshot.seconds_left(party.clock.time()) == pytest.approx(40, abs=0.5)
    ann.say(Pause(False))
    party.wait(39)
    assert bob.phase == "racing"
    party.until(lambda: bob.rounds, 2)


def test_a_skipped_round_scores_nothing_and_two_taps_skip_one(party, game):
    ann, bob, _ = party.gather(3, game)
    party.start_drawing()
    skip = SkipRound(ann.stage.round)
    ann.say(skip)
    assert isinstance(bob.stage, Standings)
    party.until(lambda: isinstance(ann.stage, Playing))
    ann.say(skip)
    assert bob.scoresheet.results()["rounds"] == [
        {"round": 1, "skipped": True, "points": {"Ann": 0, "Bob": 0, "Cy": 0}}
    ]


def test_two_taps_move_on_once(party):
    ann, *_ = party.gather(3)
    party.start()
    tap = MoveOn(ann.scene.step)
    ann.say(tap)
    ann.say(tap)
    assert ann.phase == "racing"


def test_a_hurried_reveal_is_shorter():
    def seconds(hurried):
        party = Party()
        ann, *_ = party.gather(3)
        party.start()
        party.score_round()
        ann.say(Hurry(hurried))
        began = party.clock.time()
        party.until(lambda: not isinstance(ann.stage, Revealing), 120)
        return party.clock.time() - began

    assert seconds(True) < seconds(False) / 2


def test_a_removed_player_keeps_their_score_and_is_not_dealt_in_again(party, game):
    ann, bob, cy, di = party.gather(4, game, round_limit=2)
    party.start_drawing()
    ann.say(Remove(bob.seat))
    assert bob.reason is RejectReason.REMOVED
    party.play_out(ann, cy, di)
    assert [bob.seat in round_.players for round_ in cy.scoresheet.finished_rounds] == [True, False]
    assert "Bob" in cy.scoresheet.results()["totals"]


def test_the_host_cannot_remove_itself_or_stand_in_for_someone_who_is_here(party):
    ann, bob, _ = party.gather(3)
    before = ann.room_state
    ann.say(Remove(ann.seat))
    ann.say(StandIn(bob.seat))
    assert ann.room_state == before


def test_a_stand_in_plays_until_the_person_is_back(party):
    ann, bob, _ = party.gather(3)
    party.start_drawing()
    seat = bob.seat
    bob.kill()
    party.wait()
    ann.say(StandIn(seat))
    assert ann.scene.hold is None
    party.until(lambda: ann.snapshot.board(seat).count)
    bob.restart()
    party.wait()
    drawn = bob.board
    party.wait(20)
    assert ann.snapshot.board(seat) == drawn
    assert ann.room_state.seat(seat).computer is None
    bob.draw(line(0))
    assert ann.snapshot.board(seat).count == drawn.count + 1


def test_a_preview_goes_when_its_pen_lifts_after_done_or_its_owner_drops(party):
    ann, bob, cy, _ = party.gather(4)
    party.start_drawing()
    bob.hover(line(0))
    cy.hover(line(1))
    assert ann.snapshot.previews == {bob.seat: Preview((line(0),)), cy.seat: Preview((line(1),))}
    bob.do(Done())
    bob.hover()
    cy.kill()
    party.wait()
    assert not any(ann.snapshot.previews.values())


def test_a_game_whose_last_round_is_scored_ends_although_too_few_are_left(party):
    ann, bob, _ = party.gather(3)
    party.start()
    for _ in range(5):
        party.score_round()
    ann.say(Remove(bob.seat))
    party.until(lambda: ann.is_finished, 120)


@pytest.fixture
def guessing(party):
    """Pikto's guesser has the first of three boards before them."""
    party.open_room(game="pikto", watching=True)
    guesser, *drawers = [party.join(name) for name in "ABCD"]
    party.start_drawing()
    for drawer in drawers:
        drawer.draw(line(0))
        drawer.do(Done())
    party.until(lambda: guesser.phase == "guessing 1")
    return guesser, drawers[0]


def test_an_idle_guesser_is_hurried(party, guessing):
    party.until(lambda: party.host.phase == "guessing 2", 65)
    party.until(lambda: party.host.phase != "guessing 2", 16)


def test_a_guesser_who_speaks_gets_the_full_time_again(party, guessing):
    _, drawer = guessing
    party.until(lambda: drawer.phase == "guessing 2", 65)
    drawer.do(Verdict(drawer.view.phase.shown[-1], right=False))
    party.until(lambda: drawer.phase == "guessing 3", 10)
    party.wait(50)
    assert drawer.phase == "guessing 3"


def test_a_guesser_who_was_away_is_not_taken_for_idle(party):
    host = party.open_room(game="pikto", watching=True)
    guesser, *drawers = [party.join(name) for name in "ABCD"]
    party.start()
    guesser.kill()
    party.until(lambda: host.phase == "reading 0", 15)
    guesser.restart()
    party.ready(*drawers)
    for drawer in drawers:
        drawer.draw(line(0))
        drawer.do(Done())
    party.until(lambda: host.phase == "guessing 1")
    party.wait(50)
    assert host.phase == "guessing 1"
