"""The parts that show how a round or a game came out."""

from circline.present.parts.controls import BoardRef, Part
from circline.room.model.players import Player


class GuessCard(Part, frozen=True):
    player: Player
    word: str = ""
    """Empty while it lies face down."""
    right: bool = False
    remark: str = ""


class Token(Part, frozen=True):
    value: int
    won_by: int | None = None
    """The index of the guess that took it."""
    counts_against: bool = False


class Standing(Part, frozen=True):
    player: Player
    points: int
    place: int = 0
    is_me: bool = False
    note: str = ""
    """That the player has left."""
    wins: int = 0
    """How many of the evening's games they have won."""


class TeamStanding(Part, frozen=True):
    name: str
    points: int
    gain: int
    """In the last round."""
    place: int
    """0 if it has no rivals."""
    members: tuple[Standing, ...]


class GuessReveal(Part, frozen=True):
    """One board, and the guesses at it as they are turned over."""

    board: BoardRef
    drawer: Player
    word: str
    """Empty while the drawing is played back."""
    guesses: tuple[GuessCard, ...]
    when_empty: str
    tokens_caption: str
    tokens: tuple[Token, ...]
    winnings_caption: str
    winnings: tuple[Standing, ...]


class BlackSheep(Part, frozen=True):
    title: str
    text: str
    caption: str
    wrong_guesses: tuple[Standing, ...]
    sheep: Player | None


class Addend(Part, frozen=True):
    points: int
    remark: str = ""


class Sum(Part, frozen=True):
    player: Player
    board: BoardRef
    word: str
    addends: tuple[Addend, ...]
    total: int
    is_me: bool


class Sums(Part, frozen=True):
    """How each player's points for a round add up. The last heading is the total's."""

    headings: tuple[str, ...]
    rows: tuple[Sum, ...]


class Ranking(Part, frozen=True):
    """The standings as they were and as they are, best first."""

    title: str
    before: tuple[Standing, ...]
    after: tuple[Standing, ...]
    note: str = ""
    teams: tuple[TeamStanding, ...] = ()
    """If there are any, they are shown instead, best first."""


class Scoreboard(Part, frozen=True):
    title: str
    standings: tuple[Standing, ...]
    teams: tuple[TeamStanding, ...] = ()
    """If there are any, they are shown instead, best first."""


class PodiumStep(Part, frozen=True):
    players: tuple[Player, ...]
    names: str


class AwardCard(Part, frozen=True):
    title: str
    holder: Player
    reason: str
    board: BoardRef | None
    icon: str
    """Shown where there is no board."""


class Results(Part, frozen=True):
    """The end of a game."""

    headline: str
    steps: tuple[PodiumStep, ...]
    """The first three places."""
    game: Scoreboard
    evening: Scoreboard | None
    awards: tuple[AwardCard, ...]
