import os

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt

from circline.storage.games import game_paths
from circline.storage.memory import load_memory, update_memory
from circline.ui.kit.window import Screen
from circline.ui.screens.gallery.gallery import Gallery
from circline.ui.screens.gallery.game import SavedGame
from circline.ui.screens.gallery.tiles import DamagedTile, GameTile
from tests.rigs.gallery import key, on_show, press, tab_to, tap_tile, words
from tests.rigs.pen import tap
from tests.rigs.saved_games import keep, played


@pytest.fixture
def stock(home):
    def stock(count):
        """The latest first."""
        paths = [keep(home, played("pikto", 3), number) for number in range(count)]
        for age, path in enumerate(paths):
            os.utime(path, (1_000_000 - age,) * 2)
        return paths

    return stock


def open_gallery(window):
    window.open(Gallery(window))
    return window.current


def test_empty_walls_say_how_to_fill_them(window):
    open_gallery(window)
    assert "Your wall is waiting" in words(window)
    press(window, "Personal bests")
    assert "No personal bests yet" in words(window)


def test_a_pen_reaches_any_page_and_opens_the_game_it_taps(window, stock):
    stock(34)
    pages = open_gallery(window).pages
    press(window, "Next")
    assert pages.caption.text == "11–20 of 34"
    tap(pages.scrubber, QPoint(pages.scrubber.width() - 2, 20))
    assert (pages.caption.text, len(on_show(window, GameTile)), pages.next.isEnabled()) == ("31–34 of 34", 4, False)
    assert int(tap_tile(window, 2).game_summary.scoresheet.match.id, 16) == 32


def test_the_keyboard_alone_goes_from_the_wall_to_a_replay_and_back(window, stock):
    stock(12)
    gallery = open_gallery(window)
    key(window, Qt.Key.Key_Right)
    tab_to(window, gallery.pages.tiles[1])
    key(window, Qt.Key.Key_Return)
    game = window.current
    assert int(game.game_summary.scoresheet.match.id, 16) == 11
    key(window, Qt.Key.Key_Right)
    tab_to(window, game.pages.tiles[1])
    key(window, Qt.Key.Key_Space)
    key(window, Qt.Key.Key_Right)
    assert window.current.drawing == game.game_summary.rounds[1].drawings[0]
    key(window, Qt.Key.Key_Escape)
    assert game.pages.caption.text == "Round 2 of 6"
    key(window, Qt.Key.Key_Escape)
    assert (window.current, gallery.pages.caption.text) == (gallery, "11–12 of 12")


def test_deleting_asks_first_and_leaves_no_empty_page(window, home, stock):
    paths = stock(11)
    gallery = open_gallery(window)
    press(window, "Next")
    tap_tile(window, 0)
    press(window, "Delete")
    press(window, "Keep")
    assert game_paths(home) == paths
    press(window, "Delete")
    press(window, "Delete")
    assert game_paths(home) == paths[:10]
    assert (window.current, len(on_show(window, GameTile))) == (gallery, 10)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda content: b"", "is damaged"),
        (lambda content: b"\xff\x00" * 500, "is damaged"),
        (lambda content: content[:-200], "is damaged"),
        (lambda content: content.replace(b'"version":2', b'"version":99'), "newer Circline"),
    ],
    ids=["empty", "foreign", "torn", "newer"],
)
def test_a_bad_file_is_shown_as_such_among_the_others(window, home, stock, spoil, reason):
    bad, *good = stock(3)
    bad.write_bytes(spoil(bad.read_bytes()))
    gallery = open_gallery(window)
    assert tap_tile(window, 0) is gallery
    assert any(reason in text for text in words(window))
    press(window, "Keep")
    assert [type(tile) for tile in gallery.pages.tiles] == [DamagedTile, GameTile, GameTile]
    assert reason in gallery.pages.tiles[0].accessibleDescription()
    assert isinstance(tap_tile(window, 1), SavedGame)
    press(window, "Back")
    tap_tile(window, 0)
    press(window, "Delete")
    assert (game_paths(home), len(on_show(window, DamagedTile))) == (good, 0)


def test_what_cannot_be_deleted_says_why(window, home):
    (home / "games" / "odd.circline-game").mkdir(parents=True)
    open_gallery(window)
    tap_tile(window, 0)
    press(window, "Delete")
    assert any(text.startswith("odd.circline-game could not be deleted") for text in words(window))


def test_personal_bests_come_fewest_first_and_replay(window, home):
    scoresheet = played("pictomania", 12)
    for player in scoresheet.players[:2]:
        update_memory(home, replace(scoresheet, me=player.id))
    bests = load_memory(home).bests
    assert 1 < len(bests) <= 10
    gallery = open_gallery(window)
    press(window, "Personal bests")
    shown = [(tile.drawing.board.count, tile.accessibleName()) for tile in gallery.pages.tiles]
    assert set(shown) == {(len(best.shapes), best.word.text) for best in bests}
    assert shown == sorted(shown, key=lambda each: each[0])
    assert tap_tile(window, 1).replay_player.playing
    assert shown[1][1] in words(window)


def test_a_games_tile_names_computers_as_the_game_itself_does(window, stock):
    stock(1)
    window.open(Screen(window))
    window.choose_language("de")
    (tile,) = open_gallery(window).pages.tiles
    assert ("Zirkel" in tile.toolTip(), "Compass" in tile.toolTip()) == (True, False)
    assert tile.accessibleDescription() == tap_tile(window, 0).game_summary.verdict
