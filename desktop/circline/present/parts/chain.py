"""Texts and drawings that answer each other, like a conversation."""

from circline.present.parts.controls import BoardRef, Intents, Part
from circline.room.model.players import Player


class Bubble(Part, frozen=True):
    """A text, or else a drawing."""

    player: Player
    label: str
    """For screen readers."""
    text: str = ""
    board: BoardRef | None = None
    remark: str = ""
    is_good: bool = False
    """The remark is praise."""
    lit: bool = False
    action: Intents = ()


class Conversation(Part, frozen=True):
    """It grows downwards, and a drawing is played back as it is added."""

    bubbles: tuple[Bubble, ...]
    has_ended: bool = False
    """Then every bubble must be within reach."""
    ends: tuple[Bubble, ...] = ()
    """Its first and last text, to stand side by side."""
