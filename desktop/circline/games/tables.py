"""Sharing a large room out among tables."""

import math
import random
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from circline.games.rules import MAX_PLAYERS, SeatId

TABLE_SIZE = 6
MOST_WITHOUT_TABLES = 12
"""A game of turns drags with more players than this, unless something shortens it."""
MOST_TABLES = MAX_PLAYERS // TABLE_SIZE

Seating = Sequence[Collection[SeatId]]


def tables_for(players: int) -> int:
    return math.ceil(players / TABLE_SIZE)


def share_out(
    players: Sequence[SeatId], tables: int, earlier: Iterable[Seating], rng: random.Random
) -> list[tuple[SeatId, ...]]:
    """Tables within one player of each other, the larger first. Those who have sat at a larger one least sit there."""
    if tables == 1:
        return [tuple(players)]
    size, larger = divmod(len(players), tables)
    turns = Counter(
        seat for seating in earlier for table in seating if len(table) > min(map(len, seating)) for seat in table
    )
    order = sorted(players, key=lambda seat: (turns[seat] if larger else 0, rng.random()))
    places = larger * (size + 1)
    at_larger, at_smaller = rng.sample(order[:places], places), rng.sample(order[places:], len(order) - places)
    seating = [at_larger[n::larger] for n in range(larger)]
    seating += [at_smaller[n :: tables - larger] for n in range(tables - larger)]
    return [tuple(sorted(table)) for table in seating]
