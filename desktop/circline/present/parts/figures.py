"""The illustrations of How to play: a few kinds of figure, placed on a picture of a fixed size."""

from circline.geometry.shapes import Shape
from circline.present.parts.controls import Part, Tone

PICTURE_SIZE = 260, 190

Box = tuple[float, float, float, float]
"""Left, top, width and height."""


def square(x: float, y: float, side: float) -> Box:
    return x - side / 2, y - side / 2, side, side


class Chip(Part, frozen=True):
    box: Box
    text: str
    lit: bool = False


class Coin(Part, frozen=True):
    box: Box
    text: str


class Badge(Part, frozen=True):
    box: Box
    mark: int


class Tick(Part, frozen=True):
    box: Box
    right: bool


class Symbol(Part, frozen=True):
    box: Box
    icon: str
    tone: Tone
    on_paper: bool = False


class Numeral(Part, frozen=True):
    box: Box
    text: str


class Sketch(Part, frozen=True):
    box: Box
    shapes: tuple[Shape, ...]
    lit: bool = False


class Back(Part, frozen=True):
    """A board that lies face down, with its count in a player's colour."""

    box: Box
    count: int
    mark: int


class Die(Part, frozen=True):
    box: Box
    face: int


class Sheep(Part, frozen=True):
    box: Box


Figure = Chip | Coin | Badge | Tick | Symbol | Numeral | Sketch | Back | Die | Sheep


class Lesson(Part, frozen=True):
    """One panel of How to play."""

    title: str
    text: str
    figures: tuple[Figure, ...]
