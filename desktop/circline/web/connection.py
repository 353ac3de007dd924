"""Browsers' sockets. One shows the join form until its `Hello`, and then belongs to that guest's session."""

from collections.abc import Callable, Sequence

from circline.i18n import ENGLISH
from circline.present.names import room_name
from circline.present.rejections import text_for_guest
from circline.room.client.host_connection import HostConnection
from circline.room.client.snapshot import ConnectionState, Status
from circline.room.model import limits
from circline.room.model.fields import digest
from circline.room.ports import Clock, Link, Receiver
from circline.room.protocol.codec import MalformedError, encode
from circline.room.protocol.messages import FromHost, Greeting, RejectReason, TurnedAway
from circline.web.languages import preferred_language
from circline.web.messages import Caller, Hello, JoinForm, Look, Seating, SetLanguage, ToBrowser, from_browser
from circline.web.pictures import EveningPictures
from circline.web.preview_budget import PreviewBudget
from circline.web.session import Session, Shared

HEARTBEAT_SECONDS = 2
"""A page cannot see the socket's own pings, so it is sent an empty frame this often."""
_FORM_SECONDS = 120
"""A socket that stays at the join form is closed after this long, and a page that is still there dials again."""
_SESSIONS_KEPT = 100


class Connections:
    def __init__(self, clock: Clock, dial_host: Callable[[str, Receiver], None]) -> None:
        """`dial_host` opens a link to the host, on behalf of a browser at some address."""
        self.shared = Shared(clock, dial_host, EveningPictures(), PreviewBudget(clock))
        self.open: set[Connection] = set()
        self._sessions: dict[str, Session] = {}
        """By token, the least recently used first."""

    def accept(self, caller: Caller) -> Receiver | None:
        waiting = [each.caller.address for each in self.open if each.session is None]
        if len(waiting) >= limits.MAX_STRANGERS or waiting.count(caller.address) >= limits.MAX_STRANGERS_PER_ADDRESS:
            return None
        return Connection(self, caller)

    def session_for(self, hello: Hello) -> Session:
        # A big screen must never show a player's secrets, even in the browser that holds that player's token.
        token = digest(f"big screen {hello.token}") if hello.seating is Seating.BIG_SCREEN else hello.token
        self._sessions = {key: each for key, each in self._sessions.items() if not each.is_over}
        session = self._sessions.pop(token, None) or Session(self.shared, token)
        if len(self._sessions) >= _SESSIONS_KEPT:
            self._sessions.pop(next((key for key, each in self._sessions.items() if each.socket is None), ""), None)
        self._sessions[token] = session
        return session


class Connection:
    def __init__(self, connections: Connections, caller: Caller) -> None:
        self._connections, self._clock, self.caller = connections, connections.shared.clock, caller
        self.session: Session | None = None
        self._language = ENGLISH
        self._link: Link | None = None
        self._at_form_since = self._clock.time()
        self._wants_form = self._asks_pin = False
        self._rejection: TurnedAway | None = None
        self._enquiry: HostConnection | None = None
        self._form: JoinForm | None = None
        self._greeting: Greeting | None = None

    def opened(self, link: Link) -> None:
        self._link = link
        self._connections.open.add(self)
        self._clock.call_later(HEARTBEAT_SECONDS, self._beat)

    def received(self, frame: bytes) -> None:
        if self._link is None:
            return
        try:
            message = from_browser(frame)
        except MalformedError:
            self.close()
            return
        match message:
            case Hello() if self.session is None:
                self._language, self._wants_form = preferred_language(message.language), False
                self.session = self._connections.session_for(message)
                self.session.attach(self, message)
            case Look(language) | SetLanguage(language) if self.session is None:
                self._language, self._form, self._wants_form = preferred_language(language), None, True
                self._enquire()
            case Hello() | Look():
                self.close()
            case SetLanguage(language) if self.session is not None:
                self._language = preferred_language(language)
                self.session.set_language(self._language)
            case _ if self.session is not None and not isinstance(message, SetLanguage):
                self.session.take(message)

    def closed(self) -> None:
        session, self.session, self._link = self.session, None, None
        self._connections.open.discard(self)
        if session is not None:
            session.detach()

    def send(self, messages: Sequence[ToBrowser]) -> None:
        if self._link is not None:
            self._link.send(encode(messages))

    def close(self) -> None:
        """The page takes this for a lost link, and dials again."""
        if self._link is not None:
            self._link.close()
        self.closed()

    def return_to_form(self, rejection: TurnedAway | None, greeting: Greeting | None) -> None:
        self.session, self._at_form_since, self._form = None, self._clock.time(), None
        self._rejection, self._greeting, self._wants_form = rejection, greeting or self._greeting, True
        self._asks_pin |= rejection is not None and rejection.reason in (RejectReason.NEEDS_PIN, RejectReason.WRONG_PIN)
        self._show_form()

    def greeted(self, connection: HostConnection, greeting: Greeting) -> None:
        connection.close()
        self._enquiry, self._greeting = None, greeting
        self._show_form()

    def heard(self, connection: HostConnection, frame: Sequence[FromHost]) -> None:
        """An enquiry is closed at the greeting, and hears nothing more."""

    def ended(self, connection: HostConnection, rejection: TurnedAway | None) -> None:
        self._enquiry = None
        if self._wants_form and (rejection is None or not rejection.reason.is_temporary):
            self.close()

    def _enquire(self) -> None:
        """Ask the host what it tells anyone who knocks."""
        if self._enquiry is None:
            self._enquiry = HostConnection(self, self.caller.own)
            self._connections.shared.dial_host(self.caller.address, self._enquiry)

    def _show_form(self) -> None:
        greeting, language = self._greeting, self._language
        status = Status(ConnectionState.ENDED, self.caller.own, rejection=self._rejection)
        form = JoinForm(
            room_name(greeting.info, language) if greeting else "",
            text_for_guest(status, language) if self._rejection else "",
            self._asks_pin or bool(greeting and greeting.asks_pin),
            greeting.free_seats if greeting else (),
        )
        if self._wants_form and form != self._form:
            self._form = form
            self.send([form])

    def _beat(self) -> None:
        patience = _FORM_SECONDS if self._wants_form else limits.HANDSHAKE_SECONDS
        if self.session is None and self._clock.time() - self._at_form_since > patience:
            self.close()
        if self._link is not None:
            self.send([])
            self._clock.call_later(HEARTBEAT_SECONDS, self._beat)
            if self._wants_form:
                self._enquire()
