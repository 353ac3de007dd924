"""Guests on phones: sockets that send what a page sends, and draw with the Pen without a pause."""

import asyncio
import random
import time

from msgspec import Struct, json
from websockets.asyncio.client import connect

from benchmarks.speed.crowd import Tally, crowd
from circline.geometry.board import Board, Edit, Item
from circline.present.parts.controls import BoardRef
from circline.room.model.fields import digest
from circline.web.messages import Change, Hello, Pointer, PointerType, Report, ToolKey, UseTool
from tests.rigs.pen import around, through

_BATCH_SECONDS = 0.03
_REPORTS_A_BATCH = 4
_STROKES_A_BOARD = 24
"""Then the phone clears its board. None of these strokes touches another, so each makes exactly one edit."""


class _Heard(Struct):
    """The fields of `Settled` and `Ink`."""

    type: str
    number: int = 0
    refused: bool = False
    board: BoardRef | None = None
    afresh: bool = False
    removed: tuple[int, ...] = ()
    added: tuple[Item, ...] = ()


def phones_at(address, count):
    return crowd(_run_phones, address, count)


class _Phone:
    def __init__(self, number):
        self._name, self._rng = f"Phone {number}", random.Random(number)
        self._number, self._lifted_at, self._ink = 0, {}, []
        self._waits, self._lifts, self._clears = [], 0, 0

    def tally(self):
        boards = {}
        for ink in self._ink:
            before = Board() if ink.afresh else boards[ink.board.id]
            boards[ink.board.id] = before.apply(Edit(ink.removed, ink.added))
        return Tally(self._name, self._lifts + self._clears, boards, self._waits, len(self._lifted_at))

    async def listen(self, address):
        decoder = json.Decoder(list[_Heard])
        async with connect(f"ws://{address}/socket", origin=address.url, proxy=None) as self._socket:
            await self._socket.send(json.encode(Hello(digest(self._name), self._name)))
            async for frame in self._socket:
                for heard in decoder.decode(frame):
                    if heard.type == "Ink":
                        self._ink.append(heard)
                    elif heard.type == "Settled" and not heard.refused:
                        for number in [number for number in self._lifted_at if number <= heard.number]:
                            self._waits.append(1000 * (time.monotonic() - self._lifted_at.pop(number)))

    async def draw(self, round_id, going):
        while await going.wait():
            points = self._stroke(self._lifts % _STROKES_A_BOARD)
            for start in range(0, len(points), _REPORTS_A_BATCH):
                batch = enumerate(points[start : start + _REPORTS_A_BATCH], start)
                await self._point(round_id, [(Change.MOVE if n else Change.DOWN, point) for n, point in batch])
                await asyncio.sleep(_BATCH_SECONDS * self._rng.uniform(0.8, 1.2))
            self._lifted_at[self._number + 1], self._lifts = time.monotonic(), self._lifts + 1
            await self._point(round_id, [(Change.UP, points[-1])])
            if self._lifts % _STROKES_A_BOARD == 0:
                self._clears += 1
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


def _run_phones(pipe, address, count):
    async def run():
        phones, going = [_Phone(number) for number in range(count)], asyncio.Event()
        tasks = [asyncio.create_task(phone.listen(address)) for phone in phones]
        round_id = await asyncio.to_thread(pipe.recv)
        tasks += [asyncio.create_task(phone.draw(round_id, going)) for phone in phones]
        while (is_going := await asyncio.to_thread(pipe.recv)) is not None:
            (going.set if is_going else going.clear)()
        pipe.send([phone.tally() for phone in phones])
        await asyncio.gather(*tasks)

    asyncio.run(run())
