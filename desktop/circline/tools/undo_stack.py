"""A board with the edits that undo and redo its changes."""

from collections import deque

from circline.geometry.board import Allowance, Board, Edit

_DEPTH = 1000


class UndoStack:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._undos: deque[Edit] = deque(maxlen=_DEPTH)
        self._redos: deque[Edit] = deque()

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def can_redo(self) -> bool:
        return bool(self._redos)

    def do(self, edit: Edit) -> Edit:
        """Apply a settled edit. One that changes nothing leaves nothing to undo."""
        if edit:
            self._redos.clear()
            self._apply(edit, self._undos)
        return edit

    def undo(self, allowance: Allowance) -> Edit:
        return self._step(self._undos, self._redos, allowance)

    def redo(self, allowance: Allowance) -> Edit:
        return self._step(self._redos, self._undos, allowance)

    def _step(self, source: deque[Edit], way_back: deque[Edit], allowance: Allowance) -> Edit:
        if not source:
            return Edit()
        # The allowance may have shrunk since.
        edit = self.board.settle(source[-1], allowance)
        source.pop()
        self._apply(edit, way_back)
        return edit

    def _apply(self, edit: Edit, way_back: deque[Edit]) -> None:
        way_back.append(self.board.reverse(edit))
        self.board = self.board.apply(edit)
