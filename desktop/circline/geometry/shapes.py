"""The only two things that can be drawn, and what makes one legal.

This module imports nothing heavy, so that messages and files can be read without Shapely. A game holds very
many shapes and edits, and none can be in a cycle, so the garbage collector is told to pass them by.
"""

import math
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from circline.errors import CirclineError

WIDTH, HEIGHT = 4000, 3000
INK_WIDTH = 24
MARGIN = INK_WIDTH // 2
MIN_LENGTH = 48
MIN_RADIUS = 12
MAX_OBJECTS = 200

Point = tuple[int, int]
Position = tuple[float, float]
"""A place on the board before it is rounded to a `Point`."""
Box = tuple[int, int, int, int]
"""Left, top, right and bottom."""


class Segment(Struct, frozen=True, tag="segment", gc=False):
    a: Point
    b: Point

    @property
    def length(self) -> float:
        return math.dist(self.a, self.b)


class Circle(Struct, frozen=True, tag="circle", gc=False):
    center: Point
    radius: int

    @property
    def length(self) -> float:
        return math.tau * self.radius


Shape = Segment | Circle


class Flaw(StrEnum):
    """Why a board cannot take a shape or an edit."""

    OFF_BOARD = "ink-off-board"
    TOO_SHORT = "line-too-short"
    TOO_SMALL = "circle-too-small"
    NO_CIRCLES = "no-circles"
    FULL = "board-full"
    OUT_OF_STEP = "out-of-step"
    """The edit was made for another state of the board."""


class IllegalDrawingError(CirclineError):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


def bounds(shape: Shape) -> Box:
    """The box round the shape's centre line."""
    if isinstance(shape, Circle):
        (x, y), radius = shape.center, shape.radius
        return x - radius, y - radius, x + radius, y + radius
    (ax, ay), (bx, by) = shape.a, shape.b
    return min(ax, bx), min(ay, by), max(ax, bx), max(ay, by)


def bounds_of_all(shapes: Iterable[Shape]) -> Box:
    lefts, tops, rights, bottoms = zip(*map(bounds, shapes), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def flaw_of(shape: Shape) -> Flaw | None:
    if isinstance(shape, Circle) and shape.radius < MIN_RADIUS:
        return Flaw.TOO_SMALL
    left, top, right, bottom = bounds(shape)
    if left < MARGIN or top < MARGIN or right > WIDTH - MARGIN or bottom > HEIGHT - MARGIN:
        return Flaw.OFF_BOARD
    if isinstance(shape, Segment) and shape.length < MIN_LENGTH:
        return Flaw.TOO_SHORT
    return None


def point_on_board(position: Position, inset: int = 0) -> Point:
    """The nearest point where ink may lie, at least `inset` further from every edge."""
    edge = MARGIN + inset
    x, y = round(position[0]), round(position[1])
    if edge <= x <= WIDTH - edge and edge <= y <= HEIGHT - edge:
        return x, y
    return min(max(x, edge), WIDTH - edge), min(max(y, edge), HEIGHT - edge)
