"""Whispers' rules. `passing` has the way of the chains round the room, and `showing` their reveal."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence

from circline.games.boards import BoardId, BoardNumber, board_id
from circline.games.chains import Chain, ChainStep
from circline.games.moves import Done, MovedOn, refusal_of_answer, typed
from circline.games.rules import (
    CURVES,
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
from circline.games.whispers import passing, showing
from circline.games.whispers.values import (
    MAX_TEXT_LENGTH,
    OFFERS,
    Answered,
    DescribingView,
    DrawingView,
    Next,
    Offers,
    Passing,
    Pick,
    Showing,
    ShowingView,
    StartingView,
    State,
    Vote,
    Voted,
    WaitingView,
    WhispersDeal,
    WhispersOutcome,
    WhispersRefusal,
    Write,
)
from circline.message import translatable
from circline.words.answers import Closeness
from circline.words.dealer import Dealer
from circline.words.term import Term
from circline.words.term_deck import DeckWord

CLOCK = Option("whispers.clock", (0, 45, 60, 90, 120))
SCORING = Option("whispers.scoring", (1, 0))
ROUNDS = Option("whispers.rounds", (0, 1, 2, 3))
"""0 is as many as give everyone three drawings."""

_DRAWINGS_EACH = 3
_PATIENCE = 75
_WORD_LEVEL = 2


def seconds_to_write(seconds_to_draw: int) -> int:
    return seconds_to_draw and max(seconds_to_draw // 2, 30)


class Whispers(Rules[WhispersDeal, State, WhispersOutcome]):
    name = "whispers"
    title = translatable("Whispers")
    options = (SCORING, CLOCK, CURVES)
    length_option = ROUNDS
    fewest_players = 4
    words_needed = 1
    interval = 6

    def players_to_go_on(self, options: Mapping[str, int]) -> int:
        """Three can still make a chain, so one player's absence holds nobody up."""
        return 3

    def is_scored(self, options: Mapping[str, int]) -> bool:
        return bool(SCORING.value_in(options))

    def length(self, players: int, options: Mapping[str, int]) -> int:
        return ROUNDS.value_in(options) or math.ceil(_DRAWINGS_EACH / max(passing.chain_length(players) // 2, 1))

    def estimate(self, players: int, options: Mapping[str, int]) -> Estimate:
        steps = passing.chain_length(players)
        making = 25 + steps // 2 * (min(CLOCK.value_in(options) or 80, 80) + 30)
        return Estimate(
            self.length(players, options), making + players * (5 * steps + 6 + 10 * self.is_scored(options))
        )

    def is_over(self, progress: Progress[WhispersDeal]) -> bool:
        return len(progress.deals) >= self.length(len(progress.players), progress.options)

    def deal(self, progress: Progress[WhispersDeal], dealer: Dealer) -> WhispersDeal:
        return self._deal(progress, dealer, {})

    def deal_in(self, state: State, progress: Progress[WhispersDeal], dealer: Dealer) -> WhispersDeal | None:
        is_starting = isinstance(state, Passing) and state.step == 0
        return self._deal(progress, dealer, state.deal.offers) if is_starting else None

    def spent(self, deal: WhispersDeal) -> Iterable[str]:
        return [word.term.id for offers in deal.offers.values() for word in offers]

    def open(self, deal: WhispersDeal) -> State:
        return passing.begin(deal)

    def refusal(self, view: View, seat: SeatId, action: Action, computers: Collection[SeatId]) -> str | None:
        match view, action:
            case StartingView(), Pick():
                return None
            case StartingView(now) | DescribingView(now), Write(step, text) if step == now.step:
                return refusal_of_answer(text)
            case DrawingView(now) | DescribingView(now), Done(step) if step == now.step:
                return None
            case WaitingView(now, has_answered=True), Done(step) | Write(step) if step == now.step:
                return Refusal.ALREADY_DONE
            case ShowingView(is_voting=True, steps=steps), Vote(chain, step) if chain == view.chain:
                if step is not None and step >= len(steps):
                    return Refusal.NOT_NOW
                return WhispersRefusal.OWN_STEP if step is not None and steps[step].seat == seat else None
            case ShowingView(is_voting=False, is_counted=False), Next() if action == view.next:
                return None if seat == view.steps[0].seat else Refusal.NOT_NOW
            case _, Pick() | Done() | Next() | Vote():
                return Refusal.ALREADY_DONE
        return Refusal.NOT_NOW

    def events(self, state: State, seat: SeatId, action: Action, context: Context) -> Sequence[Event]:
        match state, action:
            case Passing(), Pick(offer):
                return [Answered(seat, ChainStep(seat, state.deal.offers[seat][offer].term))]
            case Passing(), Write(text=text):
                return [Answered(seat, _written(state, seat, typed(text), context))]
            case Passing(), Done():
                return [_as_it_stands(state, seat, context)]
            case Showing(), Next():
                return [MovedOn()]
            case Showing(), Vote(step=step):
                return [] if state.votes.get(seat, -1) == step else [Voted(seat, step)]
        raise ValueError(action)

    def move_for_text(self, state: State, seat: SeatId, text: str) -> Action | None:
        return Write(state.step, text[:MAX_TEXT_LENGTH]) if isinstance(state, Passing) else None

    def move_on(self, state: State, context: Context) -> Sequence[Event]:
        if isinstance(state, Showing):
            return [MovedOn()]
        return [_as_it_stands(state, seat, context) for seat in passing.awaited(state)]

    def evolve(self, state: State, event: Event) -> State:
        match state, event:
            case Passing(), Answered():
                return passing.after_answer(state, event)
            case Showing(), Voted():
                return showing.after_vote(state, event)
            case Showing(), MovedOn():
                return showing.moved_on(state)
        raise ValueError(event)

    def outcome(self, state: State, context: Context) -> WhispersOutcome | None:
        return showing.outcome_of(state) if isinstance(state, Showing) and state.chain == len(state.chains) else None

    def outcome_if_stopped(self, state: State) -> WhispersOutcome | None:
        """Finished chains go to the gallery, also those that the room has no time left to watch."""
        return showing.outcome_of(state) if isinstance(state, Showing) else None

    def waiting(self, state: State) -> Wait:
        if isinstance(state, Showing):
            return showing.wait_of(state)
        seconds = state.deal.seconds if state.drawers else seconds_to_write(state.deal.seconds)
        return Wait(f"step {state.step}", passing.awaited(state), _PATIENCE, clock=seconds or None)

    def is_wasted(self, state: State, left: Collection[SeatId]) -> bool:
        return False

    def view(self, state: State, viewer: SeatId | None) -> View:
        if isinstance(state, Showing):
            return showing.view_of(state, viewer)
        progress = passing.progress_of(state)
        if viewer is None or viewer not in passing.awaited(state):
            return WaitingView(progress, viewer in state.answered)
        if state.step == 0:
            return StartingView(progress, tuple(word.term for word in state.deal.offers[viewer]))
        last = passing.handed_to(state, viewer)[-1]
        return DrawingView(progress, last.text) if last.text else DescribingView(progress, last.board)

    def visible(self, state: State, viewer: SeatId | None) -> Sequence[BoardId]:
        match self.view(state, viewer):
            case DrawingView(progress) if viewer is not None:
                return (board_id(viewer, progress.step),)
            case DescribingView(board=board):
                return (board,)
            case ShowingView(steps=steps):
                return tuple(step.board for step in steps if not step.text)
        return ()

    def may_draw(self, state: State, seat: SeatId) -> bool:
        return isinstance(state, Passing) and seat in state.drawers and seat not in state.answered

    def board_number(self, state: State, seat: SeatId) -> BoardNumber:
        return state.step if isinstance(state, Passing) else 0

    def beats(self, outcome: WhispersOutcome) -> Sequence[float]:
        return ()

    def chains(self, outcome: WhispersOutcome) -> Sequence[Chain]:
        return outcome.chains

    def board_results(self, outcome: WhispersOutcome) -> Sequence[BoardResult]:
        return [
            _board_result(before.text, chain[place + 1], chain[place + 2 : place + 3])
            for chain in outcome.chains
            for place, before in enumerate(chain[:-1])
            if before.text
        ]

    def report(self, outcome: WhispersOutcome, names: Mapping[SeatId, str], show: Show) -> Report:
        def told(step: ChainStep) -> dict[str, object]:
            return {"by": names[step.seat], **({"text": show(step.text)} if step.text else {"count": step.count})}

        return [(tuple(outcome.points), {"chains": [list(map(told, chain)) for chain in outcome.chains]})]

    def _deal(self, progress: Progress[WhispersDeal], dealer: Dealer, dealt: Mapping[SeatId, Offers]) -> WhispersDeal:
        circle = [seat for seat in progress.players if seat in dealt or seat not in progress.gone]
        dealer.rng.shuffle(circle)
        offsets, offers = passing.choose_offsets(len(circle), dealer.rng), _offers(circle, dealer, dealt)
        seconds, is_scored = CLOCK.value_in(progress.options), self.is_scored(progress.options)
        return WhispersDeal(progress.players, tuple(circle), offsets, offers, seconds, is_scored)


def _offers(circle: Sequence[SeatId], dealer: Dealer, dealt: Mapping[SeatId, Offers]) -> dict[SeatId, Offers]:
    """Two phrases each, and a word of the room's deck for as long as it has one. What was offered already stands."""
    taken = {word.term.id for offers in dealt.values() for word in offers}
    words = (word for word in dealer.words(len(circle), _WORD_LEVEL) if word.term.id not in taken)
    phrases = (each for each in dealer.phrases(OFFERS * len(circle)) if each.term.id not in taken)
    return {
        seat: dealt.get(seat) or (next(phrases), next(phrases), next(words, None) or next(phrases)) for seat in circle
    }


def _written(state: Passing, seat: SeatId, text: str, context: Context) -> ChainStep:
    chain, matches = passing.handed_to(state, seat), False
    if chain and (before := chain[-2].text):
        # An offered word has its deck's other answers.
        word = next((each for each in state.deal.offers[chain[0].seat] if each.term == before), DeckWord(before))
        matches = context.judge(seat, text, word).closeness is Closeness.RIGHT
    return ChainStep(seat, context.read(seat, text), matches=matches)


def _as_it_stands(state: Passing, seat: SeatId, context: Context) -> Answered:
    """A chain must begin, so a player who has not chosen starts with the first offer."""
    if state.step == 0:
        return Answered(seat, ChainStep(seat, state.deal.offers[seat][0].term))
    count = context.counts[seat] if seat in state.drawers else 0
    return Answered(seat, ChainStep(seat, None, state.step, count) if count else None)


def _board_result(word: Term, drawing: ChainStep, descriptions: Sequence[ChainStep]) -> BoardResult:
    guessed_by = tuple(step.seat for step in descriptions if step.matches)
    mistaken_for = tuple(step.text for step in descriptions if step.text and not step.matches)
    return BoardResult(drawing.seat, word, guessed_by, mistaken_for, len(mistaken_for), drawing.board_number)
