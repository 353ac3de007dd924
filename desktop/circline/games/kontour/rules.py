"""Kontour's rules."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import replace

from circline.games.kontour.values import (
    FEED_LENGTH,
    LINES,
    SECONDS,
    SECONDS_TO_STEAL,
    Answer,
    ArtistView,
    AwaitingView,
    Choose,
    Choosing,
    ChoosingView,
    Chosen,
    Credit,
    Credited,
    Drawing,
    Ended,
    GaveUp,
    GiveUp,
    GuesserView,
    KontourDeal,
    KontourOutcome,
    Missed,
    Over,
    Pair,
    State,
    TakeBack,
)
from circline.games.moves import MovedOn, Swap, Swapped, refusal_of_answer, refusal_of_swap, typed
from circline.games.rules import (
    CURVES,
    TOGETHER,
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
from circline.games.tables import MOST_WITHOUT_TABLES
from circline.games.teams import next_team_turn, sides, team_rounds
from circline.geometry.board import Allowance, Curves
from circline.message import translatable
from circline.words.answers import Closeness
from circline.words.dealer import Dealer

WINNING_POINTS = 10
_MOST_TURNS = 6
_USUAL_TURNS = 4
"""For each player, before someone has the winning points."""
_FEWEST_RIVALS = 3
_ROUNDS_TOGETHER, _ROUNDS_IN_TEAMS = 12, 24
_EASY, _HARD = 1, 2
TEAMS = Option("kontour.teams", (0, TOGETHER, 2, 3, 4))
CLOCK = Option("kontour.clock", (SECONDS, 20, 45, 60, 90))
LINE_LIMIT = Option("kontour.lines", (LINES, 10, 20, 30))
CIRCLES = Option("kontour.circles", (0, 1))
TURNS = Option("kontour.turns", (0, 2, 1))
"""For each player, whatever the points. 0 plays to the winning points."""


class Kontour(Rules[KontourDeal, State, KontourOutcome]):
    name = "kontour"
    title = translatable("Kontour")
    fewest_players = 2
    options = (TEAMS, CLOCK, LINE_LIMIT, CIRCLES, CURVES)
    team_option = TEAMS
    length_option = TURNS
    turn = Turn.DRAWING
    words_needed = 12
    allowance = Allowance(LINES, circles=False)
    curves = Curves.OFFERED
    interval = 4

    def allowance_under(self, options: Mapping[str, int]) -> Allowance:
        return Allowance(LINE_LIMIT.value_in(options), circles=bool(CIRCLES.value_in(options)))

    def players_needed(self, options: Mapping[str, int]) -> int:
        return self.fewest_players if self.teams(options) == TOGETHER else _FEWEST_RIVALS

    def fitted(self, options: Mapping[str, int], players: int) -> dict[str, int]:
        """Two can only play together, and a crowd would take hours to reach the winning points."""
        fitted = super().fitted(options, players)
        if players < _FEWEST_RIVALS:
            fitted[TEAMS.key] = TOGETHER
        if players > MOST_WITHOUT_TABLES and not TURNS.value_in(options):
            fitted[TURNS.key] = 1
        return fitted

    def length(self, players: int, options: Mapping[str, int]) -> int | None:
        if teams := self.teams(options):
            return team_rounds(_ROUNDS_TOGETHER if teams == TOGETHER else _ROUNDS_IN_TEAMS, teams, options)
        return players * TURNS.value_in(options) or None

    def estimate(self, players: int, options: Mapping[str, int]) -> Estimate:
        choosing, drawing, revealing = 8, 0.75 * CLOCK.value_in(options), 5
        stealing = SECONDS_TO_STEAL / 3 if self.teams(options) > TOGETHER else 0
        rounds = self.length(players, options) or players * _USUAL_TURNS
        return Estimate(rounds, choosing + drawing + stealing + revealing + self.interval)

    def is_over(self, progress: Progress[KontourDeal]) -> bool:
        if self.teams(progress.options):
            return len(progress.deals) >= (self.length(len(progress.players), progress.options) or 0)
        turns = TURNS.value_in(progress.options)
        won = not turns and any(total >= WINNING_POINTS for total in progress.totals.values())
        return won or progress.all_have_had([deal.artist for deal in progress.deals], turns or _MOST_TURNS)

    def deal(self, progress: Progress[KontourDeal], dealer: Dealer) -> KontourDeal:
        taken = [deal.artist for deal in progress.deals]
        if self.teams(progress.options):
            artist = next_team_turn(progress, taken)
        else:
            artist = progress.next_turn(taken, TURNS.value_in(progress.options) or _MOST_TURNS)
        first, spare = _pair(dealer, is_spare=False), _pair(dealer, is_spare=True)
        guessers, rivals = sides(progress, artist)
        return KontourDeal(artist, guessers, (first, spare), CLOCK.value_in(progress.options), rivals)

    def deal_in(self, state: State, progress: Progress[KontourDeal], dealer: Dealer) -> KontourDeal | None:
        guessers, rivals = sides(progress, state.deal.artist)
        return replace(state.deal, guessers=guessers, rivals=rivals) if isinstance(state, Choosing) else None

    def spent(self, deal: KontourDeal) -> Iterable[str]:
        return [word.term.id for pair in reversed(deal.pairs) for word in (pair.easy, pair.hard)]

    def open(self, deal: KontourDeal) -> State:
        return Choosing(deal)

    def refusal(self, view: View, seat: SeatId, action: Action, computers: Collection[SeatId]) -> str | None:
        match view, action:
            case ChoosingView(), Choose():
                return None
            case ChoosingView(swapped=swapped), Swap():
                return refusal_of_swap(swapped=swapped)
            case GuesserView(credited=None, must_wait=False), Answer(text):
                return refusal_of_answer(text)
            case ArtistView(credited=None, guessers=guessers, came_close=came_close), Credit(caller):
                # A computer cannot have called it out.
                may_have_said_it = caller in guessers and caller not in computers
                return None if may_have_said_it or caller in came_close else Refusal.NOT_NOW
            case ArtistView(credited=int(), may_take_back=True), TakeBack():
                return None
            case ArtistView(credited=None) | GuesserView(credited=None, must_wait=False), GiveUp():
                return None
        return Refusal.NOT_NOW

    def events(self, state: State, seat: SeatId, action: Action, context: Context) -> Sequence[Event]:
        match state, action:
            case Choosing(), Choose(hard):
                return [Chosen(hard)]
            case Choosing(), Swap():
                return [Swapped()]
            case Drawing(word=word), Answer(text):
                closeness, known = context.judge(seat, typed(text), word)
                if closeness is Closeness.RIGHT:
                    return [Ended(seat)]
                return [Missed(seat, typed(text), near=closeness is Closeness.NEAR, known=known)]
            case Drawing(), Credit(caller):
                return [Credited(caller)]
            case Drawing(), TakeBack():
                return [Credited(None)]
            case Drawing(given_up=given_up, guessers=guessers), GiveUp():
                return (
                    self.move_on(state, context)
                    if given_up | {seat} >= {state.deal.artist, *guessers}
                    else [GaveUp(seat)]
                )
        raise ValueError(action)

    def move_for_text(self, state: State, seat: SeatId, text: str) -> Action:
        return Answer(text)

    def move_on(self, state: State, context: Context) -> Sequence[Event]:
        match state:
            case Drawing(credited=None, stealing=False) if state.deal.rivals:
                return [MovedOn()]
            case Drawing(credited=credited):
                return [Ended(credited)]
        return [Chosen(hard=False)]

    def evolve(self, state: State, event: Event) -> State:
        match state, event:
            case Choosing(deal), Swapped():
                return Choosing(deal, swapped=True)
            case Choosing(deal, swapped), Chosen(hard):
                pair = deal.pairs[swapped]
                return Drawing(deal, pair.hard if hard else pair.easy, hard)
            case Drawing() as drawing, Missed() as missed:
                return _after_miss(drawing, missed)
            case Drawing(taken_back=taken_back), Credited(caller):
                return replace(state, credited=caller, taken_back=taken_back or caller is None)
            case Drawing(given_up=given_up), GaveUp(seat):
                return replace(state, given_up=given_up | {seat})
            case Drawing(), MovedOn():
                return replace(state, stealing=True)
            case Drawing() as drawing, Ended(solved_by):
                return Over(drawing, solved_by)
        raise ValueError(event)

    def outcome(self, state: State, context: Context) -> KontourOutcome | None:
        if not isinstance(state, Over):
            return None
        drawing, deal = state.drawing, state.deal
        unsolved = KontourOutcome(
            dict.fromkeys((deal.artist, *deal.guessers, *deal.rivals), 0),
            deal.artist,
            drawing.word.term,
            drawing.hard,
            context.counts[deal.artist],
            None,
            drawing.feed,
            drawing.misses,
            deal.rivals,
        )
        return _solved_by(state.solved_by, unsolved)

    def waiting(self, state: State) -> Wait:
        match state:
            case Drawing(credited=None, stealing=True):
                return Wait("stealing", state.deal.rivals, clock=SECONDS_TO_STEAL)
            case Drawing(credited=None):
                return Wait("drawing", state.deal.guessers, clock=state.deal.seconds)
            case Drawing(taken_back=taken_back):
                return Wait(f"credited {taken_back:d}", objection=1 if taken_back else 3)
        return Wait("choosing", (state.deal.artist,), patience=25)

    def is_wasted(self, state: State, left: Collection[SeatId]) -> bool:
        is_solved = isinstance(state, Drawing) and state.credited is not None
        return not is_solved and (state.deal.artist in left or all(seat in left for seat in state.deal.guessers))

    def view(self, state: State, viewer: SeatId | None) -> View:
        deal = state.deal
        match state:
            case Choosing(swapped=swapped) if viewer == deal.artist:
                return ChoosingView(deal.pairs[swapped].easy.term, deal.pairs[swapped].hard.term, swapped)
            case Drawing() if viewer == deal.artist:
                return ArtistView(
                    state.word.term,
                    state.hard,
                    state.guessers,
                    state.artists_feed,
                    state.credited,
                    not state.taken_back,
                    state.came_close,
                    state.stealing,
                )
            case Drawing():
                near_miss = "" if viewer is None else state.near_misses.get(viewer, "")
                must_wait = viewer is not None and viewer not in state.guessers
                return GuesserView(
                    deal.artist, state.hard, state.feed, state.credited, near_miss, must_wait, state.stealing
                )
        return AwaitingView(deal.artist)

    def visible(self, state: State, viewer: SeatId | None) -> Sequence[SeatId]:
        return (state.deal.artist,)

    def may_draw(self, state: State, seat: SeatId) -> bool:
        is_open = isinstance(state, Drawing) and state.credited is None and not state.stealing
        return is_open and seat == state.deal.artist

    def verdicts(self, outcome: KontourOutcome) -> Mapping[SeatId | None, KontourOutcome]:
        """By who got it."""
        return {seat: _solved_by(seat, outcome) for seat in (None, *outcome.points) if seat != outcome.artist}

    def beats(self, outcome: KontourOutcome) -> Sequence[float]:
        return [5]

    def board_results(self, outcome: KontourOutcome) -> Sequence[BoardResult]:
        guessed_by = () if outcome.solved_by is None else (outcome.solved_by,)
        mistaken_for = tuple(missed.guess for missed in outcome.feed)
        return [BoardResult(outcome.artist, outcome.word, guessed_by, mistaken_for, outcome.misses)]

    def report(self, outcome: KontourOutcome, names: Mapping[SeatId, str], show: Show) -> Report:
        facts: dict[str, object] = {
            "artist": names[outcome.artist],
            "word": show(outcome.word),
            "hard": outcome.hard,
            "count": outcome.count,
            "solved_by": None if outcome.solved_by is None else names[outcome.solved_by],
        }
        return [(tuple(outcome.points), facts | ({"stolen": outcome.is_stolen} if outcome.rivals else {}))]


def _solved_by(seat: SeatId | None, outcome: KontourOutcome) -> KontourOutcome:
    """A stolen word earns its artist nothing."""
    points = dict.fromkeys(outcome.points, 0)
    if seat is not None:
        points |= {seat: 1, outcome.artist: 0 if seat in outcome.rivals else 2 if outcome.hard else 1}
    return replace(outcome, solved_by=seat, points=points)


def _after_miss(state: Drawing, missed: Missed) -> Drawing:
    state = replace(
        state,
        artists_feed=(*state.artists_feed, missed)[-FEED_LENGTH:],
        near_misses=state.near_misses | {missed.seat: missed.text if missed.near else ""},
    )
    if missed.near:
        return replace(state, came_close=state.came_close | {missed.seat: missed})
    return replace(state, feed=(*state.feed, missed)[-FEED_LENGTH:], misses=state.misses + 1)


def _pair(dealer: Dealer, *, is_spare: bool) -> Pair:
    """A mixed-in word is the hard one: its level says little, and the higher stake gets it drawn."""
    words = dealer.word(_EASY), dealer.word(_HARD, favouring_mixed_in=not is_spare)
    return Pair(*sorted(words, key=lambda word: (dealer.is_mixed_in(word.term), word.level)))
