"""Whole games through real windows and sockets, with every screen's layout inspected on the way."""

import openpyxl
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from circline.games.registry import GAMES
from circline.room.commands import UseDeck
from circline.storage.games import game_paths, load_game
from circline.ui.room.lobby import LobbyPage
from circline.words.deck import Deck, Word
from tests.rigs.gathering import LONGEST_NAMES, wait_until
from tests.rigs.hands import button
from tests.rigs.pen import tap

PAGES = {
    "pictomania": {"ReadingPage", "RacingPage", "WatchingPage"},
    "pikto": {"TurningAwayPage", "CardPage", "SketchingPage", "TablePage"},
    "kontour": {"ChoosingPage", "AwaitingPage", "ArtistPage", "GuesserPage"},
}
LONGEST_WORDS = [f"the {n:03d} most wonderfully wide mammoths marching homeward now"[:60] for n in range(90)]


def agreed_sheet(gathering):
    totals = [hand.page.totals for hand in gathering.hands]
    assert all(each == totals[0] for each in totals)
    sheet = gathering.host.room.snapshot.sheet
    for app in gathering.apps:
        wait_until(lambda app=app: any(load_game(p).results() == sheet.results() for p in game_paths(app.window.home)))
    return sheet


@pytest.mark.parametrize("game", GAMES)
def test_three_windows_play_a_whole_game(gathering, game):
    gathering.pace = 0.2
    gathering.open_room("Ann", "Bo", "Cy")
    gathering.watch()
    gathering.start(game)
    gathering.play()

    sheet = agreed_sheet(gathering)
    assert len(sheet.chapters) == (GAMES[game].length(3) or len(sheet.chapters))
    assert max(sheet.totals().values()) >= (10 if game == "kontour" else 1)
    assert {name.split("-")[0] for name in gathering.seen} >= PAGES[game] | {"Reveal", "StandingsPage", "PodiumPage"}


@pytest.mark.parametrize("game", GAMES)
def test_twelve_windows_play_with_the_longest_names_and_words(gathering, game):
    gathering.pace = 0.4
    lobby = gathering.open_room(*LONGEST_NAMES)
    gathering.watch()
    gathering.host.room.visit.say(UseDeck(Deck("W" * 60, words=tuple(map(Word, LONGEST_WORDS)))))
    tap(lobby.choice.options["length"].buttons[3])
    wait_until(lambda: gathering.host.room.snapshot.record.round_limit == 3)
    gathering.start(game)
    gathering.play()

    sheet = agreed_sheet(gathering)
    assert (len(sheet.chapters), len(sheet.players)) == (3, 12)
    assert {name.split("-")[0] for name in gathering.seen} >= PAGES[game] | {"Reveal", "StandingsPage", "PodiumPage"}


def drop(widget, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(widget, QDragEnterEvent(widget.rect().center(), *rest))
    QApplication.sendEvent(widget, QDropEvent(QPointF(widget.rect().center()), *rest))


def test_one_room_plays_all_three_games_with_a_messy_spreadsheet(gathering, tmp_path):
    words = ["none", "007", "crème brûlée", "<b>bold</b>", "مظلة", "雨傘", *(f"office thing {n}" for n in range(40))]
    book = openpyxl.Workbook()
    for row in (["Our words"], [], ["WORD", "Also"], *([f" {word}\u00a0"] for word in words), [], ["NONE"]):
        book.active.append(row)
    book.save(tmp_path / "office.xlsx")
    lobby = gathering.open_room("Ann", "Bo", "Cy")
    window = gathering.host.window

    drop(lobby, tmp_path / "office.xlsx")
    gathering.inspect(window, "Decks")
    tap(button(window, "Play with these"))
    wait_until(lambda: "46 words" in gathering.hands[1].page.choice.words.text)
    tap(lobby.choice.options["length"].buttons[1])
    wait_until(lambda: gathering.host.room.snapshot.record.round_limit == 1)

    for game, rules in GAMES.items():
        gathering.start(game)
        gathering.play()
        (chapter,) = agreed_sheet(gathering).chapters
        assert {picture.word for picture in chapter.pictures(rules)} <= set(words)
        tap(gathering.host.page.to_lobby)
        wait_until(lambda: all(isinstance(hand.page, LobbyPage) for hand in gathering.hands))
