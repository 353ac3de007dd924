"""How a new stroke lies against the ink that is there: over it, along one of its lines, or beside one.

Ink that lands on old ink means the same line and should cost nothing. Ink with paper visible in between
means another line, and snapping must not close that gap.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from circline.geometry.shapes import INK_WIDTH, Segment, Shape, bounds_of_all, flaw_of, point_on_board
from circline.geometry.snapping.index import Index
from circline.geometry.snapping.plane import place, places_along, unit

_PARALLEL_SLOPE = math.tan(math.radians(8))
_SAME_HEADING = math.cos(math.radians(40))
_WORST_GAP = 1.7  # A retracing hand may stray this many times its usual gap.
_SAMPLES = 48
_GLANCE_STRIDE = 12


class Neighbour(NamedTuple):
    line: Segment
    gap: float
    """The mean distance where the two lie side by side, or else between their nearest ends, across the line."""
    overlap: float
    """How far the two lie side by side. It is negative when one ends before the other begins."""

    @property
    def clearance(self) -> float:
        """How far the new line's ends may move and still leave paper between the two."""
        return self.gap / 3


def is_retrace(shapes: Sequence[Shape], index: Index, reach: float) -> bool:
    """Whether all of the stroke follows ink that is already there."""
    if reach <= 0 or not index.items:
        return False
    left, top, right, bottom = bounds_of_all(shapes)
    allowed = _widest_retrace(reach, max(right - left, bottom - top))
    samples = np.array(places_along(shapes, _SAMPLES))
    # A few samples rule out most strokes, in a fraction of the time.
    if _gaps(samples[::_GLANCE_STRIDE], index).max() > _WORST_GAP * allowed:
        return False
    gaps = _gaps(samples, index)
    return bool(gaps.mean() <= allowed and gaps.max() <= _WORST_GAP * allowed)


def continued(line: Segment, index: Index, reach: float, max_shift: float) -> tuple[Segment, Segment] | None:
    """The old line that this one extends, and this one laid exactly along it with no end moved past `max_shift`."""
    allowed, end_reach = _widest_retrace(reach, line.length), min(reach, line.length / 3)
    shapes = (item.shape for item in index.swept(line.a, line.b, reach)) if reach > 0 else ()
    for old, gap, overlap in sorted(_parallel_to(line, shapes), key=lambda each: each.gap):
        if gap > allowed or overlap < -end_reach:
            continue
        start, along = place(old.a), unit(place(old.b) - place(old.a))
        ends = [(place(end) - start) / along for end in (line.a, line.b)]
        # An end that stops just short of the old line's end, or just past it, meant that end.
        feet = [next((x for x in (0, old.length) if abs(end.real - x) <= end_reach), end.real) for end in ends]
        laid = Segment(*(point_on_board((spot.real, spot.imag)) for spot in (start + x * along for x in feet)))
        if max(abs(end.imag) for end in ends) <= max_shift and not flaw_of(laid):
            return old, laid
    return None


def beside(line: Segment, index: Index, reach: float) -> Neighbour | None:
    """The nearest line that this one runs beside without retracing it, as in hatching."""
    shapes = {item.shape for end in (line.a, line.b) for item in index.near(place(end), 2 * reach)}
    found = (each for each in _parallel_to(line, shapes) if each.overlap > min(line.length, each.line.length) / 3)
    nearest = min(found, key=lambda each: each.gap, default=None)
    return nearest if nearest and nearest.gap > _widest_retrace(reach, line.length) else None


def _gaps(samples: NDArray[np.complex128], index: Index) -> NDArray[np.float64]:
    """For each place and heading, the distance to the nearest ink that runs the same way."""
    spots, headings = samples.T
    distances, old_headings = index.distances_and_headings(spots)
    along = np.abs((old_headings * headings[:, None].conj()).real) > _SAME_HEADING
    return np.asarray(np.where(along, distances, np.inf).min(axis=1))


def _widest_retrace(reach: float, size: float) -> float:
    """About where paper begins to show between two inks. Small details are allowed to lie closer."""
    return min(max(reach / 2, 0.75 * INK_WIDTH), 1.6 * INK_WIDTH, size / 6)


def _parallel_to(line: Segment, shapes: Iterable[Shape]) -> Iterable[Neighbour]:
    run = place(line.b) - place(line.a)
    for old in shapes:
        if not isinstance(old, Segment):
            continue
        start = place(old.a)
        slant = run / (span := place(old.b) - start)
        if abs(slant.imag) >= _PARALLEL_SLOPE * abs(slant.real):
            continue
        along = unit(span)
        a, b = sorted(((place(end) - start) / along for end in (line.a, line.b)), key=lambda end: end.real)
        first, last = max(a.real, 0), min(b.real, old.length)
        slope = (b - a).imag / (b - a).real
        gaps = [abs(a.imag + slope * (x - a.real)) for x in (first, (first + last) / 2, last)]
        yield Neighbour(old, sum(gaps) / 3, last - first)
