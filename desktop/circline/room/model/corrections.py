"""The host's corrections to scored rounds.

A match lists them, and the list only grows: a correction is undone by another. A round keeps the outcome that it had
as played, and what stands is always worked out from that. So two copies of a game merge without losing anything.
"""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from circline.games.rules import MOST_POINTS, AnyRules, Outcome, Points, SeatId

MAX_CORRECTIONS = 100


class Correction(Struct, frozen=True, omit_defaults=True):
    number: Annotated[int, Meta(ge=0, le=MAX_CORRECTIONS)]
    """How many came before it."""
    round: Annotated[str, Meta(max_length=64)]
    seat: SeatId | None = None
    points: Points = 0
    """Added to the seat's. If 0, the seat names a new verdict instead, as in `Rules.verdicts`."""


Corrections = Annotated[tuple[Correction, ...], Meta(max_length=MAX_CORRECTIONS)]


def merged_corrections(one: Corrections, other: Corrections) -> Corrections:
    """Rival hosts may each have made some. Every laptop puts them in the same order."""

    def order(each: Correction) -> tuple[int, str, int, int]:
        return each.number, each.round, -1 if each.seat is None else each.seat, each.points

    return tuple(sorted({*one, *other}, key=order))[:MAX_CORRECTIONS]


def corrected_outcome(rules: AnyRules, as_played: Outcome, corrections: Iterable[Correction]) -> Outcome:
    """Points that were added or taken stay so under a new verdict. A correction that fits nothing is left out."""
    verdicts, outcome, changes = rules.verdicts(as_played), as_played, dict.fromkeys(as_played.points, 0)
    for each in corrections:
        if not each.points:
            outcome = verdicts.get(each.seat, outcome)
        elif each.seat is not None and each.seat in changes:
            changes[each.seat] += each.points
    points = {seat: max(-MOST_POINTS, min(had + changes[seat], MOST_POINTS)) for seat, had in outcome.points.items()}
    return replace(outcome, points=points)
