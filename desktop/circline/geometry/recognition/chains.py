"""The cheapest chain of straight sides along a trace, found exactly by dynamic programming.

A side costs the length that it cuts off its ink, plus the ink's squared distance from the line that fits it best.
Length notices small bumps and a pen that goes back the way it came. Distance notices long, shallow bends.
"""

import numpy as np
from numpy.typing import NDArray

from circline.geometry.recognition.trace import Indices, Trace

Costs = NDArray[np.float64]
"""Indexed by the stop where a side ends and the stop where it starts. A side that cannot be is infinite."""

_PATIENCE = 3  # One more side often saves nothing, while two or three more do, as round a bump.


def side_costs(trace: Trace, stops: Indices, leeway: float, shortest: float = 0) -> Costs:
    """The cost of a side between any two stops, as a length. Ink that is `leeway` off its side costs its own length."""
    ends, starts = np.tril_indices(len(stops), -1)
    places = trace - trace.mean()
    distances = np.concatenate([[0], np.abs(np.diff(places)).cumsum()])[stops]
    counts = stops[ends] - stops[starts] + 1

    def total(values: NDArray[np.inexact]) -> NDArray[np.inexact]:
        sums = np.concatenate([[0], values.cumsum()])
        return np.asarray(sums[stops + 1][ends] - sums[stops][starts])

    # The smaller eigenvalue of the places' covariance, which is short to write in complex numbers.
    mean = total(places) / counts
    spread = total(np.abs(places) ** 2) / counts - np.abs(mean) ** 2
    squared_miss = (spread - np.abs(total(places**2) / counts - mean**2)) / 2
    lengths, chords = distances[ends] - distances[starts], np.abs(places[stops][ends] - places[stops][starts])
    costs = np.full((len(stops), len(stops)), np.inf)
    costs[ends, starts] = np.where(chords < shortest, np.inf, lengths - chords + lengths * squared_miss / leeway**2)
    return costs


def cheapest_chain(costs: Costs, price: float, most: int, fewest: int = 1) -> list[int]:
    """The stops of the best chain from the first to the last when each side has a price, or none if there is none."""
    stops = np.arange(len(costs))
    reached = np.where(stops == 0, 0, np.inf)
    steps: list[Indices] = []
    best, sides = np.inf, 0
    while len(steps) < most and not (sides and len(steps) >= sides + _PATIENCE):
        totals = costs + reached
        steps.append(totals.argmin(axis=1))
        reached = totals[stops, steps[-1]] + price
        if len(steps) >= fewest and reached[-1] < best:
            best, sides = reached[-1], len(steps)
    chain = [len(costs) - 1]
    for previous in reversed(steps[:sides]):
        chain.append(int(previous[chain[-1]]))
    return chain[::-1] if sides else []
