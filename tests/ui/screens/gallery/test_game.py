import logging

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton

from circline.errors import CirclineError
from circline.i18n import ENGLISH
from circline.present.awards import award_title
from circline.room.model.awards import awards
from circline.storage.games import save_game
from circline.ui.kit.label import Label
from circline.ui.screens.gallery.game import SavedGame
from circline.ui.screens.gallery.tiles import DrawingTile
from tests.rigs.gallery import key, on_show, press, tab_to, tap_tile, words
from tests.rigs.pen import tap
from tests.rigs.saved_games import LONGEST_NAMES, LONGEST_WORDS, cut_short, dressed, played, skipping


def standings(window):
    """Each row's place, name, points on this page (if it is of rounds) and total."""
    rows = window.current.standings.rows.box
    labels = (rows.itemAt(n).widget().findChildren(Label) for n in range(rows.count()))
    return [[label.text.replace("−", "-") for label in row] for row in labels]


@pytest.fixture
def viewer(window, open_game):
    def viewer():
        open_game(played("pictomania", 4))
        press(window, "Rounds")
        return tap_tile(window, 0)

    return viewer


def test_the_first_page_has_the_totals_and_awards(window, open_game):
    scoresheet = played("pictomania", 4)
    game = open_game(scoresheet)
    assert {name: int(total) for _, name, total in standings(window)} == scoresheet.results()["totals"]
    assert f"{scoresheet.winners()[0].name} won" in words(window)
    assert [tile.accessibleName() for tile in game.pages.tiles] == [
        award_title(ENGLISH, award) for award in awards(scoresheet)
    ]
    assert tap_tile(window, 0).drawing.word == awards(scoresheet)[0].word.text


def test_each_round_has_its_words_points_and_running_totals(window, open_game):
    scoresheet = played("pictomania", 4)
    game, totals = open_game(scoresheet), dict.fromkeys(scoresheet.results()["players"], 0)
    for facts in scoresheet.results()["rounds"]:
        key(window, Qt.Key.Key_Right)
        totals = {name: total + facts["points"][name] for name, total in totals.items()}
        shown = {name: (int(gain or 0), int(total)) for _, name, gain, total in standings(window)}
        assert shown == {name: (facts["points"][name], totals[name]) for name in totals}
        secrets = [facts["cards"][each["card"] - 1][each["number"] - 1] for each in facts["secrets"].values()]
        assert [tile.accessibleName() for tile in game.pages.tiles] == secrets


def test_the_viewer_tells_how_each_drawing_fared(window, viewer):
    viewer, scoresheet = viewer(), played("pictomania", 4)
    pictures = [
        picture for round_ in scoresheet.finished_rounds for picture in round_.board_results(scoresheet.match.rules)
    ]
    assert any(picture.guessed_by for picture in pictures)
    for picture in pictures:
        told = [label.text for label in on_show(window, Label) if viewer.facts.isAncestorOf(label)]
        assert (viewer.word.text, told[0]) == (picture.word.text, scoresheet.player(picture.seat).name)
        assert told[2] == ("Guessed by" if picture.guessed_by else "Not guessed")
        assert told[3:][: len(picture.guessed_by)] == [scoresheet.player(seat).name for seat in picture.guessed_by]
        assert all(word.text in " ".join(told) for word in picture.mistaken_for)
        press(window, "Next")


def test_a_drawing_replays_from_blank_and_can_be_wound(qtbot, window, viewer):
    replay_player = viewer().replay_player
    assert (replay_player.playing, replay_player.paper.progress) == (True, 0)
    qtbot.waitUntil(lambda: replay_player.paper.progress > 0)
    tap(replay_player.scrubber)
    assert (replay_player.playing, replay_player.paper.progress) == (False, pytest.approx(0.5, abs=0.01))
    halfway = replay_player.paper.grab().toImage()
    tap(replay_player.scrubber, QPoint(replay_player.scrubber.width() - 30, 20))
    press(window, "Replay")
    qtbot.waitUntil(lambda: not replay_player.playing)
    assert replay_player.paper.progress == 1
    assert replay_player.paper.grab().toImage() != halfway
    tab_to(window, replay_player.scrubber)
    key(window, Qt.Key.Key_Left)
    assert replay_player.paper.progress == pytest.approx(1 - 1 / window.current.drawing.strokes)


def test_with_reduced_motion_nothing_moves_until_asked(window, viewer):
    window.settings.change(reduced_motion=True)
    replay_player = viewer().replay_player
    assert (replay_player.playing, replay_player.paper.progress) == (False, 1)
    press(window, "Replay")
    assert replay_player.playing


def test_a_drawing_opens_whole_in_the_sketchpad(window, viewer):
    viewer = viewer()
    press(window, "Open in the Sketchpad")
    assert window.current.drawing_area.board.shapes == viewer.drawing.board.shapes != ()
    assert not viewer.replay_player.playing


def test_all_72_rounds_of_kontour_are_on_its_pages(window, open_game):
    game, seen = open_game(skipping(played("kontour", 12), 72)), []
    for _ in range(game.pages.scrubber.maximum()):
        key(window, Qt.Key.Key_Right)
        seen += [tile.drawing.round for tile in on_show(window, DrawingTile)]
    assert seen == list(range(1, 72))
    assert {"Rounds 65–72 of 72", "Round 72 was skipped"} <= set(words(window))


@pytest.mark.parametrize("rounds", [0, 2])
def test_an_unfinished_game_has_no_winner(window, open_game, rounds):
    game = open_game(cut_short(played("pikto", 3), rounds))
    assert "Not played to the end" in words(window)
    assert game.pages.scrubber.maximum() == rounds
    window.grab()


def test_a_file_from_elsewhere_opens_but_is_not_offered_for_deletion(window, tmp_path):
    save_game(path := tmp_path / "mailed.circline-game", played("pikto", 3))
    window.open(SavedGame(window, path))
    assert "Delete" not in [button.accessibleName() for button in on_show(window, QAbstractButton)]
    with pytest.raises(CirclineError, match="could not be opened"):
        SavedGame(window, tmp_path / "missing.circline-game")


@pytest.mark.parametrize("game", ["pictomania", "pikto", "kontour"])
@pytest.mark.parametrize("players", [3, 12])
def test_the_longest_names_and_words_fit_the_smallest_window(window, open_game, caplog, game, players):
    caplog.set_level(logging.DEBUG, "circline.ui.paint.text")

    def check():
        for button in on_show(window, QAbstractButton):
            assert window.rect().contains(button.rect().translated(button.mapTo(window, QPoint())))
            assert min(button.width(), button.height()) >= 44
        window.grab()
        assert [message for message in caplog.messages if "Clipped" in message] == []

    open_game(dressed(played(game, players), LONGEST_NAMES, LONGEST_WORDS))
    check()
    press(window, "Rounds")
    check()
    tap_tile(window, 0)
    check()
