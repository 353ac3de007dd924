"""What a stroke is."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely

from circline.geometry.recognition.refusals import Refusal
from circline.geometry.shapes import MIN_LENGTH, MIN_RADIUS, Circle, Position, Segment, Shape, flaw_of, point_on_board

DEFAULT_PIXEL = 4.0


def recognise(points: Sequence[Position], pixel: float = DEFAULT_PIXEL) -> tuple[Shape, ...] | Refusal:
    """One circle or a chain of segments, all legal. `pixel` is the board units in one screen pixel."""
    path = np.array(points, dtype=float)
    size = float(np.ptp(path, axis=0).max())
    if size < MIN_LENGTH:
        return (Circle(point_on_board(points[0], MIN_RADIUS), MIN_RADIUS),)
    centre = (path.min(axis=0) + path.max(axis=0)) / 2
    radii = np.hypot(*(path - centre).T)
    if radii.std() < 0.1 * radii.mean() and np.hypot(*(path[0] - path[-1])) < radii.mean():
        radius = round(radii.mean())
        circle = Circle(point_on_board((centre[0], centre[1]), radius), radius)
        return Refusal.OFF_BOARD if flaw_of(circle) else (circle,)
    outline = shapely.LineString(path).simplify(max(0.08 * size, 2 * pixel))
    chain = tuple(Segment(a, b) for a, b in pairwise(point_on_board((x, y)) for x, y in outline.coords))
    return Refusal.WIGGLE if len(chain) > 8 or any(map(flaw_of, chain)) else chain
