"""The commands that open a window."""

import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QFileOpenEvent

from circline.room.model.players import Strength
from circline.runtime.run_options import RunOptions
from circline.runtime.simulation import simulate
from circline.storage.games import save_game
from circline.ui.app.launch import App
from tests.rigs.command import circline


def test_the_self_test_passes_and_leaves_the_players_folder_alone(home):
    done = circline("--self-test")
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "Circline works.")
    assert "a round over a loopback socket" in done.stdout
    assert not home.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["hots"], "neither a file nor a command"),
        (["join", "NAH8PX"], "has a typo"),
        (["host", "--resume"], "no unfinished"),
    ],
)
def test_a_mistake_is_told_before_any_window_opens(arguments, message):
    done = circline(*arguments)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert message in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display_is_one_sentence_and_no_abort(monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)
    done = circline()
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr


def test_a_file_opens_on_its_own_screen(qtbot, home, tmp_path, pytestconfig):
    game, damaged = tmp_path / "night.circline-game", tmp_path / "damaged.circline-game"
    save_game(game, simulate("pikto", [Strength.RANDOM] * 3, seed=1))
    damaged.write_bytes(game.read_bytes()[:-20])
    app = App(RunOptions(home, local=True))
    qtbot.addWidget(app.window)

    app.open_file(damaged)
    assert (app.window.current, app.window.sheet.title.text) == (app.home, "Couldn’t open it")
    app.open_file(game)
    assert type(app.window.current).__name__ == "SavedGame"
    app.open_file(pytestconfig.rootpath / "tests" / "fixtures" / "format-1.circline")
    assert app.window.current.drawing_area.board.count > 0


def test_macos_opens_dropped_files_but_not_the_words_of_the_command_line(qtbot, home, monkeypatch):
    monkeypatch.setattr(sys, "orig_argv", ["python", "run.py", "host"])
    app = App(RunOptions(home, local=True))
    qtbot.addWidget(app.window)
    app.eventFilter(app, QFileOpenEvent(str(Path("run.py").absolute())))
    assert (app.window.current, app.window.sheet) == (app.home, None)
    app.eventFilter(app, QFileOpenEvent(str(Path(__file__).parents[1] / "fixtures" / "format-1.circline")))
    assert app.window.current.drawing_area.board.count > 0
