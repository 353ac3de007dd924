"""When two objects count as one.

Both tests are symmetric. A board on which nothing merges can therefore be rebuilt in any order,
which is what lets an undo put merged lines back.
"""

import math
from itertools import combinations

import shapely

from circline.geometry.shapes import Circle, Segment

TOLERANCE = 12
_MAX_SLOPE = math.tan(math.radians(3))
# Shapely's distances carry rounding, and a gap of exactly the tolerance must still merge.
_REACH = TOLERANCE + 1e-9


def merged(old: Segment, new: Segment) -> Segment | None:
    """The one straight span that replaces both segments, if they are one line."""
    if not _parallel(old, new) or _clear_of_line(old, new):
        return None
    if shapely.distance(*shapely.linestrings([[old.a, old.b], [new.a, new.b]])) > _REACH:
        return None
    ends = sorted({old.a, old.b, new.a, new.b})
    a, b = max(combinations(ends, 2), key=lambda pair: math.dist(*pair))
    if shapely.distance(shapely.points(ends), shapely.linestrings([a, b])).max() > _REACH:
        return None
    # Keeping the older line's direction makes a retraced line equal to what was there.
    return Segment(a, b) if math.dist(a, old.a) < math.dist(a, old.b) else Segment(b, a)


def duplicates(old: Circle, new: Circle) -> bool:
    return math.dist(old.center, new.center) + abs(old.radius - new.radius) <= TOLERANCE


def _parallel(first: Segment, second: Segment) -> bool:
    ux, uy = first.b[0] - first.a[0], first.b[1] - first.a[1]
    vx, vy = second.b[0] - second.a[0], second.b[1] - second.a[1]
    return abs(ux * vy - uy * vx) <= _MAX_SLOPE * abs(ux * vx + uy * vy)


def _clear_of_line(first: Segment, second: Segment) -> bool:
    """Whether the second segment lies wholly to one side of the first one's line, too far off to merge."""
    (ax, ay), (bx, by) = first.a, first.b
    offsets = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in (second.a, second.b)]
    return max(min(offsets), -max(offsets)) > (TOLERANCE + 1) * first.length
