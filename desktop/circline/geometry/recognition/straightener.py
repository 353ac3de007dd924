"""The Pen that keeps curves, as a few straight lines."""

from collections.abc import Sequence

import numpy as np
import shapely
from msgspec import Struct

from circline.geometry.recognition.placing import place_chain, place_circle
from circline.geometry.recognition.recogniser import DEFAULT_PIXEL, recognise
from circline.geometry.recognition.refusals import Refusal
from circline.geometry.shapes import MIN_RADIUS, Circle, Position, Shape


class Reading(Struct, frozen=True):
    """What the Pen makes of a stroke."""

    shapes: tuple[Shape, ...]
    is_curve: bool
    """Whether the shapes only stand for the stroke, which was no clean line, circle, dot or polygon."""


def straighten(
    points: Sequence[Position], pixel: float = DEFAULT_PIXEL, *, circles: bool = True, most: int = 24
) -> Reading | Refusal:
    """A clean stroke as `recognise` reads it, and any other as at most `most` legal segments in stroke order."""
    clean = recognise(points, pixel)
    if not isinstance(clean, Refusal):
        first = clean[0]
        if circles or not isinstance(first, Circle) or first.radius == MIN_RADIUS:
            return Reading(clean, is_curve=False)
    if len(points) < 2:
        return Refusal.OFF_BOARD
    tolerance = 50.0
    while len(line := shapely.get_coordinates(shapely.LineString(points).simplify(tolerance))) > max(most, 3) + 1:
        tolerance *= 1.3
    shapes = place_chain((line @ np.array([1, 1j])).tolist())
    if shapes is Refusal.TOO_SMALL:
        dot = place_circle(complex(*points[0]), MIN_RADIUS)
        return dot if isinstance(dot, Refusal) else Reading(dot, is_curve=False)
    return shapes if isinstance(shapes, Refusal) else Reading(shapes[: max(most, 1)], is_curve=True)
