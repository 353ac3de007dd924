"""A pipe between two of the app's own processes, which an asyncio loop serves without waiting and without threads.

It is a pair of sockets, as those are all that a loop can watch on Windows.
"""

import asyncio
import pickle
import socket
import struct
from collections.abc import Callable
from contextlib import suppress
from typing import Any

_LENGTH = struct.Struct("<I")
_READ_BYTES = 65_536


class SocketPipe:
    def __init__(
        self,
        end: socket.socket,
        loop: asyncio.AbstractEventLoop,
        on_value: Callable[[Any], None],
        on_close: Callable[[], None],
    ) -> None:
        """`on_close` is called once, whichever end closes."""
        self._socket, self._loop, self._on_value, self._on_close = end, loop, on_value, on_close
        self._incoming, self._outgoing = bytearray(), bytearray()
        self.is_closed = False
        end.setblocking(False)
        # On Windows the pair is a TCP connection.
        with suppress(OSError):
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        loop.add_reader(end, self._read)

    def send(self, value: object) -> None:
        if self.is_closed:
            return
        pickled, is_behind = pickle.dumps(value), bool(self._outgoing)
        self._outgoing += _LENGTH.pack(len(pickled)) + pickled
        if not is_behind:
            self._write()
            if self._outgoing:
                self._loop.add_writer(self._socket, self._catch_up)

    def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self._loop.remove_reader(self._socket)
            self._loop.remove_writer(self._socket)
            self._socket.close()
            self._on_close()

    def _write(self) -> None:
        try:
            del self._outgoing[: self._socket.send(self._outgoing)]
        except BlockingIOError:
            pass
        except OSError:
            # The other end has gone, which reading will find.
            self._outgoing.clear()

    def _catch_up(self) -> None:
        self._write()
        if not self._outgoing:
            self._loop.remove_writer(self._socket)

    def _read(self) -> None:
        try:
            data = self._socket.recv(_READ_BYTES)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if not data:
            self.close()
        self._incoming += data
        while not self.is_closed and len(self._incoming) >= _LENGTH.size:
            end = _LENGTH.size + _LENGTH.unpack_from(self._incoming)[0]
            if len(self._incoming) < end:
                return
            value = pickle.loads(self._incoming[_LENGTH.size : end])
            del self._incoming[:end]
            self._on_value(value)
