"""The second half of a double tap must not act on whatever the first half has put under the pen."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from circline.ui.kit.box import SPRING, Row
from circline.ui.kit.button import Button
from circline.ui.kit.window import Screen
from tests.rigs.window_group import wait_until


def show(window, *parts):
    window.open(Screen(window).add(*parts))
    wait_until(window.current.isVisible)
    window.grab()


def double_tap(widget):
    window = widget.window()
    QTest.mouseDClick(
        window.windowHandle(), Qt.MouseButton.LeftButton, pos=widget.mapTo(window, widget.rect().center())
    )


def test_it_does_not_dismiss_the_sheet_that_it_opened(window):
    ask = Button("Leave", lambda: window.tell("Leave?", ""))
    show(window, Row(ask, SPRING), SPRING)
    double_tap(ask)
    assert window.sheet is not None


def test_it_does_not_tap_a_button_that_has_taken_the_first_ones_place(window):
    taps = []
    first = Button("Leave", lambda: show(window, Button("Close the room", lambda: taps.append("close")), SPRING))
    show(window, first, SPRING)
    double_tap(first)
    assert (len(window.screens), taps) == (2, [])


def test_it_taps_a_button_that_stays_twice(window):
    taps = []
    show(window, undo := Button("Undo", lambda: taps.append("undo")))
    double_tap(undo)
    assert taps == ["undo", "undo"]
