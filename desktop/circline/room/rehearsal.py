"""Trying out a ledger that was read from a file, so that damage shows when it is opened and not in mid-game."""

from circline.games.rules import Context
from circline.room.ledger import Ledger, OpenRound
from circline.room.messages import encode, from_host
from circline.room.scene import Countdown, Playing, Reason, Scene
from circline.room.scoresheet import Chapter, is_drawable
from circline.words.deck import Deck

_MOST_PHASES = 100


def rehearse(ledger: Ledger) -> None:
    """Raises what hosting it would: `ValueError`, or whatever the rules make of a state that they never led to."""
    record, sheet = ledger.record, ledger.sheet
    seats = [seat.id for seat in record.seats]
    chapters = [*ledger.chapters.values(), *([_played_out(ledger.round)] if ledger.round else [])]
    if not record.is_sound() or not all(chapter.is_sound(record.rules, seats) for chapter in chapters):
        raise ValueError("the rounds do not belong to this room")
    if ledger.chapters.keys() != set(sheet.match.rounds if sheet else ()):
        raise ValueError("the rounds do not add up")
    from_host(encode([record, *chapters]))


def _played_out(open_round: OpenRound) -> Chapter:
    rules, state, players = open_round.rules, open_round.state, open_round.players
    if not rules.owns(open_round.deal) or not all(is_drawable(tuple(each)) for each in open_round.histories.values()):
        raise ValueError("the round is not legal")
    context = Context({seat: board.count for seat, board in open_round.boards.items()}, Deck(""))
    for _ in range(_MOST_PHASES):
        if outcome := rules.outcome(state, context):
            return Chapter(open_round.id, players, open_round.deal, {}, outcome)
        wait = rules.waiting(state)
        for viewer in (*players, None):
            view, visible = rules.view(state, viewer), tuple(rules.visible(state, viewer))
            if not {*visible, *wait.seats} <= set(players):
                raise ValueError("the round names someone who is not in it")
            stage = Playing(open_round.id, wait.phase, players, view, visible, False, wait.seats)
            from_host(encode([Scene(stage, "", (), 0, None, Countdown(Reason.CLOCK, wait.clock or 0, 0))]))
        for event in rules.move_on(state, context):
            state = rules.evolve(state, event)
    raise ValueError("the round never ends")
