"""Which objects were drawn in one stroke, so that they are picked up together.

A board does not store this. It is remembered by shape rather than by id, so undo and redo need not keep it in step.
"""

from collections.abc import Iterable
from itertools import count

from circline.geometry.board import Board, Item
from circline.geometry.shapes import Shape
from circline.geometry.snapping.fitting import chains_in
from circline.tools.gesture import Draft


class Strokes:
    def __init__(self, board: Board) -> None:
        """On a board that was loaded, lines that follow one another end to end pass for one stroke."""
        self._numbers: dict[Shape, int] = {}
        self._next_number = count()
        for chain in chains_in(board.shapes):
            self._add(chain)

    def drawn_with(self, item: Item, items: Iterable[Item]) -> list[Item]:
        number = self._numbers.get(item.shape)
        return [item] if number is None else [each for each in items if self._numbers.get(each.shape) == number]

    def remember(self, draft: Draft, board: Board) -> None:
        """Called with the board that the draft is about to change."""
        if not draft.sources:
            self._add(draft.shapes)
            return
        old = {item.id: self._numbers.get(item.shape) for item in board.items}
        # What is moved stays in its stroke, and a copy of a stroke is a new one.
        new = {n: n if draft.removing else next(self._next_number) for n in set(old.values()) if n is not None}
        for shape, source in zip(draft.shapes, draft.sources, strict=True):
            if (number := old[source]) is not None:
                self._numbers[shape] = new[number]

    def _add(self, shapes: Iterable[Shape]) -> None:
        self._numbers |= dict.fromkeys(shapes, next(self._next_number))
