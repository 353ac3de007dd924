"""Real sockets, against a client that is not ours."""

import asyncio
import queue
import socket
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from circline.errors import CirclineError
from circline.net import lan, websocket
from circline.net.interfaces import LOOPBACK
from circline.net.lan import Lan
from circline.room.model.limits import MAX_GUEST_MESSAGE
from circline.room.ports import Address

UPGRADE = (
    b"GET / HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class End:
    def __init__(self):
        self._events = queue.Queue()

    def opened(self, link):
        self.link = link
        self._events.put("opened")

    def received(self, frame):
        self._events.put(frame)

    def closed(self):
        self._events.put("closed")

    def next(self):
        return self._events.get(timeout=20)


class Server:
    def __init__(self, network_thread, stack):
        self.network_thread, self.stack, self.lan, self._ends = network_thread, stack, Lan(local=True), queue.Queue()
        stack.callback(lambda: asyncio.run_coroutine_threadsafe(self.lan.close(0), network_thread.loop).result())

    def listen(self, port=0):
        self.port = self.network_thread.call(lambda: self.lan.listen(self._accept, bytes, port))
        return self

    def client(self, **options):
        client = self.stack.enter_context(connect(f"ws://{LOOPBACK}:{self.port}", proxy=None, **options))
        return client, self._opened()

    def raw(self):
        return self.stack.enter_context(socket.create_connection((LOOPBACK, self.port), timeout=20))

    def deaf_client(self):
        (sock := self.raw()).sendall(UPGRADE)
        return sock, self._opened()

    def dial(self, address=None):
        end = End()
        self.network_thread.call(lambda: self.lan.dial(address or Address(LOOPBACK, self.port), end))
        return end

    def accepted(self):
        return self._ends.get(timeout=20)

    def _opened(self):
        end = self.accepted()
        assert end.next() == "opened"
        return end

    def _accept(self, address):
        self._ends.put(end := End())
        return end


@pytest.fixture
def idle(network_thread):
    with ExitStack() as stack:
        yield Server(network_thread, stack)


@pytest.fixture
def server(idle):
    return idle.listen()


def read_to_the_end(sock):
    received = b""
    with suppress(ConnectionError):
        while chunk := sock.recv(1 << 20):
            received += chunk
    return received


def test_frames_arrive_whole_and_in_order_and_last_words_before_the_close(server):
    guest, host = server.dial(), server.accepted()
    assert guest.next() == host.next() == "opened"
    frames = [b"x" * 3 * websocket.MAX_UNSENT, b"1", "é".encode()]
    server.network_thread.call(lambda: [*map(host.link.send, frames), host.link.close()])
    assert [guest.next() for _ in range(4)] == [*frames, "closed"]
    assert host.next() == "closed"


def test_a_message_in_fragments_is_joined(server):
    client, end = server.client()
    client.send(["one ", "two"])
    assert end.next() == b"one two"


@pytest.mark.parametrize("origin", ["https://example.com", "null", f"http://{LOOPBACK}"])
def test_a_web_page_is_refused(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        server.client(origin=origin)
    assert server.accepted().next() == "closed"


@pytest.mark.parametrize("pieces", [1, 100])
def test_an_oversized_message_closes_its_link_alone(server, pieces):
    (client, end), (other, others_end) = server.client(), server.client()
    client.send("x" * MAX_GUEST_MESSAGE)
    assert len(end.next()) == MAX_GUEST_MESSAGE
    with suppress(ConnectionClosed):
        client.send(["x" * (MAX_GUEST_MESSAGE // pieces + 1)] * pieces)
    assert end.next() == "closed"
    other.send("still here")
    assert others_end.next() == b"still here"


@pytest.mark.parametrize(
    "opening",
    [b"", UPGRADE[:30], b"\x16\x03\x01\xff\r\n\r\n", b"GET / HTTP/1.1\r\n\r\n", b"GET /" + b"x" * 20_000],
    ids=["silence", "half", "TLS", "a browser", "endless"],
)
def test_a_handshake_that_is_silent_or_wrong_is_ended(server, opening, monkeypatch):
    monkeypatch.setattr(websocket, "HANDSHAKE_SECONDS", 0.2)
    with server.raw() as sock:
        sock.sendall(opening)
        assert b" 101 " not in read_to_the_end(sock)
    assert server.accepted().next() == "closed"


def test_a_silent_peer_is_dropped_and_one_that_answers_pings_is_kept(server, monkeypatch):
    monkeypatch.setattr(websocket, "PING_SECONDS", 0.05)
    monkeypatch.setattr(websocket, "SILENCE_SECONDS", 1)
    (client, end), (_, deaf) = server.client(), server.deaf_client()
    assert deaf.next() == "closed"
    client.send("still here")
    assert end.next() == b"still here"


def test_a_peer_that_stops_reading_is_dropped_before_it_costs_much(server):
    (sock, deaf), frame = server.deaf_client(), b"x" * 100_000
    sent = 0
    while not deaf.link.gone.done():
        server.network_thread.call(lambda: deaf.link.send(frame))
        sent += len(frame)
        assert sent < 10 * websocket.MAX_UNSENT
    assert deaf.next() == "closed"
    assert sent - len(read_to_the_end(sock)) > websocket.MAX_UNSENT


@pytest.mark.parametrize("frame", [Frame(Opcode.PING, b""), Frame(Opcode.CONT, b"", fin=False)])
def test_a_flood_of_empty_frames_is_ended(server, frame):
    sock, end = server.deaf_client()
    sock.sendall(Frame(Opcode.TEXT, b"", fin=False).serialize(mask=True) + frame.serialize(mask=True) * 1000)
    assert end.next() == "closed"


@pytest.mark.parametrize("limit", ["MAX_CONNECTIONS", "MAX_CONNECTIONS_PER_ADDRESS"])
def test_connections_are_limited(server, limit, monkeypatch):
    monkeypatch.setattr(lan, limit, 3)
    (first, end), *_ = [server.deaf_client() for _ in range(3)]
    assert read_to_the_end(server.raw()) == b""
    first.close()
    assert end.next() == "closed"
    assert server.client()


def test_a_taken_port_is_passed_over_unless_it_was_asked_for(idle, monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(CirclineError, match=f"Port {port} could not be opened: another program is using it."):
            idle.listen(port)
        monkeypatch.setattr(lan, "PORTS", [port])
        assert idle.listen(None).port != port
        assert idle.client()


def test_dialling_nobody_or_another_program_ends_in_a_close(idle):
    with socket.create_server((LOOPBACK, 0)) as other:
        address = Address(*other.getsockname())
        end = idle.dial(address)
        with other.accept()[0] as sock:
            sock.sendall(b"SSH-2.0\r\n\r\n")
            assert end.next() == "closed"
    assert idle.dial(address).next() == "closed"


def test_neither_end_holds_a_small_frame_back(server):
    dialled = server.dial()
    for end in (dialled, server.accepted()):
        assert end.next() == "opened"
        assert end.link._transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
