"""Pictomania's rules."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from msgspec.structs import replace

from circline.games.moves import Done, Finished, MovedOn, Readied, Ready
from circline.games.pictomania.reveal import shared_beats
from circline.games.pictomania.scoring import TOKENS, score
from circline.games.pictomania.values import (
    CARDS,
    Cards,
    DoneUnlessLast,
    Guess,
    PictomaniaDeal,
    PictomaniaOutcome,
    PictomaniaRefusal,
    Placed,
    Racing,
    RacingView,
    Reading,
    ReadingView,
    ScoredTable,
    Secret,
    Secrets,
    State,
    TableView,
    WatchingView,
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
    View,
    Wait,
)
from circline.games.tables import share_out, tables_for
from circline.message import translatable
from circline.words.dealer import Dealer, card_key
from circline.words.deck import CARD_SIZE

_TABLES_WATCHED = 2
"""The boards of more would be too small to make out."""
_RISING = (1, 2, 2, 3, 4)
LEVEL = Option("level", (0, 1, 2, 3, 4), HARDEST_FOR_COMPUTERS)
ROUNDS = Option("pictomania.rounds", (len(_RISING), 3, 1))
CLOCK = Option("clock", (0, 60, 90, 120, 180))


class Pictomania(Rules[PictomaniaDeal, State, PictomaniaOutcome]):
    name = "pictomania"
    title = translatable("Pictomania")
    options = (LEVEL, CLOCK, CURVES)
    length_option = ROUNDS
    words_needed = CARDS * CARD_SIZE

    def length(self, players: int, options: Mapping[str, int]) -> int:
        return ROUNDS.value_in(options)

    def estimate(self, players: int, options: Mapping[str, int]) -> Estimate:
        reading, racing = 30, min(CLOCK.value_in(options) or 100, 100)
        revealing = 10 * players / tables_for(players)
        return Estimate(self.length(players, options), reading + racing + revealing + self.interval)

    def is_over(self, progress: Progress[PictomaniaDeal]) -> bool:
        return len(progress.deals) >= ROUNDS.value_in(progress.options)

    def deal(self, progress: Progress[PictomaniaDeal], dealer: Dealer) -> PictomaniaDeal:
        level = LEVEL.value_in(progress.options) or _RISING[len(progress.deals)]
        cards = dealer.cards(CARDS, level, _drawn(progress))
        return PictomaniaDeal(cards, _tables(progress, cards, dealer), CLOCK.value_in(progress.options))

    def deal_in(self, state: State, progress: Progress[PictomaniaDeal], dealer: Dealer) -> PictomaniaDeal | None:
        if not isinstance(state, Reading):
            return None
        return replace(state.deal, tables=_tables(progress, state.deal.cards, dealer))

    def spent(self, deal: PictomaniaDeal) -> Iterable[str]:
        # Across the cards, so that the seven stalest words of a small deck are not an old card again.
        return [*map(card_key, deal.cards), *(word.id for row in zip(*deal.cards, strict=True) for word in row)]

    def open(self, deal: PictomaniaDeal) -> State:
        return Reading(deal)

    def refusal(self, view: View, seat: SeatId, action: Action, computers: Collection[SeatId]) -> str | None:
        match view, action:
            case ReadingView(ready=ready), Ready() if seat not in ready:
                return None
            case _, Ready():
                return Refusal.ALREADY_DONE
            case RacingView() as racing, Guess(on, number):
                return refusal_of_board(racing, seat, on) or _refusal_of_number(racing, number)
            case RacingView(table=table), Done():
                return _refusal_of_racing(table, seat)
            case RacingView(table=table), DoneUnlessLast():
                return _refusal_of_racing(table, seat) or (
                    None if len(table.bonuses_left) > 1 else Refusal.ALREADY_DONE
                )
            case WatchingView(), Guess() | Done() | DoneUnlessLast():
                return PictomaniaRefusal.TABLE_FINISHED
        return Refusal.NOT_NOW

    def events(self, state: State, seat: SeatId, action: Action, context: Context) -> Sequence[Event]:
        if isinstance(action, Guess):
            return [Placed(seat, action.on, action.number, action.card)]
        return [Readied(seat) if isinstance(action, Ready) else Finished(seat)]

    def move_on(self, state: State, context: Context) -> Sequence[Event]:
        return [MovedOn()]

    def evolve(self, state: State, event: Event) -> State:
        match state, event:
            case Reading(deal, ready), Readied(seat) if len(ready) + 1 < len(deal.players):
                return Reading(deal, (*ready, seat))
            case Reading(deal), Readied() | MovedOn():
                return Racing(deal)
            case Racing(guesses=guesses), Placed():
                return replace(state, guesses=(*guesses, event))
            case Racing(finished=finished), Finished(seat):
                return replace(state, finished=(*finished, seat))
            case Racing(), MovedOn():
                return replace(state, stopped=True)
        raise ValueError(event)

    def outcome(self, state: State, context: Context) -> PictomaniaOutcome | None:
        if isinstance(state, Reading) or (self.waiting(state).seats and not state.stopped):
            return None
        tables = tuple(
            score(secrets, [guess for guess in state.guesses if guess.by in secrets], _finished(state, secrets))
            for secrets in state.deal.tables
        )
        points = {seat: sums.total for outcome in tables for seat, sums in outcome.scores.items()}
        return PictomaniaOutcome(points, state.deal.cards, tables)

    def waiting(self, state: State) -> Wait:
        players = state.deal.players
        if isinstance(state, Reading):
            return Wait("reading", tuple(seat for seat in players if seat not in state.ready), patience=60)
        racers = tuple(seat for seat in players if self.may_draw(state, seat))
        return Wait("racing", racers, patience=75, clock=state.deal.clock or None)

    def is_wasted(self, state: State, left: Collection[SeatId]) -> bool:
        """Before anyone has drawn, a new deal costs nothing and spares the table an empty board."""
        return isinstance(state, Reading)

    def view(self, state: State, viewer: SeatId | None) -> View:
        deal = state.deal
        if isinstance(state, Reading):
            return ReadingView(deal.cards, tuple(map(tuple, deal.tables)), state.ready)
        watched = _watched(state, viewer)
        if viewer is None or watched:
            return WatchingView(deal.cards, tuple(_table_view(state, secrets) for secrets in watched))
        secrets = deal.table_of(viewer)
        mine = tuple(guess for guess in state.guesses if guess.by == viewer)
        return RacingView(deal.cards, _table_view(state, secrets), secrets[viewer], mine)

    def visible(self, state: State, viewer: SeatId | None) -> Sequence[SeatId]:
        watched = tuple(seat for table in _watched(state, viewer) for seat in table)
        return watched if viewer is None or watched else tuple(state.deal.table_of(viewer))

    def may_draw(self, state: State, seat: SeatId) -> bool:
        if isinstance(state, Reading) or seat in state.finished:
            return False
        return _has_bonus_left(state, state.deal.table_of(seat))

    def beats(self, outcome: PictomaniaOutcome) -> Sequence[float]:
        return shared_beats(outcome)

    def board_results(self, outcome: PictomaniaOutcome) -> Sequence[BoardResult]:
        return [_board_result(outcome, table, seat) for table in outcome.tables for seat in table.secrets]

    def report(self, outcome: PictomaniaOutcome, names: Mapping[SeatId, str], show: Show) -> Report:
        cards = [list(map(show, card)) for card in outcome.cards]
        return [(tuple(table.secrets), {"cards": cards} | _facts(table, names)) for table in outcome.tables]


def _drawn(progress: Progress[PictomaniaDeal]) -> set[str]:
    return {secret.word(deal.cards).id for deal in progress.deals for table in deal.tables for secret in table.values()}


def _tables(progress: Progress[PictomaniaDeal], cards: Cards, dealer: Dealer) -> tuple[Secrets, ...]:
    earlier = (deal.tables for deal in progress.deals)
    seating = share_out(progress.players, tables_for(len(progress.players)), earlier, dealer.rng)
    return tuple(_secrets(seats, cards, _drawn(progress), dealer) for seats in seating)


def _watched(state: State, viewer: SeatId | None) -> Sequence[Secrets]:
    """The tables that a viewer looks at from outside. A player whose own has finished watches one that has not."""
    tables = state.deal.tables
    if isinstance(state, Reading):
        return tables[:_TABLES_WATCHED] if viewer is None else ()
    racing = [table for table in tables if _has_bonus_left(state, table)]
    if viewer is None:
        chosen = sorted(tables, key=lambda table: table not in racing)[:_TABLES_WATCHED]
        return [table for table in tables if table in chosen]
    return () if state.deal.table_of(viewer) in racing else racing[:1]


def _secrets(seats: Sequence[SeatId], cards: Cards, drawn: Collection[str], dealer: Dealer) -> Secrets:
    """No two share a card or a number. Half are mixed-in words not yet drawn, as far as the cards have them."""
    places = [Secret(card, number) for card in range(1, CARDS + 1) for number in range(1, CARD_SIZE + 1)]
    dealer.rng.shuffle(places)
    favoured = [each for each in places if dealer.is_mixed_in(word := each.word(cards)) and word.id not in drawn]
    secrets: list[Secret] = []
    for candidates, wanted in ((favoured, (len(seats) + 1) // 2), (places, len(seats))):
        for place in candidates:
            if len(secrets) < wanted and all(place.card != s.card and place.number != s.number for s in secrets):
                secrets.append(place)
    dealer.rng.shuffle(secrets)
    return dict(zip(seats, secrets, strict=True))


def refusal_of_board(view: RacingView, seat: SeatId, on: SeatId) -> PictomaniaRefusal | None:
    """Why a player may not guess that board, with any number."""
    if refusal := _refusal_of_racing(view.table, seat):
        return refusal
    if on == seat or on not in view.table.seats:
        return PictomaniaRefusal.NOT_A_RIVAL
    return PictomaniaRefusal.BOARD_GUESSED if any(placed.on == on for placed in view.mine) else None


def _refusal_of_number(view: RacingView, number: int) -> PictomaniaRefusal | None:
    if number == view.secret.number:
        return PictomaniaRefusal.OWN_NUMBER
    return PictomaniaRefusal.NUMBER_USED if any(placed.number == number for placed in view.mine) else None


def _refusal_of_racing(table: TableView, seat: SeatId) -> PictomaniaRefusal | None:
    if seat in table.finished:
        return PictomaniaRefusal.DONE
    return None if table.bonuses_left else PictomaniaRefusal.TABLE_FINISHED


def _finished(state: Racing, secrets: Secrets) -> tuple[SeatId, ...]:
    return tuple(seat for seat in state.finished if seat in secrets)


def _has_bonus_left(state: Racing, secrets: Secrets) -> bool:
    return len(secrets.keys() & state.finished) < len(TOKENS[len(secrets)])


def _table_view(state: Racing, secrets: Secrets) -> TableView:
    placed = tuple((guess.by, guess.on) for guess in state.guesses if guess.by in secrets)
    number = state.deal.tables.index(secrets) + 1 if len(state.deal.tables) > 1 else 0
    return TableView(tuple(secrets), placed, _finished(state, secrets), TOKENS[len(secrets)], number)


def _board_result(outcome: PictomaniaOutcome, table: ScoredTable, seat: SeatId) -> BoardResult:
    guessed_by = tuple(judged.guess.by for judged in table.guesses_on(seat) if judged.token)
    wrong = tuple(outcome.word_guessed(table, judged.guess) for judged in table.guesses_on(seat) if not judged.token)
    return BoardResult(seat, table.secrets[seat].word(outcome.cards), guessed_by, wrong, len(wrong))


def _facts(table: ScoredTable, names: Mapping[SeatId, str]) -> dict[str, object]:
    guesses = [judged.guess for judged in table.guesses]
    return {
        "secrets": {names[seat]: {"card": each.card, "number": each.number} for seat, each in table.secrets.items()},
        "guesses": [{"by": names[g.by], "on": names[g.on], "number": g.number, "card": g.card} for g in guesses],
        "finished": [names[seat] for seat in table.finished],
    }
