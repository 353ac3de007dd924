"""The reveal, which is part of the round: players pace it and vote in it, and the chains to come stay secret."""

from msgspec.structs import replace

from circline.games.rules import SeatId, Wait
from circline.games.whispers.values import Showing, ShowingView, Voted, WhispersOutcome

_PATIENCE = 45
_SECONDS_TO_VOTE = 25
_SECONDS_FOR_TEXT, _SECONDS_FOR_DRAWING, _SECONDS_FOR_ENDS, _SECONDS_FOR_VOTES = 3.5, 5.5, 6, 4


def moved_on(state: Showing) -> Showing:
    chain = state.chains[state.chain]
    if state.shown < len(chain):
        return replace(state, shown=state.shown + 1)
    if not state.has_ended:
        return replace(state, has_ended=True)
    if state.is_voting and any(vote is not None for vote in state.votes.values()):
        return _counted(state)
    return Showing(state.deal, state.chains, state.chain + 1)


def after_vote(state: Showing, vote: Voted) -> Showing:
    state = replace(state, votes=state.votes | {vote.seat: vote.step})
    return state if _yet_to_vote(state) else moved_on(state)


def wait_of(state: Showing) -> Wait:
    chain, phase = state.chains[state.chain], f"chain {state.chain}"
    if state.is_counted:
        return Wait(f"{phase} votes", pause=_SECONDS_FOR_VOTES)
    if state.is_voting:
        return Wait(f"{phase} voting", _yet_to_vote(state), clock=_SECONDS_TO_VOTE, unattended=_SECONDS_FOR_ENDS)
    if state.has_ended:
        return Wait(f"{phase} ends", (chain[0].seat,), _PATIENCE, unattended=_SECONDS_FOR_ENDS)
    seconds = _SECONDS_FOR_TEXT if chain[state.shown - 1].text else _SECONDS_FOR_DRAWING
    return Wait(f"{phase} step {state.shown}", (chain[0].seat,), _PATIENCE, unattended=seconds)


def view_of(state: Showing, viewer: SeatId | None) -> ShowingView:
    chain = state.chains[state.chain]
    return ShowingView(
        state.chain,
        len(state.chains),
        chain[: state.shown],
        state.shown == len(chain),
        state.has_ended,
        state.is_voting,
        state.is_counted,
        viewer in state.votes,
        None if viewer is None else state.votes.get(viewer),
    )


def outcome_of(state: Showing) -> WhispersOutcome:
    """Votes that are still being cast count too."""
    chains = _counted(state).chains if state.votes else state.chains
    points = dict.fromkeys(state.deal.players, 0)
    for chain in chains if state.deal.is_scored else ():
        for place, step in enumerate(chain):
            points[step.seat] += len(step.voters) + step.matches
            points[chain[place - 1].seat] += step.matches
    return WhispersOutcome(points, chains)


def _yet_to_vote(state: Showing) -> tuple[SeatId, ...]:
    return tuple(seat for seat in state.deal.players if seat not in state.votes)


def _counted(state: Showing) -> Showing:
    chains = list(state.chains)
    chains[state.chain] = tuple(
        replace(step, voters=tuple(seat for seat in state.deal.players if state.votes.get(seat) == place))
        for place, step in enumerate(chains[state.chain])
    )
    return replace(state, chains=tuple(chains), is_counted=True)
