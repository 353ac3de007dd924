"""A computer at Kontour picks a word that it can draw, or calls out what the lines look like."""

from circline.games.kontour.pieces import SECONDS, Answer, ArtistView, Choose, ChoosingView, GiveUp, GuesserView
from circline.games.moves import Swap
from circline.games.strategy import Mind, Move, Sight, Strategy
from circline.geometry.board import Board

_FEWEST_LINES = 3
_TRIES_PER_LOOK = 3


class KontourStrategy(Strategy):
    def __init__(self, mind: Mind) -> None:
        super().__init__(mind)
        self._tried: set[str] = set()
        self._seen = Board()
        self._seen_since = self._spoke_at = 0.0
        self._tries = 0
        self._given_up = False

    def move(self, sight: Sight) -> Move:
        match view := sight.view:
            case ChoosingView():
                return self._choose(view)
            case ArtistView(credited=None):
                return self.next_stroke(view.word, sight) or self._give_up(sight)
            case GuesserView(credited=None):
                return self._guess(view, sight) or self._give_up(sight)
        return None

    def _choose(self, view: ChoosingView) -> Move:
        drawable = [hard for hard, word in ((False, view.easy), (True, view.hard)) if self.mind.sketch(word)]
        if drawable:
            return Choose(self.mind.rng.choice(drawable))
        return Choose(hard=False) if view.swapped else Swap()

    def _guess(self, view: GuesserView, sight: Sight) -> Move:
        board = sight.board(view.artist)
        if board != self._seen:
            self._seen, self._seen_since, self._tries = board, sight.seconds, 0
        # It types no faster than a person would.
        breath = self.mind.patience / 8
        if board.count < _FEWEST_LINES or self._tries >= _TRIES_PER_LOOK or sight.seconds < self._spoke_at + breath:
            return None
        self._tried |= {missed.text for missed in view.feed}
        word, chance = self.likeliest(self.mind.beliefs(board), self._tried)
        if not word or (chance < self.mind.sureness / 2 and sight.seconds < self._seen_since + breath):
            return None
        self._tried.add(word)
        self._tries, self._spoke_at = self._tries + 1, sight.seconds
        return Answer(word)

    def _give_up(self, sight: Sight) -> Move:
        if self._given_up or sight.seconds < max(SECONDS, self._seen_since + SECONDS / 2):
            return None
        self._given_up = True
        return GiveUp()
