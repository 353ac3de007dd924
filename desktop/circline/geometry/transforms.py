"""Moving, scaling, turning and mirroring objects so that they stay legal. A place is a complex number."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from circline.geometry.shapes import (
    HEIGHT,
    MARGIN,
    MIN_LENGTH,
    MIN_RADIUS,
    WIDTH,
    Circle,
    Point,
    Segment,
    Shape,
    bounds_of_all,
)

ById = Mapping[int, Shape]


def shifted(shapes: ById, shift: Point) -> ById:
    """As far as the edge of the board allows."""
    dx, dy = shift_on_board(shapes.values(), shift)
    return _mapped(shapes, lambda spot: spot + complex(dx, dy))


def scaled_and_turned(shapes: ById, pivot: complex, factor: complex) -> ById:
    """The factor's length scales and its angle turns. The result may be too large for the board."""
    return shifted(_without_stubs(_mapped(shapes, lambda spot: pivot + (spot - pivot) * factor, abs(factor))), (0, 0))


def mirrored(shapes: ById) -> ById:
    left, _, right, _ = bounds_of_all(shapes.values())
    return _mapped(shapes, lambda spot: left + right - spot.conjugate())


def shift_on_board(shapes: Iterable[Shape], wanted: Point) -> Point:
    left, top, right, bottom = bounds_of_all(shapes)
    return (
        min(max(wanted[0], MARGIN - left), WIDTH - MARGIN - right),
        min(max(wanted[1], MARGIN - top), HEIGHT - MARGIN - bottom),
    )


def _mapped(shapes: ById, move: Callable[[complex], complex], scale: float = 1) -> dict[int, Shape]:
    def mapped(shape: Shape) -> Shape:
        if isinstance(shape, Segment):
            return Segment(_point(move(complex(*shape.a))), _point(move(complex(*shape.b))))
        is_dot = shape.radius == MIN_RADIUS
        radius = MIN_RADIUS if is_dot else max(round(shape.radius * scale), MIN_RADIUS)
        return Circle(_point(move(complex(*shape.center))), radius)

    return {id_: mapped(shape) for id_, shape in shapes.items()}


def _without_stubs(shapes: dict[int, Shape]) -> dict[int, Shape]:
    """A side that has become too short shrinks into a corner, so that its outline stays whole. A lone one grows."""
    while True:
        lines = {id_: shape for id_, shape in shapes.items() if isinstance(shape, Segment)}
        shortest = min(lines, key=lambda id_: lines[id_].length, default=None)
        if shortest is None or (stub := lines[shortest]).length >= MIN_LENGTH:
            return shapes
        a, b = complex(*stub.a), complex(*stub.b)
        ends = Counter(end for line in lines.values() for end in (line.a, line.b))
        if ends[stub.a] + ends[stub.b] > (4 if a == b else 2):
            del shapes[shortest]
            corner = _point((a + b) / 2)
            for id_ in lines.keys() - {shortest}:
                shapes[id_] = Segment(*(corner if end in (stub.a, stub.b) else end for end in _ends(lines[id_])))
        else:
            half = ((b - a) / abs(b - a) if a != b else 1) * (MIN_LENGTH / 2 + 1)
            shapes[shortest] = Segment(_point((a + b) / 2 - half), _point((a + b) / 2 + half))


def _ends(line: Segment) -> tuple[Point, Point]:
    return line.a, line.b


def _point(spot: complex) -> Point:
    return round(spot.real), round(spot.imag)
