"""A hand that draws with the tools alone, with no window."""

from circline.geometry.board import ANYTHING, Board, Curves
from circline.tools.board_editor import BoardEditor
from circline.tools.events import Device, DeviceReport, PenEventKind, ReportKind


class EditorDriver:
    def __init__(self, tool, *shapes, device=Device.PEN, pixel=4, curves=Curves.STRAIGHTENED, allowance=ANYTHING):
        self.editor, self.device, self.seconds = BoardEditor(), device, 0
        self.editor.load(Board.of(shapes))
        self.editor.tool, self.editor.curves, self.editor.allowance = tool, curves, allowance
        self.editor.set_pixel(pixel)

    @property
    def shapes(self):
        return self.editor.board.shapes

    def send(self, kind, position):
        return self.editor.handle(kind, DeviceReport(self.device, ReportKind.MOVE, position, self.seconds))

    def hold(self, *points):
        self.send(PenEventKind.DOWN, points[0])
        for point in points:
            self.send(PenEventKind.DRAG, point)

    def stroke(self, *points, resting=0):
        self.hold(*points)
        self.seconds += resting
        return self.send(PenEventKind.UP, points[-1])
