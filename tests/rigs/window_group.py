"""Several real windows in one process, joined by real sockets on loopback."""

import os
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from circline.games.registry import GAMES
from circline.net.join_code import code_for
from circline.room.protocol.scene import Podium, Revealing, Standings
from circline.runtime.run_options import RunOptions
from circline.ui.app.launch import App
from circline.ui.kit.label import Label
from tests.rigs import sessions
from tests.rigs.layout import layout_faults
from tests.rigs.pen import tap
from tests.rigs.shown_page import ShownPage
from tests.rigs.slow_link import SlowLink
from tests.rigs.window_player import WindowPlayer, type_into, usable

LONGEST_NAMES = [f"Wilhelmina-Maxwell {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
LONGEST_WORDS = [f"the {n:03d} most wonderfully wide mammoths marching homeward now"[:60] for n in range(90)]


def wait_until(condition, seconds=40):
    deadline, loop = time.monotonic() + seconds, QEventLoop()
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        QTimer.singleShot(5, loop.quit)
        loop.exec()
    return result


@contextmanager
def frozen(*hands):
    """These laptops neither send nor hear anything for a while, though their windows still take taps."""
    stopped, thawed = threading.Semaphore(0), threading.Event()

    def stand_still():
        stopped.release()
        thawed.wait(60)

    try:
        for hand in hands:
            hand.room.session.network_thread.post(stand_still)
            assert stopped.acquire(timeout=30)
        yield
    finally:
        thawed.set()


class WindowGroup:
    """Set CIRCLINE_SCREENSHOTS to a folder to keep a picture of every screen inspected, and CIRCLINE_SIZE to resize."""

    def __init__(self, folder, label="", *, local=True):
        self._local = local
        self.folder, self.label, self.pace, self.artistic = folder, label, 0, "CIRCLINE_SCREENSHOTS" in os.environ
        self.size = tuple(map(int, os.environ.get("CIRCLINE_SIZE", "1280x640").split("x")))
        self.animated, self._to_close = False, ExitStack()
        self.apps, self.hands, self.seen, self.faults = [], [], set(), []

    @property
    def host(self):
        return self.hands[0]

    def laptop(self, name, *, home=None):
        app = App(RunOptions(home or self.folder / f"laptop-{len(self.apps)}", local=self._local, pace=self.pace))
        app.window.settings.change(
            muted=True, reduced_motion=not self.animated, name=name, explained_games=tuple(GAMES)
        )
        app.home.name.setText(name)
        app.window.resize(*self.size)
        app.window.show()
        self.apps.append(app)
        self.hands.append(WindowPlayer(app.window, self._peek, seed=len(self.apps), artistic=self.artistic))
        return app

    def restart(self, app):
        """Quit the app and start it again, as the command line does. The new one takes its place in the lists."""
        place, window = self.apps.index(app), app.window
        window.close_now()
        window.deleteLater()
        again = self.laptop(window.settings.current.name, home=window.home)
        self.apps[place], self.hands[place] = self.apps.pop(), self.hands.pop()
        again.home.come_back()
        return self.hands[place]

    def open_room(self, *names):
        self.laptop(names[0]).home.rooms.host(lambda room_state: replace(room_state, first_seat=0), port=0)
        wait_until(lambda: self.host.is_on("lobby"))
        for name in names[1:]:
            self.join(name)
        wait_until(lambda: all(len(hand.room.snapshot.scene.present) == len(names) for hand in self.hands))
        return self.host.page

    def knock(self, name):
        app = self.laptop(name)
        type_into(app.home.code, code_for(self.host.room.address()).lower())
        return self.hands[-1]

    def join(self, name):
        hand = self.knock(name)
        wait_until(lambda: hand.page)
        return hand

    def join_again(self, hand):
        # Return would otherwise tap a button of whichever window is active.
        hand.window.activateWindow()
        wait_until(hand.window.isActiveWindow)
        type_into(hand.window.current.code, code_for(self.host.room.address()))
        wait_until(lambda: hand.page)

    def join_without_window(self, name, **join_request):
        """A real guest on a real socket, for filling a room cheaply."""
        guest = sessions.SessionObserver(self.folder / name, name, **join_request)
        self._to_close.callback(guest.session.close)
        guest.session.join(self.host.room.address())
        guest.until_online()
        return guest

    def slow_link(self):
        return self._to_close.enter_context(closing(SlowLink(self.host.room.address().port)))

    def watch(self):
        self.laptop("TV").home.rooms.join(self.host.room.address(), watching=True)
        wait_until(lambda: self.hands[-1].page)
        return self.hands[-1]

    def big_screen(self):
        """The page on the host's big screen, which must be open."""
        screen = self.host.screen.big_screen.window.current
        wait_until(lambda: screen.room.latest)
        return ShownPage(screen)

    def start(self, game):
        lobby = self.host.page
        tap(lobby.games[game])
        wait_until(lambda: self.host.room.snapshot.room_state.game == game and usable(lobby.go))
        self.inspect_all()
        tap(lobby.go)
        wait_until(lambda: all(hand.room.snapshot.room_state.is_playing for hand in self.hands))

    def play(self, until=None, seconds=200):
        """Everyone plays, and the host skips each reveal once every window has shown it."""

        def turn():
            self.inspect_all()
            if (until or self.is_over)():
                return True
            for hand in self.hands:
                hand.move()
            self._skip_the_show()
            return False

        wait_until(turn, seconds)

    def is_over(self):
        return all(isinstance(hand.room.snapshot.scene.stage, Podium) for hand in self.hands)

    def words_on(self, window):
        labels = (window.sheet or window.current).findChildren(Label)
        return " ".join(label.text for label in labels if label.isVisible())

    def inspect(self, window, name):
        self.faults += [f"{name}: {fault}" for fault in layout_faults(window)]
        if folder := os.environ.get("CIRCLINE_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            window.grab().save(f"{folder}/{self.label}-{name}.png")

    def inspect_all(self):
        for hand in self.hands:
            if hand.page is not None and (name := _moment(hand)) not in self.seen:
                self.seen.add(name)
                self.inspect(hand.window, name)
                if hand.is_on("reveal"):
                    self._inspect_beats(hand)

    def close(self):
        for app in reversed(self.apps):
            app.window.close_now()
            app.window.deleteLater()
        self._to_close.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _inspect_beats(self, hand):
        """The host skips each reveal, so every beat of the first is put on the screen from here."""
        if "beats" in self.seen:
            return
        self.seen.add("beats")
        room, controller = hand.room, hand.screen.controller
        snapshot, stage = room.snapshot, room.snapshot.scene.stage
        for beat in range(len(snapshot.room_state.rules.beats(snapshot.scoresheet.finished_rounds[-1].outcome))):
            controller.update(
                room.status, replace(snapshot, scene=replace(snapshot.scene, stage=replace(stage, beat=beat)))
            )
            self.inspect(hand.window, f"reveal-{beat}")
        controller.update(room.status, snapshot)

    def _skip_the_show(self):
        scene, onward = self.host.room.snapshot.scene, self.host.page.onward
        in_step = all(hand.room.snapshot.scene.step == scene.step for hand in self.hands if hand.page)
        if in_step and isinstance(scene.stage, Revealing | Standings) and usable(onward):
            tap(onward)

    def _peek(self, seat):
        return next((hand.secret() for hand in self.hands if hand.page and hand.room.me == seat), None)


def _moment(hand):
    """Names each state of a page that looks different."""
    page, room = hand.page, hand.room
    view = getattr(page, "view", None)
    phase = getattr(view, "phase", None)
    facts = {
        page.kind: True,
        type(phase).__name__: phase,
        "host": room.is_host and view is None,
        "watcher": room.me is None,
        "guesser": view and getattr(view, "guesser", -1) == room.me,
        "verdict": getattr(phase, "standing", None),
        f"shown-{len(getattr(view, 'steps', ()))}": page.kind == "chain",
        "ended": getattr(view, "has_ended", False),
        "picking": page.kind == "race" and page.chosen is not None,
        "guessed": len(getattr(view, "mine", ())) > 1 or getattr(view, "feed", None),
        "done": page.my_board is not None and not page.may_draw,
        room.snapshot.room_state.game: page.kind == "lobby",
    }
    return "_".join(name for name, holds in facts.items() if holds)
