"""A page with my own board, which the pen changes at once and the host corrects if it must."""

from circline.geometry.board import Edit
from circline.tools.gesture import Tool
from circline.ui.canvas.easel import Easel
from circline.ui.room.handle import Room
from circline.ui.room.page import PlayPage, V


class DrawingPage(PlayPage[V]):
    def __init__(self, room: Room, *, gap: float = 8) -> None:
        super().__init__(room, gap=gap)
        self.easel = Easel(room.shell.settings)
        record = room.snapshot.record
        self.easel.set_allowance(record.rules.allowance)
        self.easel.set_curves(record.rules.curves_under((record.match or record).options))
        self.easel.canvas.choose(room.tool)
        self.easel.edited.connect(self._send_edit)
        self.easel.previewed.connect(room.visit.hover)

    def may_draw(self) -> bool:
        return self.stage.may_draw and self.room.snapshot.scene.hold is None

    def refresh(self) -> None:
        self.easel.set_locked(not self.may_draw())

    def refresh_boards(self) -> None:
        snapshot = self.room.snapshot
        # A snapshot from before my latest stroke would take that stroke back.
        if snapshot.me is not None and snapshot.submitted == self.room.submitted:
            board = snapshot.board(snapshot.me)
            if board != self.easel.board:
                self.easel.load(board)

    def note(self, text: str) -> None:
        self.easel.note(text)

    def _send_edit(self, edit: Edit) -> None:
        self.send(edit)
        if (tool := self.easel.canvas.drafter.tool) in (Tool.PEN, Tool.LINE):
            self.room.tool = tool
