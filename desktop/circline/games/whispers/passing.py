"""How the chains go round: who holds which at each step, and what they must do with it.

Whoever is handed a text draws it, and whoever is handed a drawing describes it. So a step that is left empty hands on
what came before it, and the chain still alternates. Where the circle has a player to spare there is one more step than
a chain needs. It is played only for the chains that an empty step has left ending on a drawing.
"""

import random
from collections.abc import Iterator

from msgspec.structs import replace

from circline.games.chains import MAX_CHAIN_LENGTH, ChainStep
from circline.games.rules import SeatId
from circline.games.whispers.values import Answered, Passing, Showing, State, StepProgress, WhispersDeal


def chain_length(players: int) -> int:
    """Nobody meets a chain twice, and it ends on a description."""
    return min(players - 1 + players % 2, MAX_CHAIN_LENGTH)


def choose_offsets(players: int, rng: random.Random) -> tuple[int, ...]:
    """Nobody hands to the same player twice running, or twice at all where the circle is large enough."""
    steps = min(players, chain_length(players) + 1)
    for memory in range(steps, 0, -1):
        if found := next(_continued((0,), (), players, steps, memory, rng), None):
            return found
    return tuple(range(steps))


def _continued(
    offsets: tuple[int, ...], hops: tuple[int, ...], players: int, steps: int, memory: int, rng: random.Random
) -> Iterator[tuple[int, ...]]:
    """Every way on in which a hop differs from the `memory` hops before it."""
    if len(offsets) == steps:
        yield offsets
        return
    for offset in rng.sample(range(players), players):
        hop = (offset - offsets[-1]) % players
        if offset not in offsets and hop not in hops[-memory:]:
            yield from _continued((*offsets, offset), (*hops, hop), players, steps, memory, rng)


def begin(deal: WhispersDeal) -> Passing:
    return Passing(deal, ((),) * len(deal.circle), 0, deal.circle)


def handed_to(state: Passing, seat: SeatId) -> tuple[ChainStep, ...]:
    return state.chains[_chain_held_by(state, seat)]


def awaited(state: Passing) -> tuple[SeatId, ...]:
    return tuple(seat for seat in state.busy if seat not in state.answered)


def progress_of(state: Passing) -> StepProgress:
    steps = max(chain_length(len(state.deal.circle)), state.step + 1)
    return StepProgress(state.step, steps, len(state.answered), len(state.busy))


def after_answer(state: Passing, answer: Answered) -> State:
    chains = list(state.chains)
    if answer.step is not None:
        chains[_chain_held_by(state, answer.seat)] += (answer.step,)
    state = replace(state, chains=tuple(chains), answered=state.answered | {answer.seat})
    return state if awaited(state) else _next_step(state)


def _next_step(state: Passing) -> State:
    deal, steps = state.deal, len(state.deal.offsets)
    if state.step + 1 == steps:
        return Showing(deal, state.chains)
    state = Passing(deal, state.chains, state.step + 1, ())
    with_text = {seat for seat in deal.circle if handed_to(state, seat)[-1].text}
    # A drawing is worth making only if somebody is left to describe it.
    drawers = tuple(seat for seat in deal.circle if seat in with_text and state.step + 1 < steps)
    busy = tuple(seat for seat in deal.circle if seat in drawers or seat not in with_text)
    return replace(state, busy=busy, drawers=drawers) if busy else _next_step(state)


def _chain_held_by(state: Passing, seat: SeatId) -> int:
    circle = state.deal.circle
    return (circle.index(seat) - state.deal.offsets[state.step]) % len(circle)
