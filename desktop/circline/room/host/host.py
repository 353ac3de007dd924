"""The room's one authority. It decides, journals, and then tells each peer what that peer may know.

`heard` passes each message to the part whose job it is. The parts change the ledger, and then `_publish` lets the
referee do whatever has become due and sends every peer what has changed for it.
"""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from circline.games.rules import SeatId
from circline.geometry.shapes import IllegalDrawingError
from circline.room.host.attendance import Attendance
from circline.room.host.awake_clock import AwakeClock
from circline.room.host.computers import ComputerPeers, SpawnComputer
from circline.room.host.game_exchange import HostExchange
from circline.room.host.handover import Handover
from circline.room.host.handshake import Handshakes
from circline.room.host.ledger import Ledger
from circline.room.host.lobby_commands import apply_lobby_command, vacate
from circline.room.host.moves import MoveTaker
from circline.room.host.party_words import change_party_words, party_words_view
from circline.room.host.peer import Peer
from circline.room.host.peers import Peers
from circline.room.host.referee import Referee
from circline.room.host.rivals import Rivals
from circline.room.model.archive import Archive
from circline.room.model.avatar import settled
from circline.room.model.players import distinct_name, is_name
from circline.room.model.teams import with_teams_made
from circline.room.ports import Address, Clock, Network, Receiver, Timer
from circline.room.protocol.codec import encode
from circline.room.protocol.commands import GameCommand, LobbyCommand, PassHosting
from circline.room.protocol.deck_transfer import DeckSender
from circline.room.protocol.messages import (
    PROTOCOL,
    Act,
    AddWord,
    Draw,
    EarlierGame,
    FromGuest,
    GameEnded,
    GamesHeld,
    Hover,
    Leave,
    MissingCorrections,
    MissingRound,
    Note,
    NoteCode,
    NowHosting,
    Received,
    RejectReason,
    Rename,
    RoomInfo,
    SendDeck,
    SetAvatar,
    SetLanguage,
    SetReady,
    TakeSeat,
    TakeWordBack,
    TurnedAway,
    Typing,
)
from circline.room.protocol.reactions import React
from circline.room.protocol.scene import Hold, Lobby, Scene
from circline.words.lexicon import Lexicon


class Host:
    def __init__(
        self,
        ledger: Ledger,
        clock: Clock,
        rng: random.Random,
        spawn: SpawnComputer,
        lexicon: Lexicon,
        *,
        pace: float = 1,
        played_earlier: Callable[[], Sequence[str]] = tuple,
        gone: Sequence[SeatId] = (),
        archive: Archive | None = None,
    ) -> None:
        self.ledger, self._clock = ledger, clock
        self._port, archive = 0, archive or Archive()
        self._attendance = attendance = Attendance(clock, gone)
        self._awake = AwakeClock(clock, self._publish)
        self._referee = referee = Referee(
            ledger, attendance, self._awake.time, rng, pace, lexicon, played_earlier, archive
        )
        self._computers = ComputerPeers(self, attendance, clock, spawn, self._publish)
        self._peers = peers = Peers(attendance, self._computers.note_lost)
        self._rivals = rivals = Rivals(ledger, attendance, self._awake)
        self._handshakes = Handshakes(ledger, referee, peers, attendance, rivals, clock, self._publish)
        self._moves = MoveTaker(ledger, referee, peers, clock, self._publish)
        self._exchange = HostExchange(ledger, referee, peers, rivals, archive)
        self._handover = Handover(ledger, clock, self._keep_hosting)
        self._deck_sender = DeckSender()
        self._timer: Timer | None = None
        self._is_admitting, self._is_closed = True, False

    @property
    def port(self) -> int:
        """0 for a host that does not listen."""
        return self._port

    @property
    def info(self) -> RoomInfo:
        room, rank = self.ledger.room_state, self._rivals.own_rank(len(self._peers.remote_players))
        players, guarded = len(room.seated), room.locked or bool(room.pin)
        return RoomInfo(
            PROTOCOL,
            room.id,
            room.name,
            room.game,
            players,
            self._port,
            room.is_playing,
            guarded,
            rank,
            room.founder,
            room.browsers,
        )

    @property
    def may_have_rival(self) -> bool:
        return self._rivals.may_exist(len(self._peers.watchers))

    def listen(self, network: Network, port: int | None) -> None:
        """Raises `CirclineError` if no port can be opened."""
        self._port = network.listen(self.accept, lambda: encode(self.info), port)

    def accept(self, address: str) -> Receiver:
        return Peer(self, self._clock, address)

    def accept_browser(self, address: str) -> Receiver:
        """A link for the session that this laptop runs for the browser at that address."""
        return Peer(self, self._clock, address, is_browser=True)

    def send_browsers_to(self, address: Address) -> None:
        """This host is giving way to the one at that address."""
        self._peers.send_browsers_to(address)

    def accept_inside(self, *, owner: bool) -> Receiver:
        """A link for the host's own window, or else for its big screen."""
        peer = Peer(self, self._clock, "", inside=True)
        peer.is_owner, peer.seat = owner, self.ledger.room_state.host if owner else None
        return peer

    def set_admitting(self, is_admitting: bool) -> None:
        """A host that is not admitting tells newcomers that it is busy, so they try again."""
        self._is_admitting = is_admitting

    def announce_share(self, port: int) -> None:
        """Tell guests of another version where to fetch this one. 0 if it is not shared."""
        self._peers.share_port = port

    def close(self, reason: RejectReason | None) -> None:
        """Without a reason, guests conclude that the host is lost, and search for another."""
        self._is_closed = True
        self._awake.stop()
        self._handover.stop()
        if self._timer is not None:
            self._timer.cancel()
        for peer in [*self._peers, *self._computers]:
            if reason is not None:
                peer.say([TurnedAway(reason, 0, PROTOCOL)])
            peer.hang_up()

    def opened(self, peer: Peer) -> None:
        self._peers.add(peer)
        if self._is_closed:
            peer.hang_up()
        else:
            self._handshakes.begin(peer)

    def heard(self, peer: Peer, message: FromGuest) -> None:
        if not peer.admitted:
            self._handshakes.take(peer, message, self.info, is_admitting=self._is_admitting)
            return
        if not peer.has_answered:
            self._handshakes.confirm(peer)
        match message:
            case Draw() | Act() | Hover():
                self._moves.take(peer, message)
            case Typing():
                self._moves.take_typing(peer, message)
            case React(feeling):
                self._peers.share_reaction(peer, feeling, self._clock.time())
            case SendDeck():
                self._send_deck_piece(peer, message)
            case GamesHeld() | EarlierGame():
                self._exchange.take_earlier(peer, message)
            case Received(rounds):
                if peer.is_other_laptop and self._referee.receipts.is_waiting:
                    self._referee.receipts.take(rounds)
                    self._publish()
            case _:
                self._change_room(peer, message)
                self._publish()

    def turn_away(self, peer: Peer, reason: RejectReason) -> None:
        if not peer.is_closed:
            self._peers.dismiss(peer, reason)
            if peer.admitted:
                self._publish()

    def lost(self, peer: Peer) -> None:
        self._peers.forget(peer)
        if not self._is_closed:
            self._handshakes.note_lost(peer)
        if peer.admitted:
            self._publish()

    def _change_room(self, peer: Peer, message: FromGuest) -> None:
        room, seat = self.ledger.room_state, peer.seat
        match message:
            case SetReady(ready) if seat is not None:
                (self._referee.ready.add if ready else self._referee.ready.discard)(seat)
            case Rename(name) if seat is not None and room.match is None and is_name(name):
                others = (each for each in room.seats if each.id != seat)
                self.ledger.amend(room.with_seat_changed(seat, name=distinct_name(name, others)))
            # An avatar that could change in mid-game could show a word.
            case SetAvatar(avatar) if (own := room.seat(seat)) and not (room.is_playing and own.avatar):
                with suppress(IllegalDrawingError):
                    self.ledger.amend(room.with_seat_changed(own.id, avatar=settled(avatar)))
            case SetLanguage(language) if seat is not None:
                self.ledger.amend(room.with_seat_changed(seat, language=language))
            case AddWord() | TakeWordBack():
                change_party_words(self.ledger, peer, message)
            case Leave() if not peer.inside:
                self._peers.dismiss(peer, None)
                if seat is not None:
                    self.ledger.amend(vacate(self.ledger, seat))
            case TakeSeat() if seat is None and peer.hello is not None:
                self._handshakes.seat_watcher(peer, peer.hello)
            case MissingRound() | MissingCorrections() | GameEnded():
                self._exchange.take_current(peer, message)
            case NowHosting(port) if peer is self._handover.successor:
                self._peers.send_browsers_to(Address(peer.address, port))
                self._peers.tell_owner(TurnedAway(RejectReason.HANDED_OVER, 0, PROTOCOL))
            case PassHosting(successor) if peer.is_owner and self._handover.successor is None:
                self._pass_hosting(successor)
            case _ if peer.is_owner and isinstance(message, LobbyCommand):
                apply_lobby_command(self.ledger, message, self._attendance.present, self._peers.watchers)
            case _ if peer.is_owner and isinstance(message, GameCommand):
                self._referee.apply_command(message)

    def _send_deck_piece(self, peer: Peer, request: SendDeck) -> None:
        if (deck := self.ledger.deck) and deck.digest == request.digest and peer.seat is not None:
            piece = self._deck_sender.piece(deck, request.start)
            peer.deck = deck.digest if piece.start + len(piece.content) == piece.size else ""
            peer.say([piece])

    def _pass_hosting(self, seat: SeatId) -> None:
        if successor := self._peers.possible_host(seat):
            self._handover.begin(successor, seat)
        else:
            self._keep_hosting(seat)

    def _keep_hosting(self, successor: SeatId) -> None:
        seat = self.ledger.room_state.seat(successor)
        self._peers.tell_owner(Note(NoteCode.HAND_OVER_FAILED, seat.name if seat else ""))
        self._rivals.note_unanswered_handover()
        self._publish()

    def _publish(self) -> None:
        if self._is_closed:
            return
        self._dismiss_removed()
        self.ledger.amend(with_teams_made(self.ledger.room_state))
        self._computers.match_seats(self.ledger.room_state)
        referee, receipts = self._referee, self._referee.receipts
        self._attendance.other_laptops = sum(peer.is_other_laptop for peer in self._peers.admitted)
        referee.settle(is_handing_over=self._handover.successor is not None)
        if self._peers.possible_hosts:
            self.ledger.amend(self.ledger.room_state.with_progress_shared())
        self._send_scenes()
        if self._timer is not None:
            self._timer.cancel()
        delay = receipts.until_next_change() if receipts.is_waiting else referee.time.until_next_change()
        self._timer = None if delay is None else self._clock.call_later(delay, self._publish)

    def _send_scenes(self) -> None:
        referee, receipts, watchers = self._referee, self._referee.receipts, self._peers.watchers
        present, countdown = tuple(sorted(self._attendance.present)), referee.time.countdown()
        # After a freeze the deadline is where it was, but every screen has counted past it.
        deadline = referee.time.shown, self._awake.frozen_seconds
        for peer in self._peers.admitted:
            if peer.is_other_laptop or not receipts.is_waiting:
                stage, listed = referee.stage(peer.seat), watchers if peer.is_owner else ()
                if isinstance(stage, Lobby):
                    stage = replace(stage, party_words=party_words_view(self.ledger.room_state, peer))
                scene = Scene(stage, referee.step, present, len(watchers), referee.hold, countdown, listed)
                peer.catch_up(self.ledger, scene, deadline, referee.note)
            elif receipts.is_overdue:
                peer.hold_scene(Hold.SENDING_SCORES)

    def _dismiss_removed(self) -> None:
        room = self.ledger.room_state
        seated = {seat.id for seat in room.seated}
        for peer in self._peers.admitted:
            is_removed_watcher = (watcher := peer.as_watcher) and watcher.id in room.dead_tokens
            if is_removed_watcher or (peer.seat is not None and peer.seat not in seated):
                self._peers.dismiss(peer, RejectReason.REMOVED)
            elif peer.is_browser and not room.browsers:
                self._peers.dismiss(peer, RejectReason.NO_BROWSERS)
