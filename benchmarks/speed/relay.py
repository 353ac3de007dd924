"""A stroke's way through the real host. The clients are the same for it and for the bare relay."""

import asyncio
import os
import random
import time
from contextlib import ExitStack, suppress
from statistics import median

from websockets.asyncio.client import connect
from websockets.asyncio.server import broadcast, serve

from benchmarks.speed.guests import any_shape, refill, seated_guests, start_the_race
from benchmarks.speed.report import beside, none_of
from benchmarks.speed.sandbox import elsewhere, headless_host, wait_until
from circline.games.moves import Ready
from circline.geometry.board import Board
from circline.net.interfaces import LOOPBACK
from circline.room.model.fields import new_secret
from circline.room.protocol.codec import encode
from circline.room.protocol.messages import PROTOCOL, Act, Draw, Hello, Knock, from_host
from circline.room.protocol.scene import Playing, Scene

_STROKES = 400
_PAUSE = 0.005
_STROKES_EACH = 150


def measure(folder):
    hosted, relayed = _time_both()
    return [
        beside("A stroke to five others through the host", median(hosted), median(relayed), "ms", 1.2),
        none_of("Strokes lost with 12 drawing at once", *_count_losses(folder)),
    ]


def _time_both():
    """The clients stand for other laptops, so they never take a turn on the core that serves them."""
    cores = sorted(os.sched_getaffinity(0))
    with ExitStack() as stack:
        stack.callback(os.sched_setaffinity, 0, cores)
        os.sched_setaffinity(0, cores[:1])
        real, pipe = stack.enter_context(headless_host(6)), stack.enter_context(elsewhere(_bare_relay))
        os.sched_setaffinity(0, cores[-1:])
        return asyncio.run(_time_strokes(real, pipe.recv()))


async def _time_strokes(real_port, bare_port):
    rng, hosted, relayed = random.Random(0), [], []
    real, bare = [[await _dial(port) for _ in range(6)] for port in (real_port, bare_port)]
    round_id = await _start_the_race(real, rng)
    board, numbers = Board(), iter(range(2, 10**6))

    async def draw(edit):
        frame = encode(Draw(round_id, next(numbers), edit))
        times = await _pass_on(frame, real, acknowledged=True), await _pass_on(frame, bare)
        return board.apply(edit), times

    board, _ = await draw(refill(board, 40, rng))
    while len(hosted) < _STROKES:
        if edit := board.draw([any_shape(rng)]):
            undo = board.reverse(edit)
            board, (through_host, through_relay) = await draw(edit)
            hosted.append(through_host)
            relayed.append(through_relay)
            board, _ = await draw(undo)
    await asyncio.gather(*(client.close() for client in real + bare))
    return hosted, relayed


def _dial(port):
    return connect(f"ws://{LOOPBACK}:{port}", compression=None, proxy=None)


async def _start_the_race(clients, rng):
    for number, client in enumerate(clients):
        await client.send(encode(Knock(PROTOCOL)), text=True)
        await client.send(encode(Hello(new_secret(rng), f"Guest {number}")), text=True)
    for client in clients:
        stage = await _next_stage(client)
        await client.send(encode(Act(stage.round, 1, Ready())), text=True)
    for client in clients:
        while not (await _next_stage(client)).may_draw:
            pass
    return stage.round


async def _next_stage(client):
    while True:
        for message in from_host(await client.recv(decode=False)):
            if isinstance(message, Scene) and isinstance(message.stage, Playing):
                return message.stage


async def _pass_on(frame, clients, *, acknowledged=False):
    """Milliseconds until the last of the others has it."""
    author, *others = clients
    await asyncio.sleep(_PAUSE)
    # The clients share a process, where reading the author's acknowledgement would hold up the others.
    author.transport.pause_reading()
    sent = time.monotonic()
    await author.send(frame, text=True)
    received = [await other.recv() for other in others]
    milliseconds = 1000 * (time.monotonic() - sent)
    author.transport.resume_reading()
    assert all('"edit"' in each for each in received), received
    if acknowledged:
        await author.recv()
    return milliseconds


def _bare_relay(pipe):
    async def relay(author):
        async for message in author:
            broadcast(author.server.connections - {author}, message)

    async def listen():
        server = await serve(relay, LOOPBACK, 0, compression=None)
        pipe.send(server.sockets[0].getsockname()[1])
        await server.serve_forever()

    asyncio.run(listen())


def _count_losses(folder):
    """Each draws 50 strokes a second. One is lost unless everyone at its table has it."""

    def lost():
        views = [(guest.stage.boards, guest.snapshot.histories) for guest in guests]
        return sum(
            any(seat in table and all(edit.added != each.added for each in got.get(seat, ())) for table, got in views)
            for seat, edit in drawn
        )

    drawn = []
    with headless_host(12) as port, seated_guests(folder, 12, port, 0) as guests:
        start_the_race(guests)
        boards = dict.fromkeys(guests, Board())
        for _ in range(_STROKES_EACH):
            for guest, board in boards.items():
                while not (edit := board.draw([any_shape(guest.rng)])):
                    pass
                boards[guest] = board.apply(edit)
                drawn.append((guest.snapshot.me, edit))
                guest.session.submit(guest.stage.round, edit)
            time.sleep(0.02)
        with suppress(TimeoutError):
            wait_until(lambda: not lost(), 10)
        return lost(), len(drawn)
