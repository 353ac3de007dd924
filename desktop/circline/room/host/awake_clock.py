"""Game time, which does not pass while the host's app is frozen or its laptop is asleep."""

from collections.abc import Callable

from circline.room.ports import Clock

_TICK_SECONDS = 1
_FROZEN_SECONDS = 2.5


class AwakeClock:
    """Reads the real clock every second. A longer gap between two readings means that the app was not running."""

    def __init__(self, clock: Clock, on_wake: Callable[[], None]) -> None:
        self._clock, self._on_wake = clock, on_wake
        self._read_at = clock.time()
        self._reported = 0.0
        self._timer = clock.call_later(_TICK_SECONDS, self._tick)
        self.frozen_seconds = 0.0

    def time(self) -> float:
        now = self._clock.time()
        if now - self._read_at > _FROZEN_SECONDS:
            self.frozen_seconds += now - self._read_at
        self._read_at = now
        return now - self.frozen_seconds

    def stop(self) -> None:
        self._timer.cancel()

    def _tick(self) -> None:
        self._timer = self._clock.call_later(_TICK_SECONDS, self._tick)
        self.time()
        if self.frozen_seconds != self._reported:
            self._reported = self.frozen_seconds
            self._on_wake()
