"""Computer players play a whole game through the real host, in virtual time."""

import random
from collections.abc import Sequence

from msgspec.structs import replace

from circline.bots.player import hosted_computer
from circline.errors import CirclineError
from circline.games.registry import GAMES
from circline.room.client.guest import InProcessGuest
from circline.room.host.host import Host
from circline.room.host.ledger import Ledger
from circline.room.host.lobby_commands import with_computer
from circline.room.model.players import Strength
from circline.room.model.room_state import RoomState
from circline.room.model.scoresheet import Scoresheet
from circline.room.ports import Receiver, join_in_memory
from circline.runtime.virtual_time import VirtualClock
from circline.words.packaged import packaged_lexicon

_A_DAY = 24 * 60 * 60


def simulate(
    game: str, strengths: Sequence[Strength], seed: int, round_limit: int = 0, *, teams: int = 0
) -> Scoresheet:
    """The players are seated in the order of their strengths, and the first has the first turn."""
    clock, rng = VirtualClock(), random.Random(f"circline {seed}")
    room_state = replace(
        RoomState.create("Simulation", rng, game=game, options=GAMES[game].in_teams(teams)),
        starts_with=len(strengths),
        round_limit=round_limit,
        first_seat=0,
    )
    for strength in strengths:
        room_state = with_computer(room_state, strength)

    def spawn(seat: Receiver, strength: Strength) -> None:
        player = hosted_computer(strength, clock, random.Random(rng.random()), pace=1, courtesy=0)
        clock.call_soon(lambda: join_in_memory(clock, player, seat))

    ledger = Ledger(room_state)
    host = Host(ledger, clock, rng, spawn, packaged_lexicon())
    join_in_memory(clock, InProcessGuest(clock, lambda _: None), host.accept_inside(owner=True))
    clock.run(_A_DAY, until=lambda: ledger.room_state.match and ledger.room_state.match.over)
    if (scoresheet := ledger.scoresheet) is None or not scoresheet.match.over:
        raise CirclineError("The simulated game did not end.")
    return scoresheet
