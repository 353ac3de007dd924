"""One laptop's stay in one room: joining, coming back, hosting, taking over and giving way.

A laptop is always a guest, even of its own host. Its token goes only to a host that has proved
that it knows the room's key.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from circline.errors import CirclineError
from circline.games.rules import Action, SeatId
from circline.geometry.board import Edit
from circline.room.client.game_exchange import GuestExchange
from circline.room.client.guest import Guest
from circline.room.client.host_connection import HostConnection
from circline.room.client.join_request import JoinRequest
from circline.room.client.snapshot import ConnectionState, Snapshot, Status
from circline.room.client.ticket import Ticket
from circline.room.host.host import Host
from circline.room.host.ledger import Journal, Ledger
from circline.room.model.archive import Archive
from circline.room.model.limits import HANDSHAKE_SECONDS, MAX_PIN_LENGTH, TAKEOVER_SECONDS
from circline.room.model.room_state import MAX_TOKENS, RoomState, clean_name, digest, new_secret
from circline.room.model.scoresheet import Scoresheet
from circline.room.ports import Address, Timer, join_in_memory
from circline.room.protocol.commands import PassHosting
from circline.room.protocol.deck_transfer import DeckReceiver
from circline.room.protocol.messages import (
    BecomeHost,
    DeckPiece,
    FromHost,
    Greeting,
    Hello,
    Leave,
    MalformedError,
    NowHosting,
    RejectReason,
    TurnedAway,
    Welcome,
    decode_room_info,
    encode,
)
from circline.room.session.services import Services
from circline.room.session.takeover import ledger_after_handover, ledger_after_takeover

_SEEK_INTERVAL = 1
_JOINING_SECONDS = 12
"""Long enough to answer macOS's question about the local network, which fails every attempt while it is up."""
_MAX_CALLS = 8
_TICKET_INTERVAL = 60
"""A ticket's age on disk tells a restarted app whether its room may still be open, so it is renewed while online."""


class RoomSession:
    def __init__(
        self, services: Services, join_request: JoinRequest, on_change: Callable[[Status, Snapshot | None], None]
    ) -> None:
        self._services, self._on_change = services, on_change
        name, pin = join_request.name and clean_name(join_request.name), join_request.pin[: MAX_PIN_LENGTH + 1]
        self._join_request = replace(join_request, name=name, pin=pin.encode(errors="replace").decode())
        self.guest = Guest(services.clock)
        self.host: Host | None = None
        self.status = Status(ConnectionState.JOINING)
        self._token = new_secret(services.rng)
        self._ticket: Ticket | None = None
        self._journal: Journal | None = None
        self._calls: dict[Address, HostConnection] = {}
        self._line: HostConnection | None = None
        self._joining: HostConnection | None = None
        """The one call on which the token has been sent and no answer has come."""
        self._timer: Timer | None = None
        self._lost_at = services.clock.time()
        self._archive, self._decks = Archive(services.store), DeckReceiver()
        self._exchange = GuestExchange(self._archive, self.guest)
        self._kept_deck = ""
        self._ticket_timer: Timer | None = None

    def join(self, address: Address) -> None:
        self.status = Status(ConnectionState.JOINING, address)
        self._seek()

    def come_back(self, ticket: Ticket) -> None:
        self._use(self._services.store.claim_ticket(ticket.room, ticket.name, watching=ticket.watching) or ticket)
        self.status = Status(ConnectionState.OFFLINE, ticket.address)
        self._seek()

    def open_room(self, room: RoomState, *, port: int | None = None, listening: bool = True) -> None:
        """Host a new room. Raises `CirclineError` if no port can be opened."""
        if self._join_request.watching:
            room = room.with_unseated(digest(self._token))
        else:
            room = room.with_new_seat(self._join_request.name, digest(self._token), self._join_request.computer)
            room = replace(room, host=room.seats[-1].id, seats=(room.seats[-1], *room.seats[:-1]))
        self._begin_hosting(Ledger(room), port, listening=listening)

    def resume(self, ledger: Ledger, token: str, port: int | None) -> None:
        self._token = token
        try:
            self._begin_hosting(ledger, port)
        except CirclineError:
            self._begin_hosting(ledger, None)

    def take_over(self) -> None:
        guest, room = self.guest, self.guest.room_state
        if self.status.may_take_over and room is not None and guest.seat is not None:
            gone = [] if room.host is None else [room.host]
            self._begin_hosting(ledger_after_takeover(guest, room, guest.seat, self._services.rng), None, gone=gone)

    def hand_over(self, seat: SeatId) -> None:
        """Leave once that player's laptop is hosting. If it does not answer, this one gets a note and hosts on."""
        self.guest.say(PassHosting(seat))

    def close_room(self) -> None:
        """For everybody, also in mid-game."""
        self._end(None, left=True, closing=True)

    def submit(self, round_id: str, move: Action | Edit) -> None:
        self.guest.submit(round_id, move)
        if self.status.connection is ConnectionState.OFFLINE:
            self._store_ticket()
        self._changed()

    def leave(self, *, for_good: bool = True) -> None:
        """Unless it is for good, a seat in a running game is kept. So is a host's running game, either way."""
        between_games = self.guest.room_state is not None and not self.guest.room_state.is_playing
        if self.host is None and (for_good or between_games) and (call := self._line or self._joining):
            call.send(encode(Leave()))
        self._end(None, left=for_good or self.host is not None)

    def greeted(self, call: HostConnection, greeting: Greeting) -> None:
        info, join_request, guest = greeting.info, self._join_request, self.guest
        if not self._ticket and (ticket := self._claim_ticket(info.id)):
            self._use(ticket)
        ours = self._ticket is None or (info.id == self._ticket.room and call.is_proven(greeting, self._ticket.key))
        if not ours or self._joining is not None or not self._wants(info.rank) or self._is_behind(call, greeting):
            call.end()
            return
        self._joining = call
        if self.host is not None:
            self.host.stepping_down = True
        held = tuple(guest.finished_rounds), guest.deck.digest if guest.deck else "", guest.seat
        hello = Hello(
            self._token, join_request.name, join_request.watching, join_request.computer, join_request.pin, *held
        )
        others = self._services.store.stored_tickets(info.id) if self._is_asked_for(call) else ()
        other_tokens = tuple(digest(ticket.token) for ticket in others[:MAX_TOKENS])
        call.send(encode(replace(hello, other_tokens=other_tokens, last_stroke=guest.last_stroke)))

    def heard(self, call: HostConnection, messages: Sequence[FromHost]) -> None:
        guest, scoresheet, room, deck = self.guest, self.guest.scoresheet, self.guest.room_state, self.guest.deck
        if call is not self._line and not (call is self._joining and isinstance(messages[0], Welcome)):
            raise MalformedError("The host spoke before it let us in.")
        guest.hear(messages, call)
        if call is self._joining:
            self._stop_hosting(None, keep_journal=True)
            self._switch_to(call)
        if isinstance(messages[0], Welcome):
            self._join_request = replace(self._join_request, watching=guest.seat is None)
            self._decks.note_new_link()
        self._fetch_deck(messages)
        # Rounds are saved before their receipt is sent.
        if guest.scoresheet is not scoresheet and guest.scoresheet:
            self._archive.add(guest.scoresheet)
        if self.status.connection is not ConnectionState.ONLINE or self.status.address != call.address:
            self.status = Status(ConnectionState.ONLINE, call.address, self.status.hosting_port if self.host else None)
            self._store_ticket()
        elif guest.room_state is not room or guest.deck is not deck:
            self._store_ticket()
        if self._decks.progress != self.status.deck_progress:
            self.status = replace(self.status, deck_progress=self._decks.progress)
        for answer in self._exchange.answers(messages, room):
            guest.say(answer)
        if isinstance(messages[-1], BecomeHost) and self.host is None:
            self._become_host(call, messages[-1])
        self._changed()

    def ended(self, call: HostConnection, rejection: TurnedAway | None) -> None:
        if call.address is not None and self._calls.get(call.address) is call:
            del self._calls[call.address]
        proven = call in (self._line, self._joining)
        if call is self._joining:
            self._joining = None
            if self.host is not None:
                self.host.stepping_down = False
        if rejection is not None and rejection.reason is RejectReason.HANDED_OVER and call is self._line and self.host:
            self._stop_hosting(None, keep_journal=False)
            self._end(None, left=True)
        elif (
            rejection is not None
            and (proven or self._may_refuse_us(call, rejection))
            and not rejection.reason.is_temporary
        ):
            self._end(rejection, left=proven)
        elif call is self._line and self.host is not None:
            self._line = None
            self.guest.detach()
            self._seek_later(_SEEK_INTERVAL / 4)
        elif call is self._line:
            self._switch_to(None)
            self._lost_at = self._services.clock.time()
            self.status = Status(ConnectionState.OFFLINE, self.status.address)
            self._store_ticket()
            self._seek_later(_SEEK_INTERVAL / 4)
            self._changed()

    def _is_asked_for(self, call: HostConnection) -> bool:
        """Whether the call goes to the address that the user gave, rather than one that we dialled by ourselves."""
        return self.status.connection is ConnectionState.JOINING and call.address == self.status.address

    def _may_refuse_us(self, call: HostConnection, rejection: TurnedAway) -> bool:
        """Anyone can claim to be the room, so a host that has proved nothing is heeded only before we have been in."""
        is_first_return = self.guest.snapshot() is None and call.address == self.status.address
        return self._is_asked_for(call) or (is_first_return and rejection.reason is RejectReason.INCOMPATIBLE)

    def _is_behind(self, call: HostConnection, greeting: Greeting) -> bool:
        """Whether following this host would take us back to an earlier game. Only the user may choose to."""
        if (room := self.guest.room_state) is None or self._is_asked_for(call):
            return False
        is_same_game = room.match is not None and room.match.id == greeting.match
        return greeting.info.rank < (room.progress,) and not is_same_game

    def _fetch_deck(self, messages: Sequence[FromHost]) -> None:
        for piece in messages:
            if isinstance(piece, DeckPiece):
                self.guest.deck = self._decks.take(piece) or self.guest.deck
        if request := self._decks.request(self.guest.deck_lacking):
            self.guest.say(request)

    def _become_host(self, old_host: HostConnection, request: BecomeHost) -> None:
        guest = self.guest
        if guest.room_state is not None and guest.seat is not None:
            ledger = ledger_after_handover(guest, guest.room_state, guest.seat, self._services.rng, request)
            with suppress(CirclineError):
                self._begin_hosting(ledger, None, on_listening=lambda: old_host.send(encode(NowHosting())))

    def _begin_hosting(
        self,
        ledger: Ledger,
        port: int | None,
        *,
        listening: bool = True,
        gone: Sequence[SeatId] = (),
        on_listening: Callable[[], object] = bool,
    ) -> None:
        services, earlier = self._services, self._services.store.played_earlier
        host = Host(
            ledger,
            services.clock,
            services.rng,
            services.spawn,
            pace=services.pace,
            played_earlier=earlier,
            gone=gone,
            archive=self._archive,
        )
        if listening:
            try:
                host.port = services.network.listen(host.accept, lambda: encode(host.info), port)
            except CirclineError:
                host.close(None)
                raise
            self._journal = services.store.open_journal(ledger.room_state.id, self._token, host.port)
            ledger.write_to(self._journal)
            on_listening()
        # From here on it is the journal that brings this laptop back.
        services.store.drop_ticket()
        self.host, self.status = host, Status(ConnectionState.JOINING, None, host.port)
        self._sit_down(host)
        self._seek_later(0)

    def _sit_down(self, host: Host) -> None:
        self._switch_to(call := HostConnection(self, None))
        self.guest.link = call
        join_in_memory(self._services.clock, call, host.accept_inside(owner=True))

    def _stop_hosting(self, reason: RejectReason | None, *, keep_journal: bool) -> None:
        if self.host is not None:
            if scoresheet := self.host.ledger.scoresheet:
                self._archive.add(replace(scoresheet, me=self.guest.seat))
            self.host.close(reason)
            self._services.network.stop_listening()
        if self._journal is not None:
            self._journal.close(keep=keep_journal)
        self.host = self._journal = None

    def _switch_to(self, call: HostConnection | None) -> None:
        for other in [*self._calls.values(), self._line]:
            if other is not None and other is not call:
                other.close()
        self._calls, self._line, self._joining = {}, call, None
        if self.guest.link is not call:
            self.guest.detach()

    def _end(self, rejection: TurnedAway | None, *, left: bool, closing: bool = False) -> None:
        """A laptop that has `left` does not come back by itself."""
        if self.status.connection is ConnectionState.ENDED:
            return
        # Unless the room is closed, guests of a host who leaves in mid-game can wait for it, or take over.
        unfinished = (
            self.host is not None and rejection is None and self.host.ledger.room_state.is_playing and not closing
        )
        self._stop_hosting(None if unfinished or rejection else RejectReason.CLOSED, keep_journal=unfinished)
        is_practice, is_replaced = (
            self.status.hosting_port == 0,
            rejection and rejection.reason is RejectReason.REPLACED,
        )
        if unfinished or is_practice or (left and (is_replaced or self.guest.room_state is None)):
            self._services.store.drop_ticket()
        elif left:
            self._store_ticket(left=True)
        elif (snapshot := self.guest.snapshot()) is not None:
            # One that was never used again keeps its age, so the app does not seek a dead room at every start.
            self._store_ticket(dormant=not snapshot.room_state.is_playing)
        self._switch_to(None)
        self.status = Status(ConnectionState.ENDED, self.status.address, rejection=rejection)
        self._changed()

    def _wants(self, rank: tuple[int, ...]) -> bool:
        return rank > self.host.info.rank if self.host else self._line is None

    def _seek(self) -> None:
        """Look for the room's host: because we have none, or because ours may have a rival."""
        connection, away = self.status.connection, self._services.clock.time() - self._lost_at
        if connection is ConnectionState.ENDED or (connection is ConnectionState.ONLINE and self.host is None):
            return
        if (
            self.host is None
            and connection is ConnectionState.JOINING
            and away > _JOINING_SECONDS
            and not self._joining
        ):
            self._end(TurnedAway(RejectReason.UNREACHABLE), left=False)
            return
        self._seek_later(_SEEK_INTERVAL)
        # A paused game writes nothing, and so would not notice by itself.
        self._services.store.restore_if_vanished()
        if self.host is None and self.status.address is not None:
            self._dial(self.status.address)
        if self.host is not None and self._line is None and self._joining is None:
            self._sit_down(self.host)
        if self._ticket is not None and (self.host is None or (self.host.port and self.host.may_have_rival)):
            hosts = {seat.address for seat in self.guest.room_state.seated} if self.guest.room_state else set()
            self._services.network.search(self._found, sorted(hosts - {""}))
        knows_enough = self.guest.room_state is not None and self.guest.seat is not None
        may_take_over = connection is ConnectionState.OFFLINE and away >= TAKEOVER_SECONDS and knows_enough
        if may_take_over != self.status.may_take_over:
            self.status = replace(self.status, may_take_over=may_take_over)
            self._changed()

    def _seek_later(self, delay: float) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._services.clock.call_later(delay, self._seek)

    def _found(self, host: str, description: bytes) -> None:
        try:
            info = decode_room_info(description)
        except MalformedError:
            return
        ended = self.status.connection is ConnectionState.ENDED
        if self._ticket is not None and info.id == self._ticket.room and self._wants(info.rank) and not ended:
            self._dial(Address(host, info.port))

    def _dial(self, address: Address) -> None:
        if address not in self._calls and (len(self._calls) < _MAX_CALLS or address == self.status.address):
            call = self._calls[address] = HostConnection(self, address, new_secret(self._services.rng))
            self._services.clock.call_later(2 * HANDSHAKE_SECONDS, lambda: self._give_up(call))
            self._services.network.dial(address, call)

    def _give_up(self, call: HostConnection) -> None:
        """Once the host has our token, only the link's own check for silence ends the wait for a welcome."""
        if call not in (self._line, self._joining):
            call.end()

    def _use(self, ticket: Ticket) -> None:
        self._ticket, self._token = ticket, ticket.token
        self.guest.seat, self.guest.pending = ticket.seat, list(ticket.pending)
        if (room := ticket.room_state) is not None:
            kept = self._archive.get(room.match).finished_rounds if room.match else ()
            self.guest.restore(room, [*kept, *ticket.uncounted])
            self.guest.deck = self._services.store.stored_deck(room.deck.digest) if room.deck else None
            if self.guest.room_state and (
                scoresheet := Scoresheet.of(self.guest.room_state, self.guest.finished_rounds, ticket.seat)
            ):
                self._archive.add(scoresheet)

    def _claim_ticket(self, room: str) -> Ticket | None:
        """The one for this name, or else the one with which a person on this laptop left."""
        store, join_request = self._services.store, self._join_request
        ticket = store.claim_ticket(room, join_request.name, watching=join_request.watching)
        if ticket is None and join_request.computer is None:
            for old in store.stored_tickets(room):
                if old.left and not old.computer:
                    return store.claim_ticket(room, old.name, watching=old.watching)
        return ticket

    def _renew_ticket(self) -> None:
        if self.status.connection is ConnectionState.ONLINE:
            self._store_ticket()

    def _store_ticket(self, *, dormant: bool = False, left: bool = False) -> None:
        if (room := self.guest.room_state) is None:
            return
        join_request = self._join_request
        ticket = Ticket(
            room.id,
            room.key,
            self._token,
            join_request.name,
            self.status.address,
            join_request.watching,
            join_request.computer is not None,
            () if left else tuple(self.guest.pending),
            self.guest.seat,
            room.with_seats_from_rival(self.guest.known_seats.values()),
            self.guest.uncounted(),
            dormant or left,
            left,
        )
        self._ticket = ticket
        if self.host is not None:
            return
        self._services.store.store_ticket(ticket)
        if (deck := self.guest.deck) and deck.digest != self._kept_deck:
            self._kept_deck = deck.digest
            self._services.store.store_deck(deck)
        if self._ticket_timer is not None:
            self._ticket_timer.cancel()
        self._ticket_timer = self._services.clock.call_later(_TICKET_INTERVAL, self._renew_ticket)

    def _changed(self) -> None:
        self._on_change(self.status, self.guest.snapshot())
