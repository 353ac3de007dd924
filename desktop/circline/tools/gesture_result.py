"""What a gesture came to, or would come to if it ended now."""

from enum import StrEnum

from msgspec import Struct

from circline.geometry.board import Edit


class Remark(StrEnum):
    """Why a gesture changed nothing, when neither its shape nor a rule of the board says it."""

    ALREADY_THERE = "Already there"
    NO_DOTS = "No dots in this game"
    TOO_COSTLY = "That costs {cost}, and you have {left} left"
    NEVER_DRAWN = "That stroke was not drawn.\nUndo again for the one before."


class GestureResult(Struct, frozen=True):
    edit: Edit = Edit()
    refusal: str = ""
    advice: str = ""
    is_offer: bool = False
    """The edit is made only if the player accepts its cost."""
    refused_cost: int = 0
    """What the stroke would have cost, when that is why it was refused."""

    @property
    def cost(self) -> int:
        """The change in the count."""
        return len(self.edit.added) - len(self.edit.removed)
