"""The few words that are shown by the pen."""

from circline.geometry.shapes import Flaw
from circline.tools.gesture_result import GestureResult, Remark
from circline.ui.paint.text import tr


def refusal_note(result: GestureResult, objects_left: int) -> str:
    lines = tr(result.refusal, cost=result.refused_cost, left=objects_left), result.advice and tr(result.advice)
    return "\n".join(filter(None, lines))


def offer_note(cost: int) -> str:
    return tr("Use 1 line") if cost == 1 else tr("Use {n} lines", n=cost)


def hold_note(cost: int) -> str:
    return tr("Hold still for 1 line") if cost == 1 else tr("Hold still for {n} lines", n=cost)


def refusal_code(refusal: str) -> str:
    return str(getattr(refusal, "name", "")).lower()


def watchers_note(code: str) -> str:
    """What those who watch a board read of a refusal. A code that we do not know says nothing."""
    from circline.geometry.recognition import Refusal

    if code == refusal_code(Remark.TOO_COSTLY):
        return tr("Too many lines")
    known = (*Refusal, *Flaw, Remark.ALREADY_THERE, Remark.NO_DOTS)
    return next((tr(refusal) for refusal in known if refusal_code(refusal) == code), "")
