"""A careless user at every window of a group, who taps, types, draws, closes and comes back at random.

It is told nothing about any screen. It finds the controls in whatever is showing, and prefers those that it has
used least, so a new screen is covered as soon as a control leads to it.
"""

import random
import re
import socket
from collections import Counter

from PySide6.QtCore import QAbstractAnimation, QEvent, QEventLoop, QPointF, Qt, QTimer, QTimerEvent
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)
from shiboken6 import isValid

from circline.net import discovery, lan
from circline.net.interfaces import LOOPBACK
from circline.net.join_code import code_for
from circline.ui.canvas.canvas import Canvas
from circline.ui.kit.window import Screen, Window
from tests.rigs.pen import Mouse, Pen, around, tap, through
from tests.rigs.window_player import enter_text, usable

_TEXTS = ("", "cat", "Bo", "1234", "\u200b\u2060", "שרה", "<b>{n}</b>", "W" * 90, "sun, moon, star\nboat")
_KEYS = ("Esc", "Return", "Tab", "Shift+Tab", "Space", "Left", "Right", "Down", "Backspace", "1", "3")
_SIZES = ((1280, 640), (960, 480), (1366, 768))
_CONTROLS = QAbstractButton | QAbstractSlider | QLineEdit | QPlainTextEdit | Canvas


def keep_to_own_rooms(monkeypatch):
    """Whatever is typed or tapped, only this test's rooms are listed or dialled, and no other test finds them."""
    listen, dial, own = lan.Lan.listen, lan.Lan.dial, set()

    def listen_and_note(self, *arguments):
        own.add((LOOPBACK, port := listen(self, *arguments)))
        return port

    def dial_if_own(self, address, receiver):
        if tuple(address) in own:
            dial(self, address, receiver)
        else:
            receiver.closed()

    monkeypatch.setattr(lan.Lan, "listen", listen_and_note)
    monkeypatch.setattr(lan.Lan, "dial", dial_if_own)
    monkeypatch.setattr(lan, "PORTS", [0])
    monkeypatch.setattr(discovery, "PORTS", [_free_udp_port() for _ in range(3)])


class RandomUser:
    def __init__(self, window_group, seed):
        self.window_group, self.rng = window_group, random.Random(seed)
        self.trail = []
        """What was done, for the report of a failure."""
        self.places = set()
        """The names of the screens, pages and sheets that were acted on."""
        self._used = Counter()
        self._files = window_group.folder / "documents"
        self._files.mkdir()
        (self._files / "words.txt").write_text("\n".join(f"word {n}" for n in range(60)))
        (self._files / "junk.circline").write_bytes(b"\xff not a drawing")
        self._actions = {
            self._use_control: 50,
            self._play_properly: 20,
            self._press_key: 12,
            self._tap_anywhere: 5,
            self._fire_timers: 5,
            self._resize: 1,
            self._close: 1.5,
        }

    def step(self):
        self._restart_closed_laptops()
        window = self.rng.choice(self._windows())
        self.places.update(_place(window))
        if dialog := next(filter(QWidget.isVisible, window.findChildren(QFileDialog)), None):
            self._answer(dialog)
        else:
            self.rng.choices(list(self._actions), list(self._actions.values()))[0](window)
        # Without a pause, the next action comes before the room has answered this one.
        if self.rng.random() < 0.8:
            _pause(self.rng.choice((0, 0, 2, 10)))

    def leftovers(self):
        """Timers and animations that still run for a screen that is gone."""
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        for window in _all_windows():
            for screen in set(window.findChildren(Screen)) - set(window.screens):
                if any(timer.isActive() for timer in screen.findChildren(QTimer)):
                    yield f"a timer outlives {type(screen).__name__}"
                if any(each.state() is each.State.Running for each in screen.findChildren(QAbstractAnimation)):
                    yield f"an animation outlives {type(screen).__name__}"

    def _windows(self):
        return sorted(filter(QWidget.isVisible, _all_windows()), key=lambda each: (each.home, each.windowTitle()))

    def _note(self, window, action):
        self.trail.append(f"{window.home.name} “{window.windowTitle()}” {'/'.join(_place(window))}: {action}")

    def _use_control(self, window):
        top, place = window.sheet or window.current, _place(window)
        if not (controls := [each for each in top.findChildren(QWidget) if _is_in_reach(each)]):
            return
        kinds = [(place, _kind(each)) for each in controls]
        # A grid of 42 cards is to draw no more taps than one button.
        alike = Counter(kinds)
        weights = [1 / alike[kind] / (1 + self._used[kind]) ** 2 for kind in kinds]
        control, kind = self.rng.choices(list(zip(controls, kinds, strict=True)), weights)[0]
        self._used[kind] += 1
        if isinstance(control, Canvas):
            self._draw(window, control)
        elif isinstance(control, QLineEdit | QPlainTextEdit):
            self._type(window, control)
        else:
            spot = control.mapTo(window, QPointF(control.visibleRegion().boundingRect().center()))
            self._tap(window, spot, control.accessibleName())

    def _tap_anywhere(self, window):
        spot = QPointF(self.rng.randrange(window.width()), self.rng.randrange(window.height()))
        self._tap(window, spot, spot.toTuple())

    def _tap(self, window, spot, name):
        # In full screen, the offscreen platform's display is narrower than the window, and QTest warns beyond it.
        if self.rng.random() < 0.08 and spot.x() < window.windowHandle().width() - 1:
            self._note(window, f"double-click {name}")
            QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot.toPoint())
            return
        self._note(window, f"tap {name}")
        tap(window, spot)
        if self.rng.random() < 0.15:
            if self.rng.random() < 0.5:
                _pause(0)
            if isValid(window) and window.isVisible():
                self._note(window, "tap there again")
                tap(window, spot)

    def _draw(self, window, canvas):
        rng = self.rng
        spots = [(rng.uniform(-100, 4100), rng.uniform(-100, 3100)) for _ in range(rng.randint(2, 4))]
        points = around(spots[0], rng.uniform(5, 900), steps=20) if rng.random() < 0.3 else through(*spots, steps=6)
        pen = rng.choice((Pen(canvas), Pen(canvas), Pen(canvas, "eraser"), Mouse(canvas)))
        action = rng.choice((pen.stroke, pen.stroke, pen.stroke, pen.hold))
        self._note(window, f"{action.__name__} with the {pen.name}")
        action(points)

    def _type(self, window, field):
        hosts = [hand.room for hand in self.window_group.hands if hand.page and hand.room.status.hosting_port]
        text = self.rng.choice((*_TEXTS, *(code_for(room.address()) for room in hosts * 3)))
        self._note(window, f"type {text!r} into {field.accessibleName()}")
        field.setFocus()
        enter_text(field, text)
        if self.rng.random() < 0.7:
            QTest.keyClick(field, Qt.Key.Key_Return)

    def _press_key(self, window):
        window.activateWindow()
        _pause(0)
        if not (isValid(window) and window.isVisible()):
            return
        offered = [each.shortcut() for each in window.findChildren(QAbstractButton) if each.isVisible()]
        offered += [each.key() for each in window.findChildren(QShortcut)]
        keys = self.rng.choice([*map(QKeySequence, _KEYS), *(each for each in offered if not each.isEmpty())])
        self._note(window, f"press {keys.toString()}")
        QTest.keyClick(window.windowHandle(), keys[0].key(), keys[0].keyboardModifiers())

    def _play_properly(self, window):
        """Random taps alone would seldom reach the end of a round."""
        self._note(window, "everyone makes a sensible move")
        for hand in self.window_group.hands:
            if hand.screen and hand.window.current is hand.screen and not hand.window.sheet:
                hand.move()

    def _fire_timers(self, window):
        """As if their time had passed."""
        self._note(window, "all timers fire")
        for timer in [timer for each in _all_windows() for timer in each.findChildren(QTimer)]:
            if isValid(timer) and timer.isActive():
                QApplication.sendEvent(timer, QTimerEvent(timer.timerId()))

    def _resize(self, window):
        self._note(window, f"resize to {(size := self.rng.choice(_SIZES))}")
        window.resize(*size)

    def _close(self, window):
        self._note(window, "close the window")
        window.close()

    def _answer(self, dialog):
        """Never by random taps, which could reach files outside the test's folder."""
        if dialog.acceptMode() is QFileDialog.AcceptMode.AcceptSave:
            path = self._files / f"saved-{len(self.trail)}.{dialog.defaultSuffix()}"
        else:
            path = self.rng.choice(sorted(self._files.iterdir()))
        choosing = self.rng.random() < 0.8
        self.trail.append(f"choose {path.name}" if choosing else "cancel the file dialog")
        if choosing:
            # Accepting could raise one of Qt's own modal questions, which nobody here would answer.
            dialog.fileSelected.emit(str(path))
        dialog.reject()

    def _restart_closed_laptops(self):
        for app in list(self.window_group.apps):
            if not app.window.isVisible() and (self.rng.random() < 0.3 or not self._windows()):
                self.trail.append(f"{app.window.home.name}: start the app again")
                self.window_group.restart(app)


def _all_windows():
    return [each for each in QApplication.topLevelWidgets() if isinstance(each, Window)]


def _place(window):
    layers = window.current, getattr(window.current, "page", None), window.sheet
    return tuple(type(each).__name__ for each in layers if isinstance(each, QWidget))


def _kind(control):
    """Controls of a class of their own, such as tiles and cards, are alike. Plain buttons differ by caption."""
    is_plain = type(control).__module__.startswith("circline.ui.kit")
    return re.sub(r"\d+", "", control.accessibleName()) if is_plain else type(control).__name__


def _is_in_reach(widget):
    return isinstance(widget, _CONTROLS) and usable(widget) and not widget.visibleRegion().isEmpty()


def _pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def _free_udp_port():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]
