"""Reading a carefully drawn outline down to its shortest sides.

`outline` forgives a hasty hand by ignoring whatever is small beside the whole stroke, which would cost a table its
legs. Here a short side counts if it is square to a neighbour, and a slight corner if it stands clear of the hand's
own wobble. In return, every side must be straight and every corner sharp.
"""

import cmath
import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from circline.geometry.recognition.chains import cheapest_chain, side_costs
from circline.geometry.recognition.closing import closed
from circline.geometry.recognition.outline import End, Outline
from circline.geometry.recognition.straightness import is_wave
from circline.geometry.recognition.stroke import Stroke
from circline.geometry.recognition.trace import Trace, bends_of, crossing, turn
from circline.steps import Steps

_MOST_BENDS = 160
_MOST_SIDES = 56
_REPORTS_PER_SIDE = 6  # With fewer, the corners may only be where a fast pen happened to report.

# In pixels.
_SMALLEST = 75  # A smaller curve is as near to a few sides as a careful outline is.
_TREMOR = 0.5
_LEEWAY = 12
_SIDE_PRICE = 2.0
_SHORTEST_SIDE = 4
_ROUNDING = 4
_LONGEST_ROUNDING = 16
_SHORTEST_LEG = 12

# Shares of the stroke's size.
_SHORT_SIDE = 0.06
_LONE_LEG = 0.08
_PAIRED_LEG = 0.035
_LOWEST_CORNER = 0.062

_SLIGHTEST_CORNER = math.radians(8)
_STEEPEST_BOW = math.radians(30)
_SLIGHT_CORNER = math.radians(50)
_SLANT = math.radians(25)  # of a corner that is still square
_CLEARANCE = 5  # How many times the wobble a slight corner must stand out.
_SHARP, _SOFT = 0.65, 0.55
_MOST_SOFT = 2
_BOW = 0.02  # of a side's length
_MINOR = 0.35
_SCALE_PER_SIDE = 5


def detailed_outline_of(stroke: Stroke) -> Steps[Outline | None]:
    """Every side of a stroke, if it has straight sides and sharp corners throughout."""
    fine, pixel = stroke.fine, stroke.pixel
    if stroke.size < _SMALLEST * pixel:
        return None
    yield
    bends = bends_of(fine, _TREMOR * pixel, _MOST_BENDS)
    costs = side_costs(fine, bends, _LEEWAY * pixel)
    cuts = bends[cheapest_chain(costs, _SIDE_PRICE * pixel, _MOST_SIDES)]
    if not 2 < len(cuts) <= _MOST_SIDES:
        return None
    outline = Outline(fine, stroke.size, tuple(cuts.tolist()))
    if sum(_is_soft(outline, corner) for corner in outline.corners) > _MOST_SOFT + len(outline.corners) / 3:
        return None  # Plainly a curve, which saves the work below.
    while simpler := _without_fumble(outline, pixel) or _without_bow(outline) or _without_hook(outline, pixel):
        outline = simpler
    if not outline.corners or not all(_is_sharp(outline, corner, pixel) for corner in outline.corners):
        return None
    sparse = len(stroke.places) < _REPORTS_PER_SIDE * len(outline.sides)
    if sparse and not all(_is_square(outline, corner) for corner in outline.corners):
        return None
    yield
    offsets = [_offsets(outline.middle(side, share=0.7)) for side in outline.sides]
    if any(np.abs(offsets[side]).max() > 2 * pixel + _BOW * outline.length(side) for side in outline.sides):
        return None
    clearance = max(_CLEARANCE * float(np.concatenate(offsets).std()), _LOWEST_CORNER * _scale(outline))
    while simpler := _without_bow(outline, clearance) or _without_hook(outline, pixel):
        outline = simpler
    return outline if outline.corners and not is_wave(outline) else None


def detailed_vertices(outline: Outline, stroke: Stroke) -> list[complex]:
    """The vertices, with rounded corners restored and with the ends joined if they nearly meet."""
    vertices, rounding = outline.vertices_among(stroke.places), _ROUNDING * stroke.pixel
    lines = [_line_through(outline.middle(side, share=0.7)) for side in outline.sides]
    for corner, (into, out) in enumerate(pairwise(lines), 1):
        meeting = crossing(into, out)
        if meeting is not None and stroke.pixel / 2 < abs(meeting - vertices[corner]) < 1.5 * rounding:
            vertices[corner] = meeting
    start, *corners, end = vertices
    if len(corners) > 1 and abs(end - start) < 1.5 * rounding:
        seam = corners[-1], start, corners[0]
        if abs(turn(*seam)) > _SLIGHTEST_CORNER and _height(*seam) > rounding:
            return [start, *corners, start]
    return closed(vertices, _scale(outline))


def _scale(outline: Outline) -> float:
    """The size against which gaps and slight corners are judged. A short side with square corners shows care."""
    gap = abs(outline.vertex(-1) - outline.vertex(0))
    lengths = [
        outline.length(side)
        for side in outline.sides
        if (side in outline.sides[1:-1] or gap < outline.length(side) / 2)
        and all(_is_square(outline, corner) for corner in (side, side + 1) if corner in outline.corners)
    ]
    return min([outline.size, *(_SCALE_PER_SIDE * length for length in lengths)])


def _without_bow(outline: Outline, clearance: float = 0) -> Outline | None:
    for angle, corner in sorted((abs(outline.turn(corner)), corner) for corner in outline.corners):
        if angle > _SLIGHT_CORNER:
            break
        height = _height(*map(outline.vertex, (corner - 1, corner, corner + 1)))
        if angle < _SLIGHTEST_CORNER or height < clearance or (angle < _STEEPEST_BOW and _is_soft(outline, corner)):
            return outline.replacing(corner, corner)
    return None


def _without_fumble(outline: Outline, pixel: float) -> Outline | None:
    """A short side that rounds a corner, or that is square to neither neighbour, is part of a corner."""
    for length, side in sorted((outline.length(side), side) for side in outline.sides[1:-1]):
        shorter, longer = sorted(map(outline.length, (side - 1, side + 1)))
        tiny = length < _LONGEST_ROUNDING * pixel
        bevel = length < _MINOR * (longer if tiny else shorter) and outline.cuts_a_corner(side)
        if length < _SHORTEST_SIDE * pixel or bevel or (tiny and _is_crest(outline, side)):
            return outline.merging(side)
    for length, side in sorted((outline.length(side), side) for side in outline.sides[1:-1]):
        minor = length < min(_SHORT_SIDE * outline.size, _MINOR * min(map(outline.length, (side - 1, side + 1))))
        if minor and not (_is_square(outline, side) or _is_square(outline, side + 1)):
            return outline.merging(side)
    return None


def _is_crest(outline: Outline, side: int) -> bool:
    """The sides next to a wave's crest spread apart, and those next to a thin box's end do not."""
    into, out = outline.turn(side), outline.turn(side + 1)
    length, reach = outline.length(side), min(map(outline.length, (side - 1, side + 1)))
    return into * out > 0 and length < _MINOR * reach and (math.pi - abs(into + out)) * reach > length


def _without_hook(outline: Outline, pixel: float) -> Outline | None:
    for end in outline.ends:
        length = outline.length(end.side)
        closes = abs(outline.vertex(-1) - outline.vertex(0)) < length / 2
        stub = length < _SHORT_SIDE * outline.size and not _is_square(outline, end.corner)
        hook = (stub or outline.may_be_hook(end)) and not closes and not _is_leg(outline, end, pixel)
        if hook or length < _SHORTEST_SIDE * pixel:
            return outline.replacing(end.tip, end.tip)
    return None


def _is_leg(outline: Outline, end: End, pixel: float) -> bool:
    """A flick of the pen is seldom long and square to its line, and hardly ever at both ends."""
    paired = len(outline.corners) > 1 and all(_is_square(outline, each.corner) for each in outline.ends)
    shortest = max(_SHORTEST_LEG * pixel, (_PAIRED_LEG if paired else _LONE_LEG) * outline.size)
    return _is_square(outline, end.corner) and outline.length(end.side) > shortest


def _is_square(outline: Outline, corner: int) -> bool:
    return abs(abs(outline.turn(corner)) - math.pi / 2) < _SLANT


def _is_soft(outline: Outline, corner: int) -> bool:
    return abs(outline.turn(corner)) > _SLIGHTEST_CORNER and outline.sharpness(corner) < _SOFT


def _is_sharp(outline: Outline, corner: int, pixel: float) -> bool:
    """Any hand rounds a corner by a few pixels, which is much of a short side."""
    shorter = min(map(outline.length, (corner - 1, corner)))
    return outline.sharpness(corner) > _SHARP - 1.5 * _ROUNDING * pixel / (shorter or 1)


def _height(before: complex, at: complex, after: complex) -> float:
    """How far a corner stands out from the line between its neighbours."""
    return abs(((at - before) * (after - before).conjugate()).imag) / (abs(after - before) or 1)


def _line_through(ink: Trace) -> tuple[complex, complex]:
    """Two places on the line nearest the ink, one unit apart."""
    middle = complex(ink.mean())
    return middle, middle + cmath.rect(1, cmath.phase(((ink - middle) ** 2).sum()) / 2)


def _offsets(ink: Trace) -> NDArray[np.float64]:
    middle, ahead = _line_through(ink)
    return ((ink - middle) / (ahead - middle)).imag
