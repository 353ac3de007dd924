"""One laptop's session in one room. `states.py` explains how it works, and lists every change of state.

The user's requests come first, then the callbacks of connections, and then hosting and the search for a host.
"""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from circline.errors import CirclineError
from circline.games.rules import Action, SeatId
from circline.geometry.board import Edit
from circline.room.client.dialler import Dialler
from circline.room.client.game_exchange import GuestExchange
from circline.room.client.guest import Guest
from circline.room.client.host_connection import HostConnection
from circline.room.client.join_request import JoinRequest
from circline.room.client.snapshot import ConnectionState, OnChange, Status
from circline.room.client.ticket import Ticket
from circline.room.host.host import Host
from circline.room.host.ledger import Ledger
from circline.room.model.archive import Archive
from circline.room.model.fields import digest
from circline.room.model.limits import TAKEOVER_SECONDS
from circline.room.model.room_state import RoomState
from circline.room.ports import Address, Timer, join_in_memory
from circline.room.protocol.codec import MalformedError, encode
from circline.room.protocol.commands import PassHosting
from circline.room.protocol.messages import (
    BecomeHost,
    FromHost,
    Greeting,
    Leave,
    NowHosting,
    RejectReason,
    RoomInfo,
    TurnedAway,
    Welcome,
    decode_room_info,
)
from circline.room.session import states
from circline.room.session.credentials import Credentials
from circline.room.session.own_host import OwnHost
from circline.room.session.services import Services
from circline.room.session.states import Event, State
from circline.room.session.takeover import ledger_after_handover, ledger_after_takeover

_SEARCH_INTERVAL = 1
_JOINING_SECONDS = 12
"""Long enough to answer macOS's question about the local network, which fails every attempt while it is up."""


class RoomSession:
    def __init__(self, services: Services, request: JoinRequest, on_change: OnChange) -> None:
        self._services, self._on_change = services, on_change
        self.state = State.NEW
        self.guest = Guest(services.clock)
        self.guest.bring_avatar(request.avatar)
        self._archive = Archive(services.store)
        self._exchange = GuestExchange(self._archive, self.guest)
        self._credentials = Credentials(services, request, self.guest, self._archive)
        self._dialler = Dialler(self, services.network, services.clock, services.rng)
        self._own_host: OwnHost | None = None
        """There is one in the states OPENING, HOSTING and STEPPING_DOWN."""
        self._address: Address | None = None
        """Where the host is, or last was. None if it is this laptop."""
        self._hostless_since = services.clock.time()
        self._may_take_over = False
        self._rejection: TurnedAway | None = None
        self._search_timer: Timer | None = None

    @property
    def host(self) -> Host | None:
        return self._own_host.host if self._own_host else None

    @property
    def status(self) -> Status:
        shown, host = states.SHOWN_AS[self.state], self.host
        progress = self.guest.deck_progress if shown is ConnectionState.ONLINE else None
        return Status(shown, self._address, host.port if host else None, self._may_take_over, self._rejection, progress)

    def join(self, address: Address) -> None:
        self._address = address
        self._transition(Event.JOIN)
        self._search()

    def come_back(self, ticket: Ticket) -> None:
        claimed = self._services.store.claim_ticket(ticket.room, ticket.name, watching=ticket.watching)
        self._credentials.use_ticket(claimed or ticket)
        self._address = ticket.address
        self._transition(Event.COME_BACK)
        self._search()

    def open_room(self, room: RoomState, *, port: int | None = None, listening: bool = True) -> None:
        """Host a new room. Raises `CirclineError` if no port can be opened."""
        request, token_hash = self._credentials.request, digest(self._credentials.token)
        if request.watching:
            room = room.with_unseated(token_hash)
        else:
            room = room.with_new_seat(request.name, token_hash, request.computer)
            room = replace(room, host=room.seats[-1].id, seats=(room.seats[-1], *room.seats[:-1]))
        self._begin_hosting(self._new_host(Ledger(room), port, listening=listening))

    def resume(self, ledger: Ledger, token: str, port: int | None) -> None:
        """Host a room from its journal, on another port if its own is taken."""
        self._credentials.use_token(token)
        try:
            own_host = self._new_host(ledger, port)
        except CirclineError:
            own_host = self._new_host(ledger, None)
        self._begin_hosting(own_host)

    def take_over(self) -> None:
        replica = self.guest.replica
        if self._may_take_over and (room := replica.room_state) is not None and replica.seat is not None:
            ledger = ledger_after_takeover(replica, room, replica.seat, self._services.rng)
            self._begin_hosting(self._new_host(ledger, None, gone=[] if room.host is None else [room.host]))

    def hand_over(self, seat: SeatId) -> None:
        """Leave once that player's laptop is hosting. If it does not answer, this one gets a note and hosts on."""
        self.guest.say(PassHosting(seat))

    def set_language(self, language: str) -> None:
        """The host hears of it at once, or when this laptop is next let in."""
        self._credentials.set_language(language)

    def submit(self, round_id: str, move: Action | Edit, serial: int = 0) -> None:
        self.guest.submit(round_id, move, serial)
        if self.state in (State.SEARCHING, State.REENTERING):
            self._update_ticket()
        self._report()

    def leave(self, *, for_good: bool = True) -> None:
        """A guest's seat in a running game is kept unless it leaves for good. A host's running game is always kept."""
        room, connection = self.guest.replica.room_state, self._dialler.current or self._dialler.entering
        if self.host is None and connection and (for_good or (room is not None and not room.is_playing)):
            connection.send(encode(Leave()))
        self._end(None, left=for_good or self.host is not None)

    def close_room(self) -> None:
        """End the room for everybody, also in mid-game."""
        self._end(None, left=True, closing=True)

    def greeted(self, connection: HostConnection, greeting: Greeting) -> None:
        credentials, is_users_choice = self._credentials, self._is_users_choice(connection)
        if credentials.ticket is None:
            credentials.claim_ticket(greeting.info.id)
        if not (
            states.allows(self.state, Event.TOKEN_SENT)
            and credentials.may_show_token(connection, greeting)
            and self._outranks_own_host(greeting.info)
            and (is_users_choice or not self._is_behind(greeting))
        ):
            connection.end()
            return
        self._transition(Event.TOKEN_SENT)
        self._dialler.enter(connection, encode(credentials.hello(greeting.info.id, with_other_tokens=is_users_choice)))

    def heard(self, connection: HostConnection, frame: Sequence[FromHost]) -> None:
        is_entry = connection is self._dialler.entering and isinstance(frame[0], Welcome)
        if not is_entry and connection is not self._dialler.current:
            raise MalformedError("The host spoke before it let this laptop in.")
        state_before, before = self.state, self.guest.replica
        self.guest.hear(frame, connection)
        if is_entry:
            if self.host is not None and connection.address is not None:
                self.host.send_browsers_to(connection.address)
            self._stop_hosting(None, keep_journal=True)
            self._switch_to(connection)
            self._address = connection.address
            self._transition(Event.WELCOMED)
        elif self.state is State.OPENING:
            self._transition(Event.OWN_HOST_ANSWERED)
        if isinstance(frame[0], Welcome):
            self._credentials.note_welcome()
        self.guest.fetch_deck(frame)
        now = self.guest.replica
        # Rounds are saved before the answers below confirm that they have arrived.
        if now.scoresheet and now.scoresheet is not before.scoresheet:
            self._archive.add(now.scoresheet)
        if self.state is not state_before or now.room_state is not before.room_state or now.deck is not before.deck:
            self._update_ticket()
        for answer in self._exchange.answers(frame, before.room_state):
            self.guest.say(answer)
        if isinstance(frame[-1], BecomeHost) and self.state is State.CONNECTED:
            self._accept_handover(connection, frame[-1])
        self._report()

    def ended(self, connection: HostConnection, rejection: TurnedAway | None) -> None:
        was_current, was_entering = connection is self._dialler.current, connection is self._dialler.entering
        has_token = was_current or was_entering
        self._dialler.forget(connection)
        if was_entering:
            self._transition(Event.ENTRY_FAILED)
        if rejection and rejection.reason is RejectReason.HANDED_OVER and was_current and self.host:
            self._stop_hosting(None, keep_journal=False)
            self._end(None, left=True)
        elif rejection and not rejection.reason.is_temporary and (has_token or self._believes(connection, rejection)):
            self._end(rejection, left=has_token)
        elif was_current and self.host:
            self.guest.use_link(None)
            self._search_later(_SEARCH_INTERVAL / 4)
        elif was_current:
            self._switch_to(None)
            self._hostless_since = self._services.clock.time()
            self._transition(Event.HOST_LOST)
            self._update_ticket()
            self._search_later(_SEARCH_INTERVAL / 4)
            self._report()

    def _transition(self, event: Event) -> None:
        self.state = states.after(self.state, event)
        self._may_take_over &= self.state in (State.SEARCHING, State.REENTERING)
        if self.host is not None:
            self.host.set_admitting(self.state is not State.STEPPING_DOWN)

    def _switch_to(self, connection: HostConnection | None) -> None:
        self._dialler.switch_to(connection)
        self.guest.use_link(connection)

    def _end(self, rejection: TurnedAway | None, *, left: bool, closing: bool = False) -> None:
        """A laptop that has `left` does not come back by itself."""
        if self.state is State.ENDED:
            return
        host, replica = self.host, self.guest.replica
        # Unless the room is closed, guests of a host who leaves in mid-game can wait for it, or take over.
        is_resumable = host is not None and host.ledger.room_state.is_playing and not (rejection or closing)
        is_practice = host is not None and not host.port
        is_replaced = rejection is not None and rejection.reason is RejectReason.REPLACED
        self._stop_hosting(None if is_resumable or rejection else RejectReason.CLOSED, keep_journal=is_resumable)
        if is_resumable or is_practice or (left and (is_replaced or replica.room_state is None)):
            self._services.store.drop_ticket()
        elif left:
            self._update_ticket(left=True)
        elif replica.room_state and replica.scene:
            # A ticket that never got in again keeps its age, so the app does not search for a dead room at every start.
            self._update_ticket(dormant=not replica.room_state.is_playing)
        self._switch_to(None)
        self._rejection = rejection
        self._transition(Event.END)
        self._report()

    def _update_ticket(self, *, dormant: bool = False, left: bool = False) -> None:
        self._credentials.update_ticket(self._address, dormant=dormant, left=left)
        # A host's journal brings it back, so its ticket is needed only in memory, for checking rivals.
        if self.host is None:
            self._credentials.store_ticket(self._renew_ticket)

    def _renew_ticket(self) -> None:
        if self.state is State.CONNECTED:
            self._update_ticket()

    def _report(self) -> None:
        self._on_change(self.status, self.guest.snapshot())

    def _new_host(
        self, ledger: Ledger, port: int | None, *, listening: bool = True, gone: Sequence[SeatId] = ()
    ) -> OwnHost:
        own_host = OwnHost(self._services, self._archive, ledger, gone)
        if listening:
            own_host.open(port, self._credentials.token)
        return own_host

    def _accept_handover(self, old_host: HostConnection, request: BecomeHost) -> None:
        """If no port can be opened, the old host hears nothing and goes on hosting."""
        replica = self.guest.replica
        if replica.room_state is not None and replica.seat is not None:
            ledger = ledger_after_handover(replica, replica.room_state, replica.seat, self._services.rng, request)
            with suppress(CirclineError):
                own_host = self._new_host(ledger, None)
                old_host.send(encode(NowHosting(own_host.host.port)))
                self._begin_hosting(own_host)

    def _begin_hosting(self, own_host: OwnHost) -> None:
        self._services.store.drop_ticket()
        self._own_host, self._address = own_host, None
        self._transition(Event.HOST_STARTED)
        self._join_own_host(own_host.host)
        self._search_later(0)

    def _join_own_host(self, host: Host) -> None:
        self._switch_to(connection := HostConnection(self, None))
        join_in_memory(self._services.clock, connection, host.accept_inside(owner=True))

    def _stop_hosting(self, reason: RejectReason | None, *, keep_journal: bool) -> None:
        if self._own_host is not None:
            if scoresheet := self._own_host.host.ledger.scoresheet:
                self._archive.add(replace(scoresheet, me=self.guest.replica.seat))
            self._own_host.close(reason, keep_journal=keep_journal)
            self._own_host = None

    def _search(self) -> None:
        """Look for the room's host, once a second: because this laptop has none, or its own may have a rival."""
        host, room, dialler = self.host, self.guest.replica.room_state, self._dialler
        hostless = self._services.clock.time() - self._hostless_since
        if self.state in (State.CONNECTED, State.ENDED):
            return
        if self.state is State.JOINING and hostless > _JOINING_SECONDS:
            self._end(TurnedAway(RejectReason.UNREACHABLE), left=False)
            return
        self._search_later(_SEARCH_INTERVAL)
        # A paused game writes nothing, and so would not otherwise notice that its folder has gone.
        self._services.store.restore_if_vanished()
        if self._address is not None:
            dialler.dial(self._address, is_preferred=True)
        if host is not None and dialler.current is None and dialler.entering is None:
            self._join_own_host(host)
        if self._credentials.ticket is not None and (host is None or (host.port and host.may_have_rival)):
            addresses = {seat.address for seat in room.seated if seat.address} if room else set()
            self._services.network.search(self._found, sorted(addresses))
        could_host = room is not None and self.guest.replica.seat is not None
        is_overdue = self.state in (State.SEARCHING, State.REENTERING) and hostless >= TAKEOVER_SECONDS
        if is_overdue and could_host and not self._may_take_over:
            self._may_take_over = True
            self._report()

    def _search_later(self, delay: float) -> None:
        if self._search_timer is not None:
            self._search_timer.cancel()
        self._search_timer = self._services.clock.call_later(delay, self._search)

    def _found(self, ip: str, description: bytes) -> None:
        try:
            info = decode_room_info(description)
        except MalformedError:
            return
        ticket, address = self._credentials.ticket, Address(ip, info.port)
        is_searching = self.state not in (State.CONNECTED, State.ENDED)
        if is_searching and ticket is not None and info.id == ticket.room and self._outranks_own_host(info):
            self._dialler.dial(address, is_preferred=address == self._address)

    def _outranks_own_host(self, other: RoomInfo) -> bool:
        return self.host is None or other.rank > self.host.info.rank

    def _is_users_choice(self, connection: HostConnection) -> bool:
        """Whether the connection goes to the address that the user gave, rather than one that a search found."""
        return self.state in (State.JOINING, State.ENTERING) and connection.address == self._address

    def _is_behind(self, greeting: Greeting) -> bool:
        """Whether following this host would take the laptop back to an earlier game."""
        if (room := self.guest.replica.room_state) is None:
            return False
        return greeting.info.rank < (room.progress,) and not room.is_current(greeting.match)

    def _believes(self, connection: HostConnection, rejection: TurnedAway) -> bool:
        """Anyone can claim to be the room, so an unproved host is believed only before the first entry."""
        is_first_return = self.guest.replica.scene is None and connection.address == self._address
        return self._is_users_choice(connection) or (is_first_return and rejection.reason is RejectReason.INCOMPATIBLE)
