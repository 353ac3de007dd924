"""The whole canvas but its pixels: pen events in, settled edits out.

At most one gesture is open, and the board changes only when none is.
"""

from collections.abc import Callable

from circline.geometry.board import ANYTHING, Allowance, Board, Edit
from circline.geometry.shapes import IllegalDrawingError
from circline.geometry.snapping.index import Index
from circline.geometry.snapping.snapper import Snapper
from circline.tools.construction import CircleStroke, Construction, LineStroke
from circline.tools.eraser import Erasure
from circline.tools.events import Device, Phase, Report
from circline.tools.gesture import SNAP_PIXELS, Aim, Draft, Gesture, Tool
from circline.tools.history import History
from circline.tools.move import grab
from circline.tools.outcome import Outcome
from circline.tools.pen import PenStroke

_REFUSALS_BEFORE_ADVICE = 3


class Drafter:
    def __init__(self) -> None:
        self.tool = Tool.PEN
        self.allowance = ANYTHING
        self.snapping = True
        self.pixel = 4.0
        """Board units in one screen pixel."""
        self.history = History(Board())
        self.gesture: Gesture | None = None
        self._hint = Draft()
        self._between_clicks = False
        self._refusals = 0
        self._indexed = self.board
        self._snapper = Snapper(Index(()))

    @property
    def board(self) -> Board:
        return self.history.board

    @property
    def draft(self) -> Draft:
        """What to show: the open gesture, or else what a hovering pen would catch."""
        return self.gesture.draft if self.gesture else self._hint

    def tool_for(self, report: Report) -> Tool:
        return Tool.ERASER if report.eraser else self.tool

    def handle(self, phase: Phase, report: Report) -> Outcome | None:
        """Returns an outcome when the event ends a gesture."""
        reach = SNAP_PIXELS * self.pixel if self.snapping and not report.free else 0
        aim = Aim(report.position, self.pixel, reach)
        if phase is Phase.CANCEL:
            self.cancel()
        elif phase is Phase.UP:
            return self._lift(report)
        elif phase is Phase.DOWN and not (self._between_clicks and report.device is Device.MOUSE):
            self.cancel()
            self.gesture = self._begin(self.tool_for(report), aim)
        elif self.gesture:
            self.gesture.follow(aim)
        else:
            self._hint = self._hover(self.tool_for(report), aim)
        return None

    def forecast(self) -> Outcome | None:
        """What lifting now would come to. This is the slow part of following the pen."""
        return self._judge(self.gesture.preview()) if self.gesture else None

    def cancel(self) -> None:
        self.gesture, self._hint, self._between_clicks = None, Draft(), False

    def load(self, board: Board) -> None:
        self.cancel()
        self.history = History(board)

    def undo(self) -> Outcome:
        return self._travel(self.history.undo)

    def redo(self) -> Outcome:
        return self._travel(self.history.redo)

    def clear(self) -> Outcome:
        return self._travel(lambda _: self.history.do(Edit(tuple(item.id for item in self.board.items))))

    def _travel(self, step: Callable[[Allowance], Edit]) -> Outcome:
        self.cancel()
        try:
            return Outcome(step(self.allowance))
        except IllegalDrawingError as error:
            return Outcome(refusal=error.flaw)

    def _begin(self, tool: Tool, aim: Aim) -> Gesture | None:
        snapper = self._current_snapper()
        match tool:
            case Tool.PEN:
                return PenStroke(snapper, aim)
            case Tool.LINE:
                return LineStroke(snapper, aim)
            case Tool.CIRCLE:
                return CircleStroke(snapper, aim)
            case Tool.ERASER:
                return Erasure(snapper.index, aim)
            case Tool.MOVE:
                return grab(snapper.index, aim)

    def _hover(self, tool: Tool, aim: Aim) -> Draft:
        if tool in (Tool.ERASER, Tool.MOVE):
            gesture = self._begin(tool, aim)
            return gesture.draft if gesture else Draft()
        snap = self._current_snapper().point(aim.position, aim.reach)
        return Draft(snaps=(snap,) if snap.catch else ())

    def _lift(self, report: Report) -> Outcome | None:
        gesture = self.gesture
        if gesture is None:
            return None
        clicked = isinstance(gesture, Construction) and gesture.tapped and report.device is Device.MOUSE
        if clicked and not self._between_clicks:
            self._between_clicks = True
            return None
        self.cancel()
        draft = gesture.result()
        outcome = self._judge(draft)
        self.history.do(outcome.edit)
        self._refusals = self._refusals + 1 if draft.refusal and isinstance(gesture, PenStroke) else 0
        if self._refusals >= _REFUSALS_BEFORE_ADVICE:
            advice = "Try the Line or Circle tool" if self.allowance.circles else "Try the Line tool"
            return Outcome(refusal=outcome.refusal, advice=advice)
        return outcome

    def _judge(self, draft: Draft) -> Outcome:
        if draft.refusal:
            return Outcome(refusal=draft.refusal)
        try:
            return Outcome(self.board.draw(draft.shapes, removing=draft.removing, allowance=self.allowance))
        except IllegalDrawingError as error:
            return Outcome(refusal=error.flaw)

    def _current_snapper(self) -> Snapper:
        if self._indexed is not self.board:
            self._indexed, self._snapper = self.board, Snapper(Index(self.board.items))
        return self._snapper
