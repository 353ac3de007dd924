"""What a browser and its host say to each other. `docs/developers/protocol.md` tells the order.

A browser's frame is one message, and the host's is a list. Every message is tagged with the name of its class, and
leaves out the fields that have their default. Lengths are board units.
"""

from enum import StrEnum
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from circline.games.boards import BoardNumber
from circline.geometry.board import Item, ItemId
from circline.geometry.shapes import HEIGHT, WIDTH, Box, Point, Shape
from circline.geometry.snapping.snaps import Snap
from circline.present.parts.controls import Ask, BoardRef, Button, Intent, Part
from circline.present.parts.page import Cue, Page, Reaction
from circline.present.pen_feedback import Ghost
from circline.room.model.avatar import Avatar
from circline.room.model.fields import Count, Id, Short
from circline.room.model.players import Player
from circline.room.ports import Address
from circline.room.protocol.codec import Decoder
from circline.tools.gesture import Tool

MAX_REPORTS = 256
_MOST_PRESSES = 16

Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Coordinate = Annotated[float, Meta(ge=-10 * HEIGHT, le=10 * WIDTH)]


class Caller(NamedTuple):
    """A browser's address, and the one at which it reached the host."""

    address: str
    own: Address


class Seating(StrEnum):
    PLAYER = "player"
    WATCHER = "watcher"
    BIG_SCREEN = "big-screen"


class Bookmark(Part, frozen=True):
    """Where my board stood. With it, a restarted host can tell which inputs it has had."""

    round: Short = ""
    edits: Count = 0
    tool: Tool = Tool.PEN
    board: BoardNumber = 0


class Look(Part, frozen=True):
    """Asks for the `JoinForm`."""

    language: Short = ""


class Hello(Part, frozen=True):
    token: Token
    name: Short = ""
    pin: Short = ""
    language: Short = ""
    seating: Seating = Seating.PLAYER
    stream: Short = ""
    """Names this browser's numbering of its inputs. A page that starts again from 1 picks a new one."""
    last_input: Count = 0
    """The number of the last input that is sent again after this, or 0 if there is none."""
    bookmark: Bookmark = Bookmark()
    """From the last `Taken`."""
    explained: Annotated[tuple[Short, ...], Meta(max_length=32)] = ()
    """The games whose How to play has been read in this browser."""
    avatar: Avatar = ()


class SetLanguage(Part, frozen=True):
    language: Short


class Tap(Part, frozen=True):
    """A control's action, as the page gave it."""

    number: Count
    action: Annotated[tuple[Intent, ...], Meta(max_length=8)]
    text: Annotated[str, Meta(max_length=200)] | None = None
    """What was typed, if the control is an entry."""


class Change(StrEnum):
    DOWN = "down"
    MOVE = "move"
    UP = "up"
    CANCEL = "cancel"
    """The stroke is dropped, as when a second finger makes it a pinch."""
    LEAVE = "leave"
    """The pointer has gone. A stroke ends where it is."""


class Report(Struct, frozen=True, array_like=True):
    """One DOM pointer event."""

    change: Change
    x: Coordinate
    y: Coordinate
    seconds: Annotated[float, Meta(ge=0, le=1e10)]
    pressure: Annotated[float, Meta(ge=0, le=1)]
    buttons: Annotated[int, Meta(ge=0, le=255)]


class PointerType(StrEnum):
    PEN = "pen"
    MOUSE = "mouse"
    TOUCH = "touch"


class Pointer(Part, frozen=True):
    number: Count
    round: Id
    device: PointerType
    pixel: Annotated[float, Meta(ge=0.1, le=100)]
    """Board units in one CSS pixel."""
    reports: Annotated[tuple[Report, ...], Meta(min_length=1, max_length=MAX_REPORTS)]
    free: bool = False
    """Snapping is off."""
    board: BoardNumber = 0

    def __post_init__(self) -> None:
        if sum(report.change is not Change.MOVE for report in self.reports) > _MOST_PRESSES:
            raise ValueError("too many strokes")

    @property
    def ends_stroke(self) -> bool:
        return any(report.change not in (Change.DOWN, Change.MOVE) for report in self.reports)


class ToolKey(StrEnum):
    PEN = "pen"
    LINE = "line"
    CIRCLE = "circle"
    ERASER = "eraser"
    MOVE = "move"
    UNDO = "undo"
    REDO = "redo"
    CLEAR = "clear"
    MIRROR = "mirror"
    DUPLICATE = "duplicate"
    DELETE = "delete"
    TAKE_OFFER = "take-offer"

    @property
    def is_tool(self) -> bool:
        return self.name in Tool.__members__


class UseTool(Part, frozen=True):
    number: Count
    round: Id
    key: ToolKey
    board: BoardNumber = 0


Input = Tap | Pointer | UseTool
"""What is numbered, and kept by the browser until it is `Taken`."""
FromBrowser = Look | Hello | SetLanguage | Input


class JoinForm(Part, frozen=True):
    """The answer to `Look`, and to a `Hello` that is turned away. It also ends a stay."""

    room: str
    problem: str = ""
    asks_pin: bool = False
    free_seats: tuple[str, ...] = ()
    """The names of seats that wait for their phones. A `Hello` with such a name gets that seat."""


class Moved(Part, frozen=True):
    """The room has a new host, whose page is at this address."""

    url: str


class Taken(Part, frozen=True):
    """The inputs up to this number are safe with the host."""

    number: Count
    bookmark: Bookmark


class ShowPage(Part, frozen=True):
    page: Page
    seconds_left: float
    """On the page's clock, as this is sent."""


class Ink(Part, frozen=True):
    """A change to a board that the page shows. Items are drawn in the order of their ids."""

    board: BoardRef
    afresh: bool = False
    """Start from an empty board."""
    removed: tuple[ItemId, ...] = ()
    added: tuple[Item, ...] = ()


class Hovering(Part, frozen=True):
    """What is under another player's pen. It replaces the last for that board."""

    board: BoardRef
    shapes: tuple[Shape, ...] = ()
    note: str = ""
    note_at: Point | None = None


class Drafting(Part, frozen=True):
    """What to show over my own board. It replaces the last."""

    ghost: tuple[Shape, ...] = ()
    look: Ghost = Ghost.GUIDE
    refused: bool = False
    """Lifting now would be refused, so the ghost and the tag are in the warning colour."""
    dimmed: tuple[ItemId, ...] = ()
    snaps: tuple[Snap, ...] = ()
    handles: tuple[Point, ...] = ()
    frame: Box | None = None
    turner: Point | None = None
    tag: str = ""
    """A few words beside the pointer."""
    offer: str = ""
    """The label of a curve on offer. A tap anywhere on the board takes it."""


class Tools(Part, frozen=True):
    """The buttons and the count of my own board. A button's key is a `ToolKey`."""

    tools: tuple[Button, ...]
    commands: tuple[Button, ...]
    selection: tuple[Button, ...]
    """Empty while nothing is selected."""
    count: int
    count_text: str
    cost: str
    """What the stroke under the pen would add, such as “+2”."""
    is_running_out: bool = False


class Settled(Part, frozen=True):
    """Every stroke that ended in the inputs up to this number is on the board or refused, so its trail can go."""

    number: Count
    refused: bool = False


class Notify(Part, frozen=True):
    text: str
    minor: bool = False
    by_pen: bool = False


class PlaySound(Part, frozen=True):
    cue: Cue


class ComeToFront(Part, frozen=True):
    """Close whatever the browser has opened over the page."""


class Remember(Part, frozen=True):
    """What to say in the next `Hello`."""

    name: str
    seating: Seating
    explained: tuple[str, ...] = ()
    avatar: Avatar = ()


class Picture(Part, frozen=True):
    word: str
    artist: Player
    caption: str
    shapes: tuple[Shape, ...]
    file_name: str
    """Without a suffix."""


class Pictures(Part, frozen=True):
    """The evening's drawings, to look at and to save."""

    title: str
    file_name: str
    pictures: tuple[Picture, ...]


class Closed(Part, frozen=True):
    """The host has closed the room at the podium. The page stays up, and its drawings can still be saved."""

    pictures: Pictures


ToBrowser = (
    JoinForm
    | Moved
    | Taken
    | ShowPage
    | Ink
    | Hovering
    | Drafting
    | Tools
    | Settled
    | Notify
    | PlaySound
    | Reaction
    | Ask
    | ComeToFront
    | Remember
    | Pictures
    | Closed
)

from_browser: Decoder[FromBrowser] = Decoder(FromBrowser)
