"""Checking a ledger from a file or another laptop by playing it out, so that damage does not show in mid-game."""

from circline.games.boards import drawer_of
from circline.games.rules import Context
from circline.room.host.ledger import Ledger, OpenRound
from circline.room.model.scoresheet import FinishedRound, is_drawable
from circline.room.protocol.codec import encode
from circline.room.protocol.messages import from_host
from circline.room.protocol.scene import Countdown, CountdownReason, Playing, Scene
from circline.words.answers import Closeness, Judgement

_MOST_PHASES = 400


def validate_ledger(ledger: Ledger) -> None:
    """Raises `ValueError`, or whatever error the rules raise when given a state that play cannot reach."""
    room, scoresheet = ledger.room_state, ledger.scoresheet
    seats = [seat.id for seat in room.seats]
    finished_rounds = [*ledger.finished_rounds.values(), *([_played_out(ledger.round)] if ledger.round else [])]
    if not room.is_valid() or not all(round_.is_valid(room.rules, seats) for round_ in finished_rounds):
        raise ValueError("the rounds do not belong to this room")
    if ledger.finished_rounds.keys() != set(scoresheet.match.rounds if scoresheet else ()):
        raise ValueError("the rounds do not add up")
    from_host(encode([room, *finished_rounds]))


def _played_out(open_round: OpenRound) -> FinishedRound:
    rules, state, players = open_round.rules, open_round.state, open_round.players
    if not rules.owns(open_round.deal) or not all(is_drawable(tuple(each)) for each in open_round.histories.values()):
        raise ValueError("the round is not legal")
    context = Context(open_round.counts, judge=lambda *_: Judgement(Closeness.WRONG))
    for _ in range(_MOST_PHASES):
        if outcome := rules.outcome(state, context):
            return FinishedRound(open_round.id, players, open_round.deal, {}, outcome)
        wait = rules.waiting(state)
        for viewer in (*players, None):
            view, visible = rules.view(state, viewer), tuple(rules.visible(state, viewer))
            if not {*map(drawer_of, visible), *wait.seats} <= set(players):
                raise ValueError("the round names someone who is not in it")
            if any(len(set(each)) < len(each) for each in (players, visible, wait.seats)):
                raise ValueError("the round names someone twice")
            stage = Playing(open_round.id, wait.phase, players, view, visible, False, wait.seats)
            from_host(encode([Scene(stage, "", (), 0, None, Countdown(CountdownReason.CLOCK, wait.clock or 0, 0))]))
        for event in rules.move_on(state, context):
            state = rules.evolve(state, event)
    raise ValueError("the round never ends")
