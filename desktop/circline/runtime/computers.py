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
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, Protocol, cast

from circline.room.model.room_state import Strength
from circline.room.ports import Receiver
from circline.runtime.run_options import RunOptions
from circline.storage.log import start_log

log = logging.getLogger(__name__)


class _Pipe(Protocol):
    def send(self, obj: Any) -> None: ...

    def recv(self) -> Any: ...

    def close(self) -> None: ...


class _PipeMultiplexer:
    """Many links through one pipe. Each item is a link's number and a strength (open), a frame or None (close)."""

    def __init__(
        self,
        pipe: _Pipe,
        other_end: BaseProcess,
        loop: asyncio.AbstractEventLoop,
        on_open: Callable[[int, Strength], None],
        on_break: Callable[[], None],
    ) -> None:
        self._pipe, self._loop, self._on_open, self._on_break = pipe, loop, on_open, on_break
        self._other_end = other_end
        self._receivers: dict[int, Receiver] = {}
        self._writer = ThreadPoolExecutor(1, "to computers")
        self._is_broken = False
        threading.Thread(target=self._read, name="from computers", daemon=True).start()

    def attach(self, number: int, receiver: Receiver) -> None:
        self._receivers[number] = receiver
        receiver.opened(_PipeLink(self, number))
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
            # On Windows a pipe can outlive the process at its other end, so that is watched too.
            while self._pipe in wait([cast(Any, self._pipe), self._other_end.sentinel]):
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


class _PipeLink:
    def __init__(self, multiplexer: _PipeMultiplexer, number: int) -> None:
        self._multiplexer, self._number = multiplexer, number

    def send(self, frame: bytes) -> None:
        self._multiplexer.post(self._number, frame)

    def close(self) -> None:
        self._multiplexer.post(self._number, None)


class Computers:
    """The process starts with the first computer, and again if it has died."""

    def __init__(self, loop: asyncio.AbstractEventLoop, run_options: RunOptions, courtesy: float) -> None:
        self._loop, self._run_options, self._courtesy = loop, run_options, courtesy
        self._numbers = count()
        self._multiplexer: _PipeMultiplexer | None = None
        self._process: BaseProcess | None = None

    def spawn(self, seat: Receiver, strength: Strength) -> None:
        try:
            multiplexer, number = self._multiplexer or self._start(), next(self._numbers)
        except OSError as error:
            log.warning("The computer players could not be started: %s", error)
            self._loop.call_soon(seat.closed)
            return
        multiplexer.post(number, strength)
        self._loop.call_soon(multiplexer.attach, number, seat)

    def close(self) -> None:
        process, self._process, self._multiplexer = self._process, None, None
        if process is not None:
            process.kill()
            process.join()

    def _start(self) -> _PipeMultiplexer:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_run_computers, args=(theirs, self._run_options, self._courtesy), daemon=True)
        with theirs:
            process.start()
        self._process = process
        self._multiplexer = _PipeMultiplexer(ours, process, self._loop, lambda *_: None, self.close)
        return self._multiplexer


def _run_computers(pipe: _Pipe, run_options: RunOptions, courtesy: float) -> None:
    from circline.bots.player import hosted_computer

    start_log(run_options.home, lambda: None)
    # Ctrl+C is the parent's to handle, and the pen comes before any thinking.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    loop = asyncio.SelectorEventLoop()

    def seat(number: int, strength: Strength) -> None:
        multiplexer.attach(number, hosted_computer(strength, loop, random.Random(), run_options.pace, courtesy))

    parent = multiprocessing.parent_process()
    assert parent is not None
    multiplexer = _PipeMultiplexer(pipe, parent, loop, seat, loop.stop)
    loop.run_forever()
