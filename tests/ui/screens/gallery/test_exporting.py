import pytest
import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit

from circline.ui.kit.file_dialogs import file_name
from circline.ui.screens.gallery.exporting import Exporting
from tests.rigs.gallery import key, on_show, press, tap_tile, words
from tests.rigs.saved_games import played


@pytest.fixture
def out(tmp_path):
    (folder := tmp_path / "out").mkdir()
    return folder


@pytest.fixture
def viewer(window, open_game):
    window.settings.change(reduced_motion=True)
    open_game(played("pictomania", 4))
    press(window, "Rounds")
    return tap_tile(window, 0)


def export(window, button, path):
    press(window, button)
    (dialog,) = on_show(window, QFileDialog)
    dialog.findChild(QLineEdit).setText(str(path))
    dialog.accept()
    return window.sheet


@pytest.mark.parametrize(("kind", "start"), [("PNG", b"\x89PNG"), ("SVG", b"<svg"), ("GIF", b"GIF89a")])
def test_a_drawing_is_written_where_the_player_chose(qtbot, window, viewer, out, kind, start):
    export(window, kind, out / "mine")
    qtbot.waitUntil(lambda: window.sheet is None, timeout=60_000)
    (path,) = out.iterdir()
    assert path.name == f"mine.{kind.lower()}"
    assert path.read_bytes().startswith(start)
    assert window.toast.text == f"Saved {path.name}"


def test_the_game_is_written_as_one_page(qtbot, window, open_game, out):
    open_game(played("pikto", 3))
    export(window, "Export as a web page", out / "party")
    qtbot.waitUntil(lambda: window.sheet is None)
    assert [path.name for path in out.iterdir()] == ["party.html"]
    assert "Round 6" in (out / "party.html").read_text("utf-8")


@pytest.mark.parametrize(
    "stop",
    [lambda window: press(window, "Cancel"), lambda window: key(window, Qt.Key.Key_Escape), lambda w: w.close_now()],
    ids=["button", "escape", "closing"],
)
def test_a_cancelled_export_stops_and_leaves_the_old_file_alone(qtbot, window, viewer, out, stop):
    cancelled = []

    def steps():
        while not cancelled:
            yield 0.25
        return b"new"

    (path := out / "mine.gif").write_bytes(b"old")
    window.cover(sheet := Exporting(window, path, steps()))
    qtbot.waitUntil(lambda: sheet.bar.share == 0.25)
    stop(window)
    cancelled.append(True)
    qtbot.waitUntil(lambda: not shiboken6.isValid(sheet))
    assert [(each.name, each.read_bytes()) for each in out.iterdir()] == [("mine.gif", b"old")]


def test_an_export_that_cannot_be_written_says_why(qtbot, window, viewer, out):
    export(window, "SVG", out / "mine")
    (out / "mine.svg").mkdir()
    qtbot.waitUntil(lambda: "Could not export" in words(window))
    assert [path.name for path in out.iterdir()] == ["mine.svg"]


@pytest.mark.parametrize(
    ("word", "name"),
    [("con", "Circline con"), ("../a/b: c?", "Circline a b c"), ("???", "Circline"), ("猫", "Circline 猫")],
)
def test_any_word_makes_a_legal_file_name(word, name):
    assert file_name(f"Circline {word}") == name
