"""Text, and what a player can tap or type into. Each control carries its action: the intents that it sets off."""

from enum import StrEnum

from msgspec import Struct

from circline.games.boards import BoardId, BoardNumber, board_id
from circline.games.registry import AnyAction
from circline.games.rules import SeatId
from circline.room.model.players import Player
from circline.room.protocol.commands import Command
from circline.room.protocol.messages import Request


class Part(Struct, frozen=True, omit_defaults=True, tag=True):
    """In JSON, a part is tagged with the name of its class."""


class Tone(StrEnum):
    PLAIN = "plain"
    MUTED = "muted"
    ACCENT = "accent"
    GOOD = "good"
    BAD = "bad"


class Role(StrEnum):
    """What a text is for. The renderer chooses its size from that."""

    HEADLINE = "headline"
    FIGURE = "figure"
    STATUS = "status"
    ALERT = "alert"
    RESULT = "result"
    HINT = "hint"


class Text(Part, frozen=True):
    text: str
    role: Role
    tone: Tone = Tone.PLAIN


class Clock(Part, frozen=True):
    label: str
    seconds: float
    """What was left when the snapshot's scene arrived. The renderer counts down from there."""
    running: bool
    urgent_from: int | None
    """From this many seconds on, it warns."""


class BoardRef(Part, frozen=True):
    """Names a board. Its ink is not on the page, as it changes many times a second."""

    round: str
    seat: SeatId
    number: BoardNumber = 0

    @property
    def id(self) -> BoardId:
        return board_id(self.seat, self.number)


class Dialog(StrEnum):
    """What the presenter can lay over a page."""

    AVATAR = "avatar"
    CORRECTION = "correction"
    EVERYONES_WORDS = "everyones-words"
    HOUSE_RULES = "house-rules"
    HOW_TO_PLAY = "how-to-play"
    MENU = "menu"
    MY_WORDS = "my-words"
    STANDINGS = "standings"


class Place(StrEnum):
    """What the renderer shows by itself, as it belongs to the device and not to the game."""

    BIG_SCREEN = "big-screen"
    DRAWINGS = "drawings"
    GUEST_LIST = "guest-list"
    HOST_LEAVING = "host-leaving"
    NETWORK_HELP = "network-help"
    PHONE_CODE = "phone-code"
    POSTER = "poster"
    ROOM_SETTINGS = "room-settings"
    WORDS = "words"


class Play(Part, frozen=True):
    round: str
    move: AnyAction


class Send(Part, frozen=True):
    message: Command | Request


class SetName(Part, frozen=True):
    """To what is typed in the entry."""


class ChooseBoard(Part, frozen=True):
    board: BoardRef | None = None


class FlipSecret(Part, frozen=True):
    """Hide a secret that is shown by default, or the reverse, for as long as `during` lasts. Empty undoes it."""

    during: str = ""


class ShowDialog(Part, frozen=True):
    dialog: Dialog | None = None


class Open(Part, frozen=True):
    place: Place


class Tell(Part, frozen=True):
    text: str


class Ask(Part, frozen=True):
    """A question. The last answer is the suggested one."""

    title: str
    text: str
    answers: "tuple[Button, ...]"


class TakeOver(Part, frozen=True):
    pass


class Leave(Part, frozen=True):
    pass


Intent = Play | Send | SetName | ChooseBoard | FlipSecret | ShowDialog | Open | Tell | Ask | TakeOver | Leave
Intents = tuple[Intent, ...]


class Weight(StrEnum):
    """How much a button matters on its page."""

    MINOR = "minor"
    PLAIN = "plain"
    WIDE = "wide"
    """One of a pair that is tapped in a hurry."""
    SUGGESTED = "suggested"
    MAIN = "main"
    """The one thing to do here."""
    CHOICE = "choice"
    """One of a few that fill the page."""


class Button(Part, frozen=True):
    key: str
    """Stays the same while the label changes."""
    label: str
    action: Intents = ()
    detail: str = ""
    icon: str = ""
    weight: Weight = Weight.PLAIN
    shortcut: str = ""
    enabled: bool = True
    checked: bool | None = None
    icon_only: bool = False


class FinalButton(Part, frozen=True):
    """It cannot be taken back, so it ignores a pen that has only just left the board."""

    button: Button
    doubt: str = ""
    """A reason to doubt that a tap is meant. A first tap then only shows it, under the label `again`."""
    again: str = ""


class Entry(Part, frozen=True):
    """A field to type in. Its text goes into the `text` of the action's move, and stays for as long as the key does."""

    key: str
    purpose: str
    longest: int
    action: Intents
    submit: str = ""
    enabled: bool = True
    text: str = ""
    typing: Intents = ()
    """Performed at each key press, with all that the field shows."""


class Secret(Part, frozen=True):
    """The word that I draw. Players sit side by side, so a tap hides it, and it is then not on the page."""

    word: str
    lead: str
    """Stands before the word, or in its place while it is hidden."""
    label: str
    action: Intents
    place: tuple[int, int] | None = None
    """Its card and number, if it is on one."""


class PlayerButton(Part, frozen=True):
    player: Player
    action: Intents
    """Without one, it is disabled."""
    note: str = ""
    """A reason to tap it, which lights it up."""


class PlayerChoice(Part, frozen=True):
    question: str
    players: tuple[PlayerButton, ...]
    enabled: bool = True
