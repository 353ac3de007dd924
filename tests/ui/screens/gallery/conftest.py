import pytest

from circline.ui.screens.gallery.game import SavedGame
from circline.ui.window import Screen
from tests.rigs.saved_games import keep


@pytest.fixture
def open_game(window, home):
    def open_game(sheet):
        window.open(SavedGame(window, keep(home, sheet)))
        return window.current

    window.open(Screen(window))
    return open_game
