"""A page: a bar, and a body that arranges parts. It holds meaning and no sizes, and can be sent as JSON."""

from enum import StrEnum

from circline.present.parts.boards import (
    Cards,
    Feed,
    MyBoard,
    ObjectCount,
    Portrait,
    ReadyCheck,
    ReadyList,
    RolledCard,
    Slideshow,
    Tiles,
    Tokens,
)
from circline.present.parts.chain import Conversation
from circline.present.parts.controls import Button, Clock, Entry, FinalButton, Part, PlayerChoice, Secret, Text, Tone
from circline.present.parts.figures import Lesson
from circline.present.parts.lobby import GameChoice, Invitation, Seats, Setting
from circline.present.parts.scores import BlackSheep, GuessReveal, Ranking, Results, Sums
from circline.room.model.players import Player

Small = Text | Clock | Button | FinalButton | Entry | Secret | PlayerChoice | ObjectCount | Portrait | Feed | ReadyList
"""What fits in a side panel or a toolbar."""
Large = (
    MyBoard
    | Conversation
    | Tiles
    | Cards
    | RolledCard
    | Slideshow
    | GuessReveal
    | BlackSheep
    | Sums
    | Ranking
    | Results
)
"""What takes all the room that it is given."""


class Notice(Part, frozen=True):
    """One thing to know, in the middle of the page."""

    icon: str
    title: str
    text: str = ""
    buttons: tuple[Button, ...] = ()
    footer: tuple[Button | Entry, ...] = ()


class Beside(Part, frozen=True):
    """One large part, and a panel at its side."""

    main: Large
    side: tuple[Small, ...]


class Toolbar(Part, frozen=True):
    start: tuple[Small, ...] = ()
    status: Text | None = None
    end: tuple[Small, ...] = ()


class Stack(Part, frozen=True):
    """Large parts that share the room equally, with a line above and a line below."""

    main: tuple[Large, ...]
    header: Text | Cards | None = None
    footer: Toolbar | ReadyCheck | None = None


class Race(Part, frozen=True):
    """Drawing and guessing at once. The words have actions while a rival's tile is lit."""

    cards: Cards
    secret: Secret
    mine: MyBoard
    rivals: Tiles
    tokens: Tokens
    done: FinalButton
    keys: tuple[Button, ...]
    """What only a keyboard can do. They are not shown."""


class LobbyBody(Part, frozen=True):
    """The lobby."""

    invitation: Invitation | None
    seats: Seats
    name: Entry | None
    seat_buttons: tuple[Button, ...]
    room_buttons: Toolbar
    games: tuple[GameChoice, ...]
    settings: tuple[Setting, ...]
    words: Setting
    explain: Button
    party_words: Button | None
    go: Button | None


class BigLobby(Part, frozen=True):
    """The lobby on the big screen."""

    invitation: Invitation | None
    game: GameChoice
    seats: Seats


Body = BigLobby | Notice | Beside | Stack | Race | LobbyBody


class HowToPlay(Part, frozen=True):
    title: str
    lessons: tuple[Lesson, ...]
    credit: str
    close: Button


class Form(Part, frozen=True):
    """Rows of choices. Each takes effect as it is tapped."""

    title: str
    text: str
    rows: tuple[Setting, ...]
    close: Button


class WordList(Part, frozen=True):
    """Words that a tap removes, and a field for more."""

    title: str
    text: str
    warning: str
    entry: Entry | None
    words: tuple[Button, ...]
    status: str
    buttons: tuple[Button, ...]


class Menu(Part, frozen=True):
    """The renderer adds the device's own preferences."""

    title: str
    seats: Seats
    buttons: tuple[Button, ...]
    leave: Button


class Bar(Part, frozen=True):
    """Where the game stands, what to do now, and the way to everything else."""

    heading: str
    subheading: str
    prompt: str
    tone: Tone
    alerts: tuple[Button, ...]
    clock: Clock | None
    buttons: tuple[Button, ...]
    legend: str
    figure: Text
    tools: tuple[Button, ...]


class Cue(StrEnum):
    ROUND_START = "round-start"
    GUESSED = "guessed"
    TICK = "tick"
    RIGHT = "right"
    WRONG = "wrong"
    WIN = "win"


class Sound(Part, frozen=True):
    """It is played once: when a page has it and the page before did not."""

    cue: Cue
    occasion: str = ""


class Reaction(Part, frozen=True):
    """It floats over the page for a moment, and is no part of it. A watcher's has a name and no player."""

    icon: str
    name: str
    player: Player | None


class Page(Part, frozen=True):
    key: str
    """While it stays the same, the renderer updates the body in place, and keeps what is being drawn or typed."""
    body: Body
    bar: Bar | None = None
    pause: Notice | None = None
    """Covers the body while the game is held."""
    dialog: Form | HowToPlay | Menu | Ranking | WordList | None = None
    sounds: tuple[Sound, ...] = ()
    speed: float = 1
    """How fast animations must run to keep in step with the host."""
    colour: str = ""
    """The game's own, as #rrggbb, for the bar and for notices."""
    reactions: tuple[Button, ...] = ()
    from_afar: bool = False
    """Whether it is read from across the room."""
