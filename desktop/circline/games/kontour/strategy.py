"""A computer at Kontour picks a word that it can draw, or calls out what the lines look like."""

from collections import Counter

from circline.games.kontour.values import SECONDS, Answer, ArtistView, Choose, ChoosingView, GiveUp, GuesserView
from circline.games.moves import Swap
from circline.games.strategy import Move, Observation, Skills, Strategy
from circline.geometry.board import Board

_FEWEST_LINES = 3
_PEN_AT_REST = 3
"""After this many seconds without a line, any guess is better than none."""
_TRIES_PER_LOOK = 3


class KontourStrategy(Strategy):
    def __init__(self, skills: Skills) -> None:
        super().__init__(skills)
        self._tried: set[str] = set()
        self._tries: Counter[Board] = Counter()
        self._given_up = False

    def move(self, observation: Observation) -> Move:
        match view := observation.view:
            case ChoosingView():
                return self._choose(view)
            case ArtistView(credited=None, stealing=False):
                return self.next_stroke(view.word, observation) or self._give_up(
                    observation, self.stillness(observation.me, observation)
                )
            case GuesserView(credited=None, must_wait=False):
                return self._guess(view, observation) or self._give_up(
                    observation, self.stillness(view.artist, observation)
                )
        return None

    def _choose(self, view: ChoosingView) -> Move:
        offered = (False, view.easy), (True, view.hard)
        drawable = [hard for hard, word in offered if self.skills.sketch(self.skills.label(word))]
        if drawable:
            return Choose(self.skills.rng.choice(drawable))
        return Choose(hard=False) if view.swapped else Swap()

    def _guess(self, view: GuesserView, observation: Observation) -> Move:
        board, at_rest = observation.board(view.artist), self.stillness(view.artist, observation) >= _PEN_AT_REST
        self._tried |= {self.skills.label(missed.guess) for missed in view.feed}
        word, chance = "", 0.0
        if board.count >= (1 if at_rest else _FEWEST_LINES) and self._tries[board] < _TRIES_PER_LOOK:
            word, chance = self.likeliest(self.skills.beliefs(board), self._tried)
        # A wrong guess costs nothing here.
        if not self.has_reacted(observation, sure=bool(word) and (at_rest or chance >= self.skills.sureness / 2)):
            return None
        self._tried.add(word)
        self._tries[board] += 1
        return Answer(word)

    def _give_up(self, observation: Observation, stillness: float) -> Move:
        if self._given_up or observation.seconds < SECONDS or stillness < SECONDS / 2:
            return None
        self._given_up = True
        return GiveUp()
