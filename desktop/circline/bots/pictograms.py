"""What a computer player draws: designs of few lines and circles, a little different each time.

The designs are text files among the resources; `docs/developers/computer-players.md` describes their notation.
"""

import cmath
import math
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, pairwise

from msgspec import Struct

from circline.errors import CirclineError
from circline.geometry.board import Allowance
from circline.geometry.shapes import HEIGHT, MIN_RADIUS, WIDTH, Circle, Point, Segment, Shape, flaw_of
from circline_resources import RESOURCES

MAX_LINES = 15
"""The most lines in a drawing without circles."""

_STAMP = "circline-pictograms 1"
_AXIS = 50
"""Designs lie on a grid of 100 × 100, y down, and are mirrored about its middle."""


class NotationError(CirclineError):
    """A pictogram file cannot be read."""


class Mark(Struct, frozen=True):
    """A line between two places or, with a radius, a circle round one. A place is x + yj."""

    places: tuple[complex, ...]
    radius: float = 0

    def moved(self, move: Callable[[complex], complex], scale: float = 1) -> "Mark":
        return Mark(tuple(map(move, self.places)), self.radius * scale)


Design = tuple[Mark, ...]


def sketch(word: str, rng: random.Random, allowance: Allowance) -> tuple[Shape, ...] | None:
    """The shapes in the order to draw them, or None if no design for the word fits the allowance."""
    for design in designs().get(word.casefold(), ()):
        if _fits(design, allowance):
            shapes = map(_shape, _placed(_wobbled(design, rng), rng))
            return tuple(shape for shape in shapes if not flaw_of(shape))
    return None


@cache
def designs() -> Mapping[str, Sequence[Design]]:
    """Each word's designs, the best first. Words are case-folded."""
    found: dict[str, list[Design]] = {}
    for file in (RESOURCES / "pictograms").iterdir():
        if file.name.endswith(".txt"):
            for word, design in read_designs(file.read_text(encoding="utf-8"), file.name):
                found.setdefault(word.casefold(), []).append(design)
    return found


def read_designs(text: str, file_name: str) -> Iterator[tuple[str, Design]]:
    stamp, _, body = text.partition("\n")
    if stamp != _STAMP:
        raise NotationError(f"{file_name} is not a pictogram file that this Circline can read.")
    for entry in body.replace("\n ", " ").splitlines():
        if entry and not entry.startswith("#"):
            word, _, strokes = entry.partition(":")
            try:
                yield word, _design(strokes)
            except (ValueError, ZeroDivisionError) as error:
                raise NotationError(f"The pictogram of “{word}” in {file_name} has a malformed stroke.") from error


def _design(strokes: str) -> Design:
    parts = [_marks(stroke.split()) for stroke in strokes.split(";")]
    if not all(parts):
        raise ValueError(strokes)
    return tuple(chain.from_iterable(parts))


def _marks(stroke: Sequence[str]) -> list[Mark]:
    match stroke:
        case ["both", *rest]:
            marks = _marks(rest)
            return marks + [mark.moved(_reflected) for mark in marks]
        case ["repeat", times, step, *rest]:
            return [mark.moved((n * _place(step)).__add__) for n in range(int(times)) for mark in _marks(rest)]
        case ["spin", times, hub, *rest]:
            return [mark.moved(_turn(_place(hub), n / int(times))) for n in range(int(times)) for mark in _marks(rest)]
        case ["circle", centre, radius]:
            return [Mark((_place(centre),), float(radius))]
        case ["dot", centre]:
            return [Mark((_place(centre),), 0.8)]
        case ["box", corner, opposite]:
            a, b = _place(corner), _place(opposite)
            return _path([a, complex(b.real, a.imag), b, complex(a.real, b.imag), a])
        case ["arc", centre, radii, start, end, pieces]:
            middle, size, sweep = _place(centre), _place(radii), (int(end) - int(start)) / int(pieces)
            angles = [math.radians(int(start) + n * sweep) for n in range(int(pieces) + 1)]
            return _path([middle + complex(size.real * math.cos(a), size.imag * math.sin(a)) for a in angles])
        case ["loop", first, *rest]:
            return _path([*map(_place, [first, *rest, first])])
        case ["mirror", first, *rest]:
            half = [*map(_place, [first, *rest])]
            return _path([*half, *(_reflected(place) for place in reversed(half))])
        case [_, _, *_]:
            return _path([*map(_place, stroke)])
    raise ValueError(stroke)


def _place(text: str) -> complex:
    x, y = text.split(",")
    return complex(float(x), float(y))


def _path(places: Sequence[complex]) -> list[Mark]:
    return [Mark((a, b)) for a, b in pairwise(places) if a != b]


def _reflected(place: complex) -> complex:
    return 2 * _AXIS - place.conjugate()


def _turn(hub: complex, turns: float) -> Callable[[complex], complex]:
    return lambda place: hub + (place - hub) * cmath.rect(1, turns * math.tau)


def _fits(design: Design, allowance: Allowance) -> bool:
    if allowance.circles:
        return len(design) <= allowance.objects
    return len(design) <= min(allowance.objects, MAX_LINES) and not any(mark.radius for mark in design)


def _wobbled(design: Design, rng: random.Random) -> Design:
    """The whole design is warped together, so lines that met still meet."""
    tilt = cmath.rect(1, rng.uniform(-0.05, 0.05))
    stretch = rng.uniform(0.97, 1.03) * rng.choice((-1, 1))
    across, down = (rng.uniform(0, math.tau) for _ in range(2))

    def warp(place: complex) -> complex:
        ripple = complex(math.sin(place.imag / 22 + across), math.sin(place.real / 22 + down))
        return (complex(place.real * stretch, place.imag) + 0.8 * ripple) * tilt

    return tuple(mark.moved(warp) for mark in design)


def _placed(design: Design, rng: random.Random) -> Design:
    """Enlarged to fill much of the board, and somewhere near its middle."""
    xs = [place.real + side * mark.radius for mark in design for place in mark.places for side in (-1, 1)]
    ys = [place.imag + side * mark.radius for mark in design for place in mark.places for side in (-1, 1)]
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    scale = rng.uniform(0.7, 0.9) / max(width / WIDTH, height / HEIGHT)
    left = (WIDTH - width * scale) * rng.uniform(0.3, 0.7)
    top = (HEIGHT - height * scale) * rng.uniform(0.3, 0.7)
    shift = complex(left, top) - complex(min(xs), min(ys)) * scale
    return tuple(mark.moved(lambda place: place * scale + shift, scale) for mark in design)


def _shape(mark: Mark) -> Shape:
    points: list[Point] = [(round(place.real), round(place.imag)) for place in mark.places]
    return Circle(points[0], max(round(mark.radius), MIN_RADIUS)) if mark.radius else Segment(*points)
