"""The result of a gesture, or what it would be if the gesture ended now."""

from enum import StrEnum

from msgspec import Struct

from circline.geometry.board import Edit


class Remark(StrEnum):
    """Why a gesture changed nothing, when neither its shape nor a rule of the board says it."""

    ALREADY_THERE = "already-there"
    NO_DOTS = "no-dots"
    TOO_COSTLY = "too-costly"
    NEVER_DRAWN = "never-drawn"
    """Undo was asked for after a stroke that had added nothing."""


class Advice(StrEnum):
    """What to try after several refusals in a row."""

    LINE_TOOL = "line-tool"
    LINE_OR_CIRCLE_TOOL = "line-or-circle-tool"


class GestureResult(Struct, frozen=True):
    edit: Edit = Edit()
    refusal: str = ""
    """A `StrokeRefusal`, a `Flaw` or a `Remark`."""
    advice: Advice | None = None
    is_offer: bool = False
    """The edit is made only if the player accepts its cost."""
    refused_cost: int = 0
    """What the stroke would have cost, when that is why it was refused."""

    @property
    def cost(self) -> int:
        """The change in the count."""
        return len(self.edit.added) - len(self.edit.removed)
