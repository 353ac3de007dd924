"""Who is let in, and to which seat. Only a token opens a seat; a name or an id never does."""

import hmac

from circline.games.rules import SeatId
from circline.room import limits
from circline.room.arranging import computer_name, vacate
from circline.room.attendance import Attendance
from circline.room.ledger import Ledger
from circline.room.messages import Hello, Rebuff
from circline.room.ports import Clock
from circline.room.record import Record, digest


class TurnedAwayError(Exception):
    def __init__(self, rebuff: Rebuff) -> None:
        super().__init__(rebuff)
        self.rebuff = rebuff


class Door:
    def __init__(self, ledger: Ledger, attendance: Attendance, clock: Clock) -> None:
        self._ledger, self._attendance, self._clock = ledger, attendance, clock
        self._wrong_pins: list[tuple[float, str]] = []
        self._unconfirmed: set[SeatId] = set()
        """New seats whose guests may not have heard that they were let in."""

    def admit(self, hello: Hello, address: str, watchers: int) -> SeatId | None:
        """The guest's seat, or None for a watcher. Raises `TurnedAwayError`."""
        record, token_hash = self._ledger.record, digest(hello.token)
        seat = next((seat for seat in record.seated if seat.token_hash == token_hash), None)
        if not {token_hash, *(() if seat else hello.other_tokens)}.isdisjoint(record.dead_tokens):
            raise TurnedAwayError(Rebuff.REMOVED)
        if seat is None and token_hash not in record.unseated:
            self._check_stranger(record, hello, address)
        if seat is not None and seat.id == record.host:
            raise TurnedAwayError(Rebuff.REPLACED)
        if seat is None and hello.watching:
            if watchers >= limits.MAX_WATCHERS:
                raise TurnedAwayError(Rebuff.NO_ROOM_TO_WATCH)
            self._ledger.amend(record.with_unseated(token_hash))
            return None
        if seat is None:
            record = self._with_seat_for(record, hello, token_hash)
            seat = next(seat for seat in record.seated if seat.token_hash == token_hash)
            self._unconfirmed.add(seat.id)
        self._ledger.amend(record.with_seat_changed(seat.id, address=address, stand_in=False, computer=hello.computer))
        return seat.id

    def confirm(self, seat: SeatId) -> None:
        self._unconfirmed.discard(seat)

    def free_if_unconfirmed(self, seat: SeatId) -> None:
        """A guest whose link ends before its welcome arrives has no ticket, and so could never use the seat."""
        if seat in self._unconfirmed:
            self._unconfirmed.remove(seat)
            self._ledger.amend(vacate(self._ledger, seat))

    def _check_stranger(self, record: Record, hello: Hello, address: str) -> None:
        if record.locked:
            raise TurnedAwayError(Rebuff.LOCKED)
        if not record.pin:
            return
        if not hello.pin:
            raise TurnedAwayError(Rebuff.NEEDS_PIN)
        now = self._clock.time()
        self._wrong_pins = [(at, who) for at, who in self._wrong_pins if now - at < limits.PIN_WINDOW_SECONDS]
        theirs = sum(who == address for _, who in self._wrong_pins)
        if theirs >= limits.PIN_TRIES_PER_ADDRESS or len(self._wrong_pins) >= limits.PIN_TRIES_IN_ALL:
            raise TurnedAwayError(Rebuff.TOO_MANY_TRIES)
        if not hmac.compare_digest(hello.pin.strip().encode(), record.pin.encode()):
            self._wrong_pins.append((now, address))
            raise TurnedAwayError(Rebuff.WRONG_PIN)

    def _with_seat_for(self, record: Record, hello: Hello, token_hash: str) -> Record:
        if record.is_full and record.match is None:
            record = record.without_absent(self._attendance.is_gone)
        if record.is_full:
            raise TurnedAwayError(Rebuff.FULL)
        if old := next((seat for seat in record.seats if seat.token_hash == token_hash), None):
            return record.with_seat_back(old)
        name = computer_name(record) if hello.computer is not None and not hello.name else hello.name
        return record.with_new_seat(name, token_hash, hello.computer, id_=hello.seat)
