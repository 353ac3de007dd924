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
from circline.party.simulation import simulate
from circline.room.commands import StandIn
from circline.room.record import Strength
from circline.room.scene import Reason
from tests.rigs.game_night import GameNight, plain_list

ROOT = Path(__file__).parents[2]
STRENGTHS = [Strength.GENTLE, Strength.KEEN, Strength.SHARP]


def practice(computers, **settings):
    night = GameNight("pictomania", 1, computers=computers, courtesy=PRACTICE_COURTESY, **settings)
    night.people[0].do(Ready())
    night.wait(10, until=lambda: night.people[0].stage.may_draw)
    return night, night.people[0]


def keep_drawing(night, person, seconds):
    """Returns early if the round ends."""
    for _ in range(seconds // 10):
        if night.is_in_round:
            person.draw_lines(1)
            night.wait(10, until=lambda: not night.is_in_round)


@pytest.mark.parametrize("computers", [STRENGTHS[1:], [Strength.SHARP] * 5])
def test_in_practice_the_last_bonus_token_waits_for_the_person(computers):
    night, person = practice(computers)
    keep_drawing(night, person, PRACTICE_COURTESY - 10)
    assert person.view.table.bonuses_left
    person.do(Done())
    assert night.wait(20, until=lambda: night.sheet.chapters)
    assert "A" in night.last_round["finished"]


def test_but_not_for_ever():
    night, person = practice(STRENGTHS)
    keep_drawing(night, person, PRACTICE_COURTESY + 30)
    assert len(night.last_round["finished"]) == 3
    assert "A" not in night.last_round["finished"]


@pytest.mark.parametrize("seed", range(3))
def test_computers_in_step_at_no_pace_leave_it_too(seed):
    night, person = practice([Strength.RANDOM] * 5, pace=0, seed=seed)
    person.draw_lines(5)
    night.wait(5)
    assert person.view.table.bonuses_left == (1,)


@pytest.mark.parametrize("game", GAMES)
def test_a_stand_in_who_knows_none_of_the_words_holds_nobody_up(game):
    night, idle = GameNight(game, 3, deck=plain_list(50), courtesy=0), []
    for person in night.people:
        person.leave()
        night.command(StandIn(person.seat))

    def is_over():
        countdown = night.owner.snapshot().scene.countdown
        idle.append(countdown is not None and countdown.reason is Reason.IDLE)
        return night.sheet.match.over

    assert night.wait(1500, until=is_over)
    assert not any(idle)
    assert all("word " in key for chapter in night.sheet.chapters for key in GAMES[game].spent(chapter.deal))


def test_they_draw_stroke_by_stroke_at_a_human_pace():
    [chapter] = simulate("pictomania", STRENGTHS, seed=0, round_limit=1).chapters
    assert len(chapter.boards) == 3
    for history in chapter.boards.values():
        gaps = [later.at - earlier.at for earlier, later in pairwise(history)]
        assert all(len(edit.added) == 1 for edit in history)
        assert 500 <= min(gaps) < max(gaps) <= 5000


def test_they_hurry_while_people_can_only_wait():
    night = GameNight("pikto", 1, computers=[Strength.GENTLE] * 2, round_limit=2)
    assert night.wait(900, until=lambda: night.sheet.match.over)
    while_guesser_waits, while_all_draw = (
        fmean(later.at - earlier.at for edits in chapter.boards.values() for earlier, later in pairwise(edits))
        for chapter in night.sheet.chapters
    )
    assert while_guesser_waits < 0.7 * while_all_draw


def test_the_model_is_not_loaded_until_a_computer_looks_at_a_board():
    script = """
import sys
from tests.rigs.game_night import GameNight
from circline.room.record import Strength

night = GameNight("pikto", 0, computers=[Strength.SHARP] * 3)
print("numpy" in sys.modules)
for phase in ("drawing", "never"):
    night.wait(100, until=lambda: night.owner.snapshot().scene.step.endswith(phase))
    print("circline.bots.classifier" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["False", "False", "True"]
