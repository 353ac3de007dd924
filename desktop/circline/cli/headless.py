"""Staying in a room without a window: logging its progress, and printing its results."""

import math
import random
import sys
import threading
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from types import TracebackType
from typing import Self

from circline.bots.player import COURTESY, ComputerPlayer
from circline.cli.results import print_results
from circline.errors import CirclineError
from circline.i18n import ENGLISH
from circline.i18n.direction import without_isolates
from circline.present.rejections import text_for_guest, text_for_host
from circline.present.storage_warnings import warning_text
from circline.room.client.join_request import JoinRequest
from circline.room.client.snapshot import ConnectionState, Snapshot, Status
from circline.room.model.scoresheet import Scoresheet
from circline.room.protocol.messages import NotLetIn
from circline.room.protocol.scene import Hold
from circline.runtime.run_options import RunOptions
from circline.runtime.threaded_session import ThreadedSession
from circline.storage.folders import home
from circline.storage.log import log_path, start_log
from circline.storage.room_warnings import StorageWarning
from circline.web.site import BrowserSite
from circline.words.spelling import tidy

_LONELY_SECONDS = 180
"""How long a computer waits for a lost host."""
_LINGER_SECONDS = 10
"""How long a host waits for absent guests to fetch the results."""


def say(text: str) -> None:
    # One write, so that lines from two threads never mix.
    print(f"{text}\n", end="", file=sys.stderr, flush=True)


def _warn(warning: StorageWarning) -> None:
    say(without_isolates(warning_text(warning, ENGLISH)))


class Headless:
    def __init__(self, arguments: Namespace, join_request: JoinRequest) -> None:
        start_log(home(), lambda: say(f"An unexpected error was written to {log_path(home())}."))
        self._arguments = arguments
        self._changed = threading.Condition()
        self.status = Status(ConnectionState.JOINING)
        self.snapshot: Snapshot | None = None
        self._final: Scoresheet | None = None
        self._saw_the_end: set[int] = set()
        self.session = ThreadedSession(
            RunOptions(home(), arguments.local, arguments.pace), join_request, self._see, _warn, site=BrowserSite
        )
        self._player: ComputerPlayer | None = None
        if join_request.computer is not None:
            submit, clock, pace = self.session.inner.submit, self.session.network_thread.loop, arguments.pace
            self._player = ComputerPlayer(submit, join_request.computer, clock, random.Random(), pace, COURTESY * pace)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, trace: TracebackType | None) -> None:
        self.session.close(for_good=kind is None)

    def wait(self, condition: Callable[[], object], seconds: float = math.inf) -> bool:
        deadline = time.monotonic() + seconds
        with self._changed:
            # Windows delivers Ctrl+C only between waits.
            while not condition() and (left := deadline - time.monotonic()) > 0:
                self._changed.wait(min(left, 0.5))
            return bool(condition())

    def print_results(self) -> None:
        """Wait for the game to end."""
        while self._final is None:
            if self.status.connection is ConnectionState.ENDED:
                raise CirclineError(text_for_guest(self.status, ENGLISH))
            if self.status.connection is not ConnectionState.OFFLINE:
                self.wait(
                    lambda: self._final or self.status.connection in (ConnectionState.OFFLINE, ConnectionState.ENDED)
                )
            elif not self.wait(lambda: self.status.connection is not ConnectionState.OFFLINE, _LONELY_SECONDS):
                raise CirclineError("The host has been gone for three minutes.")
        print_results(self._final, self._arguments)
        if self.status.is_host:
            self.wait(self._everyone_has_seen_the_end, _LINGER_SECONDS)

    def _everyone_has_seen_the_end(self) -> bool:
        """A computer on another laptop leaves once it has the results, which over bad Wi-Fi can take a while."""
        return self.snapshot is None or all(
            seat.played_by_host or (seat.computer is None and seat.id in self._saw_the_end)
            for seat in self.snapshot.room_state.seated
        )

    def _see(self, status: Status, snapshot: Snapshot | None) -> None:
        with self._changed:
            for line in _news(self.status, self.snapshot, status, snapshot):
                say(line)
            self.status, self.snapshot = status, snapshot
            if snapshot is not None and (scoresheet := snapshot.scoresheet) and scoresheet.match.over:
                self._saw_the_end.update(snapshot.scene.present)
                # A computer that arrives at the podium stays for the next game.
                if self._player is None or any(player.id == scoresheet.me for player in scoresheet.players):
                    self._final = scoresheet
            self._changed.notify_all()
        if self._player is not None:
            self._player.see(snapshot if status.connection is ConnectionState.ONLINE else None)


def _news(was: Status, before: Snapshot | None, status: Status, now: Snapshot | None) -> Iterator[str]:
    if status.connection is ConnectionState.OFFLINE and was.connection is not ConnectionState.OFFLINE:
        yield "lost the host; looking for it"
    if now is None:
        return
    is_new_link = (status.connection, status.address) != (was.connection, was.address)
    if status.connection is ConnectionState.ONLINE and is_new_link and not status.is_host:
        yield f"{'gave way to another host of' if was.is_host else 'joined'} {tidy(now.room_state.name)}"
    if status.is_host:
        present = before.scene.present if before else ()
        yield from (f"{now.player(seat).name} joined" for seat in now.scene.present if seat not in present)
        yield from (f"{before.player(seat).name} left" for seat in present if before and seat not in now.scene.present)
    if isinstance(note := now.new_note(before), NotLetIn):
        yield without_isolates(text_for_host(note, ENGLISH))
    if now.scene.hold is Hold.TOO_FEW and (before is None or before.scene.hold is not Hold.TOO_FEW):
        yield f"paused: fewer than {now.room_state.players_needed} players are connected"
    if now.scoresheet is not None and before is not None:
        known = (
            len(before.scoresheet.finished_rounds)
            if before.scoresheet and before.scoresheet.match.id == now.scoresheet.match.id
            else 0
        )
        for number, round_ in list(enumerate(now.scoresheet.finished_rounds, 1))[known:]:
            yield f"round {number} {'scored' if round_.outcome else 'skipped'}"
