"""The host's own screens show a round as scored only once another laptop has it, so it cannot be lost with the host.

One receipt is enough, and guests wait for nothing, so a dying link holds up nobody while any other link works.
"""

from collections.abc import Callable, Collection

_EXPLAIN_AFTER = 1
_GIVE_UP_AFTER = 10
"""A dead link is dropped sooner than this. Only a guest that answers pings and nothing else is waited for so long."""


class Receipts:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._awaited: str | None = None
        self._since = 0.0

    def expect(self, round_id: str) -> None:
        self._awaited, self._since = round_id, self._now()

    def take(self, round_ids: Collection[str]) -> None:
        if self._awaited in round_ids:
            self._awaited = None

    def give_up_if_due(self, other_laptops: int) -> None:
        if not other_laptops or self._now() - self._since >= _GIVE_UP_AFTER:
            self._awaited = None

    @property
    def is_waiting(self) -> bool:
        return self._awaited is not None

    @property
    def is_overdue(self) -> bool:
        """Whether the wait is long enough to need explaining."""
        return self.is_waiting and self._now() - self._since >= _EXPLAIN_AFTER

    def until_next_change(self) -> float:
        return max(self._since + (_GIVE_UP_AFTER if self.is_overdue else _EXPLAIN_AFTER) - self._now(), 0) + 1e-4
