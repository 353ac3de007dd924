"""Computer players play a whole game through the real host, in virtual time."""

import random
from collections.abc import Sequence

from msgspec.structs import replace

from circline.bots.player import computer_at_hosts_table
from circline.errors import CirclineError
from circline.party.virtual_time import VirtualClock
from circline.room.arranging import with_computer
from circline.room.guest import InsideGuest
from circline.room.host import Host
from circline.room.ledger import Ledger
from circline.room.ports import Receiver, join_in_memory
from circline.room.record import Record, Strength
from circline.room.scoresheet import Scoresheet

_A_DAY = 24 * 60 * 60


def simulate(game: str, strengths: Sequence[Strength], seed: int, round_limit: int = 0) -> Scoresheet:
    """The players are seated in the order of their strengths."""
    clock, rng = VirtualClock(), random.Random(f"circline {seed}")
    record = replace(Record.found("Simulation", rng, game=game), starts_with=len(strengths), round_limit=round_limit)
    for strength in strengths:
        record = with_computer(record, strength)

    def summon(seat: Receiver, strength: Strength) -> None:
        player = computer_at_hosts_table(strength, clock, random.Random(rng.random()), pace=1, courtesy=0)
        clock.call_soon(lambda: join_in_memory(clock, player, seat))

    ledger = Ledger(record)
    host = Host(ledger, clock, rng, summon)
    join_in_memory(clock, InsideGuest(clock, lambda _: None), host.accept_inside(owner=True))
    clock.run(_A_DAY, until=lambda: ledger.record.match and ledger.record.match.over)
    if (sheet := ledger.sheet) is None or not sheet.match.over:
        raise CirclineError("The simulated game did not end.")
    return sheet
