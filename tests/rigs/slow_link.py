"""A port on loopback that passes one connection on to a host, and the host's answers back slowly."""

import select
import socket
import threading
import time
from contextlib import suppress

from circline.net.interfaces import LOOPBACK
from circline.room.ports import Address

_CHUNK = 4096


class SlowLink:
    def __init__(self, port, bytes_per_second=100_000):
        self.bytes_per_second, self._port = bytes_per_second, port
        self._listener = socket.create_server((LOOPBACK, 0))
        self._listener.settimeout(30)
        self.address = Address(*self._listener.getsockname())
        self._is_open = True
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()

    def close(self):
        self._is_open = False
        self._thread.join()

    def _relay(self):
        with (
            suppress(OSError),
            self._listener,
            self._listener.accept()[0] as guest,
            socket.create_connection((LOOPBACK, self._port)) as host,
        ):
            while self._is_open:
                for source in select.select([guest, host], [], [], 0.05)[0]:
                    if not (data := source.recv(_CHUNK)):
                        return
                    (host if source is guest else guest).sendall(data)
                    if source is host:
                        time.sleep(len(data) / self.bytes_per_second)
