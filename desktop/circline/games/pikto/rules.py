"""Pikto's rules, for a whole room. `table.py` has those of one table.

Several tables keep in step, so that the room has one clock and one thing to wait for: the tables that are furthest
behind are waited for, and only they are moved on.
"""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import replace

from circline.games.moves import (
    MovedOn,
    Readied,
)
from circline.games.pikto import dealing, table
from circline.games.pikto.dealing import CLOCK, GUESS_CLOCK, LEVEL, TURNS
from circline.games.pikto.values import (
    CARD_WORDS,
    Answer,
    AnyPiktoDeal,
    AnyPiktoOutcome,
    AtTable,
    Drawing,
    Guessing,
    Over,
    PiktoOutcome,
    Reading,
    Round,
    State,
    Table,
    TableEvent,
    TablesOutcome,
    TurningAway,
    fewest_first,
)
from circline.games.rules import (
    CURVES,
    Action,
    BoardResult,
    Context,
    Estimate,
    Event,
    Option,
    Progress,
    Report,
    Rules,
    SeatId,
    Show,
    Turn,
    View,
    Wait,
)
from circline.games.teams import team_rounds
from circline.geometry.board import Curves
from circline.message import translatable
from circline.words.dealer import Dealer

TEAMS = Option("pikto.teams", (0, 2, 3, 4))
_ROUNDS_IN_TEAMS = 10


class Pikto(Rules[AnyPiktoDeal, State, AnyPiktoOutcome]):
    name = "pikto"
    title = translatable("Pikto")
    options = (LEVEL, TEAMS, CLOCK, GUESS_CLOCK, CURVES)
    length_option = TURNS
    team_option = TEAMS
    smallest_team = 3
    turn = Turn.GUESSING
    words_needed = CARD_WORDS
    curves = Curves.OFFERED
    interval = 6

    def length(self, players: int, options: Mapping[str, int]) -> int:
        if teams := self.teams(options):
            return team_rounds(_ROUNDS_IN_TEAMS, teams, options)
        return math.ceil(players * dealing.turns_each(players, options) / dealing.most_tables(players))

    def estimate(self, players: int, options: Mapping[str, int]) -> Estimate:
        is_split = not self.teams(options) and dealing.most_tables(players) > 1
        reading, drawing, guessing = 20, min(CLOCK.value_in(options) or 45, 45), 90 if is_split else 40
        return Estimate(self.length(players, options), reading + drawing + guessing + self.interval)

    def is_over(self, progress: Progress[AnyPiktoDeal]) -> bool:
        players, options = len(progress.players), progress.options
        if self.teams(options):
            return len(progress.deals) >= self.length(players, options)
        return progress.all_have_had(dealing.guessers_so_far(progress), dealing.turns_each(players, options))

    def deal(self, progress: Progress[AnyPiktoDeal], dealer: Dealer) -> AnyPiktoDeal:
        return (dealing.deal_to_team if self.teams(progress.options) else dealing.deal_to_tables)(progress, dealer)

    def deal_in(self, state: State, progress: Progress[AnyPiktoDeal], dealer: Dealer) -> AnyPiktoDeal | None:
        return None if _has_begun(state) else dealing.with_newcomers([each.round.deal for each in state], progress)

    def spent(self, deal: AnyPiktoDeal) -> Iterable[str]:
        # The spare was probably never seen, so it is the first to come back.
        return [each.card[each.rolls[swapped] - 1].term.id for swapped in (1, 0) for each in deal.tables]

    def open(self, deal: AnyPiktoDeal) -> State:
        return tuple(Table(Round(each), TurningAway()) for each in deal.tables)

    def refusal(self, view: View, seat: SeatId, action: Action, computers: Collection[SeatId]) -> str | None:
        return table.refusal(view, seat, action)

    def events(self, state: State, seat: SeatId, action: Action, context: Context) -> Sequence[Event]:
        n = _followed_by(state, seat)
        return _at_table(state, n, table.events(state[n], seat, action, context))

    def move_for_text(self, state: State, seat: SeatId, text: str) -> Action | None:
        phase = state[_followed_by(state, seat)].phase
        return Answer(phase.shown[-1], text) if isinstance(phase, Guessing) else None

    def move_on(self, state: State, context: Context) -> Sequence[Event]:
        return [event for n in _behind(state) for event in _at_table(state, n, table.move_on(state[n], context))]

    def evolve(self, state: State, event: Event) -> State:
        n, event = (event.table, event.event) if isinstance(event, AtTable) else (0, event)
        state = (*state[:n], table.evolve(state[n], event), *state[n + 1 :])
        if isinstance(event, Readied) and not self.waiting(state).seats:
            return tuple(table.evolve(each, MovedOn()) for each in state)
        return state

    def outcome(self, state: State, context: Context) -> AnyPiktoOutcome | None:
        tables = tuple(played for each in state if (played := table.outcome(each)))
        if len(tables) < len(state):
            return None
        points = {seat: scored for played in tables for seat, scored in played.points.items()}
        return tables[0] if len(tables) == 1 else TablesOutcome(points, tables)

    def waiting(self, state: State) -> Wait:
        waits = [table.waiting(state[n]) for n in _behind(state)]
        longest = max(waits, key=lambda wait: (wait.objection or 0, wait.phase))
        return replace(longest, seats=tuple(seat for wait in waits for seat in wait.seats))

    def is_wasted(self, state: State, left: Collection[SeatId]) -> bool:
        """Once the drawing has begun, one table's loss does not cost the others their round."""
        return (len(state) == 1 or not _has_begun(state)) and any(table.is_wasted(each, left) for each in state)

    def view(self, state: State, viewer: SeatId | None) -> View:
        n = _followed_by(state, viewer)
        return table.view(state[n], viewer, n + 1 if len(state) > 1 else 0)

    def visible(self, state: State, viewer: SeatId | None) -> Sequence[SeatId]:
        followed = state[_followed_by(state, viewer)]
        shown = followed.phase.shown if isinstance(followed.phase, Guessing) else ()
        return [seat for seat in followed.round.deal.drawers if seat == viewer or seat in shown]

    def may_draw(self, state: State, seat: SeatId) -> bool:
        followed = state[_followed_by(state, seat)]
        return isinstance(followed.phase, Drawing) and seat in table.waiting(followed).seats

    def verdicts(self, outcome: AnyPiktoOutcome) -> Mapping[SeatId | None, AnyPiktoOutcome]:
        """A round has one verdict, so at several tables the host corrects the points alone."""
        return table.verdicts(outcome) if isinstance(outcome, PiktoOutcome) else {}

    def beats(self, outcome: AnyPiktoOutcome) -> Sequence[float]:
        return [6 + max(len(played.tallies) for played in outcome.tables) / 2]

    def board_results(self, outcome: AnyPiktoOutcome) -> Sequence[BoardResult]:
        return [
            table.board_result(played, tally.seat)
            for played in outcome.tables
            for tally in fewest_first(played.tallies)
        ]

    def report(self, outcome: AnyPiktoOutcome, names: Mapping[SeatId, str], show: Show) -> Report:
        return [(tuple(played.points), table.facts(played, names, show)) for played in outcome.tables]


def _has_begun(state: State) -> bool:
    return not all(isinstance(each.phase, TurningAway | Reading) for each in state)


def _behind(state: State) -> list[int]:
    least = min(map(table.step, state))
    return [n for n, each in enumerate(state) if table.step(each) == least]


def _followed_by(state: State, viewer: SeatId | None) -> int:
    """A player's own table until it has finished. Everyone else follows the first that has not."""
    return min(range(len(state)), key=lambda n: (isinstance(state[n].phase, Over), viewer not in state[n].seats))


def _at_table(state: State, n: int, events: Sequence[TableEvent]) -> Sequence[Event]:
    return events if len(state) == 1 else [AtTable(n, event) for event in events]
