"""What a player and their watchers are shown of the stroke under the pen, and of the count."""

from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from circline.geometry.board import Allowance, Board
from circline.geometry.preview import MAX_SHAPES, Preview, RefusalMark
from circline.geometry.shapes import MAX_OBJECTS, Position, Shape, point_on_board
from circline.i18n import Language
from circline.i18n.numbers import signed
from circline.present.pen_notes import hold_note, refusal_note
from circline.tools.gesture import Tool
from circline.tools.gesture_result import GestureResult

if TYPE_CHECKING:
    from circline.tools.board_editor import BoardEditor

PREVIEW_MS = 50
"""The shortest time between two forecasts of a stroke, and so between its previews."""
_FEW_LEFT = 3
_NEARLY_FULL = MAX_OBJECTS - 20


class Ghost(StrEnum):
    """How to paint shapes that are not on the board yet, or are about to leave it."""

    FAINT = "faint"
    OFFERED = "offered"
    GUIDE = "guide"
    DOOMED = "doomed"


class PenFeedback(NamedTuple):
    editor: "BoardEditor"
    stroke_tool: Tool | None
    """The tool of the open stroke."""
    forecast: GestureResult | None

    @property
    def cost(self) -> int | None:
        """What the stroke would do to the count, if it would become anything."""
        if offer := self.editor.offer:
            return offer.cost
        if self.forecast is None or self.forecast.refusal:
            return None
        return self.forecast.cost if self.forecast.edit or self.editor.draft.shapes else None

    @property
    def is_refused(self) -> bool:
        """A Line that has only just been pinned is too short, but saying so would be no help."""
        is_begun = self.stroke_tool is Tool.PEN or bool(self.editor.draft.shapes)
        return bool(self.forecast and self.forecast.refusal) and is_begun

    @property
    def ghost(self) -> tuple[tuple[Shape, ...], Ghost]:
        draft = self.editor.draft
        if draft.selecting:
            return self.shapes_of(draft.selecting), Ghost.GUIDE
        if draft.removing and not self.editor.gesture:
            return self.shapes_of(draft.removing), Ghost.GUIDE if draft.shapes else Ghost.DOOMED
        is_accepted = draft.is_offer and self.forecast is not None and not self.forecast.is_offer
        if self.editor.offer or is_accepted:
            return draft.shapes, Ghost.OFFERED
        return draft.shapes, Ghost.FAINT if self.stroke_tool is Tool.PEN else Ghost.GUIDE

    @property
    def dimmed(self) -> tuple[int, ...]:
        """The ids of the objects that the open gesture would take away."""
        draft = self.editor.draft
        return draft.removing if self.editor.gesture and not draft.selecting else ()

    def shapes_of(self, ids: tuple[int, ...]) -> tuple[Shape, ...]:
        return tuple(item.shape for item in self.editor.board.items if item.id in ids)

    def tag(self, language: Language) -> str:
        """The few words beside the pointer."""
        if self.forecast and self.is_refused:
            return refusal_note(self.forecast, self.editor.objects_left, language)
        if self.editor.awaits_second_tap and not self.editor.draft.shapes:
            return language.tr("Now the other end")
        if self.forecast is None or (cost := self.cost) is None:
            return ""
        if self.forecast.is_offer:
            return hold_note(cost, language)
        snaps = self.editor.draft.snaps
        degrees = snaps[-1].degrees if snaps and self.stroke_tool is not Tool.PEN else None
        return signed(cost) if degrees is None else f"{signed(cost)}  ·  {degrees}°"

    def preview(self, landed_at: Position) -> Preview:
        """What those who watch the board are sent."""
        if self.forecast and self.is_refused:
            return Preview(refusal=RefusalMark(self.forecast.refusal, point_on_board(landed_at)))
        return Preview(self.editor.draft.shapes[:MAX_SHAPES] if self.forecast else ())


def count_text(board: Board, allowance: Allowance, language: Language, *, brief: bool = False) -> str:
    """A `brief` count does not tell lines from circles."""
    text = language.ntr("{n} line", "{n} lines", board.segments)
    if allowance.circles or board.circles:
        circles = language.ntr("{n} circle", "{n} circles", board.circles)
        total = language.ntr("{n} object", "{n} objects", board.count)
        text = total if brief else f"{text} + {circles} = {board.count}"
    if allowance.objects < MAX_OBJECTS or board.count >= _NEARLY_FULL:
        text = language.tr("{count}  ·  {n} left", count=text, n=max(allowance.objects - board.count, 0))
    return text


def is_running_out(board: Board, allowance: Allowance) -> bool:
    return allowance.objects - board.count <= _FEW_LEFT
