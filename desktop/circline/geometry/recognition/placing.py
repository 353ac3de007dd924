"""Making recognised shapes legal: nudged inside when a little over the edge, cut off when far over it."""

import math
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray

from circline.geometry.recognition.trace import Trace, length_of, spaced
from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import (
    HEIGHT,
    MARGIN,
    MIN_LENGTH,
    MIN_RADIUS,
    WIDTH,
    Circle,
    Position,
    Segment,
    Shape,
    point_on_board,
)

SAFE_LENGTH = MIN_LENGTH + 2
"""A side this long is still legal when its ends are rounded."""

_STRETCHABLE = 0.7 * MIN_LENGTH
_NUDGE = 100
_EDGE_STEP = 8
_MOST_EDGE_STEPS = 20_000
_CIRCLE_NUDGE = 0.5  # of the radius
_MAX_RADIUS = HEIGHT // 2 - MARGIN


def place_circle(centre: complex, radius: float) -> tuple[Shape, ...] | StrokeRefusal:
    fitted = min(max(round(radius), MIN_RADIUS), _MAX_RADIUS)
    inside = point_on_board((centre.real, centre.imag), fitted)
    if abs(complex(*inside) - centre) + radius - fitted > max(_NUDGE, _CIRCLE_NUDGE * fitted):
        return StrokeRefusal.OFF_BOARD
    return (Circle(inside, fitted),)


def place_chain(vertices: list[complex]) -> tuple[Shape, ...] | StrokeRefusal:
    corners = list(map(_nudged, _without_short_sides(vertices)))
    sides = pairwise(corners) if all(map(_is_inside, corners)) else _cut_at_the_edge(corners)
    segments = (Segment(point_on_board(start), point_on_board(end)) for start, end in sides)
    if legal := tuple(segment for segment in segments if segment.length >= MIN_LENGTH):
        return legal
    inside = all(_is_inside((vertex.real, vertex.imag)) for vertex in vertices)
    return StrokeRefusal.TOO_SMALL if inside else StrokeRefusal.OFF_BOARD


def parts_on_board(places: Trace) -> list[Trace]:
    """The stretches of a stroke that are on the board, in order, or the very same places if all of them are.

    Ink that strays only a little over the edge is moved inside and does not cut the stroke.
    """
    if is_on_board(places).all():
        return [places]
    # A fast pen may cross the edge, or the whole board, between two reports.
    ink = spaced(places, min(math.ceil(length_of(places) / _EDGE_STEP) + 2, _MOST_EDGE_STEPS))
    inside = _clamped(ink)
    strays = np.abs(inside - ink)
    parts = []
    for run in np.split(np.arange(len(ink)), np.flatnonzero(np.diff(strays > _NUDGE)) + 1):
        if strays[run[0]] <= _NUDGE:
            on = run[strays[run] <= _EDGE_STEP]
            first = on[0] if len(on) and run[0] > 0 else run[0]
            last = on[-1] if len(on) and run[-1] < len(ink) - 1 else run[-1]
            if len(on) or len(run) == len(ink):
                parts.append(inside[first : last + 1])
    return parts


def is_on_board(places: Trace) -> NDArray[np.bool_]:
    return np.asarray(_clamped(places) == places)


def _clamped(places: Trace) -> Trace:
    return np.asarray(places.real.clip(MARGIN, WIDTH - MARGIN) + 1j * places.imag.clip(MARGIN, HEIGHT - MARGIN))


def _without_short_sides(vertices: list[complex]) -> list[complex]:
    """Leaving out a side that is too short would leave a hole, so it is stretched, or else shrunk to a corner."""
    if all(abs(end - start) < MIN_LENGTH for start, end in pairwise(vertices)):
        return vertices
    ring = vertices[0] == vertices[-1]
    chain = list(vertices)
    for side, (start, end) in enumerate(pairwise(vertices)):
        if _STRETCHABLE <= (length := abs(end - start)) < SAFE_LENGTH and len(vertices) > 2:
            push = (end - start) * (SAFE_LENGTH / length - 1) / 2
            chain[side : side + 2] = chain[side] - push, chain[side + 1] + push
    if ring:
        chain[0] = chain[-1] = chain[0] + chain[-1] - vertices[0]
    kept = chain[:1]
    for vertex in chain[1:]:
        if _is_long_enough(kept[-1], vertex):
            kept.append(vertex)
    if len(kept) > 1 and _is_long_enough(kept[-2], chain[-1]):
        kept[-1] = chain[-1]
    return kept if len(kept) > 1 else vertices


def _is_long_enough(start: complex, end: complex) -> bool:
    return math.hypot(round(end.real) - round(start.real), round(end.imag) - round(start.imag)) >= MIN_LENGTH


def _is_inside(position: Position) -> bool:
    return MARGIN <= position[0] <= WIDTH - MARGIN and MARGIN <= position[1] <= HEIGHT - MARGIN


def _cut_at_the_edge(corners: list[Position]) -> list[tuple[Position, Position]]:
    board = shapely.box(MARGIN, MARGIN, WIDTH - MARGIN, HEIGHT - MARGIN)
    lines = shapely.linestrings(list(pairwise(corners)))
    parts = (shapely.get_coordinates(part).tolist() for part in shapely.intersection(lines, board))
    return [(part[0], part[-1]) for part in parts if part]


def _nudged(place: complex) -> Position:
    position = place.real, place.imag
    inside = point_on_board(position)
    return inside if abs(complex(*inside) - place) <= _NUDGE else position
