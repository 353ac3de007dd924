"""What a stroke is, when a curve may become a few straight lines.

A stroke keeps its clean reading as a line, polygon or circle unless that would lose its look.
"""

import cmath
import math
from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from circline.geometry.recognition.curves import curve_vertices
from circline.geometry.recognition.likeness import looks_like
from circline.geometry.recognition.placing import SAFE_LENGTH, parts_on_board, place_chain, place_circle
from circline.geometry.recognition.recogniser import DEFAULT_PIXEL, clean_shapes
from circline.geometry.recognition.retracing import without_retraces
from circline.geometry.recognition.stroke import Stroke
from circline.geometry.recognition.trace import Trace, length_of
from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import MIN_LENGTH, MIN_RADIUS, Circle, Position, Shape, point_on_board
from circline.steps import Steps, finished

_MOST_SIDES = 24
_SIDES_BY_RADIUS = ((60, 4), (130, 5), (450, 6), (math.inf, 8))


class Straightened(Struct, frozen=True):
    """What the Pen makes of a stroke."""

    shapes: tuple[Shape, ...]
    is_curve: bool
    """Whether the shapes only stand for the stroke, which was no clean line, circle, dot or polygon."""


def straighten(
    points: Sequence[Position], pixel: float = DEFAULT_PIXEL, *, circles: bool = True, most: int = _MOST_SIDES
) -> Straightened | StrokeRefusal:
    """A clean stroke as `recognise` reads it, and any other as legal segments in stroke order.

    A curve gets at least one segment and at most `most`. Without `circles`, a circle is a curve, but a dot is not.
    Only a stroke that is wholly off the board is refused.
    """
    return finished(straighten_in_steps(points, pixel, circles=circles, most=most))


def straighten_in_steps(
    points: Sequence[Position], pixel: float, *, circles: bool, most: int
) -> Steps[Straightened | StrokeRefusal]:
    stroke, most = Stroke.of(points, pixel), min(max(most, 1), _MOST_SIDES)
    clean = yield from clean_shapes(stroke)
    if not isinstance(clean, StrokeRefusal) and looks_like(clean, stroke):
        first = clean[0]
        if not circles and isinstance(first, Circle) and first.radius > MIN_RADIUS:
            return _reading(_polygon(first, most), is_curve=True)
        return Straightened(clean, is_curve=False)
    parts = parts_on_board(stroke.places)
    strokes = [stroke if part is stroke.places else Stroke(part, pixel) for part in parts]
    if segments := (yield from _segments(strokes, most)):
        return Straightened(segments, is_curve=True)
    if not parts:
        return _reading(clean if not isinstance(clean, StrokeRefusal) else StrokeRefusal.OFF_BOARD, is_curve=False)
    return _reading(place_circle(complex(max(parts, key=length_of).mean()), MIN_RADIUS), is_curve=False)


def _reading(shapes: tuple[Shape, ...] | StrokeRefusal, *, is_curve: bool) -> Straightened | StrokeRefusal:
    return shapes if isinstance(shapes, StrokeRefusal) else Straightened(shapes, is_curve)


def _segments(parts: list[Stroke], most: int) -> Steps[tuple[Shape, ...]]:
    """The segments for the parts of a curve that are on the board, which share `most` by their lengths."""
    parts = [part for part in parts if part.size >= MIN_LENGTH]
    lengths = [length_of(part.places) for part in parts]
    segments: list[Shape] = []
    for number, part in enumerate(parts):
        if share := round((most - len(segments)) * lengths[number] / sum(lengths[number:])):
            vertices = yield from curve_vertices(part, share)
            for piece in without_retraces(vertices or _longest_chord(part.places)):
                if not isinstance(placed := place_chain(piece), StrokeRefusal):
                    segments += placed
    return tuple(segments)


def _longest_chord(places: Trace) -> list[complex]:
    one = int(np.abs(places - places[0]).argmax())
    other = int(np.abs(places - places[one]).argmax())
    return [complex(places[end]) for end in sorted((one, other))]


def _polygon(circle: Circle, most: int) -> tuple[Shape, ...] | StrokeRefusal:
    """A regular polygon that stands on a side and straddles the circle. With too few sides for one, a diameter."""
    sides = min(most, next(sides for radius, sides in _SIDES_BY_RADIUS if circle.radius < radius))
    if sides < 3:
        spokes = np.array([-1, 1]) * max(circle.radius, SAFE_LENGTH / 2) + 0j
    else:
        half = math.pi / sides
        radius = max(circle.radius * 3 / (2 + math.cos(half)), SAFE_LENGTH / 2 / math.sin(half))
        spokes = np.array([cmath.rect(radius, math.pi / 2 + (2 * (n % sides) + 1) * half) for n in range(sides + 1)])
    centre = complex(*point_on_board(circle.center, min(math.ceil(abs(spokes[0])), circle.radius + MIN_LENGTH)))
    vertices = (point_on_board((place.real, place.imag)) for place in (centre + spokes).tolist())
    return place_chain([complex(*vertex) for vertex in vertices])
