"""What a `LoneHost` does. It prints its port and its first round's id, and then obeys each line that comes in."""

import sys
from itertools import cycle

from benchmarks.speed.hosting import Host, run_for, run_until
from circline.games.registry import GAMES
from circline.room.model.players import Strength
from circline.room.protocol.commands import AddComputer, BackToLobby, Configure, EndGame, Start
from circline.room.protocol.scene import Lobby, Podium
from tests.rigs.pen import stroke, through

_ROUNDS = 5
_DRAWING_SECONDS = 4
_TRIANGLE = through((600, 600), (3000, 800), (1800, 2400), (600, 620), steps=10)


def serve(home, computers):
    host, games = Host(home), cycle(GAMES)
    host.window.resize(1280, 720)
    for _ in range(computers):
        host.say(AddComputer(Strength.KEEN))
    print(host.room.status.hosting_port, flush=True)
    host.start_the_race(40)
    print(host.scene.stage.round, flush=True)
    for line in sys.stdin:
        for _ in range(int(line)):
            _hurry_through(host, next(games))
        _draw(host)
        run_for(_DRAWING_SECONDS)
        print("done", flush=True)


def _hurry_through(host, game):
    """The host ends each phase once it has been painted and drawn in."""
    if host.room.snapshot.room_state.is_playing:
        host.say(EndGame())
    run_until(lambda: isinstance(host.scene.stage, Lobby))
    host.say(Configure(game, {}, _ROUNDS))
    host.say(Start())
    run_until(lambda: host.room.snapshot.room_state.is_playing)
    while not isinstance(host.scene.stage, Podium):
        _draw(host)
        run_for(0.02)
        host.move_on()
    run_for(0.05)
    host.say(BackToLobby())
    run_until(lambda: isinstance(host.scene.stage, Lobby))


def _draw(host):
    if host.screen.context.my_board is not None:
        stroke(host.canvas, _TRIANGLE)
