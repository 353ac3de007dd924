"""One browser guest's stay in the room. It outlives sockets, because phones sleep.

The session is linked to the host only while it has a socket, so the room sees a sleeping phone as offline. A page that
returns first sends the inputs that were not `Taken`. Those become pending moves, and only then is the host dialled,
just as by a laptop that has drawn offline. If the host's app has been restarted there is no session to return to:
a new one gets the board first, and then skips the inputs that are on it already.
"""

from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from circline.i18n import Language
from circline.net.interfaces import LOOPBACK
from circline.room.client.guest import Guest
from circline.room.client.host_connection import HostConnection
from circline.room.client.snapshot import ConnectionState, Status
from circline.room.ports import Clock, Receiver, Timer
from circline.room.protocol import messages as room
from circline.room.protocol.codec import encode
from circline.room.protocol.messages import FromGuest, FromHost, Greeting, RejectReason, TurnedAway
from circline.room.protocol.scene import Podium
from circline.web.inbox import Inbox
from circline.web.messages import Caller, Closed, Hello, Input, Moved, Seating, ToBrowser
from circline.web.pictures import EveningPictures
from circline.web.preview_budget import PreviewBudget
from circline.web.renderer import BrowserRenderer

_BACKLOG_SECONDS = 3
"""How long a returning page is given to send what it made meanwhile."""
_MOST_UNSAID = 20
_INK = (room.Edited, room.Hovered, room.Ack)


class Shared(NamedTuple):
    """What all sessions have in common."""

    clock: Clock
    dial_host: Callable[[str, Receiver], None]
    evening: EveningPictures
    previews: PreviewBudget


class Socket(Protocol):
    caller: Caller

    def send(self, messages: Sequence[ToBrowser]) -> None: ...

    def close(self) -> None: ...

    def return_to_form(self, rejection: TurnedAway | None, greeting: Greeting | None) -> None: ...


class Session:
    def __init__(self, shared: Shared, token: str) -> None:
        self._shared, self._clock, self._token = shared, shared.clock, token
        self._guest = Guest(shared.clock)
        self._renderer = BrowserRenderer(self._guest, shared.clock, shared.evening, shared.previews, self._say)
        self.socket: Socket | None = None
        self.is_over = False
        self._hello = Hello(token)
        self._inbox = Inbox("")
        self._host: HostConnection | None = None
        self._greeting: Greeting | None = None
        self._backlog_timer: Timer | None = None
        """Runs while inputs that the page has announced are still to come."""
        self._unsaid: deque[FromGuest] = deque(maxlen=_MOST_UNSAID)
        self._has_turn = self._has_begun = False

    def attach(self, socket: Socket, hello: Hello) -> None:
        if self.socket is not None:
            self.socket.return_to_form(TurnedAway(RejectReason.REPLACED), self._greeting)
        if hello.stream != self._inbox.stream:
            self._inbox = Inbox(hello.stream)
            self._renderer.forget_inputs()
        self.socket, self._hello = socket, hello
        self._guest.bring_avatar(hello.avatar)
        self._renderer.attach(socket.send, socket.caller.own, hello)
        self._stop_awaiting_backlog()
        if hello.last_input > self._inbox.received:
            self._backlog_timer = self._clock.call_later(_BACKLOG_SECONDS, self._give_up_on_backlog)
        if self._guest.link is not None:
            self._renderer.show_room(Status(ConnectionState.ONLINE, socket.caller.own))
        self._go_on()

    def detach(self) -> None:
        self.socket = None
        self._renderer.detach()
        self._hang_up()
        self.is_over |= self._guest.replica.scene is None

    def take(self, message: Input) -> None:
        if self._inbox.is_full and self.socket is not None:
            self.socket.close()
            return
        self._inbox.add(message)
        if self._inbox.received >= self._hello.last_input:
            self._stop_awaiting_backlog()
        self._go_on()

    def set_language(self, language: Language) -> None:
        self._renderer.set_language(language)
        self._say(room.SetLanguage(language.code))

    def greeted(self, connection: HostConnection, greeting: Greeting) -> None:
        hello, replica, self._greeting = self._hello, self._guest.replica, greeting
        watching, language = hello.seating is not Seating.PLAYER, self._renderer.language.code
        entry = room.Hello(self._token, hello.name, watching, pin=hello.pin, language=language)
        connection.send(encode(replace(entry, last_stroke=replica.last_stroke)))

    def heard(self, connection: HostConnection, frame: Sequence[FromHost]) -> None:
        before = self._guest.replica
        self._guest.hear(frame, connection)
        now, archive = self._guest.replica, self._shared.evening.archive
        if now.note is before.note and all(isinstance(message, _INK) for message in frame):
            self._renderer.show_ink_soon()
            return
        if now.scoresheet and now.scoresheet is not before.scoresheet:
            archive.add(now.scoresheet)
        for message in frame:
            if isinstance(message, room.EarlierGame):
                archive.add(message.scoresheet)
            elif isinstance(message, room.Welcome) and now.room_state is not None:
                held = archive.earlier_games(now.room_state.games, now.room_state.match)
                self._guest.say(room.GamesHeld(tuple(game.match for game in held)))
        if not isinstance(frame[0], room.Welcome):
            self._renderer.show_room_soon()
            return
        self._renderer.show_room(Status(ConnectionState.ONLINE, connection.address))
        while self._unsaid and self._guest.link is not None:
            self._say(self._unsaid.popleft())
        self._go_on()

    def ended(self, connection: HostConnection, rejection: TurnedAway | None) -> None:
        self._hang_up()
        if (socket := self.socket) is None:
            return
        scene = self._guest.replica.scene
        if rejection is None or rejection.reason.is_temporary:
            socket.close()
        elif (moved_to := rejection.moved_to) is not None:
            # A new host on this same laptop is reached at the address that the browser knows.
            address = moved_to._replace(host=socket.caller.own.host) if moved_to.host == LOOPBACK else moved_to
            socket.send([Moved(address.url)])
            socket.close()
        elif rejection.reason is RejectReason.CLOSED and scene is not None and isinstance(scene.stage, Podium):
            # The host's leaving should not snatch the results away.
            self._renderer.show_room(Status(ConnectionState.ENDED, rejection=rejection))
            socket.send([Closed(self._renderer.pictures())])
            socket.close()
        else:
            self._end(rejection)

    def _go_on(self) -> None:
        """Do what is next: dial the host, or ask for a turn at the inputs."""
        knows_room = self._guest.replica.scene is not None
        has_backlog = self._backlog_timer is not None or (self._inbox and self._inbox.done < self._hello.last_input)
        if self.socket is not None and self._host is None and not (knows_room and has_backlog):
            self._host = HostConnection(self, self.socket.caller.own)
            self._shared.dial_host(self.socket.caller.address, self._host)
        if knows_room and not self._has_begun and self._backlog_timer is None:
            self._has_begun = True
            self._renderer.skip_known(self._inbox, self._hello.bookmark)
        if self._has_begun and self._inbox and not (self._has_turn or self.is_over):
            self._has_turn = True
            self._shared.previews.sessions_with_input += 1
            self._clock.call_soon(self._take_turn)

    def _take_turn(self) -> None:
        """One input a turn, so that a browser with a long backlog holds up no other."""
        self._has_turn = False
        self._shared.previews.sessions_with_input -= 1
        try:
            if self._inbox and not self.is_over:
                message = self._inbox.pop()
                self._renderer.take(message, is_backlog=message.number <= self._hello.last_input)
        finally:
            self._go_on()

    def _give_up_on_backlog(self) -> None:
        self._backlog_timer = None
        self._go_on()

    def _stop_awaiting_backlog(self) -> None:
        if self._backlog_timer is not None:
            self._backlog_timer.cancel()
        self._backlog_timer = None

    def _say(self, message: FromGuest) -> None:
        """What was tapped offline waits for the welcome. What was half typed is stale by then."""
        if self._guest.link is None:
            self._unsaid.extend([] if isinstance(message, room.Typing) else [message])
            return
        self._guest.say(message)
        if isinstance(message, room.Leave):
            self._end(None)

    def _end(self, rejection: TurnedAway | None) -> None:
        socket, self.is_over = self.socket, True
        self.detach()
        if socket is not None:
            socket.return_to_form(rejection, self._greeting)

    def _hang_up(self) -> None:
        host, self._host = self._host, None
        self._guest.use_link(None)
        if host is not None:
            host.close()
