"""Twelve phones that draw with the Pen and never pause, in a live round of Pictomania on the host's laptop.

The phones are sockets in another process that send what a page sends. A lift is timed from its sending to `Settled`.
"""

import asyncio
import random
import time
from statistics import median, quantiles

from msgspec import Struct, json
from websockets.asyncio.client import connect

from benchmarks.speed.hosting import Host, run_for, run_until
from benchmarks.speed.pen import STROKES, draw_in
from benchmarks.speed.report import alone, beside, none_of, noted
from benchmarks.speed.sandbox import elsewhere
from benchmarks.speed.tablet import tablet
from circline.room.model.fields import digest
from circline.tools.gesture import Tool
from circline.web.messages import Change, Hello, Pointer, PointerType, Report, ToolKey, UseTool
from tests.rigs.pen import around, through

PHONES = 12
_TURNS = 4
_BATCH_SECONDS = 0.03
_REPORTS_A_BATCH = 4
_STROKES_A_BOARD = 24
"""Then the phone clears its board. None of these strokes touches another, so each makes exactly one edit."""


class _Heard(Struct):
    type: str
    number: int = 0
    refused: bool = False


def measure(folder):
    host = Host(folder / "host")
    with elsewhere(_run_phones, host.room.address()) as pipe, tablet() as draw:
        host.start_the_race(40, players=1 + PHONES)
        pipe.send(host.scene.stage.round)
        strokes = [list(map(host.canvas.to_widget, stroke)) for stroke in STROKES]
        resting, busy = [], []
        for _ in range(_TURNS):
            resting += draw_in((host, lambda _: None), Tool.PEN, strokes, draw)
            busy += draw_in((host, pipe.send), Tool.PEN, strokes, draw)
            run_for(1.5)
        pipe.send(None)
        run_until(pipe.poll)
        waits, lifts, clears = pipe.recv()
        run_for(0.5)
        open_round = host.room.session.inner.host.ledger.round
        edits = sum(len(history) for seat, history in open_round.histories.items() if seat != host.room.me)
    host.window.close_now()
    phones = f"{PHONES} phones"
    return [
        alone(f"A phone’s lift settles, {phones} drawing: median", median(waits), "ms", 30),
        noted(f"A phone’s lift settles, {phones} drawing: 99th percentile", _tail(waits)),
        none_of(
            "Lifts that were not answered, or did not reach the host’s board",
            lifts - min(len(waits), edits - clears),
            lifts,
        ),
        beside(
            f"The host’s Pen to pixel, {phones} drawing or resting: median", median(busy), median(resting), "ms", 1.5
        ),
        beside(
            f"The host’s Pen to pixel, {phones} drawing or resting: 99th percentile",
            _tail(busy),
            _tail(resting),
            "ms",
            1.5,
        ),
    ]


def _tail(waits):
    return quantiles(waits, n=100)[-1]


class _Phone:
    def __init__(self, number):
        self._name, self._rng = f"Phone {number}", random.Random(number)
        self._number, self._lifted_at = 0, {}
        self.waits, self.lifts, self.clears = [], 0, 0

    async def listen(self, address):
        decoder = json.Decoder(list[_Heard])
        async with connect(f"ws://{address}/socket", origin=address.url, proxy=None) as self._socket:
            await self._socket.send(json.encode(Hello(digest(self._name), self._name)))
            async for frame in self._socket:
                for settled in (each for each in decoder.decode(frame) if each.type == "Settled" and not each.refused):
                    for number in [number for number in self._lifted_at if number <= settled.number]:
                        self.waits.append(1000 * (time.monotonic() - self._lifted_at.pop(number)))

    async def draw(self, round_id, going):
        while await going.wait():
            points = self._stroke(self.lifts % _STROKES_A_BOARD)
            for start in range(0, len(points), _REPORTS_A_BATCH):
                batch = enumerate(points[start : start + _REPORTS_A_BATCH], start)
                await self._point(round_id, [(Change.MOVE if n else Change.DOWN, point) for n, point in batch])
                await asyncio.sleep(_BATCH_SECONDS * self._rng.uniform(0.8, 1.2))
            self._lifted_at[self._number + 1], self.lifts = time.monotonic(), self.lifts + 1
            await self._point(round_id, [(Change.UP, points[-1])])
            if self.lifts % _STROKES_A_BOARD == 0:
                self.clears += 1
                await self._send(UseTool, round_id, ToolKey.CLEAR)

    def _stroke(self, place):
        """A shaky line, circle or triangle in its own cell of the board, which takes about 0.6 s."""
        x, y = 350 + 650 * (place % 6), 400 + 730 * (place // 6)
        figures = (
            through((x - 220, y - 200), (x + 220, y + 200), steps=80),
            around((x, y), 230, steps=80),
            through((x - 230, y + 200), (x, y - 230), (x + 230, y + 200), (x - 230, y + 200), steps=27),
        )
        return [(px + self._rng.gauss(0, 2), py + self._rng.gauss(0, 2)) for px, py in self._rng.choice(figures)]

    async def _point(self, round_id, changes):
        now = time.time()
        reports = tuple(Report(change, round(x, 1), round(y, 1), now, 0.5, 1) for change, (x, y) in changes)
        await self._send(Pointer, round_id, PointerType.TOUCH, 10, reports)

    async def _send(self, kind, *fields):
        self._number += 1
        await self._socket.send(json.encode(kind(self._number, *fields)))


def _run_phones(pipe, address):
    """The pipe gives the round's id, then whether to draw, and at last None."""

    async def run():
        phones, going = [_Phone(number) for number in range(PHONES)], asyncio.Event()
        tasks = [asyncio.create_task(phone.listen(address)) for phone in phones]
        round_id = await asyncio.to_thread(pipe.recv)
        tasks += [asyncio.create_task(phone.draw(round_id, going)) for phone in phones]
        while (is_going := await asyncio.to_thread(pipe.recv)) is not None:
            (going.set if is_going else going.clear)()
        waits = [wait for phone in phones for wait in phone.waits]
        pipe.send((waits, sum(phone.lifts for phone in phones), sum(phone.clears for phone in phones)))
        await asyncio.gather(*tasks)

    asyncio.run(run())
