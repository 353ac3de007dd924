"""The parts of a round in play: boards, cards, guesses and who is ready."""

from enum import StrEnum

from circline.geometry.board import Allowance, Curves
from circline.present.parts.controls import BoardRef, Button, Intents, Part, Secret, Tone
from circline.room.model.players import Player


class MyBoard(Part, frozen=True):
    """The board that I draw on, with its tools."""

    board: BoardRef
    allowance: Allowance
    curves: Curves
    locked: bool
    paused: bool = False
    """Locked only until the game goes on, so a stroke that was made before the lock showed still counts."""


class ObjectCount(Part, frozen=True):
    """The count of my board. It follows the pen, so the renderer takes it from the tools."""

    in_full: bool = False


class Portrait(Part, frozen=True):
    """A player's badge, large and small."""

    player: Player


class Tile(Part, frozen=True):
    """A board to look at, with its drawer and its badges."""

    board: BoardRef
    player: Player
    label: str
    """For screen readers."""
    status: str = ""
    tone: Tone = Tone.MUTED
    back: str | None = None
    """If the board lies face down: an icon's name or a count."""
    guessers: tuple[Player, ...] = ()
    said: str = ""
    """A guess at it."""
    verdict: bool | None = None
    lit: bool = False
    replay: float = 0
    """If not 0, the drawing is played back over this many seconds, once."""
    action: Intents = ()


class Tiles(Part, frozen=True):
    key: str
    tiles: tuple[Tile, ...]


class Slide(Part, frozen=True):
    """Without a board, it shows the player's avatar or badge."""

    player: Player
    caption: str
    board: BoardRef | None = None


class Slideshow(Part, frozen=True):
    """The renderer plays the slides in turn, round and round."""

    slides: tuple[Slide, ...]


class FeedLine(Part, frozen=True):
    player: Player
    text: str
    tone: Tone = Tone.PLAIN


class Feed(Part, frozen=True):
    """Guesses as they came, the latest last."""

    label: str
    lines: tuple[FeedLine, ...]
    when_empty: str


class Readiness(StrEnum):
    AWAITED = "awaited"
    READY = "ready"
    OFFLINE = "offline"
    LEFT = "left"


class ReadyEntry(Part, frozen=True):
    player: Player
    state: Readiness
    note: str = ""
    """That the player has left."""


class ReadyList(Part, frozen=True):
    entries: tuple[ReadyEntry, ...]
    heading: str = ""
    brief: bool = False
    """Marks without names will do."""


class ReadyCheck(Part, frozen=True):
    """Who is ready, and my button for saying that I am."""

    lists: tuple[ReadyList, ...]
    ready: Button | None
    aside: tuple[Secret | Button, ...] = ()


class CardWord(Part, frozen=True):
    text: str
    is_mine: bool = False
    action: Intents = ()


class Cards(Part, frozen=True):
    """Cards and their words are numbered from 1. Card n has the symbol `card-n`, and the nth of the cards' colours."""

    cards: tuple[tuple[CardWord, ...], ...]
    spent: tuple[int, ...] = ()
    """The numbers that I cannot use."""
    action: Intents = ()
    """For a tap on a word that has no action of its own."""


class RolledCard(Part, frozen=True):
    """A card of numbered words, and the die that picks one. While it is hidden it has no words, only a `cover`."""

    words: tuple[str, ...]
    roll: int
    cover: str = ""


class Tokens(Part, frozen=True):
    """Who has guessed on my board, and the bonus tokens that are left."""

    guessers_caption: str
    guessers: tuple[Player, ...]
    bonuses_caption: str
    bonuses: tuple[int, ...]
