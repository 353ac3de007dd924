"""An avatar on its badge. It is enlarged to fill the disc, wherever on the board it was drawn."""

import math

from circline.geometry.shapes import Circle, bounds_of_all
from circline.present.style.icons import GRID, Ring, Stroke
from circline.room.model.avatar import Avatar, shapes_in

_REACH = 9.6
"""How far from the badge's centre the ink may go, on the icons' grid."""


def avatar_strokes(avatar: Avatar) -> list[Stroke]:
    """As an icon. The avatar must not be empty."""
    shapes = shapes_in(avatar)
    left, top, right, bottom = bounds_of_all(shapes)
    centre = (left + right) / 2, (top + bottom) / 2
    reach = max(
        math.dist(centre, each.center) + each.radius
        if isinstance(each, Circle)
        else max(math.dist(centre, each.a), math.dist(centre, each.b))
        for each in shapes
    )
    scale = _REACH / max(reach, 1)

    def placed(x: float, y: float) -> tuple[float, float]:
        return round(GRID / 2 + (x - centre[0]) * scale, 2), round(GRID / 2 + (y - centre[1]) * scale, 2)

    return [
        Ring(*placed(*each.center), round(each.radius * scale, 2))
        if isinstance(each, Circle)
        else [placed(*each.a), placed(*each.b)]
        for each in shapes
    ]
