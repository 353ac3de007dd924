"""What the pen has snapped to."""

from enum import StrEnum

from msgspec import Struct

from circline.geometry.shapes import Point


class Catch(StrEnum):
    END = "end"
    CENTRE = "centre"
    MIDPOINT = "midpoint"
    CROSSING = "crossing"
    OUTLINE = "outline"
    EXTENSION = "extension"
    TANGENT = "tangent"
    ANGLE = "angle"


class Snap(Struct, frozen=True):
    point: Point
    """Always a place where ink may lie."""
    catch: Catch | None = None
    degrees: int | None = None
    """The slope from the horizontal, 0 to 90, when it was rounded."""
