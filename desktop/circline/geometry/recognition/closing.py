"""Closing a polygon whose ends nearly meet, so that its sides share every corner."""

import math

from circline.geometry.recognition.trace import crossing, turn

# Gaps between the ends, as shares of the stroke's size.
_TOUCHING = 0.04
_NEAR = 0.12
_WIDEST = 0.24

_REACH = 0.3  # An end may stop short of its corner, or overshoot it, by this share of its side.
_IN_LINE = math.radians(30)


def closed(vertices: list[complex], size: float) -> list[complex]:
    """The same chain ending where it starts, or unchanged if it was meant to be open."""
    if len(vertices) < 4:
        return vertices
    start, *corners, end = vertices
    first, last = (corners[0], start), (corners[-1], end)
    if len(corners) > 2 and _one_side(first, last, size):
        return [*corners, corners[0]]
    gap = abs(end - start) / size
    meeting = crossing(first, last)
    # When the ends touch, the player aimed at the start, which may be on something already drawn.
    if meeting is not None and _TOUCHING < gap < _WIDEST and _reaches(first, meeting) and _reaches(last, meeting):
        return [meeting, *corners, meeting]
    if gap < _NEAR and _reaches(last, start):
        return [start, *corners, start]
    return vertices


def _one_side(first: tuple[complex, complex], last: tuple[complex, complex], size: float) -> bool:
    """Whether the stroke ends along the side it started on, with an overlap or a small gap."""
    (first_corner, start), (last_corner, end) = first, last
    if abs(turn(last_corner - end, 0, first_corner - start)) > _IN_LINE:
        return False
    heading = (end - last_corner) / (abs(end - last_corner) or 1)
    gap, side = ((place - end) * heading.conjugate() / size for place in (start, first_corner))
    return gap.real < _WIDEST and abs(gap.imag) < _NEAR and side.real > -_NEAR


def _reaches(side: tuple[complex, complex], place: complex) -> bool:
    corner, tip = side
    return abs(place - tip) < _REACH * abs(tip - corner)
