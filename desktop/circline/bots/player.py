"""A computer in a seat. It is shown the same snapshots as a person's screen, and moves at a person's pace."""

import random
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from circline.bots.skills import SKILL_LEVELS, new_skills
from circline.games.registry import STRATEGIES
from circline.games.rules import Action, SeatId
from circline.games.strategy import Observation, Strategy
from circline.geometry.board import Edit
from circline.geometry.shapes import IllegalDrawingError
from circline.room.client.guest import InProcessGuest
from circline.room.client.snapshot import Snapshot
from circline.room.model.players import Strength
from circline.room.ports import Clock, Receiver, Timer
from circline.room.protocol.scene import Playing

COURTESY = 75
"""Seconds for which computers leave people the last bonus token."""
PRACTICE_COURTESY = 120

_HURRY = 0.5
"""Scales the time between its moves while people have nothing to do but wait for it."""
_SHORTEST_MOVE = 0.015
"""Seconds between moves at least, which keeps it well under the host's limit on messages at any pace."""


class ComputerPlayer:
    def __init__(
        self,
        submit: Callable[[str, Action | Edit], None],
        strength: Strength,
        clock: Clock,
        rng: random.Random,
        pace: float,
        courtesy: float,
    ) -> None:
        self._submit, self._strength, self._clock, self._rng = submit, strength, clock, rng
        self._pace, self._courtesy = pace, courtesy
        self._snapshot: Snapshot | None = None
        self._timer: Timer | None = None
        self._strategy: Strategy | None = None
        self._round = ""
        self._thought: defaultdict[str, float] = defaultdict(float)
        """Seconds spent in each phase. They are kept by phase, since one may be interrupted and come back."""
        self._waited: defaultdict[str, float] = defaultdict(float)

    def see(self, snapshot: Snapshot | None) -> None:
        """The snapshot is None while the player has no link."""
        self._snapshot = snapshot
        if self._timer is None and snapshot is not None and (stage := self._stage()) is not None:
            seconds = SKILL_LEVELS[self._strength].seconds_per_move * self._rng.uniform(0.6, 1.4)
            people = _people(snapshot, stage)
            keeps_them_waiting = stage.may_draw and people and people.isdisjoint(stage.awaited)
            delay = max(seconds * self._pace * (_HURRY if keeps_them_waiting else 1), _SHORTEST_MOVE)
            self._timer = self._clock.call_later(delay, lambda: self._wake(seconds, delay))

    def _stage(self) -> Playing | None:
        if (snapshot := self._snapshot) is None or snapshot.scene.hold or snapshot.in_flight:
            return None
        stage = snapshot.scene.stage
        return stage if isinstance(stage, Playing) and snapshot.me in stage.players else None

    def _wake(self, thought: float, waited: float) -> None:
        self._timer = None
        if (snapshot := self._snapshot) is None or (stage := self._stage()) is None:
            return
        if self._strategy is None or stage.round != self._round:
            rules = snapshot.room_state.rules
            self._strategy = STRATEGIES[rules.name](new_skills(self._strength, self._rng, rules.allowance))
            self._round = stage.round
            self._thought.clear()
            self._waited.clear()
        self._thought[stage.phase] += thought
        self._waited[stage.phase] += waited
        self._move(self._strategy, snapshot, stage)
        self.see(self._snapshot)

    def _move(self, strategy: Strategy, snapshot: Snapshot, stage: Playing) -> None:
        assert snapshot.me is not None
        spared = _people(snapshot, stage) if self._waited[stage.phase] < self._courtesy else ()
        seconds = self._thought[stage.phase]
        move = strategy.move(Observation(snapshot.me, stage.view, snapshot.boards, seconds, spared, stage.board_number))
        if isinstance(move, Action):
            self._submit(stage.round, move)
        elif move is not None and snapshot.board(snapshot.my_board).count < snapshot.room_state.allowance.objects:
            with suppress(IllegalDrawingError):
                self._submit(stage.round, snapshot.board(snapshot.my_board).draw([move]))


def _people(snapshot: Snapshot, stage: Playing) -> set[SeatId]:
    return {seat for seat in stage.players if seat in snapshot.scene.present and snapshot.player(seat).computer is None}


def hosted_computer(strength: Strength, clock: Clock, rng: random.Random, pace: float, courtesy: float) -> Receiver:
    """The far end of a link that the host has opened for one of its own computers."""

    def submit(round_id: str, move: Action | Edit) -> None:
        guest.submit(round_id, move)
        player.see(guest.snapshot())

    player = ComputerPlayer(submit, strength, clock, rng, pace, courtesy)
    guest = InProcessGuest(clock, player.see)
    return guest
