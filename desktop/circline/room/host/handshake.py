"""Taking a connection from its opening to its welcome: `Knock`, `Greeting`, `Hello`, `Welcome`.

`admission.py` decides who is let in, and to which seat.
"""

from collections.abc import Callable

from msgspec.structs import replace

from circline.room.host.admission import Admission, TurnedAwayError
from circline.room.host.attendance import Attendance
from circline.room.host.ledger import Ledger
from circline.room.host.peer import Peer
from circline.room.host.peers import Peers
from circline.room.host.referee import Referee
from circline.room.host.rivals import Rivals
from circline.room.model import limits
from circline.room.model.fields import watchers_key
from circline.room.model.players import clean_name
from circline.room.ports import Clock
from circline.room.protocol.messages import (
    PROTOCOL,
    FromGuest,
    Greeting,
    Hello,
    Knock,
    Note,
    NoteCode,
    NotLetIn,
    RejectReason,
    RoomInfo,
    Welcome,
)


class Handshakes:
    def __init__(
        self,
        ledger: Ledger,
        referee: Referee,
        peers: Peers,
        attendance: Attendance,
        rivals: Rivals,
        clock: Clock,
        publish: Callable[[], None],
    ) -> None:
        self._ledger, self._referee, self._peers, self._attendance = ledger, referee, peers, attendance
        self._rivals, self._clock, self._publish = rivals, clock, publish
        self._admission = Admission(ledger, attendance, clock)

    def begin(self, peer: Peer) -> None:
        waiting = [each.address for each in self._peers if not each.admitted and each is not peer]
        if peer.inside:
            self._welcome(peer)
        elif len(waiting) >= limits.MAX_STRANGERS or waiting.count(peer.address) >= limits.MAX_STRANGERS_PER_ADDRESS:
            self._peers.dismiss(peer, RejectReason.BUSY)
        else:
            self._clock.call_later(limits.HANDSHAKE_SECONDS, lambda: self._time_out(peer))

    def take(self, peer: Peer, message: FromGuest, info: RoomInfo, *, is_admitting: bool) -> None:
        """A message from a peer that has not been let in."""
        match message:
            case Knock(protocol) if protocol != PROTOCOL:
                self._refuse(peer, NotLetIn(RejectReason.INCOMPATIBLE, peer.address, protocol))
            case Knock(nonce=nonce) if not peer.greeted:
                peer.greeted, room = True, self._ledger.room_state
                proof, for_watchers = (Greeting.prove(key, nonce, info) for key in (room.key, watchers_key(room.key)))
                free_seats = tuple(seat.name for seat in room.released_seats) if peer.is_browser else ()
                match_id = room.match.id if room.match else ""
                peer.say([Greeting(info, proof, for_watchers, match_id, bool(room.pin), free_seats)])
            case Hello(token) if any(each.token == token for each in self._peers.newer_than(peer)):
                # This hello was delayed on a link that its sender has given up for a newer one.
                self._peers.dismiss(peer, RejectReason.BUSY)
            case Hello() if peer.greeted and is_admitting:
                self._admit(peer, message)
            case _:
                self._peers.dismiss(peer, RejectReason.MALFORMED if is_admitting else RejectReason.BUSY)

    def seat_watcher(self, peer: Peer, hello: Hello) -> None:
        try:
            peer.seat = self._admission.admit(replace(hello, watching=False), peer, 0)
        except TurnedAwayError:
            peer.outbox.append(Note(NoteCode.NO_FREE_SEAT))
            return
        self._attendance.has_had_guests, peer.has_answered = True, False
        peer.forget_what_it_was_told()
        self._welcome(peer)

    def confirm(self, peer: Peer) -> None:
        """The peer has spoken since its welcome, and so has received it."""
        peer.has_answered = True
        if peer.seat is not None and not peer.is_stand_in:
            self._admission.confirm(peer.seat)
            if self._ledger.round is not None:
                self._ledger.round.accept_stand_ins_work(peer.seat)

    def note_lost(self, peer: Peer) -> None:
        if peer.seat is not None:
            self._admission.free_if_unconfirmed(peer.seat)

    def _time_out(self, peer: Peer) -> None:
        if not peer.admitted and not peer.is_closed:
            self._peers.dismiss(peer, RejectReason.BUSY)

    def _admit(self, peer: Peer, hello: Hello) -> None:
        self._rivals.check_absences()
        admitted = self._peers.admitted
        watchers = sum(each.seat is None and not each.inside and each.token != hello.token for each in admitted)
        try:
            peer.seat = seat = self._admission.admit(hello, peer, watchers)
        except TurnedAwayError as refusal:
            self._refuse(peer, NotLetIn(refusal.reason, clean_name(hello.name)))
            return
        self._attendance.has_had_guests |= seat is not None
        for each in admitted:
            if each.token == hello.token or (seat is not None and each.seat == seat):
                self._peers.dismiss(each, RejectReason.REPLACED)
        peer.hello, peer.finished_rounds, peer.deck = hello, set(hello.finished_rounds), hello.deck
        self._referee.receipts.take(hello.finished_rounds)
        if seat is not None and hello.last_stroke and (edited := self._referee.undo_stand_in(seat, hello.last_stroke)):
            self._peers.relay(peer, edited)
            peer.outbox.append(Note(NoteCode.DRAWING_RESTORED))
        self._welcome(peer)

    def _refuse(self, peer: Peer, refusal: NotLetIn) -> None:
        self._peers.dismiss(peer, refusal.reason)
        if refusal.reason is not RejectReason.NEEDS_PIN:
            self._peers.tell_owner(refusal)

    def _welcome(self, peer: Peer) -> None:
        peer.admitted = True
        open_round, taken = self._ledger.round, 0
        if peer.seat is not None:
            self._attendance.arrive(peer.seat)
            taken = open_round.numbers(stand_in=peer.is_stand_in).get(peer.seat, 0) if open_round else 0
        peer.outbox.insert(0, Welcome(peer.seat, open_round.id if open_round else "", taken))
        self._publish()
