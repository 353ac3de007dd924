"""How fast somebody may talk: an allowance that is spent by messages and refills with time."""

from collections.abc import Callable

from circline.room.model import limits


class RateLimit:
    def __init__(self, now: Callable[[], float], burst: int | None = None) -> None:
        self._now, self._burst = now, burst or limits.MESSAGE_BURST
        self._left, self._counted_at = float(self._burst), now()

    def allows(self, messages: int) -> bool:
        """Spends them, whether or not they are allowed."""
        now = self._now()
        earned = (now - self._counted_at) * limits.MESSAGES_PER_SECOND
        self._left, self._counted_at = min(self._left + earned, self._burst) - messages, now
        return self._left >= 0


def cost_of(frame: bytes) -> int:
    return 1 + len(frame) // limits.BYTES_PER_MESSAGE
