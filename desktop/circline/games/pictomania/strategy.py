"""A computer at Pictomania draws first, guesses what it is fairly sure of, and then takes a bonus."""

from circline.games.moves import Done, Ready
from circline.games.pictomania.pieces import Guess, RacingView, ReadingView
from circline.games.rules import SeatId
from circline.games.strategy import Move, Sight, Strategy

_ENOUGH_TO_GO_ON = 4
"""Any picture starts as one circle or line, so fewer objects than this say little until the drawer is done."""


class PictomaniaStrategy(Strategy):
    def move(self, sight: Sight) -> Move:
        match view := sight.view:
            case ReadingView() if sight.me not in view.ready:
                return Ready()
            case RacingView() if sight.me not in view.table.finished and view.table.bonuses_left:
                return self.next_stroke(view.secret.word(view.cards), sight) or self._guess_or_finish(view, sight)
        return None

    def _guess_or_finish(self, view: RacingView, sight: Sight) -> Move:
        guessed = {sight.me, *(placed.on for placed in view.mine)}
        unguessed = [seat for seat in view.table.seats if seat not in guessed]
        weary = sight.seconds > self.mind.patience
        hunches = [hunch for seat in unguessed if (hunch := self._hunch(view, sight, seat, weary=weary))]
        if hunches:
            chance, guess = max(hunches, key=lambda hunch: hunch[0])
            if chance >= self.mind.sureness * (0.4 if weary else 1):
                return guess
        spared = [seat for seat in view.table.seats if seat in sight.spared and seat not in view.table.finished]
        if spared and (len(view.table.bonuses_left) == 1 or set(spared) & set(unguessed)):
            return None
        return Done() if weary or not unguessed else None

    def _hunch(self, view: RacingView, sight: Sight, seat: SeatId, *, weary: bool) -> tuple[float, Guess] | None:
        board = sight.board(seat)
        settled = seat in view.table.finished or (weary and seat not in sight.spared)
        if board.count < (1 if settled else _ENOUGH_TO_GO_ON):
            return None
        # No two players share a card or a number.
        spent = {view.secret.number, *(placed.number for placed in view.mine)}
        beliefs = self.mind.beliefs(board)
        odds = {
            Guess(seat, number, card): beliefs.get(word, 0)
            for card, words in enumerate(view.cards, 1)
            for number, word in enumerate(words, 1)
            if card != view.secret.card and number not in spent
        }
        best = max(odds, key=odds.__getitem__)
        return (odds[best] / sum(odds.values()), best) if odds[best] else None
