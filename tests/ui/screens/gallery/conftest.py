import pytest

from circline.ui.kit.window import Screen
from circline.ui.screens.gallery.game import SavedGame
from tests.rigs.saved_games import keep


@pytest.fixture
def open_game(window, home):
    def open_game(scoresheet):
        window.open(SavedGame(window, keep(home, scoresheet)))
        return window.current

    window.open(Screen(window))
    return open_game
