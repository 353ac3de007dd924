"""Finding rooms. A search asks on every interface, and each host answers with a description of its room."""

import asyncio
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

from circline.net.interfaces import LOOPBACK, interfaces
from circline.net.join_code import PORTS

QUESTION = b"Is there a Circline room here?".ljust(256)
"""Padded to the size of an answer, so that nobody can use a host to multiply traffic."""
MAX_ANSWER = 1200
_MAX_PER_SECOND = 400


class _Datagrams:
    """A UDP socket that reads a bounded number of datagrams a second, and leaves the rest to overflow."""

    def __init__(self, sock: socket.socket, on_datagram: Callable[[bytes, tuple[str, int]], None]) -> None:
        self._socket, self._on_datagram = sock, on_datagram
        self._loop = asyncio.get_running_loop()
        self._since, self._count = self._loop.time(), 0
        sock.setblocking(False)
        self._listen()

    def send(self, data: bytes, address: tuple[str, int]) -> None:
        # An interface that is down or has no route must not keep the others from being asked.
        with suppress(OSError):
            self._socket.sendto(data, address)

    def close(self) -> None:
        self._loop.remove_reader(self._socket)
        self._socket.close()

    def _listen(self) -> None:
        if self._socket.fileno() != -1:
            self._loop.add_reader(self._socket, self._read)

    def _read(self) -> None:
        if self._loop.time() - self._since > 1:
            self._since, self._count = self._loop.time(), 0
        self._count += 1
        if self._count >= _MAX_PER_SECOND:
            self._loop.remove_reader(self._socket)
            self._loop.call_at(self._since + 1, self._listen)
        try:
            data, sender = self._socket.recvfrom(MAX_ANSWER)
        except OSError:
            # Windows reports here that an earlier datagram found its port closed.
            return
        self._on_datagram(data, sender)


class SearchResponder:
    """Answers searches for a host. If every port is taken it answers none, and the join code still works."""

    def __init__(self, describe: Callable[[], bytes], *, local: bool) -> None:
        self._describe = describe
        self._datagrams: _Datagrams | None = None
        for port in PORTS:
            with suppress(OSError):
                self._datagrams = _Datagrams(_bound(port, local=local), self._answer)
                break

    def close(self) -> None:
        if self._datagrams is not None:
            self._datagrams.close()

    def _answer(self, data: bytes, sender: tuple[str, int]) -> None:
        if data == QUESTION and self._datagrams is not None:
            self._datagrams.send(self._describe(), sender)


class RoomSearch:
    def __init__(self, found: Callable[[str, bytes], None], *, local: bool) -> None:
        self._local = local
        self._datagrams = _Datagrams(_bound(0, local=local), lambda data, sender: found(sender[0], data))

    def ask(self, hosts: Iterable[str] = ()) -> None:
        targets = {LOOPBACK}
        if not self._local:
            networks = [each.address.network for each in interfaces()]
            targets |= {str(network.broadcast_address) for network in networks if network.prefixlen < 31}
            targets |= {host for host in hosts if _is_on(host, networks)}
        for target in targets:
            for port in PORTS:
                self._datagrams.send(QUESTION, (target, port))

    def close(self) -> None:
        self._datagrams.close()


def _is_on(host: str, networks: Iterable[IPv4Network]) -> bool:
    """These addresses come from another laptop, so only those on this laptop's own networks are asked."""
    try:
        return any(IPv4Address(host) in network for network in networks)
    except ValueError:
        return False


def _bound(port: int, *, local: bool) -> socket.socket:
    sock = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    try:
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, not local)
        sock.bind((LOOPBACK if local else "", port))
    except OSError:
        sock.close()
        raise
    return sock
