"""What the windows show and offer when the party is disturbed."""

import logging
import sys
import threading
from urllib.request import ProxyHandler, build_opener

import pytest
from PySide6.QtCore import QTimer

from circline.net.join_code import code_for
from circline.room.protocol.commands import UseDeck
from circline.room.protocol.scene import Hold, Playing
from circline.room.session import room_session
from circline.storage.log import log_path
from circline.words.deck import Deck, Word
from tests.rigs.pen import draw, tap
from tests.rigs.shown_page import ShownPage
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import HOUSE, button, type_into, usable


@pytest.fixture
def race(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pictomania")
    tap(window_group.host.page.onward)
    wait_until(lambda: all(hand.is_on("race") for hand in window_group.hands))
    return window_group.hands


def test_a_guest_who_restarts_the_app_is_back_at_the_same_board(window_group, race):
    ann, bo, _ = race
    draw(bo.page.my_board.canvas, *HOUSE)
    board = bo.page.my_board.board
    wait_until(lambda: ann.page.tiles[1].board == board)

    bo.window.close()
    wait_until(lambda: ann.page.overlay)
    assert "Waiting for Bo" in ann.page.overlay.text.text
    window_group.inspect(ann.window, "Pause")

    assert window_group.laptop("Bo", home=bo.window.home).home.come_back()
    back = window_group.hands[-1]
    wait_until(lambda: back.is_on("race") and not ann.page.overlay)
    assert (back.room.me, back.page.my_board.board) == (1, board)


def test_a_computer_fills_in_for_a_guest_who_is_offline(window_group, race):
    ann, bo, _ = race
    bo.window.close()
    wait_until(lambda: usable(ann.page.fill_in))
    tap(ann.page.fill_in)
    wait_until(lambda: not ann.page.overlay)
    assert ann.page.tiles[1].part.player.computer is not None


def test_closing_the_hosts_window_asks_first_and_the_game_can_be_resumed(window_group, race):
    ann, bo, _ = race
    secret = bo.page.view.secret
    ann.window.close()
    assert "Tap who will host" in window_group.words_on(ann.window)
    tap(button(ann.window, "Stop for now"))
    wait_until(lambda: "Offline" in bo.page.bar.prompt.text)
    window_group.inspect(bo.window, "Offline")
    draw(bo.page.my_board.canvas, *HOUSE)

    home = window_group.laptop("Ann", home=ann.window.home).home
    wait_until(home.resume.isVisible)
    window_group.inspect(home.app_window, "Resume")
    tap(home.resume)
    back = window_group.hands[-1]
    wait_until(lambda: back.is_on("race") and back.page.tiles[1].board.count == len(HOUSE))
    assert bo.page.view.secret == secret


def test_an_unfinished_room_can_be_forgotten(window_group, race):
    race[0].window.close_now()
    app = window_group.laptop("Ann", home=race[0].window.home)
    wait_until(app.home.forget.isVisible)
    tap(app.home.forget)
    tap(button(app.window, "Forget it"))
    assert not app.home.resume.isVisible()
    assert not list(app.window.home.glob("rooms/*.journal"))


def test_a_guest_takes_over_with_one_tap_and_the_others_follow(window_group, monkeypatch):
    monkeypatch.setattr(room_session, "TAKEOVER_SECONDS", 0.5)
    window_group.open_room("Ann", "Bo", "Cy", "Di")
    window_group.start("pictomania")
    window_group.play(until=lambda: all(hand.room.snapshot.scoresheet.finished_rounds for hand in window_group.hands))
    ann, bo, *others = window_group.hands
    totals = ann.room.snapshot.scoresheet.totals()
    ann.window.close_now()

    wait_until(lambda: usable(bo.page.take_over))
    window_group.inspect(bo.window, "TakeOver")
    tap(bo.page.take_over)
    wait_until(lambda: all(h.room.snapshot.room_state.epoch and h.is_on("reading") for h in (bo, *others)))
    assert bo.room.is_host
    assert [hand.room.snapshot.scoresheet.totals() for hand in others] == [totals, totals]


def test_the_host_pauses_skips_and_removes(window_group, race):
    ann, bo, cy = race
    ann.choose_in_menu("Pause")
    wait_until(lambda: bo.room.snapshot.scene.hold is Hold.BY_HOST and usable(ann.page.resume))
    assert bo.page.overlay
    tap(ann.page.resume)
    wait_until(lambda: not ann.page.overlay)

    ann.choose_in_menu("Skip this round")
    tap(button(ann.window, "Skip it"))
    wait_until(lambda: "Round 2" in bo.page.bar.heading.text)
    assert set(bo.room.snapshot.scoresheet.totals().values()) == {0}

    tap(ann.page.menu)
    window_group.inspect(ann.window, "Menu")
    tap(button(ann.window, "Cy"))
    tap(button(ann.window, "Remove"))
    wait_until(lambda: cy.screen is None)
    assert "removed you" in window_group.words_on(cy.window)


def test_a_latecomer_watches_and_is_dealt_into_the_next_round(window_group, race):
    late = window_group.join("Di")
    assert late.is_on("watching")
    assert "dealt into the next" in late.page.bar.prompt.text
    window_group.play(until=lambda: late.is_on("race"))
    assert len(late.page.tiles) == 3


def test_the_hosts_big_screen_shows_the_code_and_live_boards_but_no_secret(window_group, race):
    ann = race[0]
    ann.choose_in_menu("Big screen")
    big = ShownPage(ann.screen.big_screen.window.current)
    draw(ann.page.my_board.canvas, *HOUSE)
    wait_until(lambda: big.room.latest and big.tiles[0].board.count == len(HOUSE))

    assert isinstance(big.room.snapshot.scene.stage, Playing)
    assert not hasattr(big.view, "secret")
    assert big.bar.figure.text == code_for(ann.room.address())


def test_a_pin_is_asked_for_and_a_locked_room_says_so_on_both_sides(window_group):
    lobby = window_group.open_room("Ann")
    window = window_group.host.window
    tap(lobby.room_settings)
    type_into(window.sheet.pin, "4711")
    wait_until(lambda: "PIN: 4711" in lobby.invitation.details.text)

    bo = window_group.knock("Bo")
    type_into(wait_until(lambda: bo.window.sheet).pin, "1174")
    wait_until(lambda: "That PIN is wrong" in window_group.words_on(bo.window))
    window_group.inspect(bo.window, "Pin")
    type_into(bo.window.sheet.pin, "4711")
    wait_until(lambda: bo.is_on("lobby"))

    tap(lobby.room_settings)
    tap(window.sheet.lock)
    wait_until(lambda: window_group.host.room.snapshot.room_state.locked)
    cy = window_group.knock("Cy")
    wait_until(
        lambda: "locked the room" in window_group.words_on(cy.window) and "Cy could not join" in window.toast.text
    )


def test_installers_are_shared_only_on_asking_and_the_lobby_shows_where(window_group):
    lobby = window_group.open_room("Ann")
    window, big_screen = window_group.host.window, window_group.host.screen.big_screen
    lobby.room.session.sharing.folder.mkdir(parents=True)
    (lobby.room.session.sharing.folder / "circline_1.0.0_amd64.deb").write_bytes(b"an installer")
    assert lobby.room.share_url() == ""

    tap(lobby.room_settings)
    tap(window.sheet.share)
    assert "none for Windows and macOS" in window.sheet.installers.text
    tap(button(window, "Close"))
    url = lobby.room.share_url()
    big_screen.open()
    mirror = window_group.big_screen()
    assert all(f"Open {url}" in page.invitation.details.text for page in (lobby, mirror))
    with build_opener(ProxyHandler({})).open(f"{url}/circline_1.0.0_amd64.deb", timeout=10) as download:
        assert download.read() == b"an installer"


def test_an_unexpected_error_is_logged_and_shown_and_the_game_goes_on(window_group, race, monkeypatch):
    ann, bo, _ = race
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    window_group.apps[0].start_log()

    QTimer.singleShot(0, lambda: 1 / 0)
    wait_until(lambda: "Something went wrong" in ann.window.toast.text)
    assert "ZeroDivisionError" in log_path(ann.window.home).read_text()
    draw(ann.page.my_board.canvas, *HOUSE)
    wait_until(lambda: bo.page.tiles[0].board.count == len(HOUSE))


def test_after_every_app_has_stopped_a_guest_takes_over_and_the_old_host_joins_its_own_seat(window_group, monkeypatch):
    monkeypatch.setattr(room_session, "TAKEOVER_SECONDS", 0.5)
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pictomania")
    window_group.play(until=lambda: all(hand.room.snapshot.scoresheet.finished_rounds for hand in window_group.hands))
    totals = window_group.host.room.snapshot.scoresheet.totals()
    homes = [hand.window.home for hand in window_group.hands]
    for hand in window_group.hands:
        hand.window.close_now()

    window_group.laptop("Bo", home=homes[1]).home.come_back()
    bo = window_group.hands[-1]
    wait_until(lambda: usable(ShownPage(bo.screen).take_over))
    window_group.inspect(bo.window, "HostGone")
    tap(ShownPage(bo.screen).take_over)
    assert wait_until(lambda: bo.page).room.snapshot.scoresheet.totals() == totals

    window_group.laptop("Ann", home=homes[0]).home.rooms.join(bo.room.address())
    ann = window_group.hands[-1]
    assert wait_until(lambda: ann.page).room.me == 0
    wait_until(lambda: not list(homes[0].glob("rooms/*.journal")))


def test_cancelling_while_the_host_is_away_keeps_the_seat(window_group, race):
    ann, bo, _ = race
    for hand in (bo, ann):
        hand.window.close_now()
    (ticket,) = bo.window.home.glob("rooms/*.ticket")
    written = ticket.stat().st_mtime_ns

    app = window_group.laptop("Bo", home=bo.window.home)
    app.home.come_back()
    tap(wait_until(lambda: button(app.window, "Cancel")))
    assert app.window.current is app.home
    assert ticket.stat().st_mtime_ns == written


def test_everyone_is_told_when_a_computer_puts_the_partys_deck_aside(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    ann, bo, _ = window_group.hands
    ann.room.session.say(UseDeck(Deck("Ours", words=tuple(Word(f"word {n}") for n in range(300)))))
    window_group.start("pictomania")
    ann.choose_in_menu("Add a computer player")
    wait_until(lambda: "words that it knows" in bo.window.toast.text)


def test_the_introduction_does_not_cover_a_room_to_resume(window_group, race):
    race[0].window.close_now()
    app = window_group.laptop("Ann", home=race[0].window.home)
    app.window.settings.change(intro_seen=False)
    app.introduce()
    assert app.window.current is app.home
