"""The host's second window can be opened and closed at any moment."""

import threading

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QApplication

from tests.rigs.gathering import wait_until
from tests.rigs.hands import button
from tests.rigs.pen import tap


def open_big_screen(gathering):
    tap(button(gathering.host.window, "Big screen"))
    window = gathering.host.screen.hosting.big_screen
    wait_until(lambda: window.current.page)
    return window


def delete_what_was_discarded():
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_closing_its_window_leaves_nothing_running(gathering):
    gathering.open_room("Ann")
    window = open_big_screen(gathering)
    window.close()
    delete_what_was_discarded()
    assert [
        timer for timer in window.findChildren(QTimer) if timer.isActive() and timer.parent() is not window.toast
    ] == []
    wait_until(lambda: not gathering.host.room.snapshot.scene.watchers)


def test_a_second_one_replaces_the_first_while_the_network_thread_is_busy(gathering):
    gathering.open_room("Ann")
    open_big_screen(gathering)
    free = threading.Event()
    gathering.host.room.visit.engine.post(lambda: free.wait(10))
    tap(button(gathering.host.window, "Big screen"))
    delete_what_was_discarded()
    free.set()

    second = gathering.host.screen.hosting.big_screen.current
    gathering.join("Bo")
    wait_until(lambda: second.page and second.page.seats.tiles[1].seat)
