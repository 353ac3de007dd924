"""Who is connected, and how long the others have been away."""

from collections.abc import Iterable

from circline.games.rules import SeatId
from circline.room.model.limits import TAKEOVER_SECONDS
from circline.room.ports import Clock


class Attendance:
    def __init__(self, clock: Clock, gone: Iterable[SeatId] = ()) -> None:
        self._clock = clock
        self._opened_at = clock.time()
        self._left_at = dict.fromkeys(gone, self._opened_at - TAKEOVER_SECONDS)
        self.present: set[SeatId] = set()
        self.has_had_guests = False
        """Whether a player has joined from another laptop."""
        self.other_laptops = 0
        """How many other laptops are connected, including those of watchers."""

    def expect(self, seat: SeatId) -> None:
        self._left_at[seat] = self._clock.time()

    def arrive(self, seat: SeatId) -> None:
        self.present.add(seat)

    def leave(self, seat: SeatId) -> None:
        self.present.discard(seat)
        self.expect(seat)

    def is_gone(self, seat: SeatId) -> bool:
        """Whether the player has been away for longer than a brief loss of Wi-Fi explains."""
        return self._away(seat) >= TAKEOVER_SECONDS

    def may_have_taken_over(self, seat: SeatId) -> bool:
        """Half the takeover time is enough, because a guest can notice a lost link well before the host does."""
        return self._away(seat) >= TAKEOVER_SECONDS / 2

    def _away(self, seat: SeatId) -> float:
        return 0 if seat in self.present else self._clock.time() - self._left_at.get(seat, self._opened_at)
