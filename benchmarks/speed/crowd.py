"""Many guests in another process, and the check that nothing they drew is lost."""

import os
from collections.abc import Sequence
from contextlib import contextmanager
from typing import NamedTuple

from benchmarks.speed.sandbox import elsewhere


class Tally(NamedTuple):
    """What one guest has done and seen."""

    name: str
    edits: int
    boards: dict
    waits: Sequence[float] = ()
    """A phone's milliseconds from each lift to its answer."""
    unanswered: int = 0


class Crowd:
    """The pipe is given the round's id, then whether to draw, and at last None. It answers that with the tallies."""

    def __init__(self, pipe):
        self._pipe, self.pid = pipe, pipe.recv()

    def begin(self, round_id):
        self._pipe.send(round_id)

    def set_going(self, is_going):
        self._pipe.send(is_going)

    def tallies(self):
        self._pipe.send(None)
        return self._pipe.recv()


@contextmanager
def crowd(work, *arguments):
    with elsewhere(_stand_back, work, *arguments) as pipe:
        yield Crowd(pipe)


def _stand_back(pipe, work, *arguments):
    """Real guests have processors of their own, so these take only the time that the host leaves."""
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    pipe.send(os.getpid())
    work(pipe, *arguments)


def edits_lost(ledger, tallies):
    """How many are unanswered or missing from the host's boards, and how many were made."""
    seats, histories = {seat.name: seat.id for seat in ledger.room_state.seats}, ledger.round.histories
    lost = (max(each.edits - len(histories.get(seats[each.name], ())), each.unanswered) for each in tallies)
    return sum(lost), sum(each.edits for each in tallies)


def boards_wrong(ledger, tallies):
    """How many that the guests should see are not as the host has them, and how many they should see."""
    seats, open_round = {seat.name: seat.id for seat in ledger.room_state.seats}, ledger.round
    is_wrong = [
        each.boards.get(board) != open_round.boards[board]
        for each in tallies
        for board in open_round.deal.table_of(seats[each.name])
    ]
    return sum(is_wrong), len(is_wrong)
