"""Whether a stroke's clean reading still looks like its ink.

People draw what they mean as a circle very loosely, and the same loop may be meant as a body or a pond. The limits
sit where real single circles and the loops of real doodles part best.
"""

import math

import numpy as np

from circline.geometry.recognition.placing import is_on_board
from circline.geometry.recognition.stroke import Stroke
from circline.geometry.recognition.trace import distances_to_sides, paced
from circline.geometry.shapes import MIN_RADIUS, Circle, Segment, Shape

_OVAL = 1.75  # A loop's long axis over its short one.
_SMALLEST_OVAL_PIXELS = 22  # Nobody draws a smaller circle well.
_SMALLEST_OVAL = 110

_DENT = math.radians(25)  # An inward bend, measured between strides.
_MOST_DENTS = 2  # The pen's landing and lift may each make one.
_STRIDE = 0.06  # of the stroke's size
_STRIDE_PIXELS = 8

# How far ink may be from the shapes: typically and at most in board units, and at most as a share of its size.
_CIRCLE_LIMITS = (118, 300, 0.25)
_SIDE_LIMITS = (95, 200, 0.16)
_UNSEEN = 40  # No smaller miss changes the look.


def looks_like(shapes: tuple[Shape, ...], stroke: Stroke) -> bool:
    first = shapes[0]
    if isinstance(first, Circle):
        if first.radius == MIN_RADIUS or stroke.size < max(_SMALLEST_OVAL, _SMALLEST_OVAL_PIXELS * stroke.pixel):
            return True
        if stroke.orbit.aspect > _OVAL or _dents(stroke) > _MOST_DENTS:
            return False
        # The circle before it was moved onto the board, since that move is no misreading.
        centre, radius = stroke.circle
        misses, limits = np.abs(np.abs(stroke.trace - centre) - radius), _CIRCLE_LIMITS
    else:
        starts, ends = np.array([(complex(*s.a), complex(*s.b)) for s in shapes if isinstance(s, Segment)]).T
        ink = stroke.trace[is_on_board(stroke.trace)]
        if not len(ink):
            return True
        misses, limits = distances_to_sides(ink, starts, ends).min(axis=1), _SIDE_LIMITS
    typical, furthest, share = limits
    return bool(
        np.sqrt(np.mean(misses**2)) < typical and misses.max() < min(furthest, max(share * stroke.size, _UNSEEN))
    )


def _dents(stroke: Stroke) -> int:
    """How often a loop bends inwards. A cloud or a tree's crown may keep close to a circle, but it has many dents."""
    chords = np.diff(paced(stroke.trace, max(_STRIDE * stroke.size, _STRIDE_PIXELS * stroke.pixel)))
    bends = np.angle(chords[1:] * chords[:-1].conj())
    inward = bends * np.sign(bends.sum()) < -_DENT
    return int((inward[1:] & ~inward[:-1]).sum())
