"""Other hosts of the same room: whether there may be one, and which of two stays."""

from circline.room.host.attendance import Attendance
from circline.room.host.awake_clock import AwakeClock
from circline.room.host.ledger import Ledger


class Rivals:
    def __init__(self, ledger: Ledger, attendance: Attendance, awake: AwakeClock) -> None:
        self._ledger, self._attendance, self._awake = ledger, attendance, awake
        self.may_have_existed = ledger.room_state.epoch > 0 or ledger.room_state.match is not None
        """Until another host can have existed, a guest who brings rounds that this host lacks is not believed."""

    def may_exist(self, watchers: int) -> bool:
        """Whoever is away may have taken over, and whoever has left may have resumed a journal of this room."""
        room = self._ledger.room_state
        if room.epoch > 0 or any(seat.stand_in or seat.id not in self._attendance.present for seat in room.seated):
            return True
        without_seat = set(room.unseated) - {seat.token_hash for seat in room.seated}
        return len(without_seat) > watchers + (room.host is None)

    def check_absences(self) -> None:
        """Call this before a guest is let in, while the length of their absence is still known."""
        seats = self._ledger.room_state.seats
        self.may_have_existed |= any(seat.stand_in or self._attendance.may_have_taken_over(seat.id) for seat in seats)
        self.may_have_existed |= self._awake.frozen_seconds > 0

    def note_unanswered_handover(self) -> None:
        """The successor may be hosting, with only its answer lost."""
        self.may_have_existed = True

    def own_rank(self, remote_players: int) -> tuple[int, ...]:
        """The higher rank stays: the later game, then more laptops, more rounds, more takeovers, the earlier seat."""
        room = self._ledger.room_state
        # A guest who took over counts only once followed, and so never unseats the host of a running room.
        laptops = remote_players + (room.epoch == 0 or self._attendance.has_had_guests)
        rounds = len(room.match.rounds) if room.match else 0
        return room.progress, laptops, rounds, room.epoch, 1 if room.host is None else -room.host
