"""A computer at Pictomania draws first, guesses what it is fairly sure of, and then takes a bonus."""

from circline.games.moves import Done, Ready
from circline.games.pictomania.pieces import DoneUnlessLast, Guess, RacingView, ReadingView
from circline.games.rules import SeatId
from circline.games.strategy import Move, Sight, Strategy

_ENOUGH_TO_GO_ON = 4
"""Any picture starts as one circle or line, so fewer objects than this say little until it is finished."""
_PEN_AT_REST = 4
"""Seconds without a stroke."""
_BENEFIT_OF_THE_DOUBT = 0.4
"""A finished picture will get no clearer, so this share of the usual sureness will do."""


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
        hunches = [hunch for seat in unguessed if (hunch := self._hunch(view, sight, seat))]
        if self.has_reacted(sight, sure=bool(hunches)):
            return max(hunches, key=lambda hunch: hunch[0])[1]
        worth_waiting_for = [seat for seat in unguessed if not self._is_past_hope(view, sight, seat)]
        if hunches or worth_waiting_for:
            return None
        if not any(seat in sight.spared and seat not in view.table.finished for seat in view.table.seats):
            return Done()
        return DoneUnlessLast() if len(view.table.bonuses_left) > 1 else None

    def _is_past_hope(self, view: RacingView, sight: Sight, seat: SeatId) -> bool:
        return seat in view.table.finished or (sight.seconds > self.mind.patience and seat not in sight.spared)

    def _looks_finished(self, view: RacingView, sight: Sight, seat: SeatId) -> bool:
        moved_on = any(by == seat for by, _ in view.table.placed) or sight.seconds > self.mind.patience
        return (self.stillness(seat, sight) >= _PEN_AT_REST and moved_on) or self._is_past_hope(view, sight, seat)

    def _hunch(self, view: RacingView, sight: Sight, seat: SeatId) -> tuple[float, Guess] | None:
        """The best guess on a board and its chance, if that is good enough."""
        board, finished = sight.board(seat), self._looks_finished(view, sight, seat)
        if board.count < (1 if finished else _ENOUGH_TO_GO_ON):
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
        chance = odds[best] and odds[best] / sum(odds.values())
        return (chance, best) if chance > self.mind.sureness * (_BENEFIT_OF_THE_DOUBT if finished else 1) else None
