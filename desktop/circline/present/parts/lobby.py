"""The parts of the lobby."""

from circline.geometry.shapes import Shape
from circline.present.parts.controls import Button, Intents, Part, Tone
from circline.room.model.players import Player


class PhoneInvitation(Part, frozen=True):
    """How friends get in from a browser."""

    caption: str
    address: str
    rows: tuple[str, ...]
    """A QR code without its margin. A dark module is a 1."""
    advice: str
    action: Intents = ()


class Invitation(Part, frozen=True):
    """How friends get in."""

    caption: str
    code: str
    lines: tuple[str, ...]
    tone: Tone = Tone.MUTED
    phones: PhoneInvitation | None = None


class SeatCard(Part, frozen=True):
    player: Player
    status: str
    tone: Tone
    is_me: bool
    action: Intents = ()
    team: str = ""
    """Its letter."""


class Seats(Part, frozen=True):
    taken: tuple[SeatCard, ...]
    capacity: int
    empty_label: str


class GameChoice(Part, frozen=True):
    key: str
    title: str
    pitch: str
    emblem: tuple[Shape, ...]
    colour: str
    chosen: bool = False
    action: Intents = ()


class Setting(Part, frozen=True):
    """The host gets buttons to change it. Where they do not show its value, `text` does."""

    key: str
    label: str
    text: str = ""
    tone: Tone = Tone.PLAIN
    buttons: tuple[Button, ...] = ()
