"""`circline snap`."""

from argparse import Namespace
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from circline.cli.json_lines import serve
from circline.geometry.board import Board
from circline.geometry.recognition import Straightened, recognise, straighten
from circline.geometry.refusals import StrokeRefusal
from circline.present.pen_notes import REFUSALS

# A pen may stray off the board, but no screen reaches this far.
Coordinate = Annotated[float, Meta(ge=-1_000_000, le=1_000_000)]


class Sample(Struct, array_like=True, forbid_unknown_fields=True):
    x: Coordinate
    y: Coordinate
    milliseconds: float | None = None


class Stroke(Struct):
    points: Annotated[list[Sample], Meta(min_length=1)]


def run(arguments: Namespace) -> int:
    return serve(arguments.file, Stroke, partial(_snap, curves=arguments.curves))


def _snap(stroke: Stroke, *, curves: bool) -> object:
    points = [(sample.x, sample.y) for sample in stroke.points]
    result = straighten(points) if curves else recognise(points)
    if isinstance(result, StrokeRefusal):
        return {"objects": [], "refused": REFUSALS[result]}
    shapes = result.shapes if isinstance(result, Straightened) else result
    board = Board()
    return {"objects": board.apply(board.draw(shapes)).shapes}
