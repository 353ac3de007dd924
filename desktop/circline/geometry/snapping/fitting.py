"""Snapping a whole recognised stroke to the board."""

from itertools import pairwise

from circline.geometry.shapes import MIN_RADIUS, Circle, Segment, Shape, flaw_of
from circline.geometry.snapping.snapper import Snapper
from circline.geometry.snapping.snaps import Catch, Snap


def fit(shapes: tuple[Shape, ...], snapper: Snapper, reach: float) -> tuple[tuple[Shape, ...], tuple[Snap, ...]]:
    """One circle or a chain of segments, moved onto what it nearly met, and what caught. Legal shapes stay legal."""
    fitted: tuple[Shape, ...]
    if isinstance(shapes[0], Circle):
        snaps = [_centre(shapes[0], snapper, reach)]
        fitted = (Circle(snaps[0].point, shapes[0].radius),)
    else:
        snaps = _corners([shape for shape in shapes if isinstance(shape, Segment)], snapper, reach)
        fitted = tuple(Segment(a.point, b.point) for a, b in pairwise(snaps))
    return (shapes, ()) if any(map(flaw_of, fitted)) else (fitted, tuple(snap for snap in snaps if snap.catch))


def _centre(circle: Circle, snapper: Snapper, reach: float) -> Snap:
    if circle.radius == MIN_RADIUS:
        return snapper.point(circle.center, reach)
    return snapper.landmark(circle.center, min(reach, circle.radius / 2))


def _corners(chain: list[Segment], snapper: Snapper, reach: float) -> list[Snap]:
    corners = [chain[0].a, *(side.b for side in chain)]
    # Small details keep their shape: no corner moves by more than a third of a side that meets it.
    reaches = [min(reach, *(side.length / 3 for side in chain[max(n - 1, 0) : n + 1])) for n in range(len(corners))]
    closed = corners[0] == corners[-1]
    if not closed and _hold(snapper.point(corners[-1], reaches[-1])) > _hold(snapper.point(corners[0], reaches[0])):
        # Directions are taken from the firmer end, so a line drawn towards another still extends it.
        return _corners([Segment(side.b, side.a) for side in reversed(chain)], snapper, reach)[::-1]
    snaps = [snapper.point(corners[0], reaches[0])]
    for corner, corner_reach in zip(corners[1:], reaches[1:], strict=True):
        snaps.append(snapper.line_end(snaps[-1].point, corner, corner_reach))
    return [*snaps[:-1], snaps[0]] if closed else snaps


def _hold(snap: Snap) -> int:
    return {None: 0, Catch.OUTLINE: 1}.get(snap.catch, 2)
