"""The host corrects a verdict or a score, and everyone sees it."""

import pytest

from circline.games.kontour.values import Answer, Choose
from circline.games.pikto.values import Verdict
from circline.present.parts.scores import Ranking
from circline.room.protocol.commands import Correct
from tests.present.test_pikto import start_guessing
from tests.rigs.page_player import PagePlayer
from tests.rigs.virtual_game import VirtualGame


def host_and_guest(game):
    host, guest = PagePlayer(game, game.owner, is_host=True), PagePlayer.all_of(game)[1]
    assert guest.button("correct") is None
    return host, guest


def solved_by_b(**fields):
    game = VirtualGame("kontour", 3, **fields)
    game.people[0].do(Choose(hard=True))
    game.people[1].do(Answer(game.people[0].view.word.text))
    return game


def test_the_game_waits_and_everyone_sees_the_verdict_change():
    host, guest = host_and_guest(game := solved_by_b())
    host.tap("correct")
    game.wait(600)
    assert (guest.prompt, guest.page.pause) == ("The host is correcting this round.", None)
    assert host.button("verdict 1").checked
    host.tap("verdict 2")
    assert guest.prompt == "The host corrected this round: B −1 and C +1."
    assert guest.notes == [guest.prompt]
    assert {key: game.last_round[key] for key in ("solved_by", "points", "points_before_correction")} == {
        "solved_by": "C",
        "points": {"A": 2, "B": 0, "C": 1},
        "points_before_correction": {"A": 2, "B": 1, "C": 0},
    }
    host.tap("close")
    game.wait(6)
    assert {each.player.name: each.points for each in guest.parts(Ranking)[0].after} == {"A": 2, "B": 0, "C": 1}
    game.wait(4)
    assert (game.is_in_round, host.button("correct")) == (True, None)


def test_a_changed_score_outlasts_a_change_of_verdict():
    host, _ = host_and_guest(game := solved_by_b())
    for key in ("correct", "+1 2", "+1 2", "-1 0", "verdict 1"):
        host.tap(key)
    assert (game.last_round["solved_by"], game.last_round["points"]) == (None, {"A": -1, "B": 0, "C": 2})


def test_it_is_too_late_once_the_next_round_is_dealt():
    game = solved_by_b()
    game.next_round()
    game.command(Correct(game.scoresheet.match.rounds[0], 2, 1))
    assert game.scoresheet.totals() == {0: 2, 1: 1, 2: 0}


def test_the_last_round_is_corrected_on_the_podium():
    host, guest = host_and_guest(game := solved_by_b(round_limit=1))
    game.next_round()
    for key in ("correct", "+1 1", "+1 1"):
        host.tap(key)
    assert game.scoresheet.results()["winners"] == ["B"]
    assert "The host corrected the last round." in guest.prompt


@pytest.mark.parametrize(("last_tap", "is_over"), [("-1 0", False), ("+1 1", True)])
def test_only_the_points_that_stand_at_the_end_can_win_kontour(last_tap, is_over):
    host, _ = host_and_guest(game := solved_by_b())
    game.move_on()
    for key in ("correct", *["+1 0"] * 8, last_tap, "close"):
        host.tap(key)
    assert game.scoresheet.match.over is is_over


def test_any_board_that_was_shown_in_pikto_can_be_the_one_that_was_guessed():
    start_guessing(game := VirtualGame("pikto", 3))
    for board, right in ((2, False), (1, True)):
        game.people[1].do(Verdict(board, right))
        game.move_on()
    host, _ = host_and_guest(game)
    host.tap("correct")
    assert host.button("verdict 0") is None
    for key, revealed, points in (
        ("verdict 2", "C", [2, 0, 1]),
        ("verdict 2", "CB", [0, 0, 0]),
        ("verdict 1", "CB", [2, 1, 0]),
    ):
        host.tap(key)
        assert (game.last_round["revealed"], [*game.last_round["points"].values()]) == ([*revealed], points)


def test_pictomanias_scores_are_offered_only_after_their_reveal():
    host, _ = host_and_guest(game := VirtualGame("pictomania", 3))
    game.move_on()
    game.move_on()
    assert host.button("correct") is None
    game.move_on()
    host.tap("correct")
    host.tap("+1 0")
    assert (host.button("verdict 0"), game.scoresheet.totals()) == (None, {0: -2, 1: -3, 2: -3})
