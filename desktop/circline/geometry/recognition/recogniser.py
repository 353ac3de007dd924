"""What a stroke is, when it may only be a line, a polygon or a circle.

Every stroke is read as an outline of sides, both roughly and in detail, and as an orbit round a centre. A polygon
turns at its corners and a curve turns all along, which is what tells them apart.
"""

from collections.abc import Sequence

import numpy as np

from circline.geometry.recognition.closing import closed
from circline.geometry.recognition.detail import detailed_outline_of, detailed_vertices
from circline.geometry.recognition.outline import Outline, outline_of
from circline.geometry.recognition.placing import parts_on_board, place_chain, place_circle
from circline.geometry.recognition.refusals import refusal_of
from circline.geometry.recognition.straightness import is_straight
from circline.geometry.recognition.stroke import Stroke
from circline.geometry.recognition.trace import distances_to_chain
from circline.geometry.recognition.upright import upright
from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import MIN_LENGTH, MIN_RADIUS, Position, Segment, Shape
from circline.steps import Steps, finished

DEFAULT_PIXEL = 4.0

_TAP_PIXELS = 5
_EYE_PIXELS = 20  # The corners of a loop smaller than this are the screen's, not the player's.
_SHAKY_EYE_PIXELS = 44  # Up to this size, a shaking hand puts corners in a circle.
_SHAKE_PIXELS = 1.3
_MOST_SIDES_ROUND = 8  # A ring of more sides is a circle drawn so fast that the pen reported few points.

_CAREFUL = 0.0055  # The share of its size by which a careful stroke misses its sides.
# How many times nearer the ink the detailed outline must be than the rough one. An open end may be a hook.
_GAIN_CLOSED, _GAIN_OPEN = 1.25, 2.0


def recognise(points: Sequence[Position], pixel: float = DEFAULT_PIXEL) -> tuple[Shape, ...] | StrokeRefusal:
    """One circle or some segments in stroke order, all legal, from one point or more.

    `pixel` is the board units in one screen pixel.
    """
    return finished(recognise_in_steps(points, pixel))


def recognise_in_steps(points: Sequence[Position], pixel: float) -> Steps[tuple[Shape, ...] | StrokeRefusal]:
    stroke = Stroke.of(points, pixel)
    whole = yield from clean_shapes(stroke)
    parts = parts_on_board(stroke.places)
    if not parts:
        return StrokeRefusal.OFF_BOARD if isinstance(whole, StrokeRefusal) else whole
    if not isinstance(whole, StrokeRefusal) or parts[0] is stroke.places:
        return whole
    # What the pen did off the board should not cost the straight lines that it drew on it.
    readings = []
    for part in parts:
        readings += [(yield from clean_shapes(Stroke(part, pixel)))]
    if any(isinstance(reading, StrokeRefusal) for reading in readings):
        return whole
    shapes = [shape for reading in readings if not isinstance(reading, StrokeRefusal) for shape in reading]
    return tuple(shape for shape in shapes if isinstance(shape, Segment) or len(shapes) == 1) or whole


def clean_shapes(stroke: Stroke) -> Steps[tuple[Shape, ...] | StrokeRefusal]:
    """The dot, circle, line or polygon that the whole stroke is."""
    size, pixel = stroke.size, stroke.pixel
    if size <= max(_TAP_PIXELS * pixel, 2 * MIN_RADIUS):
        return place_circle(complex(stroke.places[0]), MIN_RADIUS)
    outline, vertices = yield from _sides(stroke)
    yield
    eye = _is_eye(stroke, vertices)
    if eye or not vertices or len(vertices) - 1 > _MOST_SIDES_ROUND:
        if stroke.orbit.is_round(pixel) and (eye or not outline.has_kink):
            yield
            return place_circle(*stroke.circle)
        if size < MIN_LENGTH:
            return place_circle(complex(stroke.trace.mean()), MIN_RADIUS)
        if not vertices:
            return refusal_of(outline, stroke.orbit)
    return place_chain(upright(vertices, pixel))


def _sides(stroke: Stroke) -> Steps[tuple[Outline, list[complex]]]:
    """The stroke's outline, and its vertices if its sides are straight."""
    trace = stroke.trace
    yield
    rough = outline_of(trace, stroke.pixel)
    yield
    straight = is_straight(rough, stroke.pixel)
    vertices = closed(rough.vertices_among(stroke.places), stroke.size) if straight else []
    if detailed := (yield from detailed_outline_of(stroke)):
        yield
        exact = detailed_vertices(detailed, stroke)
        miss, gain = _miss(stroke, exact), _GAIN_CLOSED if exact[0] == exact[-1] else _GAIN_OPEN
        better = not vertices or (len(exact) > len(vertices) and _miss(stroke, vertices) > gain * miss)
        if better and miss < _CAREFUL * stroke.size + stroke.pixel / 4:
            return detailed, exact
    return rough, vertices


def _is_eye(stroke: Stroke, vertices: list[complex]) -> bool:
    """Whether the stroke is so small that its corners say nothing against a circle."""
    if stroke.size < max(_EYE_PIXELS * stroke.pixel, MIN_LENGTH):
        return True
    if stroke.size > _SHAKY_EYE_PIXELS * stroke.pixel:
        return False
    centre, radius = stroke.circle
    shake = float(np.sqrt(np.mean((np.abs(stroke.trace - centre) - radius) ** 2)))
    return shake < _SHAKE_PIXELS * stroke.pixel and not (vertices and _miss(stroke, vertices) < shake / 2)


def _miss(stroke: Stroke, vertices: list[complex]) -> float:
    return float(np.sqrt(np.mean(distances_to_chain(stroke.trace, np.array(vertices)) ** 2)))
