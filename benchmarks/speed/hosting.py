"""The real app in this process, filling the screen and hosting a room of six."""

import random
from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, QTimer

from benchmarks.speed.guests import five_guests, refill
from benchmarks.speed.sandbox import SCREEN, wait_until
from circline.games.registry import GAMES
from circline.geometry.shapes import MAX_OBJECTS
from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer, MoveOn, Pause, Start
from circline.runtime.run_options import RunOptions
from circline.ui.app.launch import App

_ROOM_FOR_A_STROKE = 3


def run_for(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def run_until(condition):
    return wait_until(condition, pause=run_for)


class Host:
    def __init__(self, home):
        self._app = App(RunOptions(home, local=True))
        self._app.window.settings.change(explained_games=tuple(GAMES))
        self.window = self._app.window
        self.window.setGeometry(0, 0, *SCREEN)
        self.window.show()
        self._app.home.rooms.host(port=0)
        self.screen = self.window.current
        self.room = self.screen.room
        self.say = self.room.session.say
        run_until(lambda: self.room.latest)

    @property
    def scene(self):
        return self.room.snapshot.scene

    @property
    def canvas(self):
        return self.screen.context.my_board.canvas

    @property
    def ledger(self):
        return self.room.session.inner.host.ledger

    def move_on(self):
        step = self.scene.step
        self.say(MoveOn(step))
        run_until(lambda: self.scene.step != step)

    def start_the_race(self, objects, players=6):
        run_until(lambda: len(self.scene.present) == players)
        self.say(Start())
        run_until(lambda: self.room.snapshot.room_state.is_playing)
        self.move_on()
        objects = min(objects, MAX_OBJECTS - _ROOM_FOR_A_STROKE)
        self.room.submit(self.scene.stage.round, refill(self.canvas.editor.board, objects, random.Random(99)))
        run_until(lambda: self.canvas.editor.board.count == objects)
        # Or their filling their boards at one go would be measured as part of the first stroke.
        guests = [
            seat.id for seat in self.room.snapshot.room_state.seats if seat.computer is None and not seat.in_browser
        ]
        run_until(lambda: all(self.ledger.round.boards[seat].count for seat in guests))


@contextmanager
def with_people(folder, objects):
    """Yields the host, and a function that sets the other five going or resting."""
    host = Host(folder / f"people-{objects}")
    with five_guests(folder, host.room.status.hosting_port, objects) as set_going:
        yield host, set_going
    host.window.close_now()


@contextmanager
def with_computers(folder):
    host = Host(folder / "computers")
    for _ in range(5):
        host.say(AddComputer(Strength.KEEN))
    yield host, lambda going: host.say(Pause(not going))
    host.window.close_now()
