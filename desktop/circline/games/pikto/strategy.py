"""A computer at Pikto draws its picture, or guesses from all the boards shown so far."""

import math

from circline.games.moves import Done, Ready
from circline.games.pikto.values import Answer, DrawerView, Drawing, Guessing, OutsideView, Pass, Reading, TurningAway
from circline.games.strategy import Move, Observation, Strategy
from circline.geometry.board import Board
from circline.geometry.shapes import Shape

_FEWEST = 0.35
_DOUBT = 0.1
"""The earlier boards have misled it once, so they may favour a word but never rule one out."""


class PiktoStrategy(Strategy):
    def move(self, observation: Observation) -> Move:
        match view := observation.view:
            case OutsideView(guesser=observation.me, phase=TurningAway(turned=False)):
                return Ready()
            case OutsideView(guesser=observation.me, phase=Guessing(standing=None) as phase):
                return self._guess(phase, observation) if self.has_reacted(observation, sure=True) else None
            case DrawerView(phase=Reading(ready)) if observation.me not in ready:
                # The one swap is left to people. A stand-in who cannot draw the word hands in an empty board.
                return Ready()
            case DrawerView(phase=Drawing(finished)) if observation.me not in finished:
                # Ties go to the quicker, so it looks its picture over as a person would.
                return self.next_stroke(view.word, observation) or (
                    Done() if self.has_reacted(observation, sure=True) else None
                )
        return None

    def plan(self, word: str) -> list[Shape]:
        """It dares to leave out some of the smallest strokes, as far as it would still know the picture itself."""
        strokes = super().plan(word)
        by_size = sorted(strokes, key=lambda shape: shape.length, reverse=True)
        for count in range(math.ceil(len(strokes) * self.skills.rng.uniform(_FEWEST, 1)), len(strokes), 2):
            kept = [stroke for stroke in strokes if stroke in by_size[:count]]
            if self.likeliest(self.skills.beliefs(Board.of(kept)), ())[0] == word:
                return kept
        return strokes

    def _guess(self, phase: Guessing, observation: Observation) -> Move:
        *earlier, latest = [self.skills.beliefs(observation.board(seat)) for seat in phase.shown]
        together = {word: latest[word] * math.prod(each[word] + _DOUBT for each in earlier) for word in latest}
        word, _ = self.likeliest(together, {self.skills.label(attempt.guess) for attempt in phase.attempts})
        return Answer(phase.shown[-1], word) if word else Pass(phase.shown[-1])
