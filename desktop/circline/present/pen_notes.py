"""The few words that are shown by the pen: why a stroke or an edit was refused, and what a curve would cost."""

from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import Flaw
from circline.i18n import Language, translatable
from circline.tools.gesture import Tool
from circline.tools.gesture_result import Advice, GestureResult, Remark

TOOL_NAMES = {
    # Translators: the five tools' names stand under narrow icons, so each has at most seven letters.
    Tool.PEN: translatable("Pen"),
    Tool.LINE: translatable("Line"),
    Tool.CIRCLE: translatable("Circle"),
    Tool.ERASER: translatable("Eraser"),
    Tool.MOVE: translatable("Move"),
}
REFUSALS: dict[str, str] = {
    StrokeRefusal.ARC: translatable("No half circles"),
    StrokeRefusal.OPEN_CIRCLE: translatable("Close the circle"),
    StrokeRefusal.CURVE: translatable("No curves"),
    StrokeRefusal.OVAL: translatable("No ovals"),
    StrokeRefusal.SPIRAL: translatable("No spirals"),
    StrokeRefusal.WIGGLE: translatable("No wiggles"),
    StrokeRefusal.TOO_SMALL: translatable("Draw it bigger"),
    StrokeRefusal.OFF_BOARD: translatable("Stay on the board"),
    Flaw.OFF_BOARD: translatable("All ink must stay on the board."),
    Flaw.TOO_SHORT: translatable("That line is too short."),
    Flaw.TOO_SMALL: translatable("That circle is too small."),
    Flaw.NO_CIRCLES: translatable("No circles in this game."),
    Flaw.FULL: translatable("The board is full."),
    Flaw.OUT_OF_STEP: translatable("The board has changed."),
    Remark.ALREADY_THERE: translatable("Already there"),
    Remark.NO_DOTS: translatable("No dots in this game"),
    Remark.TOO_COSTLY: translatable("That costs {cost}, and you have {left} left"),
    Remark.NEVER_DRAWN: translatable("That stroke was not drawn.\nUndo again for the one before."),
}
_FOR_WATCHERS = REFUSALS | {
    Flaw.OFF_BOARD: REFUSALS[StrokeRefusal.OFF_BOARD],
    Flaw.TOO_SMALL: REFUSALS[StrokeRefusal.TOO_SMALL],
    Remark.TOO_COSTLY: translatable("Too many lines"),
    Remark.NEVER_DRAWN: "",
}
_ADVICE = {
    Advice.LINE_TOOL: translatable("Try the Line tool"),
    Advice.LINE_OR_CIRCLE_TOOL: translatable("Try the Line or Circle tool"),
}


def refusal_note(result: GestureResult, objects_left: int, language: Language) -> str:
    note = language.tr(REFUSALS[result.refusal], cost=result.refused_cost, left=objects_left)
    return "\n".join((note, language.tr(_ADVICE[result.advice]))) if result.advice else note


def watchers_note(code: str, language: Language) -> str:
    """What those who watch a board read of a refusal. An unknown code says nothing."""
    return language.tr(note) if (note := _FOR_WATCHERS.get(code)) else ""


def offer_note(cost: int, language: Language) -> str:
    return language.ntr("Use {n} line", "Use {n} lines", cost)


def hold_note(cost: int, language: Language) -> str:
    return language.ntr("Hold still for {n} line", "Hold still for {n} lines", cost)
