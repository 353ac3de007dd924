"""Pikto's rules."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import replace

from circline.games.moves import (
    Done,
    Finished,
    MovedOn,
    Readied,
    Ready,
    Swap,
    Swapped,
    refusal_of_answer,
    refusal_of_swap,
    typed,
)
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
    PiktoRefusal,
    Reading,
    Round,
    State,
    Tallies,
    Tally,
    TurningAway,
    Verdict,
    fewest_first,
    order_of_showing,
)
from circline.games.rules import (
    CURVES,
    HARDEST_FOR_COMPUTERS,
    Action,
    BoardResult,
    Context,
    Estimate,
    Event,
    Option,
    Progress,
    Refusal,
    Report,
    Rules,
    SeatId,
    Show,
    Turn,
    View,
    Wait,
)
from circline.geometry.board import Curves
from circline.words.answers import Closeness
from circline.words.dealer import Dealer

_GUESSER_POINTS, _DRAWER_POINTS = 2, 1
LEVEL = Option("pikto.level", (1, 2, 3, 4), HARDEST_FOR_COMPUTERS)
CLOCK = Option("pikto.clock", (0, 30, 60, 90, 120))
GUESS_CLOCK = Option("pikto.guess-clock", (0, 15, 30, 45))
TURNS = Option("pikto.turns", (0, 1, 2))
"""For each player. 0 leaves it to the number of players."""


class Pikto(Rules[PiktoDeal, State, PiktoOutcome]):
    name = "pikto"
    title = "Pikto"
    options = (LEVEL, CLOCK, GUESS_CLOCK, CURVES)
    length_option = TURNS
    turn = Turn.GUESSING
    words_needed = CARD_WORDS
    curves = Curves.OFFERED
    interval = 6

    def length(self, players: int, options: Mapping[str, int]) -> int:
        return players * _turns_each(players, options)

    def estimate(self, players: int, options: Mapping[str, int]) -> Estimate:
        reading, drawing, guessing = 20, min(CLOCK.value_in(options) or 45, 45), 40
        return Estimate(self.length(players, options), reading + drawing + guessing + self.interval)

    def is_over(self, progress: Progress[PiktoDeal]) -> bool:
        turns_each = _turns_each(len(progress.players), progress.options)
        return progress.all_have_had([deal.guesser for deal in progress.deals], turns_each)

    def deal(self, progress: Progress[PiktoDeal], dealer: Dealer) -> PiktoDeal:
        turns_each = _turns_each(len(progress.players), progress.options)
        guesser = progress.next_turn([deal.guesser for deal in progress.deals], turns_each)
        level = LEVEL.value_in(progress.options)
        # The two freshest words go where the die will land, so that a small deck repeats as late as it can.
        word, spare = dealer.word(level, favouring_mixed_in=True), dealer.word(level)
        card = [word, spare, *dealer.decoys(CARD_WORDS - 2, level)]
        dealer.rng.shuffle(card)
        drawers = tuple(seat for seat in progress.players if seat != guesser)
        rolls = card.index(word) + 1, card.index(spare) + 1
        clocks = CLOCK.value_in(progress.options), GUESS_CLOCK.value_in(progress.options)
        return PiktoDeal(guesser, drawers, tuple(card), rolls, *clocks)

    def deal_in(self, state: State, progress: Progress[PiktoDeal], dealer: Dealer) -> PiktoDeal | None:
        deal = state.round.deal
        drawers = tuple(seat for seat in progress.players if seat != deal.guesser)
        return replace(deal, drawers=drawers) if isinstance(state.phase, TurningAway | Reading) else None

    def spent(self, deal: PiktoDeal) -> Iterable[str]:
        # The spare was probably never seen, so it is the first to come back.
        return [deal.card[roll - 1].term.id for roll in reversed(deal.rolls)]

    def open(self, deal: PiktoDeal) -> State:
        return State(Round(deal), TurningAway())

    def refusal(self, view: View, seat: SeatId, action: Action, computers: Collection[SeatId]) -> str | None:
        assert isinstance(view, OutsideView | DrawerView)
        if seat == view.guesser:
            return _refusal_for_guesser(view.phase, action)
        return _refusal_for_drawer(view, seat, action) if isinstance(view, DrawerView) else Refusal.NOT_NOW

    def events(self, state: State, seat: SeatId, action: Action, context: Context) -> Sequence[Event]:
        deal = state.round.deal
        match state.phase, action:
            case TurningAway(), Ready():
                return [MovedOn()]
            case Reading(), Ready():
                return [Readied(seat)]
            case Reading(), Swap():
                return [Swapped()]
            case Drawing(finished), Done():
                last = len(finished) + 1 == len(deal.drawers)
                return [_count(deal, (*finished, seat), context) if last else Finished(seat)]
            case Guessing(), Pass(board):
                return [Attempt(board, right=False, passed=True, final=True)]
            case Guessing(), Answer(board, text):
                closeness, known = context.judge(seat, typed(text), state.round.word)
                right = closeness is Closeness.RIGHT
                # Computers never object, so nobody waits for them to.
                final = right or all(drawer in context.computers for drawer in deal.drawers)
                return [Attempt(board, right, typed(text), final=final, known=known, near=closeness is Closeness.NEAR)]
            case Guessing(), Verdict(board, right):
                return [Attempt(board, right)]
            case Guessing(), Overturn():
                return [Overturned()]
        raise ValueError(action)

    def move_for_text(self, state: State, seat: SeatId, text: str) -> Action | None:
        return Answer(state.phase.shown[-1], text) if isinstance(state.phase, Guessing) else None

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
        points = _points((deal.guesser, *deal.drawers), deal.guesser, over.attempts)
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
                return Wait(f"guessing {len(shown)}", (deal.guesser,), patience=60, clock=deal.guess_clock or None)
            case Guessing(shown=shown, standing=Attempt(final=False) as attempt):
                return Wait(f"verdict {len(shown)}", objection=_seconds_to_object(attempt))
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

    def verdicts(self, outcome: PiktoOutcome) -> Mapping[SeatId | None, PiktoOutcome]:
        """By whose board was guessed, of those that were shown."""
        wrong = tuple(replace(attempt, right=False) for attempt in outcome.attempts)
        solved = {each.board: (*wrong[:n], replace(each, right=True, passed=False)) for n, each in enumerate(wrong)}
        return {
            board: replace(outcome, attempts=attempts, points=_points(outcome.points, outcome.guesser, attempts))
            for board, attempts in ((None, wrong), *solved.items())
        }

    def beats(self, outcome: PiktoOutcome) -> Sequence[float]:
        return [6 + len(outcome.tallies) / 2]

    def board_results(self, outcome: PiktoOutcome) -> Sequence[BoardResult]:
        return [_board_result(outcome, tally.seat) for tally in fewest_first(outcome.tallies)]

    def report(self, outcome: PiktoOutcome, names: Mapping[SeatId, str], show: Show) -> Report:
        facts: dict[str, object] = {
            "guesser": names[outcome.guesser],
            "word": show(outcome.word),
            "boards": [{"by": names[tally.seat], "count": tally.count} for tally in outcome.tallies],
            "revealed": [names[attempt.board] for attempt in outcome.attempts],
            "solved": outcome.solved,
        }
        return [(tuple(outcome.points), facts)]


def _turns_each(players: int, options: Mapping[str, int]) -> int:
    return TURNS.value_in(options) or (2 if players <= 4 else 1)


def _points(players: Iterable[SeatId], guesser: SeatId, attempts: Sequence[Attempt]) -> dict[SeatId, int]:
    points = dict.fromkeys(players, 0)
    if attempts and attempts[-1].right:
        points |= {guesser: _GUESSER_POINTS, attempts[-1].board: _DRAWER_POINTS}
    return points


def _seconds_to_object(attempt: Attempt) -> float:
    """A typed answer has to be read first, and a near miss talked over."""
    return 10 if attempt.near else 5 if attempt.text else 3


def _board_result(played: PiktoOutcome, seat: SeatId) -> BoardResult:
    guesses = [attempt for attempt in played.attempts if attempt.board == seat and not attempt.passed]
    wrong = [attempt.guess for attempt in guesses if not attempt.right]
    guessed_by = tuple(played.guesser for guess in guesses if guess.right)
    return BoardResult(seat, played.word, guessed_by, tuple(guess for guess in wrong if guess.text), len(wrong))


def _refusal_for_guesser(phase: Phase, action: Action) -> str | None:
    match phase, action:
        case TurningAway(), Ready():
            return None
        case Guessing(shown=shown, standing=None), Pass(board) if board == shown[-1]:
            return None
        case Guessing(shown=shown, standing=None), Answer(board, text) if board == shown[-1]:
            return refusal_of_answer(text)
        case Guessing(), Pass() | Answer():
            return PiktoRefusal.BOARD_HAD_ITS_GUESS
    return Refusal.NOT_NOW


def _refusal_for_drawer(view: DrawerView, seat: SeatId, action: Action) -> str | None:
    match view.phase, action:
        case Reading(ready), Ready() if seat not in ready:
            return None
        case Reading(), Swap():
            return refusal_of_swap(swapped=view.swapped)
        case Drawing(finished), Done() if seat not in finished:
            return None
        case Guessing(shown=shown, standing=None), Verdict(board) if board == shown[-1]:
            return None
        case Guessing(standing=Attempt(board=judged, final=False)), Overturn(board) if board == judged:
            return None
        case (Reading() | Drawing(), Ready()) | (Guessing(), Verdict() | Overturn()):
            return Refusal.ALREADY_DONE
    return Refusal.NOT_NOW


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
