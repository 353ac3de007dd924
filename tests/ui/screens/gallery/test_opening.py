"""A large saved game, which is read between frames."""

import shutil

import pytest
from PySide6.QtWidgets import QAbstractButton

from circline.storage.games import load_game
from circline.ui.kit.label import Label
from circline.ui.kit.window import Screen
from circline.ui.screens.gallery.game import SavedGame
from circline.ui.screens.gallery.opening import OpeningGame
from circline.ui.screens.gallery.tiles import DamagedTile
from tests.rigs.gallery import on_show, words
from tests.rigs.saved_games import keep, lengthen, played
from tests.rigs.window_group import wait_until


@pytest.fixture
def large(window, home):
    window.open(Screen(window))
    return lengthen(keep(home, played("pictomania", 3)), 600)


def buttons(window):
    """Unlike `on_show`, this lets no slice of the reading run."""
    return {button.accessibleName(): button.isEnabled() for button in window.current.findChildren(QAbstractButton)}


def test_the_winner_shows_at_once_and_the_rest_follows(window, large):
    window.open(game := SavedGame(window, large))
    (winner,) = load_game(large).winners()
    assert f"{winner.name} won" in [label.text for label in game.findChildren(Label)]
    assert buttons(window) == {"Back": True, "Delete": True, "Export as a web page": False}
    wait_until(lambda: "Final standings" in words(window))
    assert game.game_summary.scoresheet == load_game(large)
    assert "3 players · 5 rounds · 3000 objects drawn" in words(window)
    assert buttons(window)["Export as a web page"]


def test_a_large_game_of_release_1_0_opens_with_its_whole_replays(window, tmp_path, pytestconfig):
    original = pytestconfig.rootpath / "tests" / "fixtures" / "format-1-pictomania.circline-game"
    window.open(game := SavedGame(window, lengthen(shutil.copy(original, tmp_path / original.name), 1500)))
    assert game.findChild(OpeningGame)
    wait_until(lambda: not on_show(window, OpeningGame))
    outcomes = [each.outcome for each in game.game_summary.scoresheet.finished_rounds]
    assert outcomes == [each.outcome for each in load_game(original).finished_rounds]
    assert {len(drawing.history) for drawing in game.game_summary.drawings if drawing.board.count} == {1500}


def test_damage_near_the_end_is_told_and_the_game_can_be_deleted(window, large):
    large.write_bytes(large.read_bytes()[:-20])
    window.open(SavedGame(window, large))
    wait_until(lambda: on_show(window, DamagedTile))
    assert on_show(window, DamagedTile)[0].accessibleDescription() == f"{large.name} is damaged."
    assert (buttons(window)["Delete"], buttons(window)["Export as a web page"]) == (True, False)


def test_leaving_stops_the_reading(window, large, qtbot):
    window.open(game := SavedGame(window, large))
    with qtbot.waitSignal(game.destroyed):
        window.back()
    assert not hasattr(game, "game_summary")
