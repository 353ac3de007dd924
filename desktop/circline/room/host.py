"""The one authority. It decides, journals, and then tells each peer what that peer may know."""

import random
from collections.abc import Callable, Sequence

from circline.games.rules import RefusedError, SeatId
from circline.geometry.preview import Preview
from circline.geometry.shapes import IllegalDrawingError
from circline.room import limits
from circline.room.arranging import arrange, vacate
from circline.room.attendance import Attendance
from circline.room.commands import Arrangement, Direction
from circline.room.door import Door, TurnedAwayError
from circline.room.ledger import Ledger, OpenRound
from circline.room.messages import (
    PROTOCOL,
    Ack,
    Act,
    Card,
    Draw,
    Edited,
    FromGuest,
    Greeting,
    HandOver,
    Hello,
    Hover,
    Hovered,
    Knock,
    Leave,
    NotLetIn,
    Rebuff,
    Rename,
    SetReady,
    TurnedAway,
    Welcome,
    encode,
)
from circline.room.peer import Peer
from circline.room.ports import Clock, Receiver, Timer
from circline.room.record import Strength, clean_name, digest, distinct_name
from circline.room.referee import Referee
from circline.room.scene import Reason, Scene

Summon = Callable[[Receiver, Strength], None]
"""Starts a computer player, and links it to the receiver."""

_SUMMON_AGAIN_SECONDS = 5


class Host:
    def __init__(
        self,
        ledger: Ledger,
        clock: Clock,
        rng: random.Random,
        summon: Summon,
        *,
        pace: float = 1,
        played_earlier: Callable[[], Sequence[str]] = tuple,
        gone: Sequence[SeatId] = (),
    ) -> None:
        self.ledger = ledger
        self.port = self.share_port = 0
        self.stepping_down = False
        """While it asks a rival to be let in, it lets nobody in, so two hosts cannot both give way."""
        self._clock, self._summon = clock, summon
        self._attendance = Attendance(clock, gone)
        self._door = Door(ledger, self._attendance, clock)
        self._referee = Referee(ledger, self._attendance, clock, rng, pace, played_earlier)
        self._peers: list[Peer] = []
        self._computers: dict[SeatId, Peer] = {}
        self._timer: Timer | None = None
        self._is_closed = False
        self._may_have_split = ledger.record.epoch > 0 or ledger.record.match is not None
        """Until another host can have existed, nobody has an honest round to hand over."""

    @property
    def card(self) -> Card:
        record = self.ledger.record
        laptops = sum(peer.seat is not None and not peer.inside for peer in self._admitted())
        # A guest who took over counts only once followed, and so never unseats the host of a running room.
        laptops += record.epoch == 0 or self._attendance.has_had_guests
        rounds = len(record.match.rounds) if record.match else 0
        rank = (laptops, rounds, record.epoch, 1 if record.host is None else -record.host)
        guarded = record.locked or bool(record.pin)
        players = len(record.seated)
        return Card(PROTOCOL, record.id, record.name, record.game, players, self.port, record.is_playing, guarded, rank)

    @property
    def may_have_rival(self) -> bool:
        record = self.ledger.record
        return record.epoch > 0 or any(s.stand_in or s.id not in self._attendance.present for s in record.seated)

    def accept(self, address: str) -> Receiver:
        return Peer(self, self._clock, address)

    def accept_inside(self, *, owner: bool) -> Receiver:
        """A link for the host's own window, or else for its big screen."""
        peer = Peer(self, self._clock, "", inside=True)
        peer.is_owner, peer.seat = owner, self.ledger.record.host if owner else None
        return peer

    def close(self, rebuff: Rebuff | None) -> None:
        """Without a rebuff, guests take it for a lost host and look for another."""
        self._is_closed = True
        if self._timer is not None:
            self._timer.cancel()
        for peer in [*self._peers, *self._computers.values()]:
            if rebuff is not None:
                peer.say([TurnedAway(rebuff)])
            peer.hang_up()

    def opened(self, peer: Peer) -> None:
        strangers = [each.address for each in self._peers if not each.admitted]
        self._peers.append(peer)
        if self._is_closed:
            peer.hang_up()
        elif peer.inside:
            self._welcome(peer)
        elif (
            len(strangers) >= limits.MAX_STRANGERS or strangers.count(peer.address) >= limits.MAX_STRANGERS_PER_ADDRESS
        ):
            self.turn_away(peer, Rebuff.BUSY)
        else:
            self._clock.call_later(limits.HANDSHAKE_SECONDS, lambda: self._end_handshake(peer))

    def heard(self, peer: Peer, message: FromGuest) -> None:
        if not peer.admitted:
            self._shake_hands(peer, message)
        elif isinstance(message, Draw | Act | Hover):
            self._play(peer, message)
        else:
            self._attend_to(peer, message)
            self._publish()

    def turn_away(self, peer: Peer, rebuff: Rebuff) -> None:
        if not peer.is_closed:
            self._dismiss(peer, rebuff)
            if peer.admitted:
                self._publish()

    def lost(self, peer: Peer) -> None:
        self._forget(peer)
        if peer.admitted:
            self._publish()

    def _shake_hands(self, peer: Peer, message: FromGuest) -> None:
        match message:
            case Knock(protocol) if protocol != PROTOCOL:
                self._refuse_entry(peer, Rebuff.INCOMPATIBLE, peer.address)
            case Knock(nonce=nonce) if not peer.greeted:
                peer.greeted, card = True, self.card
                peer.say([Greeting(card, Greeting.prove(self.ledger.record.key, nonce, card))])
            case Hello(token) if any(each.token == token for each in self._peers[self._peers.index(peer) :]):
                # It was held up on a link that its sender has given up for a newer one.
                self._dismiss(peer, Rebuff.BUSY)
            case Hello() if peer.greeted and not self.stepping_down:
                self._answer(peer, message)
            case _:
                self._dismiss(peer, Rebuff.BUSY if self.stepping_down else Rebuff.MALFORMED)

    def _end_handshake(self, peer: Peer) -> None:
        if not peer.admitted:
            self.turn_away(peer, Rebuff.BUSY)

    def _answer(self, peer: Peer, hello: Hello) -> None:
        seats = self.ledger.record.seats
        self._may_have_split |= any(seat.stand_in or self._attendance.may_have_taken_over(seat.id) for seat in seats)
        watchers = sum(each.seat is None and not each.inside and each.token != hello.token for each in self._admitted())
        try:
            peer.seat = self._door.admit(hello, peer.address, watchers)
        except TurnedAwayError as refusal:
            self._refuse_entry(peer, refusal.rebuff, clean_name(hello.name))
            return
        self._attendance.has_had_guests |= peer.seat is not None
        for each in self._admitted():
            if each.token == hello.token or (peer.seat is not None and each.seat == peer.seat):
                self._dismiss(each, Rebuff.REPLACED)
        peer.token, peer.chapters, peer.deck = hello.token, set(hello.chapters), hello.deck
        self._welcome(peer)

    def _refuse_entry(self, peer: Peer, rebuff: Rebuff, who: str) -> None:
        self._dismiss(peer, rebuff)
        for owner in self._admitted():
            if owner.is_owner and rebuff is not Rebuff.NEEDS_PIN:
                owner.say([NotLetIn(rebuff, who)])

    def _welcome(self, peer: Peer) -> None:
        peer.admitted = True
        open_round = self.ledger.round
        taken = 0
        if peer.seat is not None:
            self._attendance.arrive(peer.seat)
            taken = open_round.taken.get(peer.seat, 0) if open_round else 0
        peer.outbox.append(Welcome(peer.seat, open_round.id if open_round else "", taken))
        self._publish()

    def _attend_to(self, peer: Peer, message: FromGuest) -> None:
        record, seat = self.ledger.record, peer.seat
        match message:
            case SetReady(ready) if seat is not None:
                (self._referee.ready.add if ready else self._referee.ready.discard)(seat)
            case Rename(name) if seat is not None and record.match is None:
                others = (each for each in record.seats if each.id != seat)
                self.ledger.amend(record.with_seat_changed(seat, name=distinct_name(name, others)))
            case Leave() if not peer.inside:
                self._dismiss(peer, None)
                if seat is not None and not (record.is_playing and self.ledger.has_dealt_in(seat)):
                    self.ledger.amend(vacate(self.ledger, seat).with_unseated(digest(peer.token)))
            case HandOver(id_, chapter, seats) if self._may_have_split and record.match and id_ == record.match.id:
                self._referee.adopt(chapter, seats)
            case _ if peer.is_owner and isinstance(message, Arrangement):
                arrange(self.ledger, message, self._attendance.present)
            case _ if peer.is_owner and isinstance(message, Direction):
                self._referee.direct(message)

    def _play(self, peer: Peer, message: Draw | Act | Hover) -> None:
        open_round, seat = self.ledger.round, peer.seat
        # Nothing is acknowledged during a hold, so the guest sends it again afterwards.
        if open_round is None or open_round.id != message.round or self._referee.hold:
            return
        if seat is None or seat not in open_round.players:
            return
        if isinstance(message, Hover):
            self._hover(peer, open_round, seat, message)
        elif message.number <= open_round.taken[seat]:
            peer.say([Ack(open_round.taken[seat])])
        elif message.number == open_round.taken[seat] + 1:
            open_round.taken[seat] = message.number
            try:
                self._take(peer, open_round, seat, message)
            except (RefusedError, IllegalDrawingError) as refusal:
                peer.say([Ack(message.number, str(refusal))])

    def _take(self, peer: Peer, open_round: OpenRound, seat: SeatId, message: Draw | Act) -> None:
        ack = Ack(message.number)
        if isinstance(message, Act):
            self._referee.act(open_round, seat, message.number, message.action)
            peer.outbox.append(ack)
            self._publish()
        elif edit := self._referee.draw(open_round, seat, message.number, message.edit):
            self._relay(peer, Edited(seat, edit))
            peer.say([Edited(seat, edit), ack])
            self._withdraw_warning()
        else:
            peer.say([ack])

    def _hover(self, peer: Peer, open_round: OpenRound, seat: SeatId, hover: Hover) -> None:
        now, allowance = self._clock.time(), open_round.rules.allowance
        if not hover.preview:
            # A pen may lift after its owner has lost the right to draw.
            if peer.is_hovering:
                peer.is_hovering = False
                self._relay(peer, Hovered(seat, Preview()))
            return
        too_soon = now - peer.hovered_at < limits.PREVIEW_INTERVAL
        illegal = not hover.preview.is_legal(circles=allowance.circles)
        if too_soon or illegal or not open_round.rules.may_draw(open_round.state, seat):
            return
        peer.is_hovering, peer.hovered_at = True, now
        self._referee.time.stir(seat)
        affordable = hover.preview.shapes[: allowance.objects - open_round.boards[seat].count]
        self._relay(peer, Hovered(seat, Preview(affordable, hover.preview.refusal)))
        self._withdraw_warning()

    def _relay(self, author: Peer, message: Edited | Hovered) -> None:
        frame = encode([message])
        for peer in self._peers:
            if message.seat in peer.boards and peer is not author:
                peer.send(frame)

    def _withdraw_warning(self) -> None:
        """Drawing changes no view, so the scene needs sending only if it was counting down an idle player."""
        if (shown := self._referee.time.shown) and shown.reason is Reason.IDLE:
            self._publish()

    def _publish(self) -> None:
        if self._is_closed:
            return
        self._match_peers_to_seats()
        referee, peers = self._referee, self._admitted()
        referee.settle()
        present = tuple(sorted(self._attendance.present))
        watchers = sum(peer.seat is None and not peer.inside for peer in peers)
        countdown = referee.time.countdown()
        for peer in peers:
            scene = Scene(referee.stage(peer.seat), referee.step, present, watchers, referee.hold, countdown)
            peer.catch_up(self.ledger, scene, referee.time.shown)
        if self._timer is not None:
            self._timer.cancel()
        delay = referee.time.until_next_change()
        self._timer = None if delay is None else self._clock.call_later(delay, self._publish)

    def _match_peers_to_seats(self) -> None:
        seats = {seat.id: seat for seat in self.ledger.record.seated}
        for peer in self._admitted():
            if peer.seat is not None and peer.seat not in seats:
                self._dismiss(peer, Rebuff.REMOVED)
        for id_ in [id_ for id_ in self._computers if id_ not in seats or not seats[id_].played_by_host]:
            self._computers.pop(id_).hang_up()
        for seat in seats.values():
            if seat.played_by_host and seat.computer is not None and seat.id not in self._computers:
                peer = self._computers[seat.id] = Peer(self, self._clock, "", inside=True)
                peer.seat = seat.id
                self._attendance.expect(seat.id)
                self._summon(peer, seat.computer)

    def _forget_lost_computers(self) -> None:
        self._computers = {seat: peer for seat, peer in self._computers.items() if not peer.is_closed}
        self._publish()

    def _dismiss(self, peer: Peer, rebuff: Rebuff | None) -> None:
        if rebuff is not None:
            peer.say([TurnedAway(rebuff, self.share_port)])
        peer.hang_up()
        self._forget(peer)

    def _forget(self, peer: Peer) -> None:
        if peer in self._computers.values():
            self._clock.call_later(_SUMMON_AGAIN_SECONDS, self._forget_lost_computers)
        if peer in self._peers:
            self._peers.remove(peer)
            if peer.admitted and peer.seat is not None:
                self._attendance.leave(peer.seat)

    def _admitted(self) -> list[Peer]:
        return [peer for peer in self._peers if peer.admitted]
