"""My own board, which the pen changes at once and the host corrects if it must."""

from circline.geometry.board import Edit
from circline.present.parts.boards import MyBoard, ObjectCount
from circline.tools.gesture import Tool
from circline.ui.canvas.count_label import CountLabel, LargeCount
from circline.ui.canvas.drawing_area import DrawingArea
from circline.ui.kit.box import Column
from circline.ui.room.context import PageContext, Shows


class MyBoardWidget(Shows[MyBoard], DrawingArea):
    def __init__(self, context: PageContext, part: MyBoard) -> None:
        room = context.room
        DrawingArea.__init__(self, room.app_window.settings)
        self.begin(context, part)
        self.canvas.choose(room.tool)
        self.edited.connect(self._send_edit)
        self.previewed.connect(room.session.hover)
        context.ink_changed.connect(self._take_corrections)
        context.my_board = self
        self._take_corrections()

    def refresh(self, before: MyBoard | None) -> None:
        self.set_allowance(self.part.allowance)
        self.set_curves(self.part.curves)
        self.set_locked(self.part.locked)

    def _take_corrections(self) -> None:
        self.context.room.moves.correct(self, self.context.room.snapshot)

    def _send_edit(self, edit: Edit) -> None:
        room = self.context.room
        room.submit(self.part.board.round, edit)
        self.context.guard.restart()
        if (tool := self.canvas.editor.tool) in (Tool.PEN, Tool.LINE):
            room.tool = tool


class CountWidget(Shows[ObjectCount], Column):
    def __init__(self, context: PageContext, part: ObjectCount, size: float = 22) -> None:
        board = context.my_board
        assert board is not None
        Column.__init__(self, LargeCount(board) if part.in_full else CountLabel(board, size))
        self.begin(context, part)

    def refresh(self, before: ObjectCount | None) -> None:
        """The count follows the pen by itself."""
