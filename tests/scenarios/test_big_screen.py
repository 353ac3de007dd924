"""The host's second window can be opened and closed at any moment."""

import threading

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from circline.present.parts.page import BigLobby
from tests.rigs.pen import tap
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import button


def open_big_screen(window_group):
    tap(button(window_group.host.window, "Big screen"))
    window = window_group.host.screen.big_screen.window
    window_group.big_screen()
    return window


def delete_what_was_discarded():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_closing_its_window_leaves_nothing_running(window_group):
    window_group.open_room("Ann")
    window = open_big_screen(window_group)
    window.close()
    delete_what_was_discarded()
    assert [
        timer for timer in window.findChildren(QTimer) if timer.isActive() and timer.parent() is not window.toast
    ] == []
    wait_until(lambda: not window_group.host.room.snapshot.scene.watchers)


def test_a_second_one_replaces_the_first_while_the_network_thread_is_busy(window_group):
    window_group.open_room("Ann")
    open_big_screen(window_group)
    free = threading.Event()
    window_group.host.room.session.network_thread.post(lambda: free.wait(10))
    tap(button(window_group.host.window, "Big screen"))
    delete_what_was_discarded()
    free.set()

    second = window_group.big_screen()
    window_group.join("Bo")
    wait_until(lambda: len(second.value.body.seats.taken) == 2)


def test_another_laptop_can_be_the_big_screen_until_it_leaves(window_group):
    window_group.open_room("Ann")
    app, tv = window_group.laptop("TV"), window_group.hands[-1]
    app.window.resize(1920, 1080)
    app.home.rooms.join(window_group.host.room.address(), big_screen=True)
    assert isinstance(wait_until(lambda: tv.page).value.body, BigLobby)
    assert app.window.zoom == 2
    app.window.activateWindow()
    wait_until(app.window.isActiveWindow)
    QTest.keyClick(app.window, Qt.Key.Key_Escape)
    assert (app.window.current, app.window.zoom) == (app.home, 1.5)
