"""What a draft would do to a board, and so what lifting the pen would do."""

from msgspec import Struct
from msgspec.structs import replace

from circline.geometry.board import Allowance, Board
from circline.geometry.shapes import Flaw, IllegalDrawingError
from circline.tools.gesture import Draft, Gesture
from circline.tools.gesture_result import GestureResult, Remark


class Forecast(Struct, frozen=True):
    """An open gesture as it was at one moment. Working it out is the slow part of following the pen."""

    gesture: Gesture
    copy: Gesture
    board: Board
    allowance: Allowance
    seconds: float

    def work_out(self) -> GestureResult:
        """Any thread may call this, while the gesture goes on."""
        return judge(self.copy.accepted_if_held(self.copy.preview(), self.seconds), self.board, self.allowance)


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
