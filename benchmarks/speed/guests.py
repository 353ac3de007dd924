"""The other people in a room: real clients without windows, whose pens never rest."""

import os
import random
from contextlib import contextmanager
from functools import partial

from benchmarks.speed.sandbox import elsewhere, wait_until
from circline.games.moves import Ready
from circline.geometry.board import ANYTHING, Board
from circline.geometry.preview import Preview
from circline.geometry.shapes import Circle, Segment, flaw_of, point_on_board
from circline.net.interfaces import LOOPBACK
from circline.present.pen_feedback import PREVIEW_MS
from circline.room.client.join_request import JoinRequest
from circline.room.ports import Address
from circline.room.protocol.scene import Playing
from circline.runtime.run_options import RunOptions
from circline.runtime.threaded_session import ThreadedSession

_PREVIEW_SECONDS = PREVIEW_MS / 1000
_PREVIEWS_A_STROKE = 1000 // PREVIEW_MS
_ERASED_AT_ONCE = 5


def any_shape(rng, allowance=ANYTHING):
    while True:
        x, y = start = rng.randint(400, 3600), rng.randint(400, 2600)
        if allowance.circles and rng.random() < 0.3:
            return Circle(start, rng.randint(30, 380))
        line = Segment(start, point_on_board((x + rng.randint(-900, 900), y + rng.randint(-900, 900))))
        if not flaw_of(line):
            return line


def refill(board, objects, rng, allowance=ANYTHING):
    """The edit that replaces whatever the board holds with that many objects."""
    new = Board()
    while new.count < min(objects, allowance.objects):
        new = new.apply(new.draw([any_shape(rng, allowance)]))
    return board.draw(new.shapes, removing=[item.id for item in board.items])


class Guest:
    """Once it may draw, it fills its board with `objects`. While `is_drawing`, it finishes a line every second."""

    def __init__(self, folder, number, port, objects):
        self.rng, self.objects, self.is_drawing = random.Random(number), objects, False
        self.snapshot, self._filled, self._previews = None, "", number * 3
        self._line = Segment((500, 500), (1500, 900))
        self.session = ThreadedSession(
            RunOptions(folder / f"{port}-{number}", local=True), JoinRequest(f"Guest {number}"), self._see, print
        )
        self.session.join(Address(LOOPBACK, port))
        self.session.network_thread.post(
            partial(self.session.network_thread.loop.call_later, self.rng.random() / 10, self._move_pen)
        )

    @property
    def stage(self):
        stage = self.snapshot and self.snapshot.scene.stage
        return stage if isinstance(stage, Playing) else None

    @property
    def board(self):
        return self.snapshot.board(self.snapshot.me)

    def _see(self, status, snapshot):
        self.snapshot = snapshot
        if (stage := self.stage) and stage.may_draw and stage.round != self._filled:
            self._filled = stage.round
            self.session.submit(
                stage.round, refill(self.board, self.objects, self.rng, snapshot.room_state.rules.allowance)
            )

    def _move_pen(self):
        # Unevenly, or pens that share a process would fall into step as those of separate laptops never do.
        self.session.network_thread.loop.call_later(_PREVIEW_SECONDS * self.rng.uniform(0.7, 1.3), self._move_pen)
        if not (self.is_drawing and self.stage and self.stage.may_draw):
            return
        self._previews = (self._previews + 1) % _PREVIEWS_A_STROKE
        (ax, ay), (bx, by), grown = self._line.a, self._line.b, 0.25 + 0.75 * self._previews / _PREVIEWS_A_STROKE
        if self._previews:
            self.session.hover(
                Preview((Segment((ax, ay), point_on_board((ax + (bx - ax) * grown, ay + (by - ay) * grown))),))
            )
            return
        erased = self.board.items[-_ERASED_AT_ONCE:] if self.board.count >= self.objects else ()
        self.session.submit(self.stage.round, self.board.draw([self._line], removing=[item.id for item in erased]))
        while not (isinstance(line := any_shape(self.rng), Segment) and line.length > 400):
            pass
        self._line = line


@contextmanager
def seated_guests(folder, count, port, objects):
    guests = [Guest(folder, number, port, objects) for number in range(count)]
    wait_until(lambda: all(guest.snapshot for guest in guests))
    yield guests
    for guest in guests:
        guest.session.close()


def start_the_race(guests):
    """In a room with no host's window to do it."""
    wait_until(lambda: all(guest.stage for guest in guests))
    for guest in guests:
        guest.session.submit(guest.stage.round, Ready())
    wait_until(lambda: all(guest.stage.may_draw for guest in guests))


@contextmanager
def five_guests(folder, port, objects):
    """They live in another process. Yields a function that sets them drawing or resting."""
    with elsewhere(_obey, folder, port, objects) as pipe:
        pipe.recv()
        yield pipe.send


def _obey(pipe, folder, port, objects):
    # They stand for other laptops, which would take no processor from this one.
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    with seated_guests(folder, 5, port, objects) as guests:
        pipe.send("seated")
        while True:
            is_drawing = pipe.recv()
            for guest in guests:
                guest.is_drawing = is_drawing
