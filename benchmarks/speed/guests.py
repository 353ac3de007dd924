"""The other people in a room: real clients without windows, whose pens never rest."""

import math
import os
import random
import time
from contextlib import contextmanager
from itertools import pairwise

from benchmarks.speed.crowd import Tally, crowd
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
_STROKES_ERASED_AT_ONCE = 5
_FEWEST_SIDES, _MOST_SIDES = 3, 12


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


def line_stroke(rng):
    """A second of the Line tool's previews. The last of them is drawn."""
    while not (isinstance(line := any_shape(rng), Segment) and line.length > 400):
        pass
    (ax, ay), (bx, by) = line.a, line.b
    for grown in _growth():
        yield (Segment(line.a, point_on_board((ax + (bx - ax) * grown, ay + (by - ay) * grown))),)


def pen_stroke(rng):
    """The same for the Pen: a curve that grows from three sides to twelve, which all move with each preview."""
    x, y, start = rng.randint(500, 3500), rng.randint(500, 2500), rng.uniform(0, math.tau)
    for grown in _growth():
        sides = max(round(_MOST_SIDES * grown), _FEWEST_SIDES)
        angles = (start + 5 * grown * corner / sides for corner in range(sides + 1))
        corners = (point_on_board((x + 450 * math.cos(angle), y + 300 * math.sin(angle))) for angle in angles)
        yield tuple(Segment(a, b) for a, b in pairwise(corners))


def _growth():
    return (0.25 + 0.75 * step / _PREVIEWS_A_STROKE for step in range(1, _PREVIEWS_A_STROKE + 1))


class Guest:
    """Once it may draw, it fills its board with `objects`. While `is_drawing`, it finishes a stroke every second."""

    def __init__(self, folder, number, port, objects, stroke):
        self.rng, self.objects, self.is_drawing = random.Random(number), objects, False
        self.snapshot, self._filled, self._edits = None, "", 0
        self._name, self._stroke = f"Guest {number}", stroke
        self._previews = list(stroke(self.rng))[number * 3 % _PREVIEWS_A_STROKE :]
        self.session = ThreadedSession(
            RunOptions(folder / f"{port}-{number}", local=True), JoinRequest(self._name), self._see, print
        )
        self.session.join(Address(LOOPBACK, port))
        self._beat_at = time.monotonic()
        self.session.network_thread.post(self._move_pen)

    @property
    def stage(self):
        stage = self.snapshot and self.snapshot.scene.stage
        return stage if isinstance(stage, Playing) else None

    @property
    def board(self):
        return self.snapshot.board(self.snapshot.me)

    def tally(self):
        return Tally(self._name, self._edits, self.snapshot.boards, unanswered=self.snapshot.in_flight)

    def _draw(self, edit):
        self._edits += bool(edit)
        self.session.submit(self.stage.round, edit)

    def _see(self, status, snapshot):
        self.snapshot = snapshot
        if (stage := self.stage) and stage.may_draw and stage.round != self._filled:
            self._filled = stage.round
            self._draw(refill(self.board, self.objects, self.rng, snapshot.room_state.rules.allowance))

    def _move_pen(self):
        # Unevenly, or pens that share a process would fall into step as those of separate laptops never do.
        self._beat_at += _PREVIEW_SECONDS * self.rng.uniform(0.7, 1.3)
        self.session.network_thread.loop.call_at(self._beat_at, self._move_pen)
        if not (self.is_drawing and self.stage and self.stage.may_draw):
            return
        shapes = self._previews.pop(0)
        if self._previews:
            self.session.hover(Preview(shapes))
            return
        is_full = self.board.count + len(shapes) > self.objects
        erased = self.board.items[-_STROKES_ERASED_AT_ONCE * len(shapes) :] if is_full else ()
        self._draw(self.board.draw(shapes, removing=[item.id for item in erased]))
        self._previews = list(self._stroke(self.rng))


@contextmanager
def seated_guests(folder, count, port, objects, stroke=line_stroke):
    guests = [Guest(folder, number, port, objects, stroke) for number in range(count)]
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


def laptops_at(folder, port, count, objects):
    """A crowd that draws with the Pen."""
    return crowd(_run_laptops, folder, port, count, objects)


def _run_laptops(pipe, folder, port, count, objects):
    with seated_guests(folder, count, port, objects, pen_stroke) as guests:
        pipe.recv()
        while (is_drawing := pipe.recv()) is not None:
            for guest in guests:
                guest.is_drawing = is_drawing
        pipe.send([guest.tally() for guest in guests])
        pipe.recv()
