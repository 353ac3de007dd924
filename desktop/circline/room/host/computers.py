"""Keeping a computer player connected for each seat that the host plays: its own computers, and stand-ins."""

from collections.abc import Callable, Iterator

from circline.games.rules import SeatId
from circline.room.host.attendance import Attendance
from circline.room.host.peer import Listener, Peer
from circline.room.model.players import Strength
from circline.room.model.room_state import RoomState
from circline.room.ports import Clock, Receiver

SpawnComputer = Callable[[Receiver, Strength], None]
"""Starts a computer player, and links it to the receiver."""

_RESPAWN_SECONDS = 5


class ComputerPeers:
    def __init__(
        self,
        listener: Listener,
        attendance: Attendance,
        clock: Clock,
        spawn: SpawnComputer,
        publish: Callable[[], None],
    ) -> None:
        self._listener, self._attendance, self._clock = listener, attendance, clock
        self._spawn, self._publish = spawn, publish
        self._by_seat: dict[SeatId, Peer] = {}

    def __iter__(self) -> Iterator[Peer]:
        return iter(self._by_seat.values())

    def match_seats(self, room: RoomState) -> None:
        """Stop the computers that have no seat any more, and start those that are missing."""
        seats = {seat.id: seat for seat in room.seated if seat.played_by_host}
        for id_ in [id_ for id_ in self._by_seat if id_ not in seats]:
            self._by_seat.pop(id_).hang_up()
        for seat in seats.values():
            if seat.computer is not None and seat.id not in self._by_seat:
                peer = self._by_seat[seat.id] = Peer(self._listener, self._clock, "", inside=True)
                peer.seat, peer.is_stand_in = seat.id, seat.stand_in
                self._attendance.expect(seat.id)
                self._spawn(peer, seat.computer)

    def note_lost(self, peer: Peer) -> None:
        """A lost computer is started again after a pause, so that one that always fails costs little."""
        if peer in self._by_seat.values():
            self._clock.call_later(_RESPAWN_SECONDS, self._respawn)

    def _respawn(self) -> None:
        self._by_seat = {seat: peer for seat, peer in self._by_seat.items() if not peer.is_closed}
        self._publish()
