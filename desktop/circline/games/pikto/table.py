"""Pikto's rules at one table."""

import math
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
    Table,
    TableEvent,
    Tallies,
    Tally,
    TurningAway,
    Verdict,
    order_of_showing,
)
from circline.games.rules import (
    Action,
    BoardResult,
    Context,
    Event,
    Refusal,
    SeatId,
    Show,
    View,
    Wait,
)
from circline.words.answers import Closeness

_GUESSER_POINTS, _DRAWER_POINTS = 2, 1


def refusal(view: View, seat: SeatId, action: Action) -> str | None:
    assert isinstance(view, OutsideView | DrawerView)
    if seat == view.guesser:
        return _refusal_for_guesser(view.phase, action)
    return _refusal_for_drawer(view, seat, action) if isinstance(view, DrawerView) else Refusal.NOT_NOW


def events(table: Table, seat: SeatId, action: Action, context: Context) -> Sequence[TableEvent]:
    deal = table.round.deal
    match table.phase, action:
        case TurningAway() | Reading(), Ready():
            return [Readied(seat)]
        case Reading(), Swap():
            return [Swapped()]
        case Drawing(finished), Done():
            last = len(finished) + 1 == len(deal.drawers)
            return [_count(deal, (*finished, seat), context) if last else Finished(seat)]
        case Guessing(), Pass(board):
            return [Attempt(board, right=False, passed=True, final=True)]
        case Guessing(), Answer(board, text):
            closeness, known = context.judge(seat, typed(text), table.round.word)
            right = closeness is Closeness.RIGHT
            # Computers never object, so nobody waits for them to.
            final = right or all(drawer in context.computers for drawer in deal.drawers)
            return [Attempt(board, right, typed(text), final=final, known=known, near=closeness is Closeness.NEAR)]
        case Guessing(), Verdict(board, right):
            return [Attempt(board, right)]
        case Guessing(), Overturn():
            return [Overturned()]
    raise ValueError(action)


def move_on(table: Table, context: Context) -> Sequence[TableEvent]:
    match table.phase:
        case Drawing(finished):
            return [_count(table.round.deal, finished, context)]
        case Guessing(shown=shown, standing=None):
            return [Attempt(shown[-1], right=False, passed=True, final=True)]
    return [MovedOn()]


def evolve(table: Table, event: Event) -> Table:
    if isinstance(event, Swapped):
        return Table(replace(table.round, swapped=True), Reading())
    return Table(table.round, _next_phase(table.phase, event))


def waiting(table: Table) -> Wait:
    deal = table.round.deal
    match table.phase:
        case TurningAway(turned):
            return Wait("turning away", () if turned else (deal.guesser,), patience=30)
        case Reading(ready):
            unready = tuple(seat for seat in deal.drawers if seat not in ready)
            return Wait(f"reading {table.round.swapped:d}", unready, patience=25)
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


def is_wasted(table: Table, left: Collection[SeatId]) -> bool:
    deal, phase = table.round.deal, table.phase
    if isinstance(phase, Counting | Guessing):
        return deal.guesser in left and not (isinstance(phase, Guessing) and phase.standing)
    return deal.guesser in left or all(seat in left for seat in deal.drawers)


def verdicts(outcome: PiktoOutcome) -> Mapping[SeatId | None, PiktoOutcome]:
    """By whose board was guessed, of those that were shown."""
    wrong = tuple(replace(attempt, right=False) for attempt in outcome.attempts)
    solved = {each.board: (*wrong[:n], replace(each, right=True, passed=False)) for n, each in enumerate(wrong)}
    return {
        board: replace(outcome, attempts=attempts, points=_points(outcome.points, outcome.guesser, attempts))
        for board, attempts in ((None, wrong), *solved.items())
    }


def step(table: Table) -> float:
    """How far the table has come."""
    match table.phase:
        case Guessing(shown=shown, attempts=attempts):
            return 3 + len(shown) + len(attempts)
        case Over():
            return math.inf
    return (TurningAway, Reading, Drawing, Counting).index(type(table.phase))


def outcome(table: Table) -> PiktoOutcome | None:
    if not isinstance(over := table.phase, Over):
        return None
    deal = table.round.deal
    points = _points((*table.seats, *deal.onlookers), deal.guesser, over.attempts)
    return PiktoOutcome(points, deal.guesser, table.round.word.term, over.tallies, over.attempts)


def view(table: Table, viewer: SeatId | None, number: int) -> View:
    round_, deal = table.round, table.round.deal
    if viewer not in deal.drawers or isinstance(table.phase, TurningAway):
        return OutsideView(deal.guesser, deal.drawers, table.phase, number)
    card = tuple(word.term for word in deal.card)
    return DrawerView(deal.guesser, deal.drawers, table.phase, card, round_.roll, round_.swapped, number)


def facts(played: PiktoOutcome, names: Mapping[SeatId, str], show: Show) -> dict[str, object]:
    return {
        "guesser": names[played.guesser],
        "word": show(played.word),
        "boards": [{"by": names[tally.seat], "count": tally.count} for tally in played.tallies],
        "revealed": [names[attempt.board] for attempt in played.attempts],
        "solved": played.solved,
    }


def board_result(played: PiktoOutcome, seat: SeatId) -> BoardResult:
    guesses = [attempt for attempt in played.attempts if attempt.board == seat and not attempt.passed]
    wrong = [attempt.guess for attempt in guesses if not attempt.right]
    guessed_by = tuple(played.guesser for guess in guesses if guess.right)
    return BoardResult(seat, played.word, guessed_by, tuple(guess for guess in wrong if guess.text), len(wrong))


def _points(players: Iterable[SeatId], guesser: SeatId, attempts: Sequence[Attempt]) -> dict[SeatId, int]:
    points = dict.fromkeys(players, 0)
    if attempts and attempts[-1].right:
        points |= {guesser: _GUESSER_POINTS, attempts[-1].board: _DRAWER_POINTS}
    return points


def _seconds_to_object(attempt: Attempt) -> float:
    """A typed answer has to be read first, and a near miss talked over."""
    return 10 if attempt.near else 5 if attempt.text else 3


def _refusal_for_guesser(phase: Phase, action: Action) -> str | None:
    match phase, action:
        case TurningAway(turned), Ready():
            return Refusal.ALREADY_DONE if turned else None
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


def _next_phase(phase: Phase, event: Event) -> Phase:
    match phase, event:
        case TurningAway(), MovedOn():
            return Reading()
        case TurningAway(), Readied():
            return TurningAway(turned=True)
        case Reading(ready), Readied(seat):
            return Reading((*ready, seat))
        case Reading(), MovedOn():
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
