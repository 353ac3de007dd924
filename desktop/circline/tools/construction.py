"""Line and Circle: one point is pinned, and the shape stretches from it to the pen."""

import math

from circline.geometry.shapes import (
    HEIGHT,
    MARGIN,
    MIN_RADIUS,
    WIDTH,
    Circle,
    Flaw,
    Point,
    Segment,
    flaw_of,
    point_on_board,
)
from circline.geometry.snapping.snapper import Snapper
from circline.geometry.snapping.snaps import Snap
from circline.tools.gesture import TAP_PIXELS, Aim, Draft, Gesture


class Construction(Gesture):
    def __init__(self, snapper: Snapper, aim: Aim) -> None:
        self._snapper = snapper
        self._start = aim.position
        self._pin = snapper.point(aim.position, aim.reach)
        self.tapped = True
        """The pen is still where it came down."""
        self.follow(aim)

    def _note_travel(self, aim: Aim) -> None:
        self.tapped = math.dist(aim.position, self._start) <= TAP_PIXELS * aim.pixel


class LineStroke(Construction):
    def follow(self, aim: Aim) -> None:
        self._note_travel(aim)
        end = self._snapper.line_end(self._pin.point, aim.position, aim.reach)
        line = Segment(self._pin.point, end.point)
        if self.tapped or flaw_of(line):
            self.draft = Draft(snaps=(self._pin,), handles=(self._pin.point,), refusal=Flaw.TOO_SHORT)
        else:
            self.draft = Draft((line,), snaps=(self._pin, end))


class CircleStroke(Construction):
    def follow(self, aim: Aim) -> None:
        self._note_travel(aim)
        centre = point_on_board(self._pin.point, MIN_RADIUS)
        if self.tapped:
            self.draft = Draft((Circle(centre, MIN_RADIUS),), snaps=(self._pin,))
        else:
            circle, rim = stretch_circle(self._snapper, centre, aim)
            self.draft = Draft((circle,), snaps=(self._pin, rim), handles=(centre,))


def stretch_circle(snapper: Snapper, centre: Point, aim: Aim) -> tuple[Circle, Snap]:
    """The circle whose rim follows the pen, until it meets the edge of the board."""
    rim = snapper.rim(centre, aim.position, aim.reach)
    wanted = round(math.dist(centre, rim.point if rim.catch else aim.position))
    room = min(*centre, WIDTH - centre[0], HEIGHT - centre[1]) - MARGIN
    radius = min(max(wanted, MIN_RADIUS), room)
    return Circle(centre, radius), rim if radius == wanted else Snap(rim.point)
