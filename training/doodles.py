"""Quick, Draw! doodles: reading them, holding some back, and redrawing them in segments and circles."""

import gzip
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import shapely
from numpy.typing import NDArray

from circline.geometry.shapes import MAX_OBJECTS, MIN_RADIUS, Circle, Segment, Shape, flaw_of

# Which of each word's doodles, in the order of their ids, serve which purpose.
TEST = slice(0, 20)
CALIBRATION = slice(20, 24)
TRAINING = slice(24, None)

# A doodle's grid of 256 goes in the middle of the board, ten times the size.
_SCALE = 10
_CORNER = (720, 220)
_DOT_SIZE = 60

Stroke = NDArray[np.float64]


class Doodle(NamedTuple):
    word: str
    strokes: list[Stroke]
    id: str

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> Self:
        """From one line of Quick, Draw!'s simplified format."""
        strokes = [np.array(stroke[:2], float).T * _SCALE + _CORNER for stroke in record["drawing"]]
        return cls(record["word"], strokes, str(record["key_id"]))


class Style(NamedTuple):
    """One way of making do with segments and circles."""

    tolerance: float
    """How far a segment may stray from the stroke, in board units."""
    roundness: float = 0.0
    """How far a loop may stray from a circle, as a share of the radius, and still become one."""
    squared: bool = False
    """Whether nearly level and nearly upright lines become exactly so, as with a ruler."""


def vocabulary() -> list[str]:
    return Path(__file__).with_name("vocabulary.txt").read_text(encoding="utf-8").splitlines()


def read_doodles(path: Path, words: Sequence[str], part: slice) -> list[Doodle]:
    records = defaultdict(list)
    with gzip.open(path, "rt", encoding="utf-8") as file:
        for record in map(json.loads, file):
            records[record["word"]].append(record)
    return [
        Doodle.of(record)
        for word in words
        for record in sorted(records[word], key=lambda record: str(record["key_id"]))[part]
    ]


def redrawn(doodle: Doodle, style: Style) -> list[list[Shape]]:
    """The legal shapes that stand for each stroke, leaving out strokes of which nothing remains."""
    strokes, room = [], MAX_OBJECTS
    for stroke in doodle.strokes:
        circle = _circle(stroke, style.roundness) if style.roundness else None
        shapes = [circle] if circle else _segments(stroke, style)
        if legal := [shape for shape in shapes if not flaw_of(shape)][:room]:
            strokes.append(legal)
            room -= len(legal)
    return strokes


def _circle(stroke: Stroke, roundness: float) -> Circle | None:
    low, high = stroke.min(axis=0), stroke.max(axis=0)
    middle, size = (low + high) / 2, (high - low).max()
    centre = round(middle[0]), round(middle[1])
    if size < _DOT_SIZE:
        return Circle(centre, max(MIN_RADIUS, round(size / 2)))
    if len(stroke) < 5 or np.hypot(*(stroke[0] - stroke[-1])) > size / 2:
        return None
    # The corners of a square lie on a circle too; the middles of its sides give it away.
    distances = np.hypot(*(np.concatenate([stroke, (stroke[1:] + stroke[:-1]) / 2]) - middle).T)
    radius = distances.mean()
    # Nobody draws a small circle well.
    leeway = roundness * (2 if size < 5 * _DOT_SIZE else 1)
    return Circle(centre, round(radius)) if distances.std() < leeway * radius else None


def _segments(stroke: Stroke, style: Style) -> list[Shape]:
    if len(stroke) < 2:
        return []
    tolerance = min(style.tolerance, np.ptp(stroke, axis=0).max() / 4)
    simple = shapely.simplify(shapely.linestrings(stroke), tolerance, preserve_topology=False)
    corners = shapely.get_coordinates(simple).astype(int).tolist()
    if style.squared:
        for a, b in pairwise(corners):
            for axis in (0, 1):
                if abs(b[axis] - a[axis]) < 0.2 * abs(b[1 - axis] - a[1 - axis]):
                    b[axis] = a[axis]
    return [Segment(tuple(a), tuple(b)) for a, b in pairwise(corners)]
