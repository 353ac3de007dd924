"""What opens this laptop's seat: its token, and the ticket in which the token outlives the app."""

from collections.abc import Callable

from msgspec.structs import replace

from circline.room.client.guest import Guest
from circline.room.client.host_connection import HostConnection
from circline.room.client.join_request import JoinRequest
from circline.room.client.ticket import Ticket
from circline.room.model.archive import Archive
from circline.room.model.fields import digest, new_secret
from circline.room.model.limits import MAX_PIN_LENGTH
from circline.room.model.players import clean_name
from circline.room.model.room_state import MAX_TOKENS
from circline.room.model.scoresheet import Scoresheet
from circline.room.ports import Address, Timer
from circline.room.protocol.messages import Greeting, Hello, SetLanguage
from circline.room.session.services import Services

_RENEWAL_SECONDS = 60
"""A ticket's age on disk tells a restarted app whether its room may still be open, so it is renewed while online."""


class Credentials:
    def __init__(self, services: Services, request: JoinRequest, guest: Guest, archive: Archive) -> None:
        self._store, self._clock, self._guest, self._archive = services.store, services.clock, guest, archive
        name, pin = request.name and clean_name(request.name), request.pin[: MAX_PIN_LENGTH + 1]
        self._lexicon, language = services.lexicon, services.lexicon.spoken(request.language)
        self.request = replace(request, name=name, pin=pin.encode(errors="replace").decode(), language=language)
        self.token = new_secret(services.rng)
        self.ticket: Ticket | None = None
        self._stored_deck = ""
        self._renewal: Timer | None = None

    def use_token(self, token: str) -> None:
        self.token = token

    def use_ticket(self, ticket: Ticket) -> None:
        """Take the ticket's token, and give the guest all that this laptop has stored of its room."""
        self.ticket, self.token, room = ticket, ticket.token, ticket.room_state
        stored = self._archive.get(room.match).finished_rounds if room and room.match else ()
        self._guest.restore(ticket, stored, self._store.stored_deck(room.deck.digest) if room and room.deck else None)
        replica = self._guest.replica
        if replica.room_state and (restored := Scoresheet.of(replica.room_state, replica.finished_rounds, ticket.seat)):
            self._archive.add(restored)

    def claim_ticket(self, room: str) -> None:
        """Use the stored ticket for this name, or else the one with which a person on this laptop left the room."""
        ticket = self._store.claim_ticket(room, self.request.name, watching=self.request.watching)
        if ticket is None and self.request.computer is None:
            old = next((each for each in self._store.stored_tickets(room) if each.left and not each.computer), None)
            ticket = old and self._store.claim_ticket(room, old.name, watching=old.watching)
        if ticket is not None:
            self.use_ticket(ticket)

    def may_show_token(self, connection: HostConnection, greeting: Greeting) -> bool:
        """A token that opens a seat goes only to a host that proves that it knows the room's key."""
        ticket = self.ticket
        return ticket is None or (greeting.info.id == ticket.room and connection.is_proven(greeting, ticket.key))

    def hello(self, room: str, *, with_other_tokens: bool) -> Hello:
        request, replica = self.request, self._guest.replica
        others = self._store.stored_tickets(room)[:MAX_TOKENS] if with_other_tokens else ()
        return Hello(
            self.token,
            request.name,
            request.watching,
            request.computer,
            request.pin,
            finished_rounds=tuple(replica.finished_rounds),
            deck=replica.deck.digest if replica.deck else "",
            seat=replica.seat,
            other_tokens=tuple(digest(ticket.token) for ticket in others),
            last_stroke=replica.last_stroke,
            language=request.language,
        )

    def note_welcome(self) -> None:
        """A watcher who has been given a seat comes back as a player."""
        self.request = replace(self.request, watching=self._guest.replica.seat is None)
        self._tell_language()

    def set_language(self, language: str) -> None:
        self.request = replace(self.request, language=self._lexicon.spoken(language))
        self._guest.say(SetLanguage(self.request.language))

    def _tell_language(self) -> None:
        """The host's own window sends no hello, and a guest's language may have changed since it sent one."""
        replica = self._guest.replica
        seat = replica.room_state.seat(replica.seat) if replica.room_state else None
        if seat is not None and seat.language != self.request.language:
            self._guest.say(SetLanguage(self.request.language))

    def update_ticket(self, address: Address | None, *, dormant: bool = False, left: bool = False) -> None:
        request, replica = self.request, self._guest.replica
        if (room := replica.room_state) is not None:
            self.ticket = Ticket(
                room.id,
                room.key,
                self.token,
                request.name,
                address,
                request.watching,
                request.computer is not None,
                () if left else replica.pending,
                replica.seat,
                room.with_seats_from_rival(replica.known_seats.values()),
                replica.uncounted,
                dormant or left,
                left,
            )

    def store_ticket(self, renew: Callable[[], None]) -> None:
        """Store the ticket and the party's deck. `renew` is called if a minute passes without another call."""
        if self.ticket is None or self._guest.replica.room_state is None:
            return
        self._store.store_ticket(self.ticket)
        if (deck := self._guest.replica.deck) and deck.digest != self._stored_deck:
            self._stored_deck = deck.digest
            self._store.store_deck(deck)
        if self._renewal is not None:
            self._renewal.cancel()
        self._renewal = self._clock.call_later(_RENEWAL_SECONDS, renew)
