"""Work that would make the pen stutter runs in a child process. Links to it, in any number, share one pipe."""

import asyncio
import logging
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from itertools import count
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any

from circline.room.ports import Clock, Receiver
from circline.runtime.socket_pipe import SocketPipe
from circline.storage.log import start_log

log = logging.getLogger(__name__)

Accept = Callable[[Any], Receiver | None]
"""Answers a link that the other process opens, given its purpose: any value but bytes or None."""
Dial = Callable[[Any, Receiver], None]
"""Opens a link to the other process, for a purpose."""
_Parcel = tuple[int, object]
"""A link's number, with its purpose to open it, a frame, or None to close it."""


class _Multiplexer:
    def __init__(self, end: socket.socket, loop: asyncio.AbstractEventLoop, numbers: Iterator[int]) -> None:
        self._loop, self._numbers = loop, numbers
        self.pipe = SocketPipe(end, loop, self._deliver_all, self._break)
        self._receivers: dict[int, Receiver] = {}
        self._unsent: list[_Parcel] = []

    def start(self, accept: Accept, on_break: Callable[[], None]) -> None:
        """Call this before the loop's next turn."""
        self._accept, self._on_break = accept, on_break

    def dial(self, purpose: object, receiver: Receiver) -> None:
        number = next(self._numbers)
        self.post(number, purpose)
        self._attach(number, receiver)

    def post(self, number: int, content: object) -> None:
        # Waking the other process costs more than a frame does, so all of one turn of the loop goes together.
        if not self._unsent:
            self._loop.call_soon(self._flush)
        self._unsent.append((number, content))
        if content is None:
            self._loop.call_soon(self._deliver, number, None)

    def _attach(self, number: int, receiver: Receiver) -> None:
        self._receivers[number] = receiver
        receiver.opened(_PipeLink(self, number))
        if self.pipe.is_closed:
            self._loop.call_soon(self._deliver, number, None)

    def _flush(self) -> None:
        parcels, self._unsent = self._unsent, []
        self.pipe.send(parcels)

    def _deliver_all(self, parcels: list[_Parcel]) -> None:
        for parcel in parcels:
            try:
                self._deliver(*parcel)
            except Exception:
                log.exception("A fault in one link, which the others need not share.")

    def _deliver(self, number: int, content: object) -> None:
        if isinstance(content, bytes):
            if number in self._receivers:
                self._receivers[number].received(content)
        elif content is None:
            if number in self._receivers:
                self._receivers.pop(number).closed()
        elif (receiver := self._accept(content)) is None:
            self.post(number, None)
        else:
            self._attach(number, receiver)

    def _break(self) -> None:
        self._on_break()
        self._deliver_all([(number, None) for number in self._receivers])


class _PipeLink:
    def __init__(self, multiplexer: _Multiplexer, number: int) -> None:
        self._multiplexer, self._number = multiplexer, number

    def send(self, frame: bytes) -> None:
        self._multiplexer.post(self._number, frame)

    def close(self) -> None:
        self._multiplexer.post(self._number, None)


class ChildProcess:
    """It starts when it is first needed, and again if it has died."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        home: Path,
        main: Callable[[Clock, Dial], Accept],
        accept: Accept = lambda _: None,
    ) -> None:
        """`main` runs in the child, so it must be picklable. `accept` answers the links that the child opens."""
        self._loop, self._home, self._main, self._accept = loop, home, main, accept
        self._multiplexer: _Multiplexer | None = None
        self._process: BaseProcess | None = None

    def start(self) -> None:
        if self._process is not None:
            return
        try:
            ours, process = self._spawn()
        except OSError as error:
            log.warning("A child process could not be started: %s", error)
            return
        self._process, self._multiplexer = process, _Multiplexer(ours, self._loop, count(0, 2))
        self._multiplexer.start(self._accept, self.close)
        threading.Thread(target=self._watch, args=(process, self._multiplexer.pipe), name="child", daemon=True).start()

    def dial(self, purpose: object, receiver: Receiver) -> None:
        """The receiver may be opened before this returns."""
        self.start()
        if self._multiplexer is None:
            self._loop.call_soon(receiver.closed)
        else:
            self._multiplexer.dial(purpose, receiver)

    def close(self) -> None:
        process, multiplexer, self._process, self._multiplexer = self._process, self._multiplexer, None, None
        if process is not None and multiplexer is not None:
            process.kill()
            process.join()
            multiplexer.pipe.close()

    def _spawn(self) -> tuple[socket.socket, BaseProcess]:
        ours, theirs = socket.socketpair()
        with theirs, ExitStack() as on_failure:
            on_failure.enter_context(ours)
            arguments = theirs, self._home, self._main
            process = multiprocessing.get_context("spawn").Process(target=_run, args=arguments, daemon=True)
            process.start()
            on_failure.pop_all()
        return ours, process

    def _watch(self, process: BaseProcess, pipe: SocketPipe) -> None:
        """On Windows the pipe stays open if the child dies before it has taken its end."""
        wait([process.sentinel])
        # The loop may have closed.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(pipe.close)


def _run(end: socket.socket, home: Path, main: Callable[[Clock, Dial], Accept]) -> None:
    start_log(home, lambda: None)
    # Ctrl+C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    loop = asyncio.SelectorEventLoop()
    multiplexer = _Multiplexer(end, loop, count(1, 2))
    multiplexer.start(main(loop, multiplexer.dial), loop.stop)
    # Where they need the same core, the pen comes first.
    if hasattr(os, "nice"):
        os.nice(5)
    loop.run_forever()
