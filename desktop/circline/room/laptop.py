"""One laptop's stay in one room: joining, coming back, hosting, taking over and giving way.

A laptop is always a guest, even of its own host. Its token goes only to a host that has proved
that it knows the room's key.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from circline.errors import CirclineError
from circline.games.rules import Action, SeatId
from circline.geometry.board import Edit
from circline.room.archive import Archive
from circline.room.call import Call
from circline.room.commands import PassHosting
from circline.room.deck_transfer import DeckReceiver
from circline.room.game_exchange import GuestExchange
from circline.room.guest import Guest
from circline.room.handover import ledger_after_handover, ledger_after_takeover
from circline.room.host import Host
from circline.room.ledger import Journal, Ledger
from circline.room.limits import HANDSHAKE_SECONDS, MAX_PIN_LENGTH, TAKEOVER_SECONDS
from circline.room.messages import (
    BecomeHost,
    DeckPiece,
    FromHost,
    Greeting,
    Hello,
    Leave,
    MalformedError,
    NowHosting,
    Rebuff,
    TurnedAway,
    Welcome,
    card_in,
    encode,
)
from circline.room.ports import Address, Timer, join_in_memory
from circline.room.record import MAX_TOKENS, Record, Strength, clean_name, digest, new_secret
from circline.room.scoresheet import Scoresheet
from circline.room.snapshot import Connection, Snapshot, Status
from circline.room.world import Ticket, World

_SEEK_INTERVAL = 1
_JOINING_SECONDS = 12
"""Long enough to answer macOS's question about the local network, which fails every attempt while it is up."""
_MAX_CALLS = 8
_TICKET_INTERVAL = 60
"""A ticket's age on disk tells a restarted app whether its room may still be open, so it is renewed while online."""


class Visitor(Struct, frozen=True):
    name: str
    watching: bool = False
    computer: Strength | None = None
    pin: str = ""


class Laptop:
    def __init__(self, world: World, visitor: Visitor, on_change: Callable[[Status, Snapshot | None], None]) -> None:
        self._world, self._on_change = world, on_change
        name, pin = visitor.name and clean_name(visitor.name), visitor.pin[: MAX_PIN_LENGTH + 1]
        self._visitor = replace(visitor, name=name, pin=pin.encode(errors="replace").decode())
        self.guest = Guest(world.clock)
        self.host: Host | None = None
        self.status = Status(Connection.JOINING)
        self._token = new_secret(world.rng)
        self._ticket: Ticket | None = None
        self._journal: Journal | None = None
        self._calls: dict[Address, Call] = {}
        self._line: Call | None = None
        self._suitor: Call | None = None
        """The one call on which the token has been sent and no answer has come."""
        self._timer: Timer | None = None
        self._lost_at = world.clock.time()
        self._archive, self._decks = Archive(world.cupboard), DeckReceiver()
        self._exchange = GuestExchange(self._archive, self.guest)
        self._kept_deck = ""
        self._ticket_timer: Timer | None = None

    def join(self, address: Address) -> None:
        self.status = Status(Connection.JOINING, address)
        self._seek()

    def come_back(self, ticket: Ticket) -> None:
        self._use(self._world.cupboard.claim_ticket(ticket.room, ticket.name, watching=ticket.watching) or ticket)
        self.status = Status(Connection.OFFLINE, ticket.address)
        self._seek()

    def open_room(self, record: Record, *, port: int | None = None, listening: bool = True) -> None:
        """Host a new room. Raises `CirclineError` if no port can be opened."""
        if self._visitor.watching:
            record = record.with_unseated(digest(self._token))
        else:
            record = record.with_new_seat(self._visitor.name, digest(self._token), self._visitor.computer)
            record = replace(record, host=record.seats[-1].id, seats=(record.seats[-1], *record.seats[:-1]))
        self._begin_hosting(Ledger(record), port, listening=listening)

    def resume(self, ledger: Ledger, token: str, port: int | None) -> None:
        self._token = token
        try:
            self._begin_hosting(ledger, port)
        except CirclineError:
            self._begin_hosting(ledger, None)

    def take_over(self) -> None:
        guest, record = self.guest, self.guest.record
        if self.status.may_take_over and record is not None and guest.seat is not None:
            gone = [] if record.host is None else [record.host]
            self._begin_hosting(ledger_after_takeover(guest, record, guest.seat, self._world.rng), None, gone=gone)

    def hand_over(self, seat: SeatId) -> None:
        """Leave once that player's laptop is hosting. If it does not answer, this one gets a note and hosts on."""
        self.guest.say(PassHosting(seat))

    def close_room(self) -> None:
        """For everybody, also in mid-game."""
        self._end(None, left=True, closing=True)

    def submit(self, round_id: str, move: Action | Edit) -> None:
        self.guest.submit(round_id, move)
        if self.status.connection is Connection.OFFLINE:
            self._keep_ticket()
        self._changed()

    def leave(self, *, for_good: bool = True) -> None:
        """Unless it is for good, a seat in a running game is kept. So is a host's running game, either way."""
        between_games = self.guest.record is not None and not self.guest.record.is_playing
        if self.host is None and (for_good or between_games) and (call := self._line or self._suitor):
            call.send(encode(Leave()))
        self._end(None, left=for_good or self.host is not None)

    def greeted(self, call: Call, greeting: Greeting) -> None:
        card, visitor, guest = greeting.card, self._visitor, self.guest
        if not self._ticket and (ticket := self._claim_ticket(card.id)):
            self._use(ticket)
        ours = self._ticket is None or (card.id == self._ticket.room and call.is_proven(greeting, self._ticket.key))
        if not ours or self._suitor is not None or not self._wants(card.rank) or self._is_behind(call, greeting):
            call.end()
            return
        self._suitor = call
        if self.host is not None:
            self.host.stepping_down = True
        held = tuple(guest.chapters), guest.deck.digest if guest.deck else "", guest.seat
        hello = Hello(self._token, visitor.name, visitor.watching, visitor.computer, visitor.pin, *held)
        others = self._world.cupboard.tickets_kept(card.id) if self._is_asked_for(call) else ()
        other_tokens = tuple(digest(ticket.token) for ticket in others[:MAX_TOKENS])
        call.send(encode(replace(hello, other_tokens=other_tokens, last_stroke=guest.last_stroke)))

    def heard(self, call: Call, messages: Sequence[FromHost]) -> None:
        guest, sheet, record, deck = self.guest, self.guest.sheet, self.guest.record, self.guest.deck
        if call is not self._line and not (call is self._suitor and isinstance(messages[0], Welcome)):
            raise MalformedError("The host spoke before it let us in.")
        guest.hear(messages, call)
        if call is self._suitor:
            self._stop_hosting(None, keep_journal=True)
            self._switch_to(call)
        if isinstance(messages[0], Welcome):
            self._visitor = replace(self._visitor, watching=guest.seat is None)
            self._decks.note_new_link()
        self._fetch_deck(messages)
        # Rounds are saved before their receipt is sent.
        if guest.sheet is not sheet and guest.sheet:
            self._archive.add(guest.sheet)
        if self.status.connection is not Connection.ONLINE or self.status.address != call.address:
            self.status = Status(Connection.ONLINE, call.address, self.status.hosting_port if self.host else None)
            self._keep_ticket()
        elif guest.record is not record or guest.deck is not deck:
            self._keep_ticket()
        if self._decks.progress != self.status.deck_progress:
            self.status = replace(self.status, deck_progress=self._decks.progress)
        for answer in self._exchange.answers(messages, record):
            guest.say(answer)
        if isinstance(messages[-1], BecomeHost) and self.host is None:
            self._become_host(call, messages[-1])
        self._changed()

    def ended(self, call: Call, farewell: TurnedAway | None) -> None:
        if call.address is not None and self._calls.get(call.address) is call:
            del self._calls[call.address]
        proven = call in (self._line, self._suitor)
        if call is self._suitor:
            self._suitor = None
            if self.host is not None:
                self.host.stepping_down = False
        if farewell is not None and farewell.rebuff is Rebuff.HANDED_OVER and call is self._line and self.host:
            self._stop_hosting(None, keep_journal=False)
            self._end(None, left=True)
        elif (
            farewell is not None and (proven or self._may_refuse_us(call, farewell)) and not farewell.rebuff.is_passing
        ):
            self._end(farewell, left=proven)
        elif call is self._line and self.host is not None:
            self._line = None
            self.guest.detach()
            self._seek_later(_SEEK_INTERVAL / 4)
        elif call is self._line:
            self._switch_to(None)
            self._lost_at = self._world.clock.time()
            self.status = Status(Connection.OFFLINE, self.status.address)
            self._keep_ticket()
            self._seek_later(_SEEK_INTERVAL / 4)
            self._changed()

    def _is_asked_for(self, call: Call) -> bool:
        """Whether the call goes to the address that the user gave, rather than one that we dialled by ourselves."""
        return self.status.connection is Connection.JOINING and call.address == self.status.address

    def _may_refuse_us(self, call: Call, farewell: TurnedAway) -> bool:
        """Anyone can claim to be the room, so a host that has proved nothing is heeded only before we have been in."""
        is_first_return = self.guest.snapshot() is None and call.address == self.status.address
        return self._is_asked_for(call) or (is_first_return and farewell.rebuff is Rebuff.INCOMPATIBLE)

    def _is_behind(self, call: Call, greeting: Greeting) -> bool:
        """Whether following this host would take us back to an earlier game. Only the user may choose to."""
        if (record := self.guest.record) is None or self._is_asked_for(call):
            return False
        is_same_game = record.match is not None and record.match.id == greeting.match
        return greeting.card.rank < (record.progress,) and not is_same_game

    def _fetch_deck(self, messages: Sequence[FromHost]) -> None:
        for piece in messages:
            if isinstance(piece, DeckPiece):
                self.guest.deck = self._decks.take(piece) or self.guest.deck
        if request := self._decks.request(self.guest.deck_lacking):
            self.guest.say(request)

    def _become_host(self, old_host: Call, request: BecomeHost) -> None:
        guest = self.guest
        if guest.record is not None and guest.seat is not None:
            ledger = ledger_after_handover(guest, guest.record, guest.seat, self._world.rng, request)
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
        world, earlier = self._world, self._world.cupboard.played_earlier
        host = Host(
            ledger,
            world.clock,
            world.rng,
            world.summon,
            pace=world.pace,
            played_earlier=earlier,
            gone=gone,
            archive=self._archive,
        )
        if listening:
            try:
                host.port = world.network.listen(host.accept, lambda: encode(host.card), port)
            except CirclineError:
                host.close(None)
                raise
            self._journal = world.cupboard.open_journal(ledger.record.id, self._token, host.port)
            ledger.keep_in(self._journal)
            on_listening()
        # From here on it is the journal that brings this laptop back.
        world.cupboard.drop_ticket()
        self.host, self.status = host, Status(Connection.JOINING, None, host.port)
        self._sit_down(host)
        self._seek_later(0)

    def _sit_down(self, host: Host) -> None:
        self._switch_to(call := Call(self, None))
        self.guest.link = call
        join_in_memory(self._world.clock, call, host.accept_inside(owner=True))

    def _stop_hosting(self, rebuff: Rebuff | None, *, keep_journal: bool) -> None:
        if self.host is not None:
            if sheet := self.host.ledger.sheet:
                self._archive.add(replace(sheet, me=self.guest.seat))
            self.host.close(rebuff)
            self._world.network.stop_listening()
        if self._journal is not None:
            self._journal.close(keep=keep_journal)
        self.host = self._journal = None

    def _switch_to(self, call: Call | None) -> None:
        for other in [*self._calls.values(), self._line]:
            if other is not None and other is not call:
                other.close()
        self._calls, self._line, self._suitor = {}, call, None
        if self.guest.link is not call:
            self.guest.detach()

    def _end(self, farewell: TurnedAway | None, *, left: bool, closing: bool = False) -> None:
        """A laptop that has `left` does not come back by itself."""
        if self.status.connection is Connection.ENDED:
            return
        # Unless the room is closed, guests of a host who leaves in mid-game can wait for it, or take over.
        unfinished = self.host is not None and farewell is None and self.host.ledger.record.is_playing and not closing
        self._stop_hosting(None if unfinished or farewell else Rebuff.CLOSED, keep_journal=unfinished)
        is_practice, is_replaced = self.status.hosting_port == 0, farewell and farewell.rebuff is Rebuff.REPLACED
        if unfinished or is_practice or (left and (is_replaced or self.guest.record is None)):
            self._world.cupboard.drop_ticket()
        elif left:
            self._keep_ticket(left=True)
        elif (snapshot := self.guest.snapshot()) is not None:
            # One that was never used again keeps its age, so the app does not seek a dead room at every start.
            self._keep_ticket(dormant=not snapshot.record.is_playing)
        self._switch_to(None)
        self.status = Status(Connection.ENDED, self.status.address, farewell=farewell)
        self._changed()

    def _wants(self, rank: tuple[int, ...]) -> bool:
        return rank > self.host.card.rank if self.host else self._line is None

    def _seek(self) -> None:
        """Look for the room's host: because we have none, or because ours may have a rival."""
        connection, away = self.status.connection, self._world.clock.time() - self._lost_at
        if connection is Connection.ENDED or (connection is Connection.ONLINE and self.host is None):
            return
        if self.host is None and connection is Connection.JOINING and away > _JOINING_SECONDS and not self._suitor:
            self._end(TurnedAway(Rebuff.UNREACHABLE), left=False)
            return
        self._seek_later(_SEEK_INTERVAL)
        # A paused game writes nothing, and so would not notice by itself.
        self._world.cupboard.restore_if_vanished()
        if self.host is None and self.status.address is not None:
            self._dial(self.status.address)
        if self.host is not None and self._line is None and self._suitor is None:
            self._sit_down(self.host)
        if self._ticket is not None and (self.host is None or (self.host.port and self.host.may_have_rival)):
            hosts = {seat.address for seat in self.guest.record.seated} if self.guest.record else set()
            self._world.network.search(self._found, sorted(hosts - {""}))
        knows_enough = self.guest.record is not None and self.guest.seat is not None
        may_take_over = connection is Connection.OFFLINE and away >= TAKEOVER_SECONDS and knows_enough
        if may_take_over != self.status.may_take_over:
            self.status = replace(self.status, may_take_over=may_take_over)
            self._changed()

    def _seek_later(self, delay: float) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._world.clock.call_later(delay, self._seek)

    def _found(self, host: str, description: bytes) -> None:
        try:
            card = card_in(description)
        except MalformedError:
            return
        ended = self.status.connection is Connection.ENDED
        if self._ticket is not None and card.id == self._ticket.room and self._wants(card.rank) and not ended:
            self._dial(Address(host, card.port))

    def _dial(self, address: Address) -> None:
        if address not in self._calls and (len(self._calls) < _MAX_CALLS or address == self.status.address):
            call = self._calls[address] = Call(self, address, new_secret(self._world.rng))
            self._world.clock.call_later(2 * HANDSHAKE_SECONDS, lambda: self._give_up(call))
            self._world.network.dial(address, call)

    def _give_up(self, call: Call) -> None:
        """Once the host has our token, only the link's own check for silence ends the wait for a welcome."""
        if call not in (self._line, self._suitor):
            call.end()

    def _use(self, ticket: Ticket) -> None:
        self._ticket, self._token = ticket, ticket.token
        self.guest.seat, self.guest.pending = ticket.seat, list(ticket.pending)
        if (record := ticket.record) is not None:
            kept = self._archive.get(record.match).chapters if record.match else ()
            self.guest.recall(record, [*kept, *ticket.uncounted])
            self.guest.deck = self._world.cupboard.deck_kept(record.deck.digest) if record.deck else None
            if self.guest.record and (sheet := Scoresheet.of(self.guest.record, self.guest.chapters, ticket.seat)):
                self._archive.add(sheet)

    def _claim_ticket(self, room: str) -> Ticket | None:
        """The one for this name, or else the one with which a person on this laptop left."""
        cupboard, visitor = self._world.cupboard, self._visitor
        ticket = cupboard.claim_ticket(room, visitor.name, watching=visitor.watching)
        if ticket is None and visitor.computer is None:
            for old in cupboard.tickets_kept(room):
                if old.left and not old.computer:
                    return cupboard.claim_ticket(room, old.name, watching=old.watching)
        return ticket

    def _renew_ticket(self) -> None:
        if self.status.connection is Connection.ONLINE:
            self._keep_ticket()

    def _keep_ticket(self, *, dormant: bool = False, left: bool = False) -> None:
        if (record := self.guest.record) is None:
            return
        visitor = self._visitor
        ticket = Ticket(
            record.id,
            record.key,
            self._token,
            visitor.name,
            self.status.address,
            visitor.watching,
            visitor.computer is not None,
            () if left else tuple(self.guest.pending),
            self.guest.seat,
            record.with_seats_from_rival(self.guest.cast.values()),
            self.guest.uncounted(),
            dormant or left,
            left,
        )
        self._ticket = ticket
        if self.host is not None:
            return
        self._world.cupboard.keep_ticket(ticket)
        if (deck := self.guest.deck) and deck.digest != self._kept_deck:
            self._kept_deck = deck.digest
            self._world.cupboard.keep_deck(deck)
        if self._ticket_timer is not None:
            self._ticket_timer.cancel()
        self._ticket_timer = self._world.clock.call_later(_TICKET_INTERVAL, self._renew_ticket)

    def _changed(self) -> None:
        self._on_change(self.status, self.guest.snapshot())
