"""A page with my own board, which the pen changes at once and the host corrects if it must."""

from circline.geometry.board import Edit
from circline.tools.gesture import Tool
from circline.ui.canvas.drawing_area import DrawingArea
from circline.ui.room.handle import RoomHandle
from circline.ui.room.page import PlayPage, V


class DrawingPage(PlayPage[V]):
    def __init__(self, room: RoomHandle, *, gap: float = 8) -> None:
        super().__init__(room, gap=gap)
        self.drawing_area = DrawingArea(room.shell.settings)
        room_state = room.snapshot.room_state
        self.drawing_area.set_allowance(room_state.rules.allowance)
        self.drawing_area.set_curves(room_state.rules.curves_under((room_state.match or room_state).options))
        self.drawing_area.canvas.choose(room.tool)
        self.drawing_area.edited.connect(self._send_edit)
        self.drawing_area.previewed.connect(room.session.hover)

    def may_draw(self) -> bool:
        return self.stage.may_draw and self.room.snapshot.scene.hold is None

    def refresh(self) -> None:
        self.drawing_area.set_locked(not self.may_draw())

    def refresh_boards(self) -> None:
        self.room.moves.correct(self.drawing_area, self.room.snapshot)

    def note(self, text: str) -> None:
        self.drawing_area.note(text)

    def _send_edit(self, edit: Edit) -> None:
        self.send(edit)
        if (tool := self.drawing_area.canvas.editor.tool) in (Tool.PEN, Tool.LINE):
            self.room.tool = tool
