"""The host's computer players. They think in one child process, because a busy thread would make the pen stutter."""

import asyncio
import random
from functools import partial

from circline.room.model.players import Strength
from circline.room.ports import Clock, Receiver
from circline.runtime.child_process import Accept, ChildProcess, Dial
from circline.runtime.run_options import RunOptions


class Computers:
    def __init__(self, loop: asyncio.AbstractEventLoop, run_options: RunOptions, courtesy: float) -> None:
        self._loop, self._is_closed = loop, False
        self._process = ChildProcess(loop, run_options.home, partial(_seat_computers, run_options.pace, courtesy))

    def spawn(self, seat: Receiver, strength: Strength) -> None:
        # The host asks in the middle of publishing, and is not ready for the seat's link yet.
        self._loop.call_soon(lambda: None if self._is_closed else self._process.dial(strength, seat))

    def close(self) -> None:
        self._is_closed = True
        self._process.close()


def _seat_computers(pace: float, courtesy: float, clock: Clock, _: Dial) -> Accept:
    from circline.bots.player import hosted_computer

    return lambda strength: hosted_computer(strength, clock, random.Random(), pace, courtesy)
