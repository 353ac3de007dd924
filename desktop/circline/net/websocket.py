"""One WebSocket as a `Link`. It never waits for a peer.

The library speaks the protocol, but for the short cut of `text_frames`, and this moves its bytes.
"""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus

from websockets.client import ClientProtocol
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import Protocol, State
from websockets.server import ServerProtocol
from websockets.uri import WebSocketURI

from circline.net.http import Site, is_from_laptop, refusal
from circline.net.text_frames import framed, lone_text_in, size_from_client
from circline.room.model.limits import HANDSHAKE_SECONDS, MAX_GUEST_MESSAGE, MAX_HOST_MESSAGE
from circline.room.ports import Address, Receiver

PING_SECONDS = 2
SILENCE_SECONDS = 8
MAX_UNSENT = 4_000_000
"""A peer that is this far behind, beyond its largest frame, is dropped. It gets the current view when it comes back."""
_MAX_IDLE_FRAMES = 200
"""The most pings and fragments that a peer may send between two pings from this end."""
_READ_BYTES = 16_384
_LINGER_SECONDS = 2
_DOWNLOAD_SECONDS = 20
"""How long a browser has to read a file. It hangs up as soon as it has."""


class WebSocket(asyncio.BufferedProtocol):
    def __init__(self, protocol: Protocol) -> None:
        self._protocol = protocol
        self._loop = asyncio.get_running_loop()
        self._transport: asyncio.Transport
        # Without a buffer, asyncio allocates a quarter of a megabyte for every read.
        self._buffer = memoryview(bytearray(_READ_BYTES))
        self._fragments: list[bytes] = []
        self._idle_frames = self._largest_frame = 0
        self._closing = False
        self._timer: asyncio.TimerHandle | None = None
        # The wall clock, because on some systems every other clock stops while the lid is closed.
        self._heard_at = time.time()
        self.receiver: Receiver | None = None
        self.gone: asyncio.Future[None] = self._loop.create_future()

    def send(self, frame: bytes) -> None:
        if not self._closing and self._protocol.state is State.OPEN:
            self._largest_frame = max(self._largest_frame, len(frame))
            self._write(self._as_text(frame))

    def close(self, linger: float | None = None) -> None:
        if self._closing:
            return
        if self._protocol.state is State.OPEN:
            self._protocol.send_close(CloseCode.NORMAL_CLOSURE)
            self._flush()
        self._closing = True
        # Closing at once would reset the connection, and the peer might never read the last frames.
        try:
            self._transport.write_eof()
        except OSError:
            self.abort()
        self._in(linger or _LINGER_SECONDS, self.abort)

    def abort(self) -> None:
        self._closing = True
        self._transport.abort()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._transport = transport
        # Or a frame waits until the one before it is acknowledged. asyncio leaves this out for the host's sockets.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._in(HANDSHAKE_SECONDS, self.abort)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        self.data_received(bytes(self._buffer[:nbytes]))

    def data_received(self, data: bytes) -> None:
        if self._closing:
            return
        self._heard_at = time.time()
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if self._closing:
                return
            if isinstance(event, Frame):
                self._take(event)
            else:
                self._shake_hands(event)
        self._flush()
        if self._protocol.handshake_exc or self._protocol.close_expected():
            self.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._closing = True
        self.gone.set_result(None)
        if self._timer is not None:
            self._timer.cancel()
        if (receiver := self.receiver) is not None:
            self.receiver = None
            receiver.closed()

    def _shake_hands(self, event: object) -> None:
        if self._protocol.state is State.OPEN and self.receiver is not None:
            self._in(PING_SECONDS, self._ping)
            self.receiver.opened(self)

    def _take(self, frame: Frame) -> None:
        is_data = frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)
        if is_data:
            self._fragments.append(bytes(frame.data))
        if is_data and frame.fin:
            message, self._fragments = b"".join(self._fragments), []
            if self.receiver is not None:
                self.receiver.received(message)
        else:
            self._idle_frames += 1
            if max(self._idle_frames, len(self._fragments)) > _MAX_IDLE_FRAMES:
                self.abort()

    def _ping(self) -> None:
        if abs(time.time() - self._heard_at) > SILENCE_SECONDS:
            self.abort()
        elif self._protocol.state is State.OPEN:
            self._idle_frames = 0
            self._protocol.send_ping(b"")
            self._flush()
            self._in(PING_SECONDS, self._ping)

    def _flush(self) -> None:
        self._write(b"".join(self._protocol.data_to_send()))

    def _as_text(self, frame: bytes) -> bytes:
        return Frame(Opcode.TEXT, frame).serialize(mask=True)

    def _write(self, data: bytes) -> None:
        if data and not self._closing and not self._transport.is_closing():
            self._transport.write(data)
            if self._transport.get_write_buffer_size() > MAX_UNSENT + self._largest_frame:
                self.abort()

    def _in(self, seconds: float, callback: Callable[[], None]) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, callback)


class Incoming(WebSocket):
    def __init__(self, accept: Callable[["Incoming", str], Receiver | None], site: Site | None) -> None:
        self._server = ServerProtocol(max_size=MAX_GUEST_MESSAGE)
        super().__init__(self._server)
        self._accept, self._site, self._address = accept, site, ""
        self._unparsed = 0
        """At least as many bytes as the library holds of a frame that has not all arrived."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        peer = transport.get_extra_info("peername")
        self._address = peer[0] if peer else ""
        self.receiver = self._accept(self, self._address) if peer else None
        if self.receiver is None:
            self.abort()

    def data_received(self, data: bytes) -> None:
        if self._server.state is State.OPEN and not self._closing:
            if not (self._unparsed or self._fragments) and (text := lone_text_in(data)) is not None:
                self._heard_at = time.time()
                if self.receiver is not None:
                    self.receiver.received(text)
                return
            self._unparsed += len(data)
        super().data_received(data)

    def _take(self, frame: Frame) -> None:
        self._unparsed -= size_from_client(len(frame.data))
        super()._take(frame)

    def _as_text(self, frame: bytes) -> bytes:
        return framed(frame)

    def _shake_hands(self, event: object) -> None:
        assert isinstance(event, Request)
        self._server.send_response(self._server.accept(event) if is_from_laptop(event) else self._ask_site(event))
        self._flush()
        if self._server.state is State.OPEN:
            super()._shake_hands(event)
        else:
            self.close(linger=_DOWNLOAD_SECONDS)

    def _ask_site(self, request: Request) -> Response:
        if self._site is None:
            return refusal(HTTPStatus.FORBIDDEN)
        answer = self._site.answer(request, self._address, Address(*self._transport.get_extra_info("sockname")))
        if isinstance(answer, Response):
            return answer
        for_laptop, self.receiver = self.receiver, answer
        if for_laptop is not None:
            for_laptop.closed()
        return self._server.accept(request)


class Outgoing(WebSocket):
    def __init__(self, address: Address, receiver: Receiver) -> None:
        uri = WebSocketURI(False, address.host, address.port, "/", "")
        self._client = ClientProtocol(uri, max_size=MAX_HOST_MESSAGE)
        super().__init__(self._client)
        self.receiver = receiver

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._client.send_request(self._client.connect())
        self._flush()
