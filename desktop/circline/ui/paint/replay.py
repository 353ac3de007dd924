"""A drawing played back stroke by stroke. Every stroke takes the same time, so pauses for thought are left out."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from circline.geometry.board import Board, Edit
from circline.geometry.shapes import Circle, Point, Segment, Shape
from circline.ui.paint.shapes import paint_shapes

_CHORDS = 64


def paint_replay(painter: QPainter, rect: QRectF, history: Sequence[Edit], progress: float) -> None:
    """`progress` runs from 0, an empty board, to 1, the finished drawing."""
    paint_shapes(painter, rect, ink_at(history, progress))


def strokes_in(*edits: Edit) -> int:
    """An erasure takes as long as one object."""
    return sum(max(len(edit.added), 1) for edit in edits)


def ink_at(history: Sequence[Edit], progress: float) -> list[Shape]:
    """Only for painting: a circle under way is a run of short chords."""
    strokes_left = min(max(progress, 0), 1) * strokes_in(*history)
    for number, edit in enumerate(history):
        strokes = strokes_in(edit)
        if strokes_left < strokes:
            drawn = [item.shape for item in edit.added[: int(strokes_left)]]
            under_way = [item.shape for item in edit.added[int(strokes_left) :][:1]]
            board = Board.after(history[:number])
            return [*board.shapes, *drawn, *(part for shape in under_way for part in _part_of(shape, strokes_left % 1))]
        strokes_left -= strokes
    return list(Board.after(history).shapes)


def _part_of(shape: Shape, share: float) -> Iterator[Segment]:
    if isinstance(shape, Circle):
        angles = (math.tau * (n / _CHORDS - 0.25) for n in range(int(share * _CHORDS) + 1))
        yield from (Segment(a, b) for a, b in pairwise(_on_circle(shape, angle) for angle in angles))
    elif share:
        (ax, ay), (bx, by) = shape.a, shape.b
        yield Segment(shape.a, (round(ax + (bx - ax) * share), round(ay + (by - ay) * share)))


def _on_circle(circle: Circle, angle: float) -> Point:
    x, y = circle.center
    return round(x + circle.radius * math.cos(angle)), round(y + circle.radius * math.sin(angle))
