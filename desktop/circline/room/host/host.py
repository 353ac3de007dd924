"""The one authority. It decides, journals, and then tells each peer what that peer may know."""

import random
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from circline.games.rules import RefusedError, SeatId
from circline.geometry.preview import Preview
from circline.geometry.shapes import IllegalDrawingError
from circline.room.host.admission import Admission, TurnedAwayError
from circline.room.host.attendance import Attendance
from circline.room.host.awake_clock import AwakeClock
from circline.room.host.game_exchange import HostExchange
from circline.room.host.handover import Handover
from circline.room.host.ledger import Ledger, OpenRound
from circline.room.host.lobby_commands import apply_lobby_command, vacate
from circline.room.host.peer import Peer
from circline.room.host.referee import Referee
from circline.room.model import limits
from circline.room.model.archive import Archive
from circline.room.model.room_state import NamedGuest, Strength, clean_name, distinct_name, is_name, watchers_key
from circline.room.ports import Clock, Receiver, Timer
from circline.room.protocol.commands import EndGame, GameCommand, LobbyCommand, PassHosting
from circline.room.protocol.deck_transfer import DeckSender
from circline.room.protocol.messages import (
    PROTOCOL,
    Ack,
    Act,
    Draw,
    EarlierGame,
    Edited,
    FromGuest,
    GameEnded,
    GamesHeld,
    Greeting,
    Hello,
    Hover,
    Hovered,
    Knock,
    Leave,
    MissingRound,
    Note,
    NoteCode,
    NotLetIn,
    NowHosting,
    Received,
    RejectReason,
    Rename,
    RoomInfo,
    SendDeck,
    SetReady,
    TakeSeat,
    TurnedAway,
    Welcome,
    encode,
)
from circline.room.protocol.scene import CountdownReason, Hold, Scene

SpawnComputer = Callable[[Receiver, Strength], None]
"""Starts a computer player, and links it to the receiver."""

_RESPAWN_SECONDS = 5


class Host:
    def __init__(
        self,
        ledger: Ledger,
        clock: Clock,
        rng: random.Random,
        spawn: SpawnComputer,
        *,
        pace: float = 1,
        played_earlier: Callable[[], Sequence[str]] = tuple,
        gone: Sequence[SeatId] = (),
        archive: Archive | None = None,
    ) -> None:
        self.ledger = ledger
        self.port = self.share_port = 0
        self.stepping_down = False
        """While it asks a rival to be let in, it lets nobody in, so two hosts cannot both give way."""
        self._clock, self._spawn = clock, spawn
        self._attendance = Attendance(clock, gone)
        self._admission = Admission(ledger, self._attendance, clock)
        self._awake = AwakeClock(clock, self._publish)
        self._referee = Referee(ledger, self._attendance, self._awake.time, rng, pace, played_earlier)
        self._exchange, self._decks = HostExchange(archive or Archive()), DeckSender()
        self._handover = Handover(ledger, clock, self._keep_hosting)
        self._peers: list[Peer] = []
        self._computers: dict[SeatId, Peer] = {}
        self._timer: Timer | None = None
        self._is_closed = False
        self._may_have_split = ledger.room_state.epoch > 0 or ledger.room_state.match is not None
        """Until another host can have existed, nobody has an honest round to hand over."""

    @property
    def info(self) -> RoomInfo:
        room = self.ledger.room_state
        laptops = len(self._players_elsewhere())
        # A guest who took over counts only once followed, and so never unseats the host of a running room.
        laptops += room.epoch == 0 or self._attendance.has_had_guests
        rounds = len(room.match.rounds) if room.match else 0
        rank = (room.progress, laptops, rounds, room.epoch, 1 if room.host is None else -room.host)
        guarded = room.locked or bool(room.pin)
        players = len(room.seated)
        return RoomInfo(PROTOCOL, room.id, room.name, room.game, players, self.port, room.is_playing, guarded, rank)

    @property
    def may_have_rival(self) -> bool:
        room = self.ledger.room_state
        return room.epoch > 0 or any(s.stand_in or s.id not in self._attendance.present for s in room.seated)

    def accept(self, address: str) -> Receiver:
        return Peer(self, self._clock, address)

    def accept_inside(self, *, owner: bool) -> Receiver:
        """A link for the host's own window, or else for its big screen."""
        peer = Peer(self, self._clock, "", inside=True)
        peer.is_owner, peer.seat = owner, self.ledger.room_state.host if owner else None
        return peer

    def close(self, reason: RejectReason | None) -> None:
        """Without a rebuff, guests take it for a lost host and look for another."""
        self._is_closed = True
        self._awake.stop()
        self._handover.stop()
        if self._timer is not None:
            self._timer.cancel()
        for peer in [*self._peers, *self._computers.values()]:
            if reason is not None:
                peer.say([TurnedAway(reason, 0, PROTOCOL)])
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
            self.turn_away(peer, RejectReason.BUSY)
        else:
            self._clock.call_later(limits.HANDSHAKE_SECONDS, lambda: self._end_handshake(peer))

    def heard(self, peer: Peer, message: FromGuest) -> None:
        if not peer.admitted:
            self._shake_hands(peer, message)
            return
        if not peer.has_answered:
            self._note_answer(peer)
        if isinstance(message, Draw | Act | Hover):
            self._play(peer, message)
        elif isinstance(message, SendDeck | GamesHeld | EarlierGame):
            self._exchange_with(peer, message)
        elif isinstance(message, Received):
            self._take_receipt(peer, message.finished_rounds)
        else:
            self._attend_to(peer, message)
            self._publish()

    def turn_away(self, peer: Peer, reason: RejectReason) -> None:
        if not peer.is_closed:
            self._dismiss(peer, reason)
            if peer.admitted:
                self._publish()

    def lost(self, peer: Peer) -> None:
        self._forget(peer)
        if peer.seat is not None and not self._is_closed:
            self._admission.free_if_unconfirmed(peer.seat)
        if peer.admitted:
            self._publish()

    def _shake_hands(self, peer: Peer, message: FromGuest) -> None:
        match message:
            case Knock(protocol) if protocol != PROTOCOL:
                self._refuse_entry(peer, NotLetIn(RejectReason.INCOMPATIBLE, peer.address, protocol))
            case Knock(nonce=nonce) if not peer.greeted:
                peer.greeted, info, room = True, self.info, self.ledger.room_state
                proof, for_watchers = (Greeting.prove(key, nonce, info) for key in (room.key, watchers_key(room.key)))
                peer.say([Greeting(info, proof, for_watchers, room.match.id if room.match else "")])
            case Hello(token) if any(each.token == token for each in self._peers[self._peers.index(peer) :]):
                # It was held up on a link that its sender has given up for a newer one.
                self._dismiss(peer, RejectReason.BUSY)
            case Hello() if peer.greeted and not self.stepping_down:
                self._answer(peer, message)
            case _:
                self._dismiss(peer, RejectReason.BUSY if self.stepping_down else RejectReason.MALFORMED)

    def _end_handshake(self, peer: Peer) -> None:
        if not peer.admitted:
            self.turn_away(peer, RejectReason.BUSY)

    def _answer(self, peer: Peer, hello: Hello) -> None:
        seats = self.ledger.room_state.seats
        self._may_have_split |= any(seat.stand_in or self._attendance.may_have_taken_over(seat.id) for seat in seats)
        self._may_have_split |= self._awake.frozen_seconds > 0
        watchers = sum(each.seat is None and not each.inside and each.token != hello.token for each in self._admitted())
        try:
            peer.seat = self._admission.admit(hello, peer.address, watchers)
        except TurnedAwayError as refusal:
            self._refuse_entry(peer, NotLetIn(refusal.reason, clean_name(hello.name)))
            return
        self._attendance.has_had_guests |= peer.seat is not None
        for each in self._admitted():
            if each.token == hello.token or (peer.seat is not None and each.seat == peer.seat):
                self._dismiss(each, RejectReason.REPLACED)
        peer.hello, peer.finished_rounds, peer.deck = hello, set(hello.finished_rounds), hello.deck
        self._referee.receipts.take(hello.finished_rounds)
        if (
            peer.seat is not None
            and hello.last_stroke
            and (edit := self._referee.undo_stand_in(peer.seat, hello.last_stroke))
        ):
            self._relay(peer, Edited(peer.seat, edit))
            peer.outbox.append(Note(NoteCode.DRAWING_RESTORED))
        self._welcome(peer)

    def _seat_watcher(self, peer: Peer, hello: Hello) -> None:
        try:
            peer.seat = self._admission.admit(replace(hello, watching=False), peer.address, 0)
        except TurnedAwayError:
            peer.outbox.append(Note(NoteCode.NO_FREE_SEAT))
            return
        self._attendance.has_had_guests, peer.has_answered = True, False
        peer.forget_what_it_was_told()
        self._welcome(peer)

    def _refuse_entry(self, peer: Peer, refusal: NotLetIn) -> None:
        self._dismiss(peer, refusal.reason)
        if refusal.reason is not RejectReason.NEEDS_PIN:
            self._tell_owner(refusal)

    def _tell_owner(self, message: NotLetIn | Note | TurnedAway) -> None:
        for peer in self._admitted():
            if peer.is_owner:
                peer.say([message])

    def _welcome(self, peer: Peer) -> None:
        peer.admitted = True
        open_round = self.ledger.round
        taken = 0
        if peer.seat is not None:
            self._attendance.arrive(peer.seat)
            taken = open_round.numbers(stand_in=peer.is_stand_in).get(peer.seat, 0) if open_round else 0
        peer.outbox.insert(0, Welcome(peer.seat, open_round.id if open_round else "", taken))
        self._publish()

    def _note_answer(self, peer: Peer) -> None:
        peer.has_answered = True
        if peer.seat is not None and not peer.is_stand_in:
            self._admission.confirm(peer.seat)
            if self.ledger.round is not None:
                self.ledger.round.before_stand_in.pop(peer.seat, None)

    def _take_receipt(self, peer: Peer, rounds: Sequence[str]) -> None:
        if not peer.inside and self._referee.receipts.is_waiting:
            self._referee.receipts.take(rounds)
            self._publish()

    def _exchange_with(self, peer: Peer, message: SendDeck | GamesHeld | EarlierGame) -> None:
        room, deck = self.ledger.room_state, self.ledger.deck
        match message:
            case SendDeck(digest, start) if deck and deck.digest == digest and peer.seat is not None:
                piece = self._decks.piece(deck, start)
                peer.deck = digest if start + len(piece.content) == piece.size else ""
                peer.say([piece])
            case GamesHeld(matches) if not peer.inside:
                peer.games = {match.id: match for match in matches}
                if self._may_have_split:
                    for request in self._exchange.requests(peer.games, room):
                        peer.say([request])
                self._send_earlier_games([peer])
            case EarlierGame(part) if self._may_have_split:
                self._exchange.take(part, room)
                if not part.finished_rounds:
                    self._send_earlier_games(self._admitted())

    def _send_earlier_games(self, peers: Sequence[Peer]) -> None:
        for peer in peers:
            if peer.games is not None:
                for game in self._exchange.deliveries(peer.games, peer.seat, self.ledger.room_state):
                    peer.say([game])

    def _keep_hosting(self, successor: SeatId) -> None:
        seat = self.ledger.room_state.seat(successor)
        self._tell_owner(Note(NoteCode.HAND_OVER_FAILED, seat.name if seat else ""))
        self._may_have_split = True
        self._publish()

    def _pass_hosting(self, seat: SeatId) -> None:
        if successor := next((peer for peer in self._players_elsewhere() if peer.seat == seat), None):
            self._handover.begin(successor, seat)
        else:
            self._keep_hosting(seat)

    def _attend_to(self, peer: Peer, message: FromGuest) -> None:
        room, seat = self.ledger.room_state, peer.seat
        match message:
            case SetReady(ready) if seat is not None:
                (self._referee.ready.add if ready else self._referee.ready.discard)(seat)
            case Rename(name) if seat is not None and room.match is None and is_name(name):
                others = (each for each in room.seats if each.id != seat)
                self.ledger.amend(room.with_seat_changed(seat, name=distinct_name(name, others)))
            case Leave() if not peer.inside:
                self._dismiss(peer, None)
                if seat is not None:
                    self.ledger.amend(vacate(self.ledger, seat))
            case TakeSeat() if seat is None and peer.hello is not None:
                self._seat_watcher(peer, peer.hello)
            case MissingRound(id_, round_, seats) if self._may_have_split and room.match and id_ == room.match.id:
                self._referee.adopt(round_, seats)
            case GameEnded(id_) if self._may_have_split and room.match and id_ == room.match.id:
                if room.is_playing:
                    self._referee.apply_command(EndGame())
                    bearer = room.seat(seat) or peer.as_watcher
                    self._tell_owner(Note(NoteCode.GAME_ENDED_ELSEWHERE, bearer.name if bearer else ""))
            case NowHosting() if peer is self._handover.successor:
                self._tell_owner(TurnedAway(RejectReason.HANDED_OVER, 0, PROTOCOL))
            case PassHosting(successor) if peer.is_owner and self._handover.successor is None:
                self._pass_hosting(successor)
            case _ if peer.is_owner and isinstance(message, LobbyCommand):
                apply_lobby_command(self.ledger, message, self._attendance.present, self._watchers())
            case _ if peer.is_owner and isinstance(message, GameCommand):
                self._referee.apply_command(message)

    def _play(self, peer: Peer, message: Draw | Act | Hover) -> None:
        open_round, seat = self.ledger.round, peer.seat
        # Nothing is acknowledged during a hold, so the guest sends it again afterwards.
        if open_round is None or open_round.id != message.round or self._referee.hold:
            return
        if seat is None or seat not in open_round.players:
            return
        if isinstance(message, Hover):
            self._hover(peer, open_round, seat, message)
        elif message.number <= (taken := open_round.numbers(stand_in=peer.is_stand_in))[seat]:
            peer.say([Ack(taken[seat])])
        elif message.number == taken[seat] + 1:
            taken[seat] = message.number
            try:
                self._take(peer, open_round, seat, message)
            except (RefusedError, IllegalDrawingError) as refusal:
                peer.say([Ack(message.number, str(refusal))])

    def _take(self, peer: Peer, open_round: OpenRound, seat: SeatId, message: Draw | Act) -> None:
        ack = Ack(message.number)
        if isinstance(message, Act):
            self._referee.act(open_round, seat, message.number, message.action, stand_in=peer.is_stand_in)
            peer.outbox.append(ack)
            self._publish()
        elif edit := self._referee.draw(open_round, seat, message.number, message.edit, stand_in=peer.is_stand_in):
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
        self._referee.time.note_activity(seat)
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
        if (shown := self._referee.time.shown) and shown.reason is CountdownReason.IDLE:
            self._publish()

    def _publish(self) -> None:
        if self._is_closed:
            return
        self._match_peers_to_seats()
        referee, peers = self._referee, self._admitted()
        self._attendance.other_laptops = sum(not peer.inside for peer in peers)
        referee.is_handing_over = self._handover.successor is not None
        referee.settle()
        if self._players_elsewhere():
            self.ledger.amend(self.ledger.room_state.with_progress_shared())
        present, watchers = tuple(sorted(self._attendance.present)), self._watchers()
        countdown, receipts = referee.time.countdown(), referee.receipts
        # After a freeze the deadline is where it was, but every screen has counted past it.
        deadline = referee.time.shown, self._awake.frozen_seconds
        for peer in peers:
            if not (peer.inside and receipts.is_waiting):
                stage, listed = referee.stage(peer.seat), watchers if peer.is_owner else ()
                scene = Scene(stage, referee.step, present, len(watchers), referee.hold, countdown, listed)
                peer.catch_up(self.ledger, scene, deadline, referee.note)
            elif receipts.is_overdue:
                peer.hold_scene(Hold.SENDING_SCORES)
        if self._timer is not None:
            self._timer.cancel()
        delay = receipts.until_next_change() if receipts.is_waiting else referee.time.until_next_change()
        self._timer = None if delay is None else self._clock.call_later(delay, self._publish)

    def _match_peers_to_seats(self) -> None:
        seats = {seat.id: seat for seat in self.ledger.room_state.seated}
        for peer in self._admitted():
            is_removed_watcher = (watcher := peer.as_watcher) and watcher.id in self.ledger.room_state.dead_tokens
            if is_removed_watcher or (peer.seat is not None and peer.seat not in seats):
                self._dismiss(peer, RejectReason.REMOVED)
        for id_ in [id_ for id_ in self._computers if id_ not in seats or not seats[id_].played_by_host]:
            self._computers.pop(id_).hang_up()
        for seat in seats.values():
            if seat.played_by_host and seat.computer is not None and seat.id not in self._computers:
                peer = self._computers[seat.id] = Peer(self, self._clock, "", inside=True)
                peer.seat, peer.is_stand_in = seat.id, seat.stand_in
                self._attendance.expect(seat.id)
                self._spawn(peer, seat.computer)

    def _forget_lost_computers(self) -> None:
        self._computers = {seat: peer for seat, peer in self._computers.items() if not peer.is_closed}
        self._publish()

    def _dismiss(self, peer: Peer, reason: RejectReason | None) -> None:
        if reason is not None:
            peer.say([TurnedAway(reason, self.share_port, PROTOCOL)])
        peer.hang_up()
        self._forget(peer)

    def _forget(self, peer: Peer) -> None:
        if peer in self._computers.values():
            self._clock.call_later(_RESPAWN_SECONDS, self._forget_lost_computers)
        if peer in self._peers:
            self._peers.remove(peer)
            if peer.admitted and peer.seat is not None:
                self._attendance.leave(peer.seat)

    def _admitted(self) -> list[Peer]:
        return [peer for peer in self._peers if peer.admitted]

    def _players_elsewhere(self) -> list[Peer]:
        return [peer for peer in self._admitted() if peer.seat is not None and not peer.inside]

    def _watchers(self) -> tuple[NamedGuest, ...]:
        return tuple(watcher for peer in self._admitted() if (watcher := peer.as_watcher))
