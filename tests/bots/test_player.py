"""Computers at the real host's table."""

import subprocess
import sys
from itertools import pairwise
from pathlib import Path
from statistics import fmean

import pytest

from circline.bots.player import PRACTICE_COURTESY
from circline.games.moves import Done, Ready
from circline.games.registry import GAMES
from circline.room.model.players import Strength
from circline.room.protocol.commands import StandIn
from circline.room.protocol.scene import CountdownReason
from circline.runtime.simulation import simulate
from tests.rigs.virtual_game import VirtualGame, plain_list
from tests.rigs.words import LEXICON

ROOT = Path(__file__).parents[2]
STRENGTHS = [Strength.GENTLE, Strength.KEEN, Strength.SHARP]


def practice(computers, **settings):
    virtual_game = VirtualGame("pictomania", 1, computers=computers, courtesy=PRACTICE_COURTESY, **settings)
    virtual_game.people[0].do(Ready())
    virtual_game.wait(10, until=lambda: virtual_game.people[0].stage.may_draw)
    return virtual_game, virtual_game.people[0]


def keep_drawing(virtual_game, person, seconds):
    """Returns early if the round ends."""
    for _ in range(seconds // 10):
        if virtual_game.is_in_round:
            person.draw_lines(1)
            virtual_game.wait(10, until=lambda: not virtual_game.is_in_round)


@pytest.mark.parametrize("computers", [STRENGTHS[1:], [Strength.SHARP] * 5])
def test_in_practice_the_last_bonus_token_waits_for_the_person(computers):
    virtual_game, person = practice(computers)
    keep_drawing(virtual_game, person, PRACTICE_COURTESY - 10)
    assert person.view.table.bonuses_left
    person.do(Done())
    assert virtual_game.wait(20, until=lambda: virtual_game.scoresheet.finished_rounds)
    assert "A" in virtual_game.last_round["finished"]


def test_but_not_for_ever():
    virtual_game, person = practice(STRENGTHS)
    keep_drawing(virtual_game, person, PRACTICE_COURTESY + 30)
    assert len(virtual_game.last_round["finished"]) == 3
    assert "A" not in virtual_game.last_round["finished"]


@pytest.mark.parametrize("seed", range(3))
def test_computers_in_step_at_no_pace_leave_it_too(seed):
    virtual_game, person = practice([Strength.RANDOM] * 5, pace=0, seed=seed)
    person.draw_lines(5)
    virtual_game.wait(5)
    assert person.view.table.bonuses_left == (1,)


@pytest.mark.parametrize("game", GAMES)
def test_a_stand_in_who_knows_none_of_the_words_holds_nobody_up(game):
    virtual_game, idle = VirtualGame(game, 4, deck=plain_list(50), courtesy=0), []
    for person in virtual_game.people:
        person.leave()
        virtual_game.command(StandIn(person.seat))

    def is_over():
        countdown = virtual_game.owner.snapshot().scene.countdown
        idle.append(countdown is not None and countdown.reason is CountdownReason.IDLE)
        return virtual_game.scoresheet.match.over

    assert virtual_game.wait(1500, until=is_over)
    assert not any(idle)
    phrases = [each.term for each in LEXICON.phrases()]
    assert all(
        "word " in board.word.text or board.word in phrases
        for round_ in virtual_game.scoresheet.finished_rounds
        for board in round_.board_results(GAMES[game])
    )


def test_they_draw_stroke_by_stroke_at_a_human_pace():
    [round_] = simulate("pictomania", STRENGTHS, seed=0, round_limit=1).finished_rounds
    assert len(round_.boards) == 3
    for history in round_.boards.values():
        gaps = [later.at - earlier.at for earlier, later in pairwise(history)]
        assert all(len(edit.added) == 1 for edit in history)
        assert 500 <= min(gaps) < max(gaps) <= 5000


def test_they_hurry_while_people_can_only_wait():
    virtual_game = VirtualGame("pikto", 1, computers=[Strength.GENTLE] * 2, round_limit=2)
    assert virtual_game.wait(900, until=lambda: virtual_game.scoresheet.match.over)
    while_guesser_waits, while_all_draw = (
        fmean(later.at - earlier.at for edits in round_.boards.values() for earlier, later in pairwise(edits))
        for round_ in virtual_game.scoresheet.finished_rounds
    )
    assert while_guesser_waits < 0.7 * while_all_draw


def test_the_model_is_not_loaded_until_a_computer_looks_at_a_board():
    script = """
import sys
from tests.rigs.words import LEXICON
from tests.rigs.virtual_game import VirtualGame
from circline.room.model.players import Strength

virtual_game = VirtualGame("pikto", 0, computers=[Strength.SHARP] * 3)
print("numpy" in sys.modules)
for phase in ("drawing", "never"):
    virtual_game.wait(100, until=lambda: virtual_game.owner.snapshot().scene.step.endswith(phase))
    print("circline.bots.classifier" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["False", "False", "True"]
