"""What a draft would do to a board."""

from msgspec.structs import replace

from circline.geometry.board import Allowance, Board
from circline.geometry.shapes import Flaw, IllegalDrawingError
from circline.tools.gesture import Draft
from circline.tools.gesture_result import GestureResult, Remark


def judge(draft: Draft, board: Board, allowance: Allowance) -> GestureResult:
    if draft.refusal:
        return GestureResult(refusal=draft.refusal)
    try:
        # With no limit on objects, so that a refusal can name the cost.
        limitless = replace(allowance, objects=board.count + len(draft.shapes))
        result = GestureResult(board.draw(draft.shapes, removing=draft.removing, allowance=limitless))
    except IllegalDrawingError as error:
        return GestureResult(refusal=error.flaw)
    objects_left = max(allowance.objects - board.count, 0)
    if result.cost > objects_left:
        return GestureResult(refusal=Remark.TOO_COSTLY if objects_left else Flaw.FULL, refused_cost=result.cost)
    if draft.shapes and not result.edit:
        return GestureResult(refusal=Remark.ALREADY_THERE)
    return replace(result, is_offer=draft.is_offer and result.cost > 0)
