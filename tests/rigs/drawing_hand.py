"""A hand that draws with the tools alone, with no window."""

from circline.geometry.board import ANYTHING, Board, Curves
from circline.tools.drafter import Drafter
from circline.tools.events import Change, Device, Phase, Report


class Hand:
    def __init__(self, tool, *shapes, device=Device.PEN, pixel=4, curves=Curves.STRAIGHTENED, allowance=ANYTHING):
        self.drafter, self.device, self.seconds = Drafter(), device, 0
        self.drafter.load(Board.of(shapes))
        self.drafter.tool, self.drafter.curves, self.drafter.allowance = tool, curves, allowance
        self.drafter.set_pixel(pixel)

    @property
    def shapes(self):
        return self.drafter.board.shapes

    def send(self, phase, position):
        return self.drafter.handle(phase, Report(self.device, Change.MOVE, position, self.seconds))

    def hold(self, *points):
        self.send(Phase.DOWN, points[0])
        for point in points:
            self.send(Phase.DRAG, point)

    def stroke(self, *points, resting=0):
        self.hold(*points)
        self.seconds += resting
        return self.send(Phase.UP, points[-1])
