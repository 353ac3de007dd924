"""The host's computer players. They think in one child process, because a busy thread would make the pen stutter."""

import asyncio
import logging
import multiprocessing
import os
import random
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from typing import Any, Protocol

from circline.party.venue import Venue
from circline.room.ports import Receiver
from circline.room.record import Strength
from circline.storage.log import start_log

log = logging.getLogger(__name__)


class _Pipe(Protocol):
    def send(self, obj: Any) -> None: ...

    def recv(self) -> Any: ...

    def close(self) -> None: ...


class _Trunk:
    """Many links through one pipe. A parcel is a link's number, with a strength to open it, a frame or None."""

    def __init__(
        self,
        pipe: _Pipe,
        loop: asyncio.AbstractEventLoop,
        on_open: Callable[[int, Strength], None],
        on_break: Callable[[], None],
    ) -> None:
        self._pipe, self._loop, self._on_open, self._on_break = pipe, loop, on_open, on_break
        self._receivers: dict[int, Receiver] = {}
        self._writer = ThreadPoolExecutor(1, "to computers")
        self._is_broken = False
        threading.Thread(target=self._read, name="from computers", daemon=True).start()

    def attach(self, number: int, receiver: Receiver) -> None:
        self._receivers[number] = receiver
        receiver.opened(_Line(self, number))
        if self._is_broken:
            self._deliver(number, None)

    def post(self, number: int, content: Strength | bytes | None) -> None:
        if not self._is_broken:
            self._writer.submit(self._pipe.send, (number, content))
        if content is None:
            self._loop.call_soon(self._deliver, number, None)

    def _read(self) -> None:
        # The loop may have closed, which raises RuntimeError.
        with suppress(EOFError, OSError, RuntimeError):
            while True:
                self._loop.call_soon_threadsafe(self._deliver, *self._pipe.recv())
        self._is_broken = True
        with suppress(RuntimeError):
            self._writer.submit(self._pipe.close)
            self._loop.call_soon_threadsafe(self._break)

    def _deliver(self, number: int, content: Strength | bytes | None) -> None:
        if isinstance(content, Strength):
            self._on_open(number, content)
        elif content is None and number in self._receivers:
            self._receivers.pop(number).closed()
        elif content is not None and number in self._receivers:
            self._receivers[number].received(content)

    def _break(self) -> None:
        self._writer.shutdown(wait=False)
        self._on_break()
        for number in list(self._receivers):
            self._deliver(number, None)


class _Line:
    def __init__(self, trunk: _Trunk, number: int) -> None:
        self._trunk, self._number = trunk, number

    def send(self, frame: bytes) -> None:
        self._trunk.post(self._number, frame)

    def close(self) -> None:
        self._trunk.post(self._number, None)


class Computers:
    """The process starts with the first computer, and again if it has died."""

    def __init__(self, loop: asyncio.AbstractEventLoop, venue: Venue, courtesy: float) -> None:
        self._loop, self._venue, self._courtesy = loop, venue, courtesy
        self._numbers = count()
        self._trunk: _Trunk | None = None
        self._process: multiprocessing.process.BaseProcess | None = None

    def summon(self, seat: Receiver, strength: Strength) -> None:
        try:
            trunk, number = self._trunk or self._start(), next(self._numbers)
        except OSError as error:
            log.warning("The computer players could not be started: %s", error)
            self._loop.call_soon(seat.closed)
            return
        trunk.post(number, strength)
        self._loop.call_soon(trunk.attach, number, seat)

    def close(self) -> None:
        process, self._process, self._trunk = self._process, None, None
        if process is not None:
            process.kill()
            process.join()

    def _start(self) -> _Trunk:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_think, args=(theirs, self._venue, self._courtesy), daemon=True)
        with theirs:
            process.start()
        self._process = process
        self._trunk = _Trunk(ours, self._loop, lambda *_: None, self.close)
        return self._trunk


def _think(pipe: _Pipe, venue: Venue, courtesy: float) -> None:
    from circline.bots.player import computer_at_hosts_table

    start_log(venue.home, lambda: None)
    # Ctrl+C is the parent's to handle, and the pen comes before any thinking.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    loop = asyncio.SelectorEventLoop()

    def seat(number: int, strength: Strength) -> None:
        trunk.attach(number, computer_at_hosts_table(strength, loop, random.Random(), venue.pace, courtesy))

    trunk = _Trunk(pipe, loop, seat, loop.stop)
    loop.run_forever()
