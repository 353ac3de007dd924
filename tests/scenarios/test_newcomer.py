"""A first evening, from the home screen, through the real window."""

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from circline.games.registry import GAMES
from circline.room.protocol.scene import Playing
from circline.storage.games import game_paths
from circline.storage.settings import SettingsFile
from circline.ui.screens.intro import Intro
from tests.rigs.pen import tap
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import button, type_into


def listening_ports():
    processes = [psutil.Process(), *psutil.Process().children()]
    sockets = [each for process in processes if process.is_running() for each in process.net_connections("inet")]
    # On Windows, asyncio wakes itself through a pair of connected sockets.
    return {(each.type, each.laddr.port) for each in sockets if not each.raddr}


def test_a_newcomer_practises_five_rounds_and_sees_a_winner(window_group):
    app, hand = window_group.laptop("Ann"), window_group.host
    app.introduce()
    assert isinstance(app.window.current, Intro)
    window_group.inspect(app.window, "Intro")
    tap(button(app.window, "Skip"))
    ports_before = listening_ports()

    tap(app.home.practice)
    window_group.inspect(app.window, "Practice")
    tap(app.window.sheet.whole_game["pictomania"])
    wait_until(lambda: hand.is_on("race") or hand.move())
    assert listening_ports() <= ports_before
    window_group.play()

    sheet = hand.room.snapshot.scoresheet
    assert len(sheet.finished_rounds) == 5
    assert all(round_.board(sheet.me).count for round_ in sheet.finished_rounds)
    assert all(sheet.me in round_.outcome.tables[0].finished for round_ in sheet.finished_rounds)
    assert [player.computer is not None for player in sheet.players] == [False, True, True, True]
    assert sheet.winners()[0].name in hand.page.bar.prompt.text

    wait_until(lambda: game_paths(app.window.home))
    tap(hand.page.drawings)
    window_group.inspect(app.window, "SavedGame")
    assert app.window.current.pages.caption.text == "Round 1 of 5"
    tap(button(app.window, "Back"))
    tap(hand.page.leave)
    assert app.window.current is app.home


@pytest.mark.parametrize("game", ["pikto", "kontour"])
def test_one_round_of_practice_explains_the_game_and_lets_the_newcomer_draw(window_group, game):
    app, hand = window_group.laptop("Ann"), window_group.host
    app.window.settings.change(explained_games=())
    tap(app.home.practice)
    tap(app.window.sheet.one_round[game])
    wait_until(lambda: hand.page and isinstance(hand.room.snapshot.scene.stage, Playing))
    wait_until(lambda: hand.room.snapshot.scene.hold)
    tap(button(app.window, "Got it"))
    window_group.artistic = hand.artistic = True
    window_group.play()

    assert SettingsFile(app.window.home).current.explained_games == (game,)
    assert hand.room.snapshot.scoresheet.finished_rounds[0].board(hand.room.me).count
    assert hand.is_on("podium")
    assert (hand.room.snapshot.scoresheet.match.game, len(hand.room.snapshot.scoresheet.finished_rounds)) == (game, 1)


def test_a_room_appears_by_itself_and_one_tap_joins_it(window_group):
    lobby = window_group.open_room("Ann")
    guest = window_group.laptop("Ann")
    room_id = window_group.host.room.snapshot.room_state.id
    tile = wait_until(
        lambda: (
            guest.home.room_list
            and next((tile for tile in guest.home.room_list.tiles if tile.listing.info.id == room_id), None)
        )
    )
    wait_until(tile.isVisible)
    window_group.inspect(guest.window, "Home")
    tap(tile)

    hand = window_group.hands[1]
    wait_until(lambda: hand.is_on("lobby") and lobby.seats[1].part)
    assert [name for name, _ in lobby.seated] == ["Ann", "Ann 2"]
    assert not lobby.go.isEnabled()

    type_into(hand.page.name, "<b>Bo</b>")
    tap(hand.page.go)
    wait_until(lambda: lobby.seated[1] == ("<b>Bo</b>", "ready"))
    assert SettingsFile(guest.window.home).current.name == "<b>Bo</b>"


@pytest.mark.parametrize(
    ("typed", "message"), [("", "Type the join code"), ("NAH8XO", "never contain “O”"), ("NAH8PX", "has a typo")]
)
def test_a_wrong_code_is_told_at_once(window_group, typed, message):
    app = window_group.laptop("Ann")
    app.home.code.setText(typed)
    tap(app.home.join)
    assert message in window_group.words_on(app.window)


def test_every_sheet_fits_the_smallest_window(window_group):
    lobby = window_group.open_room("Ann")
    window, home = window_group.host.window, window_group.laptop("Bo")
    for game in GAMES:
        tap(lobby.games[game])
        wait_until(lambda game=game: lobby.games[game].card.chosen)
        tap(window_group.host.page.help)
        window_group.inspect(window, f"HowToPlay-{game}")
        assert GAMES[game].title in window.sheet.title.text
        QTest.keyClick(window.sheet, Qt.Key.Key_Escape)
    for app_window, names in (
        (window, ["Menu", "Room settings", "Can’t join?", "Add a computer player"]),
        (home.window, ["Settings", "Can’t see the room?"]),
    ):
        for name in names:
            tap(button(app_window, name))
            window_group.inspect(app_window, name)
            tap(button(app_window, "Close"))
    for name in ("Sketchpad", "Gallery", "Pen test"):
        tap(button(home.window, name))
        window_group.inspect(home.window, name)
        tap(button(home.window, "Back"))
    assert home.window.current is home.home


def test_the_host_adds_and_removes_computers_and_its_choices_are_remembered(window_group):
    lobby = window_group.open_room("Ann")
    window = window_group.host.window
    for strength in ("Sharp", "Gentle"):
        tap(lobby.add_computer)
        tap(button(window, strength))
    wait_until(lambda: lobby.go.isEnabled())
    assert [status for _, status in lobby.seated] == ["host", "sharp", "gentle"]
    assert "can’t play your own" in lobby.setting("words").text.text

    tap(lobby.seats[1])
    wait_until(lambda: not lobby.go.isEnabled())
    tap(lobby.choice("level", "Easy"))
    tap(lobby.games["kontour"])
    wait_until(lambda: lobby.games["kontour"].card.chosen)
    tap(button(window, "Leave"))

    window_group.apps[0].home.rooms.host(port=0)
    room_state = wait_until(lambda: window_group.host.page).room.snapshot.room_state
    assert (room_state.game, room_state.options) == ("kontour", {"level": 1})


def test_practice_stands_still_while_the_rules_are_read_and_computers_are_never_credited(window_group):
    app, hand = window_group.laptop("Ann"), window_group.host
    tap(app.home.practice)
    tap(app.window.sheet.one_round["kontour"])
    wait_until(lambda: hand.is_on("choosing"))
    tap(hand.page.help)
    wait_until(lambda: hand.room.snapshot.scene.hold)
    tap(button(app.window, "Got it"))
    wait_until(lambda: hand.page.body.isEnabled())

    tap(hand.page.easy)
    wait_until(lambda: hand.is_on("drawing"))
    assert not any(each.isEnabled() for each in hand.page.callers.values())


def test_the_windows_size_is_remembered(window_group):
    window = window_group.laptop("Ann").window
    window.resize(1000, 600)
    window.close()
    again = window_group.laptop("Ann", home=window.home).window
    again.show_as_before()
    assert again.height() == 600
