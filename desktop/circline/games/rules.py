"""What a game must provide. Its rules are pure: no clock, no I/O, and randomness only in the deal.

A game plays one round at a time. The room holds the boards, keeps time and deals with absence,
so a game only says who may draw, who may see, and whom it is waiting for.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, TypeVar

from msgspec import Meta, Struct

from circline.errors import CirclineError
from circline.games.boards import BoardId, BoardNumber, board_id
from circline.geometry.board import ANYTHING, Allowance, Curves
from circline.words.answers import Judgement
from circline.words.dealer import Dealer
from circline.words.term import Term
from circline.words.term_deck import DeckWord

if TYPE_CHECKING:
    from circline.games.chains import Chain

MAX_PLAYERS = 24
"""The seats of a room. A game may take fewer."""
MOST_POINTS = 999

SeatId = Annotated[int, Meta(ge=0, lt=2**31)]
Seats = Annotated[tuple[SeatId, ...], Meta(max_length=MAX_PLAYERS)]
Points = Annotated[int, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]
Show = Callable[[Term], str]
Report = Sequence[tuple[Sequence[SeatId], dict[str, object]]]


class Refusal(StrEnum):
    """Why an action is refused, in any game. A game may add codes of its own, which begin with its name."""

    NOT_NOW = "not-now"
    ALREADY_DONE = "already-done"
    """A second tap, or another player was quicker. It changes nothing, and is nobody's fault."""
    SWAPPED_ALREADY = "swapped-already"
    NO_ANSWER = "no-answer"
    TOO_MANY_CHANGES = "too-many-changes"
    TOO_LONG_TO_SEND = "too-long-to-send"


class RefusedError(CirclineError):
    """An action is against the rules, and changes nothing. Its text is a refusal's code."""


class Action(Struct, frozen=True):
    """What a seat asks for."""


class Event(Struct, frozen=True):
    """What happened. Events are journalled, so they hold results and never need deciding again."""


class Deal(Struct, frozen=True):
    """All the chance in a round."""


class View(Struct, frozen=True):
    """What one viewer may know. It has no field that could hold more."""

    needs_seat: ClassVar[bool] = False
    """Whether only a player of the round can have it."""


class Outcome(Struct, frozen=True):
    """A round's points and the facts that led to them. Nothing in it is secret any more."""

    points: dict[SeatId, Points]


class Option(Struct, frozen=True):
    """A setting that the lobby offers."""

    key: str
    values: tuple[int, ...]
    """The first is the default."""
    most_with_computers: int | None = None
    """The highest value that a game with computer players can live up to."""

    def value_in(self, options: Mapping[str, int]) -> int:
        return value if (value := options.get(self.key, -1)) in self.values else self.values[0]

    def nearest(self, value: int, *, with_computers: bool) -> int:
        """The value that would be played if this one were chosen."""
        most = self.most_with_computers
        return min(value, most) if with_computers and most is not None else value


CURVES = Option("curves", (1, 0))
TEAM_LENGTH = Option("team-length", (2, 1, 3))
"""In halves of a whole game. It stands in for a game's `length_option` when teams play."""
TOGETHER = 1
"""The number of teams when everyone plays for one score."""
HARDEST_FOR_COMPUTERS = 2
"""Every word that computers know is an easy or a medium one by the built-in deck's measure."""


class Turn(Enum):
    """What the one player does whose turn it is."""

    DRAWING = auto()
    GUESSING = auto()


class Estimate(Struct, frozen=True):
    """How long people take over a game."""

    rounds: int
    seconds_each: float


class Wait(Struct, frozen=True):
    """Whom a round is waiting for. The room moves it on when time is up, or when they are all idle or absent."""

    phase: str
    """Time is kept for each phase, and goes on from where it stood if the phase comes back."""
    seats: tuple[SeatId, ...] = ()
    patience: float | None = None
    clock: float | None = None
    pause: float | None = None
    """Like a clock, but only for show, so the room's pace scales it."""
    objection: float | None = None
    """Time in which a person may object. Only a table of computers hurries it."""
    unattended: float | None = None
    """For a phase that is there to be watched: the pause that takes over when no person it waits for is present."""


def _as_written(seat: SeatId, text: str) -> Term:
    return Term.own(text)


class Context(Struct, frozen=True):
    """What the room knows and a decision may need."""

    counts: Mapping[SeatId, int]
    """Of the board that each seat draws on, or drew on last."""
    judge: Callable[[SeatId, str, DeckWord], Judgement]
    """Judges what a seat has typed for a word, in the room's languages."""
    computers: Collection[SeatId] = ()
    read: Callable[[SeatId, str], Term] = _as_written
    """What a seat has typed, as a term that others can read in their own language if it is a known word."""


class BoardResult(Struct, frozen=True):
    """How one board fared."""

    seat: SeatId
    word: Term
    guessed_by: tuple[SeatId, ...]
    mistaken_for: tuple[Term, ...]
    wrong_guesses: int
    """There may be more than are named: spoken ones have no text, and a feed keeps only the latest."""
    board_number: BoardNumber = 0

    @property
    def board(self) -> BoardId:
        return board_id(self.seat, self.board_number)


D = TypeVar("D", bound=Deal)
S = TypeVar("S")
R = TypeVar("R", bound=Outcome)


class Progress(Struct, Generic[D], frozen=True):
    """Where a game stands between two rounds."""

    players: tuple[SeatId, ...]
    gone: frozenset[SeatId]
    """Players who have been away so long that a turn would be wasted on them."""
    options: Mapping[str, int]
    deals: Sequence[D]
    totals: Mapping[SeatId, int]
    first_seat: SeatId | None = None
    """Turns go round the players from this one."""
    teams: Mapping[SeatId, int] = {}
    """Of everyone who has played or will. Empty unless teams play against each other."""

    def next_turn(self, taken: Sequence[SeatId], turns_each: int) -> SeatId:
        """Who has waited longest for a role that passes on, so that a latecomer does not hold it until level."""
        latest = {seat: turn for turn, seat in enumerate(taken)}
        start = self.players.index(self.first_seat) if self.first_seat in self.players else 0
        return min(
            self.players[start:] + self.players[:start],
            key=lambda seat: (seat in self.gone, taken.count(seat) >= turns_each, latest.get(seat, -1)),
        )

    def all_have_had(self, taken: Sequence[SeatId], turns_each: int) -> bool:
        return taken.count(self.next_turn(taken, turns_each)) >= turns_each


class Rules(ABC, Generic[D, S, R]):
    """`D` is the game's deal, `S` the state of a round, and `R` its outcome."""

    name: ClassVar[str]
    title: ClassVar[str]
    """In English. Players are shown it through `tr`."""
    fewest_players: ClassVar[int] = 3
    most_players: ClassVar[int] = MAX_PLAYERS
    options: ClassVar[tuple[Option, ...]] = ()
    length_option: ClassVar[Option | None] = None
    """Chooses between the whole game and others in which everyone has equal turns. No laptop remembers it."""
    team_option: ClassVar[Option | None] = None
    """One of `options`. Its value is the number of teams, or 0."""
    smallest_team: ClassVar[int] = 2
    turn: ClassVar[Turn | None] = None
    """None if everyone does the same."""
    words_needed: ClassVar[int]
    allowance: ClassVar[Allowance] = ANYTHING
    """By the published rules. Computers draw within it whatever the options."""
    curves: ClassVar[Curves] = Curves.STRAIGHTENED
    interval: ClassVar[float] = 8
    """Seconds for the standings between rounds."""

    def words_short(self, word_count: int) -> int:
        """How many more words a deck of that size needs."""
        return max(self.words_needed - word_count, 0)

    def players_needed(self, options: Mapping[str, int]) -> int:
        """The game does not start with fewer."""
        return self.fewest_players

    def players_to_go_on(self, options: Mapping[str, int]) -> int:
        """The game is held while it has fewer."""
        return self.players_needed(options)

    def is_scored(self, options: Mapping[str, int]) -> bool:
        """A game that is not has neither standings nor a winner."""
        return True

    def teams(self, options: Mapping[str, int]) -> int:
        return self.team_option.value_in(options) if self.team_option else 0

    def in_teams(self, teams: int) -> dict[str, int]:
        """The options that ask for so many teams."""
        return {self.team_option.key: teams} if self.team_option and teams else {}

    def length_option_under(self, options: Mapping[str, int]) -> Option | None:
        return TEAM_LENGTH if self.teams(options) else self.length_option

    def fitted(self, options: Mapping[str, int], players: int) -> dict[str, int]:
        """The options that so many would play with, if these were chosen."""
        most = players // self.smallest_team
        if self.team_option and self.teams(options) > max(most, TOGETHER):
            return {**options, self.team_option.key: most if most > TOGETHER else 0}
        return dict(options)

    def curves_under(self, options: Mapping[str, int]) -> Curves:
        return self.curves if CURVES.value_in(options) else Curves.REFUSED

    def allowance_under(self, options: Mapping[str, int]) -> Allowance:
        return self.allowance

    def owns(self, value: Struct) -> bool:
        return str(value.__struct_config__.tag).startswith(f"{self.name}.")

    @abstractmethod
    def length(self, players: int, options: Mapping[str, int]) -> int | None:
        """How many rounds a game has, if that is known beforehand."""

    @abstractmethod
    def estimate(self, players: int, options: Mapping[str, int]) -> Estimate: ...

    @abstractmethod
    def is_over(self, progress: Progress[D]) -> bool: ...

    @abstractmethod
    def deal(self, progress: Progress[D], dealer: Dealer) -> D: ...

    @abstractmethod
    def deal_in(self, state: S, progress: Progress[D], dealer: Dealer) -> D | None:
        """The round's deal again, for `progress.players`, some of whom have just arrived. None if it is too late.

        The round's events so far are applied to it.
        """

    @abstractmethod
    def spent(self, deal: D) -> Iterable[str]:
        """The cards and words that should not be dealt again soon, as the dealer remembers them."""

    @abstractmethod
    def open(self, deal: D) -> S: ...

    def decide(self, state: S, seat: SeatId, action: Action, context: Context) -> Sequence[Event]:
        """The events that follow from a player's action. Raises `RefusedError`."""
        refusal = self.refusal(self.view(state, seat), seat, action, context.computers)
        if refusal is None:
            return self.events(state, seat, action, context)
        if refusal == Refusal.ALREADY_DONE:
            return []
        raise RefusedError(refusal)

    @abstractmethod
    def refusal(self, view: View, seat: SeatId, action: Action, computers: Collection[SeatId]) -> str | None:
        """The code of the reason why a player may not do this, if there is one.

        It needs only that player's view, so the host and the player's own screen both ask it.
        """

    @abstractmethod
    def events(self, state: S, seat: SeatId, action: Action, context: Context) -> Sequence[Event]:
        """What follows from an action that is allowed."""

    def move_for_text(self, state: S, seat: SeatId, text: str) -> Action | None:
        """The move that is made for a player who has this text in their field when a clock runs out."""
        return None

    @abstractmethod
    def move_on(self, state: S, context: Context) -> Sequence[Event]:
        """The events that end this phase without waiting any longer."""

    @abstractmethod
    def evolve(self, state: S, event: Event) -> S: ...

    @abstractmethod
    def outcome(self, state: S, context: Context) -> R | None:
        """None until the round is over. A state that has an outcome is asked nothing else."""

    def outcome_if_stopped(self, state: S) -> R | None:
        """What is kept of a round in which the host ends the game."""
        return None

    @abstractmethod
    def waiting(self, state: S) -> Wait: ...

    @abstractmethod
    def is_wasted(self, state: S, left: Collection[SeatId]) -> bool:
        """Whether the round is better dealt again, now that these players of it have left the room."""

    @abstractmethod
    def view(self, state: S, viewer: SeatId | None) -> View:
        """A viewer of None is anyone who is not playing this round."""

    @abstractmethod
    def visible(self, state: S, viewer: SeatId | None) -> Sequence[BoardId]:
        """The boards that the viewer may see. This one decision governs all board traffic."""

    @abstractmethod
    def may_draw(self, state: S, seat: SeatId) -> bool: ...

    def board_number(self, state: S, seat: SeatId) -> BoardNumber:
        """Which of its boards the seat draws on at this point of the round."""
        return 0

    def verdicts(self, outcome: R) -> Mapping[SeatId | None, R]:
        """Where people judge the guesses: the round under each verdict that it could have had, its own included.

        The key is the seat that tells the verdicts apart, or None for a round that nobody solved.
        """
        return {}

    @abstractmethod
    def beats(self, outcome: R) -> Sequence[float]:
        """The seconds that each step of the reveal takes. A reveal that players pace is phases of the round instead."""

    @abstractmethod
    def board_results(self, outcome: R) -> Sequence[BoardResult]: ...

    def chains(self, outcome: R) -> "Sequence[Chain]":
        """Where boards were made from texts and texts from boards, the gallery keeps them together."""
        return ()

    @abstractmethod
    def report(self, outcome: R, names: Mapping[SeatId, str], show: Show) -> Report:
        """For each table, who sat at it and its facts as `circline results` prints them."""


AnyRules = Rules[Any, Any, Any]
