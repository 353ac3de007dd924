"""`circline count`."""

from argparse import Namespace

from msgspec import Struct

from circline.cli.json_lines import serve
from circline.errors import CirclineError
from circline.geometry.board import Board
from circline.geometry.shapes import IllegalDrawingError, Shape
from circline.present.pen_notes import REFUSALS


class Drawing(Struct):
    objects: list[Shape]

    def board(self) -> Board:
        board = Board()
        for number, shape in enumerate(self.objects, 1):
            try:
                board = board.apply(board.draw([shape]))
            except IllegalDrawingError as error:
                raise CirclineError(f"Object {number}: {REFUSALS[error.flaw]}") from error
        return board


def run(arguments: Namespace) -> int:
    return serve(arguments.file, Drawing, _count)


def _count(drawing: Drawing) -> object:
    board = drawing.board()
    return {"count": board.count, "segments": board.segments, "circles": board.circles, "objects": board.shapes}
