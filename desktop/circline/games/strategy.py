"""How a computer plays a round. It is given a seat's view and boards, and nothing else."""

import random
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from circline.games.boards import BoardId, BoardNumber, board_id
from circline.games.rules import Action, SeatId, View
from circline.geometry.board import Board
from circline.geometry.shapes import Shape
from circline.words.term import Term

Move = Action | Shape | None
"""Something to do, something to draw, or a moment's wait."""


class Skills(Protocol):
    """A computer player's abilities and temper."""

    rng: random.Random
    sureness: float
    """How likely a word must seem before it is worth a guess."""
    patience: float
    """Seconds to wait for a drawing to become clear."""
    reaction: float
    """Seconds from seeing what a drawing is to having tapped or typed it."""

    def label(self, word: Term) -> str:
        """Its own name for a word, which its other abilities go by and which it types as a guess."""

    def word_named_in(self, text: Term) -> Term | None:
        """The first word that it knows in a phrase, in the phrase's own language."""

    def beliefs(self, board: Board) -> Mapping[str, float]:
        """How likely each word it knows is to be what the board shows."""

    def sketch(self, word: str) -> Sequence[Shape] | None:
        """None for a word that it cannot draw."""


class Observation(Struct, frozen=True):
    me: SeatId
    view: View
    boards: Mapping[BoardId, Board]
    seconds: float
    """Time spent in this phase, as the computer's own pace counts it."""
    spared: Collection[SeatId]
    """People who should not be hurried yet."""
    board_number: BoardNumber = 0

    @property
    def my_board(self) -> BoardId:
        return board_id(self.me, self.board_number)

    def board(self, board: BoardId) -> Board:
        return self.boards.get(board, Board())


class Strategy(ABC):
    def __init__(self, skills: Skills) -> None:
        self.skills = skills
        self._strokes: dict[BoardId, list[Shape]] = {}
        self._changes: dict[SeatId, tuple[Board, float]] = {}
        self._sure_since: float | None = None

    @abstractmethod
    def move(self, observation: Observation) -> Move: ...

    def plan(self, word: str) -> list[Shape]:
        return list(self.skills.sketch(word) or ())

    def next_stroke(self, word: Term, observation: Observation) -> Shape | None:
        """None once the picture is finished. A stand-in leaves a board that someone has begun as it is."""
        if (board := observation.my_board) not in self._strokes:
            self._strokes[board] = [] if observation.board(board).count else self.plan(self.skills.label(word))
        return self._strokes[board].pop(0) if self._strokes[board] else None

    def stillness(self, seat: SeatId, observation: Observation) -> float:
        """For how many seconds a board has been seen not to change."""
        board = observation.board(seat)
        if seat not in self._changes or self._changes[seat][0] != board:
            self._changes[seat] = board, observation.seconds
        return observation.seconds - self._changes[seat][1]

    def has_reacted(self, observation: Observation, *, sure: bool) -> bool:
        """Whether it has now been sure for as long as a person needs to guess. The next guess takes as long again."""
        since = observation.seconds if self._sure_since is None else self._sure_since
        reacted = sure and observation.seconds - since >= self.skills.reaction
        self._sure_since = since if sure and not reacted else None
        return reacted

    def likeliest(self, beliefs: Mapping[str, float], tried: Collection[str]) -> tuple[str, float]:
        """The best word not yet tried, and its chance among the rest."""
        rest = {word: belief for word, belief in beliefs.items() if word not in tried}
        word = max(rest, key=rest.__getitem__, default="")
        return word, rest.get(word, 0) / (sum(rest.values()) or 1)
