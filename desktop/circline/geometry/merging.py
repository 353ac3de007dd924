"""When two objects count as one.

Both tests are symmetric. A board on which nothing merges can therefore be rebuilt in any order,
which is what lets an undo put merged lines back.
"""

import math
from collections.abc import Mapping
from itertools import combinations

from circline.geometry.shapes import Circle, Segment, Shape

TOLERANCE = 12
_MAX_SLOPE = math.tan(math.radians(3))
# Shapely's distances carry rounding, and a gap of exactly the tolerance must still merge.
_REACH = TOLERANCE + 1e-9


def merged(old: Segment, new: Segment) -> Segment | None:
    """The one straight span that replaces both segments, if they are one line."""
    if not parallels({0: old}, new) or _clear_of_line(old, new):
        return None
    # Shapely and numpy take as long to import as Qt does, and the home screen needs neither.
    import shapely

    if shapely.distance(*shapely.linestrings([[old.a, old.b], [new.a, new.b]])) > _REACH:
        return None
    ends = sorted({old.a, old.b, new.a, new.b})
    a, b = max(combinations(ends, 2), key=lambda pair: math.dist(*pair))
    if shapely.distance(shapely.points(ends), shapely.linestrings([a, b])).max() > _REACH:
        return None
    # Keeping the older line's direction makes a retraced line equal to what was there.
    return Segment(a, b) if math.dist(a, old.a) < math.dist(a, old.b) else Segment(b, a)


def parallels(shapes: Mapping[int, Shape], line: Segment) -> list[tuple[int, Segment]]:
    """The segments that run the line's way, with their ids. It can merge with no others, and they are quickly found."""
    ux, uy = line.b[0] - line.a[0], line.b[1] - line.a[1]
    found = []
    for id_, shape in shapes.items():
        if isinstance(shape, Segment):
            (ax, ay), (bx, by) = shape.a, shape.b
            vx, vy = bx - ax, by - ay
            if abs(ux * vy - uy * vx) <= _MAX_SLOPE * abs(ux * vx + uy * vy):
                found.append((id_, shape))
    return found


def duplicates(old: Circle, new: Circle) -> bool:
    return math.dist(old.center, new.center) + abs(old.radius - new.radius) <= TOLERANCE


def _clear_of_line(first: Segment, second: Segment) -> bool:
    """Whether the second segment lies wholly to one side of the first one's line, too far off to merge."""
    (ax, ay), (bx, by) = first.a, first.b
    offsets = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in (second.a, second.b)]
    return max(min(offsets), -max(offsets)) > (TOLERANCE + 1) * first.length
