"""Whether a stroke's clean reading still looks like its ink.

People draw what they mean as a circle very loosely, and the same loop may be meant as a body or a pond. The limits
sit where real single circles and the loops of real doodles part best.
"""

import numpy as np

from circline.geometry.recognition.bending import dents_of
from circline.geometry.recognition.placing import is_on_board
from circline.geometry.recognition.stroke import Stroke
from circline.geometry.recognition.trace import distances_to_sides
from circline.geometry.shapes import MIN_RADIUS, Circle, Segment, Shape

_OVAL_BY_SIZE = {500: 1.75, 1200: 1.5}  # A loop's long axis over its short one.
_SMALLEST_OVAL_PIXELS = 22  # Nobody draws a smaller circle well.
_SMALLEST_OVAL = 110

_MOST_DENTS = 2  # A circle may have one at each end. A cloud or a tree's crown has more.

# How far ink may be from the shapes: typically and at most in board units, and at most as a share of its size.
_CIRCLE_LIMITS = (118, 300, 0.25)
_SIDE_LIMITS = (95, 200, 0.16)
_UNSEEN = 40  # No smaller miss changes the look.


def looks_like(shapes: tuple[Shape, ...], stroke: Stroke) -> bool:
    first = shapes[0]
    if isinstance(first, Circle):
        if first.radius == MIN_RADIUS or stroke.size < max(_SMALLEST_OVAL, _SMALLEST_OVAL_PIXELS * stroke.pixel):
            return True
        oval = np.interp(stroke.size, list(_OVAL_BY_SIZE), list(_OVAL_BY_SIZE.values()))
        if stroke.orbit.aspect > oval or dents_of(stroke) > _MOST_DENTS:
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
