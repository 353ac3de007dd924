"""When the room moves on by itself. Absence, idleness and pausing are dealt with here, for every game."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from circline.games.rules import SeatId, Wait
from circline.room.protocol.scene import Countdown, CountdownReason

_ABSENCE_GRACE = 10
_WARNING = 15
"""Seconds of countdown that an idle player sees. Once it has run out, later waits are only this long until they act."""


class Deadline(NamedTuple):
    at: float
    reason: CountdownReason
    length: float


class Timekeeper:
    """Keeps the game's time, which stands still while the game is held."""

    def __init__(self, time: Callable[[], float]) -> None:
        self._time = time
        self._lost = 0.0
        self._held_at: float | None = None
        self._phase = ""
        self._began = self._active_at = 0.0
        self._spent: dict[str, float] = {}
        self._deserted: tuple[Collection[SeatId], float] | None = None
        """The players who were awaited when the last of them disconnected, and the time when that happened."""
        self._idle: set[SeatId] = set()
        self._typists: set[SeatId] = set()
        """Who has typed in this phase. If their time runs out, they were stuck and not away."""
        self._awaited: Collection[SeatId] = ()
        self._attending: Collection[SeatId] = ()
        self.shown: Deadline | None = None
        self.due: Deadline | None = None

    def now(self) -> float:
        return (self._time() if self._held_at is None else self._held_at) - self._lost

    def set_held(self, held: bool) -> None:
        if held and self._held_at is None:
            self._held_at = self._time()
        elif not held and self._held_at is not None:
            self._lost += self._time() - self._held_at
            self._held_at = None

    def forget_phases(self) -> None:
        self._spent.clear()
        self._phase, self._deserted = "", None

    def note_activity(self, seat: SeatId) -> None:
        self._idle.discard(seat)
        if seat in self._awaited:
            self._active_at = self.now()

    def note_typing(self, seat: SeatId) -> None:
        self._typists.add(seat)
        self.note_activity(seat)

    def speak_for_awaited(self) -> None:
        """Stop counting the awaited players as idle: another player has acted for them, as for a spoken guess."""
        self._idle.difference_update(self._awaited)

    def follow(self, wait: Wait, present: Collection[SeatId]) -> None:
        """Work out the deadlines. The wait's pauses have been scaled already."""
        now = self.now()
        if wait.phase != self._phase:
            self._typists.clear()
            self._spent[self._phase] = now - self._began
            self._phase, self._began, self._active_at = wait.phase, now - self._spent.get(wait.phase, 0), now
        self._awaited, self._attending = wait.seats, [seat for seat in wait.seats if seat in present]
        timed = (
            (wait.clock, CountdownReason.CLOCK),
            (wait.pause, CountdownReason.PAUSE),
            (wait.objection, CountdownReason.PAUSE),
        )
        deadlines = [Deadline(self._began + length, reason, length) for length, reason in timed if length is not None]
        if wait.patience is not None:
            deadlines.append(self._idle_deadline(wait.patience))
        self.due = min(deadlines, default=None)
        self.shown = min((each for each in deadlines if now >= self._shown_from(each)), default=None)

    def is_up(self) -> bool:
        if self._held_at is not None or self.due is None or self.due.at > self.now() + 1e-6:
            return False
        if self.due.reason is CountdownReason.IDLE:
            self._idle.update(set(self._attending) - self._typists)
        return True

    def until_next_change(self) -> float | None:
        if self._held_at is not None or self.due is None:
            return None
        return max((self.due.at if self.due == self.shown else self._shown_from(self.due)) - self.now(), 0) + 1e-4

    def countdown(self) -> Countdown | None:
        if self.shown is None:
            return None
        return Countdown(self.shown.reason, self.shown.length, round(max(self.shown.at - self.now(), 0), 2))

    def _idle_deadline(self, patience: float) -> Deadline:
        if self._attending:
            self._deserted = None
            all_idle = all(seat in self._idle for seat in self._attending)
            return Deadline(self._active_at + (_WARNING if all_idle else patience), CountdownReason.IDLE, _WARNING)
        if self._deserted is None or not set(self._awaited) <= set(self._deserted[0]):
            self._deserted = self._awaited, self.now()
        # Whoever comes back gets their full time.
        self._active_at = self.now()
        return Deadline(self._deserted[1] + _ABSENCE_GRACE, CountdownReason.IDLE, _ABSENCE_GRACE)

    def _shown_from(self, deadline: Deadline) -> float:
        return deadline.at - deadline.length - 1e-6 if deadline.reason is CountdownReason.IDLE else -1
