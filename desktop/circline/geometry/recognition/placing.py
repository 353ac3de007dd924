"""Making recognised shapes legal: nudged inside when a little over the edge, cut off when far over it."""

from itertools import pairwise

import shapely

from circline.geometry.recognition.refusals import Refusal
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

_NUDGE = 100
_CIRCLE_NUDGE = 0.5  # of the radius
_MAX_RADIUS = HEIGHT // 2 - MARGIN


def place_circle(centre: complex, radius: float) -> tuple[Shape, ...] | Refusal:
    fitted = min(max(round(radius), MIN_RADIUS), _MAX_RADIUS)
    inside = point_on_board((centre.real, centre.imag), fitted)
    if abs(complex(*inside) - centre) + radius - fitted > max(_NUDGE, _CIRCLE_NUDGE * fitted):
        return Refusal.OFF_BOARD
    return (Circle(inside, fitted),)


def place_chain(vertices: list[complex]) -> tuple[Shape, ...] | Refusal:
    corners = list(map(_nudged, vertices))
    sides = pairwise(corners) if all(map(_is_inside, corners)) else _cut_at_the_edge(corners)
    segments = (Segment(point_on_board(start), point_on_board(end)) for start, end in sides)
    if legal := tuple(segment for segment in segments if segment.length >= MIN_LENGTH):
        return legal
    inside = all(_is_inside((vertex.real, vertex.imag)) for vertex in vertices)
    return Refusal.TOO_SMALL if inside else Refusal.OFF_BOARD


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
