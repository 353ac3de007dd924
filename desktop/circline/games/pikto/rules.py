"""Pikto's rules."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import replace

from circline.games.moves import NOT_NOW, SWAPPED_ALREADY, Done, Finished, MovedOn, Readied, Ready, Swap, Swapped, typed
from circline.games.pikto.strategy import PiktoStrategy
from circline.games.pikto.values import (
    CARD_WORDS,
    Answer,
    Attempt,
    Counted,
    Counting,
    DrawerView,
    Drawing,
    Guessing,
    OutsideView,
    Over,
    Overturn,
    Overturned,
    Pass,
    Phase,
    PiktoDeal,
    PiktoOutcome,
    Reading,
    Round,
    State,
    Tallies,
    Tally,
    TurningAway,
    Verdict,
    order_of_showing,
)
from circline.games.rules import (
    CURVES,
    Action,
    BoardResult,
    Context,
    Event,
    Option,
    Progress,
    RefusedError,
    Report,
    Rules,
    SeatId,
    Show,
    View,
    Wait,
)
from circline.games.strategy import Skills, Strategy
from circline.geometry.board import Curves
from circline.words.answers import Closeness
from circline.words.dealer import Dealer

_GUESSER_POINTS, _DRAWER_POINTS = 2, 1
_LEVEL = Option("pikto.level", "Difficulty", {1: "Easy", 2: "Medium", 3: "Hard", 4: "Fiendish"})
_CLOCK = Option("pikto.clock", "Drawing clock", {0: "Off", 30: "30 s", 60: "1 min", 90: "1½ min", 120: "2 min"})


class Pikto(Rules[PiktoDeal, State, PiktoOutcome]):
    name = "pikto"
    title = "Pikto"
    pitch = "Draw it in the fewest lines and circles"
    options = (_LEVEL, _CLOCK, CURVES)
    words_needed = CARD_WORDS
    curves = Curves.OFFERED
    interval = 6

    def length(self, players: int) -> int:
        return players * _turns_each(players)

    def is_over(self, progress: Progress[PiktoDeal]) -> bool:
        return progress.all_have_had([deal.guesser for deal in progress.deals], _turns_each(len(progress.players)))

    def deal(self, progress: Progress[PiktoDeal], dealer: Dealer) -> PiktoDeal:
        guesser = progress.next_turn([deal.guesser for deal in progress.deals], _turns_each(len(progress.players)))
        level = _LEVEL.value_in(progress.options)
        # The two freshest words go where the die will land, so that a small deck repeats as late as it can.
        word, spare = dealer.word(level, favouring_mixed_in=True), dealer.word(level)
        card = [word, spare, *dealer.decoys(CARD_WORDS - 2, level)]
        dealer.rng.shuffle(card)
        drawers = tuple(seat for seat in progress.players if seat != guesser)
        rolls = card.index(word) + 1, card.index(spare) + 1
        return PiktoDeal(guesser, drawers, tuple(card), rolls, _CLOCK.value_in(progress.options))

    def spent(self, deal: PiktoDeal) -> Iterable[str]:
        # The spare was probably never seen, so it is the first to come back.
        return [deal.card[roll - 1].term.id for roll in reversed(deal.rolls)]

    def open(self, deal: PiktoDeal) -> State:
        return State(Round(deal), TurningAway())

    def decide(self, state: State, seat: SeatId, action: Action, context: Context) -> Sequence[Event]:
        if seat == state.round.deal.guesser:
            return _for_guesser(state, action, context)
        return _for_drawer(state, seat, action, context)

    def move_on(self, state: State, context: Context) -> Sequence[Event]:
        match state.phase:
            case Drawing(finished):
                return [_count(state.round.deal, finished, context)]
            case Guessing(shown=shown, standing=None):
                return [Attempt(shown[-1], right=False, passed=True, final=True)]
        return [MovedOn()]

    def evolve(self, state: State, event: Event) -> State:
        if isinstance(event, Swapped):
            return State(replace(state.round, swapped=True), Reading())
        return State(state.round, _next_phase(state.phase, event, state.round.deal))

    def outcome(self, state: State, context: Context) -> PiktoOutcome | None:
        if not isinstance(over := state.phase, Over):
            return None
        deal = state.round.deal
        points = dict.fromkeys((deal.guesser, *deal.drawers), 0)
        if over.attempts and over.attempts[-1].right:
            points |= {deal.guesser: _GUESSER_POINTS, over.attempts[-1].board: _DRAWER_POINTS}
        return PiktoOutcome(points, deal.guesser, state.round.word.term, over.tallies, over.attempts)

    def waiting(self, state: State) -> Wait:
        deal = state.round.deal
        match state.phase:
            case TurningAway():
                return Wait("turning away", (deal.guesser,), patience=30)
            case Reading(ready):
                unready = tuple(seat for seat in deal.drawers if seat not in ready)
                return Wait(f"reading {state.round.swapped:d}", unready, patience=25)
            case Drawing(finished):
                busy = tuple(seat for seat in deal.drawers if seat not in finished)
                return Wait("drawing", busy, patience=60, clock=deal.clock or None)
            case Guessing(shown=shown, standing=None):
                return Wait(f"guessing {len(shown)}", (deal.guesser,), patience=60)
            case Guessing(shown=shown, standing=Attempt(final=False)):
                return Wait(f"verdict {len(shown)}", objection=3)
            case Guessing(shown=shown):
                return Wait(f"settled {len(shown)}", pause=1.5)
        return Wait("counting", pause=4)

    def is_wasted(self, state: State, left: Collection[SeatId]) -> bool:
        deal, phase = state.round.deal, state.phase
        if isinstance(phase, Counting | Guessing):
            return deal.guesser in left and not (isinstance(phase, Guessing) and phase.standing)
        return deal.guesser in left or all(seat in left for seat in deal.drawers)

    def view(self, state: State, viewer: SeatId | None) -> View:
        deal = state.round.deal
        if viewer not in deal.drawers or isinstance(state.phase, TurningAway):
            return OutsideView(deal.guesser, deal.drawers, state.phase)
        card = tuple(word.term for word in deal.card)
        return DrawerView(deal.guesser, deal.drawers, state.phase, card, state.round.roll, state.round.swapped)

    def visible(self, state: State, viewer: SeatId | None) -> Sequence[SeatId]:
        shown = state.phase.shown if isinstance(state.phase, Guessing) else ()
        return [seat for seat in state.round.deal.drawers if seat == viewer or seat in shown]

    def may_draw(self, state: State, seat: SeatId) -> bool:
        return isinstance(state.phase, Drawing) and seat in self.waiting(state).seats

    def beats(self, outcome: PiktoOutcome) -> Sequence[float]:
        return [6 + len(outcome.tallies) / 2]

    def board_results(self, outcome: PiktoOutcome) -> Sequence[BoardResult]:
        empty = [tally for tally in outcome.tallies if not tally.count]
        return [_board_result(outcome, tally.seat) for tally in (*order_of_showing(outcome.tallies), *empty)]

    def report(self, outcome: PiktoOutcome, names: Mapping[SeatId, str], show: Show) -> Report:
        facts: dict[str, object] = {
            "guesser": names[outcome.guesser],
            "word": show(outcome.word),
            "boards": [{"by": names[tally.seat], "count": tally.count} for tally in outcome.tallies],
            "revealed": [names[attempt.board] for attempt in outcome.attempts],
            "solved": outcome.solved,
        }
        return [(tuple(outcome.points), facts)]

    def strategy(self, skills: Skills) -> Strategy:
        return PiktoStrategy(skills)


def _turns_each(players: int) -> int:
    return 2 if players <= 4 else 1


def _board_result(played: PiktoOutcome, seat: SeatId) -> BoardResult:
    guesses = [attempt for attempt in played.attempts if attempt.board == seat and not attempt.passed]
    wrong = [attempt.guess for attempt in guesses if not attempt.right]
    guessed_by = tuple(played.guesser for guess in guesses if guess.right)
    return BoardResult(seat, played.word, guessed_by, tuple(guess for guess in wrong if guess.text), len(wrong))


def _for_guesser(state: State, action: Action, context: Context) -> Sequence[Event]:
    match state.phase, action:
        case TurningAway(), Ready():
            return [MovedOn()]
        case Guessing(shown=shown, standing=None), Pass(board) if board == shown[-1]:
            return [Attempt(board, right=False, passed=True, final=True)]
        case Guessing(shown=shown, standing=None), Answer(board, text) if board == shown[-1]:
            closeness, known = context.judge(state.round.deal.guesser, typed(text), state.round.word)
            right = closeness is Closeness.RIGHT
            return [Attempt(board, right, typed(text), final=right, known=known)]
        case Guessing(), Pass() | Answer():
            raise RefusedError("That board has had its guess.")
    raise RefusedError(NOT_NOW)


def _for_drawer(state: State, seat: SeatId, action: Action, context: Context) -> Sequence[Event]:
    deal = state.round.deal
    match state.phase, action:
        case Reading(ready), Ready() if seat not in ready:
            return [Readied(seat)]
        case Reading() | Drawing(), Ready():
            return []
        case Reading(), Swap() if state.round.swapped:
            raise RefusedError(SWAPPED_ALREADY)
        case Reading(), Swap():
            return [Swapped()]
        case Drawing(finished), Done() if seat not in finished:
            last = len(finished) + 1 == len(deal.drawers)
            return [_count(deal, (*finished, seat), context) if last else Finished(seat)]
        case Guessing(shown=shown, standing=None), Verdict(board, right) if board == shown[-1]:
            return [Attempt(board, right)]
        case Guessing(standing=Attempt(board=judged, final=False)), Overturn(board) if board == judged:
            return [Overturned()]
        case Guessing(), Verdict() | Overturn():
            # Another drawer was quicker, which is no fault.
            return []
    raise RefusedError(NOT_NOW)


def _count(deal: PiktoDeal, finished: Sequence[SeatId], context: Context) -> Counted:
    order = [*finished, *(seat for seat in deal.drawers if seat not in finished)]
    return Counted(tuple(Tally(seat, context.counts[seat]) for seat in order))


def _next_phase(phase: Phase, event: Event, deal: PiktoDeal) -> Phase:
    match phase, event:
        case TurningAway(), MovedOn():
            return Reading()
        case Reading(ready), Readied(seat) if len(ready) + 1 < len(deal.drawers):
            return Reading((*ready, seat))
        case Reading(), Readied() | MovedOn():
            return Drawing()
        case Drawing(finished), Finished(seat):
            return Drawing((*finished, seat))
        case Drawing(), Counted(tallies):
            return Counting(tallies)
        case Counting(tallies), MovedOn():
            return _show_next(tallies, ())
        case Guessing(tallies, attempts, shown), Attempt() as attempt:
            return Guessing(tallies, (*attempts, attempt), shown)
        case Guessing(tallies, (*earlier, last), shown), Overturned():
            return Guessing(tallies, (*earlier, replace(last, right=not last.right, final=True)), shown)
        case Guessing(tallies, attempts), MovedOn():
            return _show_next(tallies, attempts)
    raise ValueError(event)


def _show_next(tallies: Tallies, attempts: tuple[Attempt, ...]) -> Phase:
    order = [tally.seat for tally in order_of_showing(tallies)]
    if len(attempts) == len(order) or any(attempt.right for attempt in attempts):
        return Over(tallies, attempts)
    return Guessing(tallies, attempts, tuple(order[: len(attempts) + 1]))
