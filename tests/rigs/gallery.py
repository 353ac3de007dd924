"""Finding one's way about the gallery as a player would."""

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from circline.ui.kit.label import Label
from tests.rigs.pen import tap


def on_show(window, kind):
    QApplication.processEvents()
    return [widget for widget in (window.sheet or window.current).findChildren(kind) if widget.isVisible()]


def words(window):
    return [label.text for label in on_show(window, Label)]


def press(window, name):
    tap(next(button for button in on_show(window, QAbstractButton) if button.accessibleName() == name))


def tap_tile(window, index):
    QApplication.processEvents()
    tap(window.current.pages.tiles[index])
    return window.current


def key(window, code):
    QApplication.processEvents()
    QTest.keyClick(window.windowHandle(), code)
    # A shortcut holds its button down for a moment before it acts.
    while any(button.isDown() for button in window.findChildren(QAbstractButton)):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def tab_to(window, widget):
    for _ in range(30):
        key(window, Qt.Key.Key_Tab)
        if widget.hasFocus():
            return
    raise AssertionError(f"Tab never reaches {widget.accessibleName()}")
