"""What the windows show and offer when the party is disturbed."""

import logging
import sys
import threading
from urllib.request import ProxyHandler, build_opener

import pytest
from PySide6.QtCore import QTimer

from circline.net.join_code import code_for
from circline.room import laptop
from circline.room.commands import UseDeck
from circline.room.scene import Hold, Playing
from circline.storage.log import log_path
from circline.ui.games.pictomania.racing import RacingPage
from circline.ui.games.pictomania.reading import ReadingPage, WatchingPage
from circline.ui.room.lobby import LobbyPage
from circline.words.deck import Deck, Word
from tests.rigs.gathering import wait_until
from tests.rigs.hands import HOUSE, button, type_into, usable
from tests.rigs.pen import draw, tap


@pytest.fixture
def race(gathering):
    gathering.open_room("Ann", "Bo", "Cy")
    gathering.start("pictomania")
    tap(gathering.host.screen.bar.onward)
    wait_until(lambda: all(isinstance(hand.page, RacingPage) for hand in gathering.hands))
    return gathering.hands


def test_a_guest_who_restarts_the_app_is_back_at_the_same_board(gathering, race):
    ann, bo, _ = race
    draw(bo.page.easel.canvas, *HOUSE)
    board = bo.page.easel.board
    wait_until(lambda: ann.page.tiles[1].board == board)

    bo.window.close()
    wait_until(ann.screen.veil.isVisible)
    assert "Waiting for Bo" in ann.screen.veil.text.text
    gathering.inspect(ann.window, "Veil")

    assert gathering.laptop("Bo", home=bo.window.home).home.come_back()
    back = gathering.hands[-1]
    wait_until(lambda: isinstance(back.page, RacingPage) and not ann.screen.veil.isVisible())
    assert (back.room.me, back.page.easel.board) == (1, board)


def test_a_computer_fills_in_for_a_guest_who_is_offline(gathering, race):
    ann, bo, _ = race
    bo.window.close()
    wait_until(lambda: usable(ann.screen.veil.fill_in))
    tap(ann.screen.veil.fill_in)
    wait_until(lambda: not ann.screen.veil.isVisible())
    assert ann.page.tiles[1].player.computer is not None


def test_closing_the_hosts_window_asks_first_and_the_game_can_be_resumed(gathering, race):
    ann, bo, _ = race
    secret = bo.page.view.secret
    ann.window.close()
    assert "Tap who will host" in gathering.words_on(ann.window)
    tap(button(ann.window, "Stop for now"))
    wait_until(lambda: "Offline" in bo.screen.bar.prompt.text)
    gathering.inspect(bo.window, "Offline")
    draw(bo.page.easel.canvas, *HOUSE)

    home = gathering.laptop("Ann", home=ann.window.home).home
    wait_until(home.resume.isVisible)
    gathering.inspect(home.shell, "Resume")
    tap(home.resume)
    back = gathering.hands[-1]
    wait_until(lambda: isinstance(back.page, RacingPage) and back.page.tiles[1].board.count == len(HOUSE))
    assert bo.page.view.secret == secret


def test_an_unfinished_room_can_be_forgotten(gathering, race):
    race[0].window.close_now()
    app = gathering.laptop("Ann", home=race[0].window.home)
    wait_until(app.home.forget.isVisible)
    tap(app.home.forget)
    tap(button(app.window, "Forget it"))
    assert not app.home.resume.isVisible()
    assert not list(app.window.home.glob("rooms/*.journal"))


def test_a_guest_takes_over_with_one_tap_and_the_others_follow(gathering, monkeypatch):
    monkeypatch.setattr(laptop, "TAKEOVER_SECONDS", 0.5)
    gathering.open_room("Ann", "Bo", "Cy", "Di")
    gathering.start("pictomania")
    gathering.play(until=lambda: all(hand.room.snapshot.sheet.chapters for hand in gathering.hands))
    ann, bo, *others = gathering.hands
    totals = ann.room.snapshot.sheet.totals()
    ann.window.close_now()

    wait_until(lambda: usable(bo.screen.bar.take_over))
    gathering.inspect(bo.window, "TakeOver")
    tap(bo.screen.bar.take_over)
    wait_until(lambda: all(h.room.snapshot.record.epoch and isinstance(h.page, ReadingPage) for h in (bo, *others)))
    assert bo.room.is_host
    assert [hand.room.snapshot.sheet.totals() for hand in others] == [totals, totals]


def test_the_host_pauses_skips_and_removes(gathering, race):
    ann, bo, cy = race
    ann.choose_in_menu("Pause")
    wait_until(lambda: bo.room.snapshot.scene.hold is Hold.BY_HOST and usable(ann.screen.veil.resume))
    assert bo.screen.veil.isVisible()
    tap(ann.screen.veil.resume)
    wait_until(lambda: not ann.screen.veil.isVisible())

    ann.choose_in_menu("Skip this round")
    tap(button(ann.window, "Skip it"))
    wait_until(lambda: "Round 2" in bo.screen.bar.heading.text)
    assert set(bo.room.snapshot.sheet.totals().values()) == {0}

    tap(ann.screen.bar.menu)
    gathering.inspect(ann.window, "Menu")
    tap(button(ann.window, "Cy"))
    tap(button(ann.window, "Remove"))
    wait_until(lambda: cy.screen is None)
    assert "removed you" in gathering.words_on(cy.window)


def test_a_latecomer_watches_and_is_dealt_into_the_next_round(gathering, race):
    late = gathering.join("Di")
    assert isinstance(late.page, WatchingPage)
    assert "dealt into the next" in late.screen.bar.prompt.text
    gathering.play(until=lambda: isinstance(late.page, RacingPage))
    assert len(late.page.tiles) == 3


def test_the_hosts_big_screen_shows_the_code_and_live_boards_but_no_secret(gathering, race):
    ann = race[0]
    ann.choose_in_menu("Big screen")
    big = ann.screen.hosting.big_screen.current
    draw(ann.page.easel.canvas, *HOUSE)
    wait_until(lambda: big.page and big.page.tiles[0].board.count == len(HOUSE))

    assert isinstance(big.room.snapshot.scene.stage, Playing)
    assert not hasattr(big.page.view, "secret")
    assert big.bar.figure.text == code_for(ann.room.address())


def test_a_pin_is_asked_for_and_a_locked_room_says_so_on_both_sides(gathering):
    lobby = gathering.open_room("Ann")
    window = gathering.host.window
    tap(lobby.room_settings)
    type_into(window.sheet.pin, "4711")
    wait_until(lambda: "PIN: 4711" in lobby.invitation.details.text)

    bo = gathering.knock("Bo")
    type_into(wait_until(lambda: bo.window.sheet).pin, "1174")
    wait_until(lambda: "That PIN is wrong" in gathering.words_on(bo.window))
    gathering.inspect(bo.window, "Pin")
    type_into(bo.window.sheet.pin, "4711")
    wait_until(lambda: isinstance(bo.page, LobbyPage))

    tap(lobby.room_settings)
    tap(window.sheet.lock)
    wait_until(lambda: gathering.host.room.snapshot.record.locked)
    cy = gathering.knock("Cy")
    wait_until(lambda: "locked the room" in gathering.words_on(cy.window) and "Cy could not join" in window.toast.text)


def test_installers_are_shared_only_on_asking_and_the_lobby_shows_where(gathering):
    lobby = gathering.open_room("Ann")
    window, hosting = gathering.host.window, gathering.host.screen.hosting
    hosting.share_folder.mkdir(parents=True)
    (hosting.share_folder / "circline_1.0.0_amd64.deb").write_bytes(b"an installer")
    assert lobby.room.share_url() == ""

    tap(lobby.room_settings)
    tap(window.sheet.share)
    assert "none for Windows and macOS" in window.sheet.stock.text
    tap(button(window, "Close"))
    url = lobby.room.share_url()
    hosting.open_big_screen()
    mirror = wait_until(lambda: hosting.big_screen.current.page)
    assert all(f"Open {url}" in page.invitation.details.text for page in (lobby, mirror))
    with build_opener(ProxyHandler({})).open(f"{url}/circline_1.0.0_amd64.deb", timeout=10) as download:
        assert download.read() == b"an installer"


def test_an_unexpected_error_is_logged_and_shown_and_the_game_goes_on(gathering, race, monkeypatch):
    ann, bo, _ = race
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    gathering.apps[0].start_log()

    QTimer.singleShot(0, lambda: 1 / 0)
    wait_until(lambda: "Something went wrong" in ann.window.toast.text)
    assert "ZeroDivisionError" in log_path(ann.window.home).read_text()
    draw(ann.page.easel.canvas, *HOUSE)
    wait_until(lambda: bo.page.tiles[0].board.count == len(HOUSE))


def test_after_every_app_has_stopped_a_guest_takes_over_and_the_old_host_joins_its_own_seat(gathering, monkeypatch):
    monkeypatch.setattr(laptop, "TAKEOVER_SECONDS", 0.5)
    gathering.open_room("Ann", "Bo", "Cy")
    gathering.start("pictomania")
    gathering.play(until=lambda: all(hand.room.snapshot.sheet.chapters for hand in gathering.hands))
    totals = gathering.host.room.snapshot.sheet.totals()
    homes = [hand.window.home for hand in gathering.hands]
    for hand in gathering.hands:
        hand.window.close_now()

    gathering.laptop("Bo", home=homes[1]).home.come_back()
    bo = gathering.hands[-1]
    wait_until(lambda: usable(bo.screen.take_over))
    gathering.inspect(bo.window, "HostGone")
    tap(bo.screen.take_over)
    assert wait_until(lambda: bo.page).room.snapshot.sheet.totals() == totals

    gathering.laptop("Ann", home=homes[0]).home.rooms.join(bo.room.address())
    ann = gathering.hands[-1]
    assert wait_until(lambda: ann.page).room.me == 0
    wait_until(lambda: not list(homes[0].glob("rooms/*.journal")))


def test_cancelling_while_the_host_is_away_keeps_the_seat(gathering, race):
    ann, bo, _ = race
    for hand in (bo, ann):
        hand.window.close_now()
    (ticket,) = bo.window.home.glob("rooms/*.ticket")
    written = ticket.stat().st_mtime_ns

    app = gathering.laptop("Bo", home=bo.window.home)
    app.home.come_back()
    tap(wait_until(lambda: button(app.window, "Cancel")))
    assert app.window.current is app.home
    assert ticket.stat().st_mtime_ns == written


def test_everyone_is_told_when_a_computer_puts_the_partys_deck_aside(gathering):
    gathering.open_room("Ann", "Bo", "Cy")
    ann, bo, _ = gathering.hands
    ann.room.visit.say(UseDeck(Deck("Ours", words=tuple(Word(f"word {n}") for n in range(300)))))
    gathering.start("pictomania")
    ann.choose_in_menu("Add a computer")
    wait_until(lambda: "words that it knows" in bo.window.toast.text)


def test_the_introduction_does_not_cover_a_room_to_resume(gathering, race):
    race[0].window.close_now()
    app = gathering.laptop("Ann", home=race[0].window.home)
    app.window.settings.change(intro_seen=False)
    app.introduce()
    assert app.window.current is app.home
