"""A clock that jumps straight to whatever is due next."""

import heapq
from collections.abc import Callable
from itertools import count


class _Timer:
    def __init__(self, callback: Callable[[], object]) -> None:
        self.callback: Callable[[], object] | None = callback

    def cancel(self) -> None:
        self.callback = None


class VirtualClock:
    def __init__(self) -> None:
        self._now = 0.0
        self._due: list[tuple[float, int, _Timer]] = []
        self._order = count()

    def time(self) -> float:
        return self._now

    def call_soon(self, callback: Callable[[], object]) -> _Timer:
        return self.call_later(0, callback)

    def call_later(self, delay: float, callback: Callable[[], object]) -> _Timer:
        timer = _Timer(callback)
        heapq.heappush(self._due, (self._now + delay, next(self._order), timer))
        return timer

    def run(self, seconds: float, until: Callable[[], object] = bool) -> bool:
        """Let time pass, and say whether the condition came true before the seconds were up."""
        end = self._now + seconds
        while not until():
            if not self._due or self._due[0][0] > end:
                self._now = end
                return False
            self._now, _, timer = heapq.heappop(self._due)
            if timer.callback is not None:
                timer.callback()
        return True
