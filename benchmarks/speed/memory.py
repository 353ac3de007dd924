"""Resident memory at home, hosting six people, and after an evening of games in one room."""

import time
from itertools import cycle

import psutil

from benchmarks.speed.hosting import run_for, run_until, with_people
from benchmarks.speed.launch import empty_window, home_screen
from benchmarks.speed.report import beside
from circline.games.registry import GAMES
from circline.room.protocol.commands import BackToLobby, Configure, EndGame, Start
from circline.room.protocol.scene import Lobby, Podium
from tests.rigs.pen import stroke, through

_ROUNDS = 5
_TRIANGLE = through((600, 600), (3000, 800), (1800, 2400), (600, 620), steps=10)


def measure(folder):
    home, empty = _megabytes_at_rest(home_screen), _megabytes_at_rest(empty_window)
    with with_people(folder, 40) as (host, set_going):
        host.window.resize(1280, 720)
        host.start_the_race(40)
        set_going(True)
        stroke(host.canvas, _TRIANGLE)
        run_for(3)
        hosting = _megabytes()
        host.say(EndGame())
        after = {}
        for played, game in zip(range(1, 51), cycle(GAMES), strict=False):
            _play(host, game)
            after[played] = _megabytes()
    return [
        beside("Memory on the home screen", home, empty, "MB", 2),
        beside("Memory hosting six people, in mid-round", hosting, empty, "MB", 3),
        beside("Memory after 50 games, beside 5", after[50], after[5], "MB", 1.1),
    ]


def _play(host, game):
    """The host hurries everyone through each phase, once it has been painted and drawn in."""
    run_until(lambda: isinstance(host.scene.stage, Lobby))
    host.say(Configure(game, {}, _ROUNDS))
    host.say(Start())
    run_until(lambda: host.room.snapshot.room_state.is_playing)
    while not isinstance(host.scene.stage, Podium):
        if host.screen.context.my_board is not None:
            stroke(host.canvas, _TRIANGLE)
        run_for(0.02)
        host.move_on()
    run_for(0.05)
    host.say(BackToLobby())
    run_until(lambda: isinstance(host.scene.stage, Lobby))


def _megabytes_at_rest(start):
    """Of the second launch, which has nothing to compile."""
    for _ in range(2):
        with start() as process:
            time.sleep(2)
            assert process.poll() is None, process.stderr.read()
            megabytes = _megabytes(process.pid)
    return megabytes


def _megabytes(pid=None):
    return psutil.Process(pid).memory_info().rss / 1e6
