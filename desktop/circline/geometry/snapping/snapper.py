"""Choosing what the pen snaps to: a point before an outline, and an outline before a direction."""

import cmath
import math
from itertools import combinations

from msgspec import Struct

from circline.geometry.shapes import INK_WIDTH, MIN_LENGTH, Circle, Point, Position, Shape, point_on_board
from circline.geometry.snapping.index import Index
from circline.geometry.snapping.plane import crossings, line_crossings, nearest_on, place, tangent_points, unit
from circline.geometry.snapping.snaps import Catch, Snap

_ANGLE_STEP = 15
# Reach alone would round every short line's angle, and never a long one's extension.
SWING = math.radians(3.5)
# Bounds the work in a tangle, where the farther outlines would lose anyway.
_MOST_OUTLINES = 3
# Shares of the reach by which a lesser point must be nearer to win.
_HANDICAP = {Catch.END: 0.0, Catch.CENTRE: 0.0, Catch.CROSSING: 0.15, Catch.MIDPOINT: 0.3}


class _Ray(Struct, frozen=True):
    direction: complex
    catch: Catch
    degrees: int | None = None


class Snapper:
    """`reach` is in board units. With a reach of 0 nothing catches, and the pen is only kept on the board."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self._origin: Point | None = None
        self._rays: list[_Ray] = []

    def point(self, position: Position, reach: float) -> Snap:
        spot = place(position)
        outlines = self._outlines(spot, reach)
        if landmark := self._landmark(spot, reach, outlines):
            return landmark
        return _snap(nearest_on(outlines[0], spot), Catch.OUTLINE) if outlines else _snap(spot)

    def landmark(self, position: Position, reach: float) -> Snap:
        """Like `point`, but an outline alone does not catch."""
        spot = place(position)
        return self._landmark(spot, reach, self._outlines(spot, reach)) or _snap(spot)

    def line_end(self, origin: Point, position: Position, reach: float) -> Snap:
        start, spot = place(origin), place(point_on_board(position))
        # A short line must not collapse onto whatever it started from.
        reach = min(reach, (abs(spot - start) - MIN_LENGTH / 2) / 2)
        if reach <= 0:
            return _snap(spot)
        outlines = self._outlines(spot, reach)
        if landmark := self._landmark(spot, reach, outlines):
            return landmark
        for circle in (shape for shape in outlines if isinstance(shape, Circle)):
            for touch in tangent_points(circle, start):
                if abs(touch - spot) <= 2 * reach and abs(touch - start) >= MIN_LENGTH:
                    return _snap(touch, Catch.TANGENT)
        ray = self._ray(origin, spot - start, reach)
        if ray is None:
            return _snap(nearest_on(outlines[0], spot), Catch.OUTLINE) if outlines else _snap(spot)
        for shape in outlines:
            for along in line_crossings(start, ray.direction, shape):
                if abs((crossing := start + along * ray.direction) - spot) <= reach:
                    return _snap(crossing, Catch.OUTLINE, ray.degrees)
        if outlines and ray.catch is Catch.ANGLE:
            return _snap(nearest_on(outlines[0], spot), Catch.OUTLINE)
        return _snap(start + ((spot - start) / ray.direction).real * ray.direction, ray.catch, ray.degrees)

    def rim(self, centre: Point, position: Position, reach: float) -> Snap:
        """Where a circle's rim passes: through a point, or just touching another object."""
        middle, spot = place(centre), place(position)
        reach = min(reach, abs(spot - middle) / 3)
        if landmark := self._landmark(spot, reach, self._outlines(spot, reach)):
            return landmark
        radius = abs(spot - middle)
        for shape in self._outlines(spot, 6 * reach):
            touch = nearest_on(shape, middle)
            if isinstance(shape, Circle):
                if shape.center == centre:
                    continue
                touch = min(touch, 2 * place(shape.center) - touch, key=lambda side: abs(side - spot))
            elif touch in (place(shape.a), place(shape.b)):
                continue
            if abs(abs(touch - middle) - radius) <= reach:
                return _snap(touch, Catch.TANGENT)
        return _snap(spot)

    def _outlines(self, spot: complex, reach: float) -> list[Shape]:
        return [item.shape for item in self.index.near(spot, reach)[:_MOST_OUTLINES]] if reach > 0 else []

    def _landmark(self, spot: complex, reach: float, outlines: list[Shape]) -> Snap | None:
        if reach <= 0:
            return None
        found = self.index.landmarks(spot, reach)
        for pair in combinations(outlines, 2):
            found += [(crossing, Catch.CROSSING) for crossing in crossings(*pair) if abs(crossing - spot) <= reach]
        return _snap(*min(found, key=lambda f: abs(f[0] - spot) + _HANDICAP[f[1]] * reach)) if found else None

    def _ray(self, origin: Point, stroke: complex, reach: float) -> _Ray | None:
        """The direction that a stroke from `origin` seems to mean."""
        swing = abs(stroke) * SWING
        if origin != self._origin:
            self._origin, self._rays = origin, self._rays_from(place(origin))
        if self._rays:
            ray = min(self._rays, key=lambda ray: abs((stroke / ray.direction).imag))
            if abs((stroke / ray.direction).imag) <= min(max(reach / 2, swing), 2 * reach):
                return ray
        degrees = round(math.degrees(cmath.phase(stroke)) / _ANGLE_STEP) * _ANGLE_STEP
        ray = _Ray(cmath.rect(1, math.radians(degrees)), Catch.ANGLE, 90 - abs(degrees % 180 - 90))
        return ray if abs((stroke / ray.direction).imag) <= min(reach, swing) else None

    def _rays_from(self, start: complex) -> list[_Ray]:
        return [
            _Ray(1j * unit(start - place(shape.center)), Catch.TANGENT)
            if isinstance(shape, Circle)
            else _Ray(unit(place(shape.b) - place(shape.a)), Catch.EXTENSION)
            for shape in (item.shape for item in self.index.near(start, INK_WIDTH / 4))
        ]


def round_direction(vector: complex) -> complex | None:
    """The direction at a round angle that the vector nearly has."""
    excess = math.remainder(cmath.phase(vector), math.radians(_ANGLE_STEP))
    return cmath.rect(1, cmath.phase(vector) - excess) if abs(excess) <= SWING else None


def _snap(spot: complex, catch: Catch | None = None, degrees: int | None = None) -> Snap:
    point = point_on_board((spot.real, spot.imag))
    # The edge of the board has pulled the point away from what caught it.
    return Snap(point, catch, degrees) if abs(place(point) - spot) < 1 else Snap(point)
