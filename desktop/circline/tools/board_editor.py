"""All of the canvas's behaviour except painting: it takes pen events, and returns settled edits.

At most one gesture is open, and the board changes only when none is. Between gestures there may be a selection,
with Move, or a curve on offer, with the Pen.
"""

import math
from collections.abc import Callable, Collection

from msgspec import Struct
from msgspec.structs import replace

from circline.geometry.board import ANYTHING, Allowance, Board, Curves, Edit
from circline.geometry.shapes import IllegalDrawingError
from circline.geometry.snapping.index import Index
from circline.geometry.snapping.snapper import Snapper
from circline.steps import Steps
from circline.tools.construction import CircleStroke, Construction, LineStroke
from circline.tools.eraser import Erasure
from circline.tools.events import Device, DeviceReport, PenEventKind
from circline.tools.gesture import SNAP_PIXELS, Aim, Draft, Gesture, Tool
from circline.tools.gesture_result import Advice, GestureResult, Remark
from circline.tools.judging import judge
from circline.tools.move import grab
from circline.tools.pen import PenRules, PenStroke
from circline.tools.selection import Lasso, SelectedObjects
from circline.tools.strokes import Strokes
from circline.tools.undo_stack import UndoStack

_REFUSALS_BEFORE_ADVICE = 3
_SKID_PIXELS = 8
"""A hurried tap slides further than a careful one."""


class CurveOffer(Struct, frozen=True):
    draft: Draft
    cost: int


class BoardEditor:
    def __init__(self) -> None:
        self.allowance = ANYTHING
        self.curves = Curves.STRAIGHTENED
        self.snapping = True
        self.pixel = 4.0
        """Board units in one screen pixel."""
        self.undo_stack = UndoStack(Board())
        self.gesture: Gesture | None = None
        self.offer: CurveOffer | None = None
        self.selection: SelectedObjects | None = None
        self._tool = Tool.PEN
        self._strokes = Strokes(self.board)
        self._hint = Draft()
        self._landing = Aim((0, 0), self.pixel, 0, 0)
        """Where the pen last came down."""
        self._awaits_second_tap = False
        self._last_was_refused = False
        self._refusals = 0
        self._indexed = self.board
        self._snapper = Snapper(Index(()))

    @property
    def board(self) -> Board:
        return self.undo_stack.board

    @property
    def tool(self) -> Tool:
        return self._tool

    @tool.setter
    def tool(self, tool: Tool) -> None:
        if tool is not self._tool:
            self.reset()
        self._tool = tool

    @property
    def draft(self) -> Draft:
        """What to show: the offer, the open gesture, the selection, or else what a hovering pen would catch."""
        shown = self.offer or self.gesture or self.selection
        return shown.draft if shown else self._hint

    @property
    def objects_left(self) -> int:
        return max(self.allowance.objects - self.board.count, 0)

    @property
    def can_undo(self) -> bool:
        return self.undo_stack.can_undo or self.offer is not None

    @property
    def awaits_second_tap(self) -> bool:
        return self._awaits_second_tap

    def tool_for(self, report: DeviceReport) -> Tool:
        """Many pens have no eraser end, so the side button stands in for it."""
        return Tool.ERASER if report.eraser or (report.barrel and report.device is Device.PEN) else self.tool

    def handle(self, kind: PenEventKind, report: DeviceReport) -> GestureResult | None:
        """Returns a result when the event ends a gesture."""
        reach = SNAP_PIXELS * self.pixel if self.snapping and not report.free else 0
        aim = Aim(report.position, self.pixel, reach, report.seconds)
        match kind:
            case PenEventKind.CANCEL:
                self.cancel()
            case PenEventKind.UP:
                return self._lift(report)
            case PenEventKind.DOWN:
                self._land(self.tool_for(report), aim)
            case PenEventKind.DRAG if self.gesture:
                self._drag(self.gesture, report.device, aim)
            case _ if self.gesture:
                self.gesture.follow(aim)
            case _:
                self._hint = self._hover(self.tool_for(report), aim)
        return None

    def forecast(self, now: float) -> Steps[GestureResult | None]:
        """The result if the pen lifted now. This is the slow part of following the pen.

        The pen may go on between the steps. There is no result if its gesture ends meanwhile.
        """
        if (gesture := self.gesture) is None or self.offer:
            return None
        draft = gesture.accepted_if_held((yield from gesture.preview()), now)
        return judge(draft, self.board, self.allowance) if gesture is self.gesture else None

    def cancel(self) -> None:
        """Drop the open gesture."""
        self.gesture, self._hint, self._awaits_second_tap = None, Draft(), False

    def reset(self) -> None:
        """Drop the open gesture, the offer and the selection."""
        self.cancel()
        self.offer = self.selection = None

    def load(self, board: Board) -> None:
        self.reset()
        self.undo_stack, self._strokes, self._last_was_refused = UndoStack(board), Strokes(board), False

    def set_pixel(self, pixel: float) -> None:
        self.pixel = pixel
        self.selection = self.selection and SelectedObjects(self.selection.items, pixel)

    def take_offer(self) -> GestureResult:
        offer = self.offer
        self.reset()
        return self._commit(replace(offer.draft, is_offer=False)) if offer else GestureResult()

    def undo(self) -> GestureResult:
        """After an offer or a refusal the player means that stroke, and not the good one before it."""
        if self.offer:
            self.reset()
            return GestureResult()
        if self._last_was_refused:
            self._last_was_refused = False
            return GestureResult(refusal=Remark.NEVER_DRAWN)
        return self._travel(self.undo_stack.undo)

    def redo(self) -> GestureResult:
        return self._travel(self.undo_stack.redo)

    def clear(self) -> GestureResult:
        return self._travel(lambda _: self.undo_stack.do(Edit(tuple(item.id for item in self.board.items))))

    def mirror_selection(self) -> GestureResult:
        return self._commit(self.selection.mirrored()) if self.selection else GestureResult()

    def delete_selection(self) -> GestureResult:
        return self._commit(self.selection.deleted()) if self.selection else GestureResult()

    def duplicate_selection(self) -> GestureResult:
        if self.selection is None:
            return GestureResult()
        # The copy that costs most is the one that merges least with what is there.
        costs = {copy: judge(copy, self.board, self.allowance) for copy in self.selection.copies()}
        return self._commit(max(costs, key=lambda copy: costs[copy].cost or costs[copy].refused_cost))

    def _travel(self, step: Callable[[Allowance], Edit]) -> GestureResult:
        self.reset()
        self._last_was_refused = False
        try:
            return GestureResult(step(self.allowance))
        except IllegalDrawingError as error:
            return GestureResult(refusal=error.flaw)

    def _land(self, tool: Tool, aim: Aim) -> None:
        self._landing = aim
        if tool is not self.tool:
            self.reset()
        if self.gesture and self._awaits_second_tap:
            self.gesture.follow(aim)
        else:
            self.cancel()
            self.gesture = self._begin(tool, aim)

    def _drag(self, gesture: Gesture, device: Device, aim: Aim) -> None:
        if math.dist(aim.position, self._landing.position) > _SKID_PIXELS * aim.pixel:
            self.offer = None
            if self._awaits_second_tap and device is not Device.MOUSE:
                # The first tap was a slip, and this drag is a line of its own.
                self.cancel()
                gesture = self.gesture = self._begin(self.tool, self._landing)
        gesture.follow(aim)

    def _begin(self, tool: Tool, aim: Aim) -> Gesture:
        snapper = self._current_snapper()
        match tool:
            case Tool.PEN:
                return PenStroke(snapper, aim, PenRules(self.curves, self.allowance.circles, self.objects_left))
            case Tool.LINE:
                return LineStroke(snapper, aim)
            case Tool.CIRCLE:
                return CircleStroke(snapper, aim)
            case Tool.ERASER:
                return Erasure(snapper.index, aim)
            case Tool.MOVE:
                if self.selection and (drag := self.selection.grab(snapper.index, aim)):
                    return drag
                self.selection = None
                return grab(snapper.index, self._strokes, aim) or Lasso(snapper.index, aim)

    def _hover(self, tool: Tool, aim: Aim) -> Draft:
        if self.offer or self.selection:
            return Draft()
        if tool in (Tool.ERASER, Tool.MOVE):
            return self._begin(tool, aim).draft
        snap = self._current_snapper().point(aim.position, aim.reach)
        return Draft(snaps=(snap,) if snap.catch else ())

    def _lift(self, report: DeviceReport) -> GestureResult | None:
        gesture = self.gesture
        if gesture is None:
            return None
        if self.offer:
            return self.take_offer()
        if (
            isinstance(gesture, Construction)
            and gesture.wants_second_tap(report.device)
            and not self._awaits_second_tap
        ):
            self._awaits_second_tap = True
            return None
        self.cancel()
        draft = gesture.accepted_if_held(gesture.result(), report.seconds)
        result = self._commit(draft)
        is_misread = isinstance(gesture, PenStroke) and draft.refusal and not isinstance(draft.refusal, Remark)
        self._refusals = self._refusals + 1 if is_misread else 0
        if self._refusals >= _REFUSALS_BEFORE_ADVICE:
            advice = Advice.LINE_OR_CIRCLE_TOOL if self.allowance.circles else Advice.LINE_TOOL
            return replace(result, advice=advice)
        return result

    def _commit(self, draft: Draft) -> GestureResult:
        result = judge(draft, self.board, self.allowance)
        self._last_was_refused = bool(result.refusal)
        if result.is_offer:
            self.offer = CurveOffer(draft, result.cost)
            return GestureResult()
        if result.edit:
            self._strokes.remember(draft, self.board)
            self.undo_stack.do(result.edit)
        if draft.selecting is not None:
            self._select(draft.selecting)
        elif self.selection and result.edit:
            self._select([item.id for item in result.edit.added])
        return result

    def _select(self, ids: Collection[int]) -> None:
        items = [item for item in self.board.items if item.id in ids]
        self.selection = SelectedObjects(items, self.pixel) if items else None

    def _current_snapper(self) -> Snapper:
        if self._indexed is not self.board:
            self._indexed, self._snapper = self.board, Snapper(Index(self.board.items))
        return self._snapper
