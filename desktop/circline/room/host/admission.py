"""Who is let in, and to which seat. Only a token opens a seat, until the host releases it to its name."""

import hmac

from circline.games.rules import SeatId
from circline.room.host.attendance import Attendance
from circline.room.host.ledger import Ledger
from circline.room.host.lobby_commands import computer_name, vacate
from circline.room.host.peer import Peer
from circline.room.model import limits
from circline.room.model.fields import digest
from circline.room.model.players import Seat
from circline.room.model.room_state import RoomState
from circline.room.ports import Clock
from circline.room.protocol.messages import Hello, RejectReason
from circline.words.spelling import identity


class TurnedAwayError(Exception):
    def __init__(self, reason: RejectReason) -> None:
        super().__init__(reason)
        self.reason = reason


class Admission:
    def __init__(self, ledger: Ledger, attendance: Attendance, clock: Clock) -> None:
        self._ledger, self._attendance, self._clock = ledger, attendance, clock
        self._wrong_pins: list[tuple[float, str]] = []
        self._unconfirmed: set[SeatId] = set()
        """New seats whose guests may not have heard that they were let in."""

    def admit(self, hello: Hello, peer: Peer, watchers: int) -> SeatId | None:
        """The guest's seat, or None for a watcher. Raises `TurnedAwayError`."""
        room, token_hash = self._ledger.room_state, digest(hello.token)
        seat = next((seat for seat in room.seated if seat.token_hash == token_hash), None)
        if not {token_hash, *(() if seat else hello.other_tokens)}.isdisjoint(room.dead_tokens):
            raise TurnedAwayError(RejectReason.REMOVED)
        if peer.is_browser and not room.browsers:
            raise TurnedAwayError(RejectReason.NO_BROWSERS)
        if seat is None and peer.is_browser and (seat := _released_to(room, hello, token_hash)):
            self._check_pin(room, hello, peer.address)
        if seat is None and token_hash not in room.unseated:
            if room.locked:
                raise TurnedAwayError(RejectReason.LOCKED)
            self._check_pin(room, hello, peer.address)
        if seat is not None and seat.id == room.host:
            raise TurnedAwayError(RejectReason.REPLACED)
        if seat is None and hello.watching:
            if watchers >= limits.MAX_WATCHERS:
                raise TurnedAwayError(RejectReason.NO_ROOM_TO_WATCH)
            self._ledger.amend(room.with_unseated(token_hash))
            return None
        if seat is None:
            room = self._with_seat_for(room, hello, token_hash)
            seat = next(seat for seat in room.seated if seat.token_hash == token_hash)
            self._unconfirmed.add(seat.id)
        # Seats' addresses are where laptops look for a lost host, and a browser never is one.
        address = "" if peer.is_browser else peer.address
        room = room.with_seat_changed(seat.id, address=address, language=hello.language, in_browser=peer.is_browser)
        room = room.with_token_replaced(seat, token_hash)
        self._ledger.amend(room.with_seat_changed(seat.id, stand_in=False, computer=hello.computer))
        return seat.id

    def confirm(self, seat: SeatId) -> None:
        self._unconfirmed.discard(seat)

    def free_if_unconfirmed(self, seat: SeatId) -> None:
        """A guest whose link ends before its welcome arrives has no ticket, and so could never use the seat."""
        if seat in self._unconfirmed:
            self._unconfirmed.remove(seat)
            self._ledger.amend(vacate(self._ledger, seat))

    def _check_pin(self, room: RoomState, hello: Hello, address: str) -> None:
        if not room.pin:
            return
        if not hello.pin:
            raise TurnedAwayError(RejectReason.NEEDS_PIN)
        now = self._clock.time()
        self._wrong_pins = [(at, who) for at, who in self._wrong_pins if now - at < limits.PIN_WINDOW_SECONDS]
        theirs = sum(who == address for _, who in self._wrong_pins)
        if theirs >= limits.PIN_TRIES_PER_ADDRESS or len(self._wrong_pins) >= limits.PIN_TRIES_IN_ALL:
            raise TurnedAwayError(RejectReason.TOO_MANY_TRIES)
        if not hmac.compare_digest(hello.pin.strip().encode(), room.pin.encode()):
            self._wrong_pins.append((now, address))
            raise TurnedAwayError(RejectReason.WRONG_PIN)

    def _with_seat_for(self, room: RoomState, hello: Hello, token_hash: str) -> RoomState:
        if room.is_full and room.match is None:
            room = room.without_absent(self._attendance.is_gone)
        if room.is_full:
            raise TurnedAwayError(RejectReason.FULL)
        if old := next((seat for seat in room.seats if seat.token_hash == token_hash), None):
            return room.with_seat_back(old)
        name = computer_name(room) if hello.computer is not None and not hello.name else hello.name
        return room.with_new_seat(name, token_hash, hello.computer, id_=hello.seat)


def _released_to(room: RoomState, hello: Hello, token_hash: str) -> Seat | None:
    """Someone who has left keeps a place on the scoreboard under their token, and so cannot have a second."""
    if hello.watching or any(seat.token_hash == token_hash for seat in room.seats):
        return None
    return next((seat for seat in room.released_seats if identity(seat.name) == identity(hello.name)), None)
