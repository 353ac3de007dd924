"""Snapping a whole recognised stroke to the board.

Snapping closes gaps that the hand meant to close. Its reach shrinks with the ink: for a short side, a small
circle or a dot, and for a line that runs beside another.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from circline.geometry.merging import merged
from circline.geometry.shapes import MIN_RADIUS, Circle, Point, Position, Segment, Shape, flaw_of, point_on_board
from circline.geometry.snapping.neighbours import beside, continued
from circline.geometry.snapping.plane import place, unit
from circline.geometry.snapping.snapper import SWING, Snapper, round_direction
from circline.geometry.snapping.snaps import Catch, Snap

_DOT_REACH = 20
"""A dot moves only onto a point that its own ink would cover."""
_EXTENSION_SHIFT = 2.5
"""How far the far end of a freehand line may swing to extend another line, as a multiple of the reach."""


def fit(
    shapes: tuple[Shape, ...], snapper: Snapper, reach: float, *, is_curve: bool = False
) -> tuple[tuple[Shape, ...], tuple[Snap, ...]]:
    """One circle or chains of segments, moved onto what they nearly met, and what caught. Legal shapes stay legal."""
    fitted: list[Shape] = []
    snaps: list[Snap] = []
    if isinstance(shapes[0], Circle):
        snaps.append(snap_centre(shapes[0].center, shapes[0].radius, snapper, reach))
        fitted.append(Circle(snaps[0].point, shapes[0].radius))
    for chain in chains_in(shapes):
        corners = (_curve_ends if is_curve else _line if len(chain) == 1 else _corners)(chain, snapper, reach)
        fitted += (Segment(a.point, b.point) for a, b in pairwise(corners))
        snaps += corners
    return (shapes, ()) if any(map(flaw_of, fitted)) else (tuple(fitted), tuple(snap for snap in snaps if snap.catch))


def snap_centre(centre: Position, radius: float, snapper: Snapper, reach: float) -> Snap:
    """A pupil or a die's pip stays where it was put, so only points catch it, and only from close by."""
    return snapper.landmark(centre, min(reach, _DOT_REACH if radius <= MIN_RADIUS else radius / 4))


def _reach_for(line: Segment, snapper: Snapper, reach: float) -> float:
    """How far either end of the line may move, without the line losing its shape or joining one beside it."""
    neighbour = beside(line, snapper.index, reach)
    return min(reach, line.length / 3, neighbour.clearance if neighbour else reach)


def chains_in(shapes: Sequence[Shape]) -> Iterator[list[Segment]]:
    """The runs of segments in which each begins where the last ended."""
    chain: list[Segment] = []
    for side in (shape for shape in shapes if isinstance(shape, Segment)):
        if chain and chain[-1].b != side.a:
            yield chain
            chain = []
        chain.append(side)
    if chain:
        yield chain


def _curve_ends(chain: list[Segment], snapper: Snapper, reach: float) -> list[Snap]:
    """The corners of a straightened curve were never aimed at anything, and moving one would dent it."""
    snaps = [Snap(chain[0].a), *(Snap(side.b) for side in chain)]
    if snaps[0] != snaps[-1]:
        reach = min(reach, sum(side.length for side in chain) / 6)
        for end in (0, -1):
            snaps[end] = snapper.point(snaps[end].point, min(reach, 1.5 * _reach_for(chain[end], snapper, reach)))
    return snaps


def _line(chain: list[Segment], snapper: Snapper, reach: float) -> list[Snap]:
    [line] = chain
    if extension := continued(line, snapper.index, reach, _EXTENSION_SHIFT * reach):
        old, laid = extension
        a, b = _corners([laid], snapper, reach)
        return [a, b] if a.point != b.point and merged(old, Segment(a.point, b.point)) else [Snap(laid.a), Snap(laid.b)]
    a, b = _corners(chain, snapper, reach)
    if _hold(a) or _hold(b):
        return [a, b]
    # A line with neither end snapped turns about its middle, which keeps hatching evenly spaced.
    neighbour = beside(line, snapper.index, reach)
    if neighbour and (parallel := _turned(line, neighbour.line.a, neighbour.line.b)):
        return [Snap(parallel.a), Snap(parallel.b)]
    if b.catch is Catch.ANGLE and (rounded := _turned(line, a.point, b.point)):
        return [Snap(rounded.a), Snap(rounded.b, b.catch, b.degrees)]
    return [a, b]


def _turned(line: Segment, start: Point, end: Point) -> Segment | None:
    """The line turned about its middle to the direction from start to end, if that is only a small turn."""
    along, middle = unit(place(end) - place(start)), (place(line.a) + place(line.b)) / 2
    half = (place(line.b) - middle) / along
    if abs(half.imag) > math.tan(SWING) * abs(half.real):
        return None
    a, b = middle - half.real * along, middle + half.real * along
    return Segment(point_on_board((a.real, a.imag)), point_on_board((b.real, b.imag)))


def _corners(chain: list[Segment], snapper: Snapper, reach: float) -> list[Snap]:
    corners = [chain[0].a, *(side.b for side in chain)]
    closed = corners[0] == corners[-1]
    limits = [_reach_for(side, snapper, reach) for side in chain]
    before, after = (limits[-1], limits[0]) if closed else (reach, reach)
    reaches = [min(pair) for pair in pairwise([before, *limits, after])]
    if not closed and _hold(snapper.point(corners[-1], reaches[-1])) > _hold(snapper.point(corners[0], reaches[0])):
        # Directions are taken from the firmer end, so a line drawn towards another still extends it.
        return _corners([Segment(side.b, side.a) for side in reversed(chain)], snapper, reach)[::-1]
    snaps = [snapper.point(corners[0], reaches[0])]
    for corner, corner_reach in zip(corners[1:], reaches[1:], strict=True):
        snaps.append(snapper.line_end(snaps[-1].point, corner, corner_reach))
    if not closed:
        return snaps
    last = _squared(snaps[-3].point, snaps[-2], snaps[0].point, snapper, reach)
    return [*snaps[:-2], last, snaps[0]]


def _squared(previous: Point, corner: Snap, first: Point, snapper: Snapper, reach: float) -> Snap:
    """A polygon's last corner, slid along its side until the closing side has a round angle too."""
    side, closing = unit(place(corner.point) - place(previous)), place(corner.point) - place(first)
    rounded = round_direction(closing)
    slant = rounded and (side / rounded).imag
    if not (rounded and slant) or _hold(corner) > 1 or abs(slide := (closing / rounded).imag / slant) > reach:
        return corner
    spot = place(corner.point) - slide * side
    slid = point_on_board((spot.real, spot.imag))
    leaves_its_outline = _hold(corner) and not snapper.index.near(place(slid), 2)
    return corner if leaves_its_outline else Snap(slid, corner.catch)


def _hold(snap: Snap) -> int:
    """How firmly ink holds a point: not at all, somewhere along it, or at one place."""
    return {None: 0, Catch.ANGLE: 0, Catch.OUTLINE: 1, Catch.EXTENSION: 1}.get(snap.catch, 2)
