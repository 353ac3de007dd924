"""A computer at Pictomania draws first, guesses what it is fairly sure of, and then takes a bonus."""

from circline.games.moves import Done, Ready
from circline.games.pictomania.values import DoneUnlessLast, Guess, RacingView, ReadingView
from circline.games.rules import SeatId
from circline.games.strategy import Move, Observation, Strategy

_ENOUGH_TO_GO_ON = 4
"""Any picture starts as one circle or line, so fewer objects than this say little until it is finished."""
_PEN_AT_REST = 4
"""Seconds without a stroke."""
_BENEFIT_OF_THE_DOUBT = 0.4
"""A finished picture will get no clearer, so this share of the usual sureness will do."""


class PictomaniaStrategy(Strategy):
    def move(self, observation: Observation) -> Move:
        match view := observation.view:
            case ReadingView() if observation.me not in view.ready:
                return Ready()
            case RacingView() if observation.me not in view.table.finished and view.table.bonuses_left:
                return self.next_stroke(view.secret.word(view.cards), observation) or self._guess_or_finish(
                    view, observation
                )
        return None

    def _guess_or_finish(self, view: RacingView, observation: Observation) -> Move:
        guessed = {observation.me, *(placed.on for placed in view.mine)}
        unguessed = [seat for seat in view.table.seats if seat not in guessed]
        hunches = [hunch for seat in unguessed if (hunch := self._hunch(view, observation, seat))]
        if self.has_reacted(observation, sure=bool(hunches)):
            return max(hunches, key=lambda hunch: hunch[0])[1]
        worth_waiting_for = [seat for seat in unguessed if not self._is_past_hope(view, observation, seat)]
        if hunches or worth_waiting_for:
            return None
        if not any(seat in observation.spared and seat not in view.table.finished for seat in view.table.seats):
            return Done()
        return DoneUnlessLast() if len(view.table.bonuses_left) > 1 else None

    def _is_past_hope(self, view: RacingView, observation: Observation, seat: SeatId) -> bool:
        return seat in view.table.finished or (
            observation.seconds > self.skills.patience and seat not in observation.spared
        )

    def _looks_finished(self, view: RacingView, observation: Observation, seat: SeatId) -> bool:
        moved_on = any(by == seat for by, _ in view.table.placed) or observation.seconds > self.skills.patience
        return (self.stillness(seat, observation) >= _PEN_AT_REST and moved_on) or self._is_past_hope(
            view, observation, seat
        )

    def _hunch(self, view: RacingView, observation: Observation, seat: SeatId) -> tuple[float, Guess] | None:
        """The best guess on a board and its chance, if that is good enough."""
        board, finished = observation.board(seat), self._looks_finished(view, observation, seat)
        if board.count < (1 if finished else _ENOUGH_TO_GO_ON):
            return None
        # No two players share a card or a number.
        spent = {view.secret.number, *(placed.number for placed in view.mine)}
        beliefs = self.skills.beliefs(board)
        odds = {
            Guess(seat, number, card): beliefs.get(self.skills.label(word), 0)
            for card, words in enumerate(view.cards, 1)
            for number, word in enumerate(words, 1)
            if card != view.secret.card and number not in spent
        }
        best = max(odds, key=odds.__getitem__)
        chance = odds[best] and odds[best] / sum(odds.values())
        return (chance, best) if chance > self.skills.sureness * (_BENEFIT_OF_THE_DOUBT if finished else 1) else None
