"""Line and Circle: one point is pinned, and the shape stretches from it to the pen."""

import math
from abc import abstractmethod
from functools import cached_property

from circline.geometry.merging import merged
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
from circline.geometry.snapping.fitting import snap_centre
from circline.geometry.snapping.neighbours import beside, continued, is_retrace
from circline.geometry.snapping.snapper import Snapper
from circline.geometry.snapping.snaps import Snap
from circline.steps import Steps
from circline.tools.events import Device
from circline.tools.gesture import TAP_PIXELS, Aim, Draft, Gesture
from circline.tools.gesture_result import Remark

_ON_OUTLINE = 3
"""A circle's centre snaps to an outline only once its radius is this many times the snapping reach."""


class Construction(Gesture):
    def __init__(self, snapper: Snapper, aim: Aim) -> None:
        self._snapper, self._start, self._aim = snapper, aim, aim

    def follow(self, aim: Aim) -> None:
        self._aim = aim
        vars(self).pop("draft", None)

    @cached_property
    def draft(self) -> Draft:  # type: ignore[override]
        """Snapped only when it is wanted, so that a backlog of reports costs no more than the last of them."""
        return self._stretched(self._aim)

    def wants_second_tap(self, device: Device) -> bool:
        return self._tapped

    def preview(self) -> Steps[Draft]:
        yield
        return self.result()

    def result(self) -> Draft:
        if self.draft.shapes and is_retrace(self.draft.shapes, self._snapper.index, self._aim.reach):
            return Draft(refusal=Remark.ALREADY_THERE)
        return self.draft

    @property
    def _tapped(self) -> bool:
        """The pen is still where it came down."""
        return math.dist(self._aim.position, self._start.position) <= TAP_PIXELS * self._aim.pixel

    @abstractmethod
    def _stretched(self, aim: Aim) -> Draft: ...


class LineStroke(Construction):
    @cached_property
    def _pin(self) -> Snap:
        return self._snapper.point(self._start.position, self._start.reach)

    def _stretched(self, aim: Aim) -> Draft:
        pin, reach = self._pin, aim.reach
        unsnapped = Segment(point_on_board(self._start.position), point_on_board(aim.position))
        if reach and not self._tapped and (neighbour := beside(unsnapped, self._snapper.index, reach)):
            reach = min(reach, neighbour.clearance)
            pin = self._snapper.point(self._start.position, min(reach, self._start.reach))
        end = self._snapper.line_end(pin.point, aim.position, reach)
        line = Segment(pin.point, end.point)
        if self._tapped or flaw_of(line):
            return Draft(snaps=(pin,), handles=(pin.point,), refusal=Flaw.TOO_SHORT)
        return Draft((line,), snaps=(pin, end))

    def result(self) -> Draft:
        draft, reach = super().result(), self._aim.reach
        match draft.shapes:
            case [Segment() as line] if extension := continued(line, self._snapper.index, reach, reach / 2):
                old, laid = extension
                return draft if merged(old, line) else Draft((laid,))
        return draft


class CircleStroke(Construction):
    def wants_second_tap(self, device: Device) -> bool:
        """Only a mouse draws by two clicks. A pen's or a finger's tap makes a dot."""
        return self._tapped and device is Device.MOUSE

    def _stretched(self, aim: Aim) -> Draft:
        start = self._start
        radius = MIN_RADIUS if self._tapped else math.dist(start.position, aim.position)
        pin = snap_centre(start.position, radius, self._snapper, start.reach)
        if not pin.catch and radius > _ON_OUTLINE * start.reach:
            pin = self._snapper.point(start.position, start.reach)
        centre = point_on_board(pin.point, MIN_RADIUS)
        if self._tapped:
            return Draft((Circle(centre, MIN_RADIUS),), snaps=(pin,))
        circle, rim = stretch_circle(self._snapper, centre, aim)
        return Draft((circle,), snaps=(pin, rim), handles=(centre,))


def stretch_circle(snapper: Snapper, centre: Point, aim: Aim) -> tuple[Circle, Snap]:
    """The circle whose rim follows the pen, until it meets the edge of the board."""
    rim = snapper.rim(centre, aim.position, aim.reach)
    wanted = round(math.dist(centre, rim.point if rim.catch else aim.position))
    room = min(*centre, WIDTH - centre[0], HEIGHT - centre[1]) - MARGIN
    radius = min(max(wanted, MIN_RADIUS), room)
    return Circle(centre, radius), rim if radius == wanted else Snap(rim.point)
