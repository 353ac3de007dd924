"""All browsers share one core. Previews get a part of it, and only while no stroke is waiting."""

from collections.abc import Callable

from circline.room.ports import Clock

_SHARE = 0.25


class PreviewBudget:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._free_at = 0.0
        self.sessions_with_input = 0

    def spend_on(self, preview: Callable[[], None]) -> bool:
        """Whether there was time for it. It is measured by the clock, so a busy machine gets fewer previews."""
        began = self._clock.time()
        if self.sessions_with_input or began < self._free_at:
            return False
        preview()
        self._free_at = began + (self._clock.time() - began) / _SHARE
        return True
