"""Leaving out the sides that only go back over the same stroke's ink, since each would count."""

import numpy as np

from circline.geometry.recognition.trace import distances_to_sides
from circline.geometry.shapes import INK_WIDTH

_COVERED = 2 * INK_WIDTH  # Two lines this near each other look like one.
_SAMPLES = np.linspace(0, 1, 9)


def without_retraces(vertices: list[complex]) -> list[list[complex]]:
    """The chain in pieces, without each side that the others cover."""
    chain = np.array(vertices)
    starts, ends = chain[:-1], chain[1:]
    samples = starts[:, None] + (ends - starts)[:, None] * _SAMPLES
    distances = distances_to_sides(samples.ravel(), starts, ends).reshape(len(starts), len(_SAMPLES), len(starts))
    lengths = np.abs(ends - starts)
    kept = np.ones(len(starts), bool)
    for side in lengths.argsort():
        kept[side] = False
        # A short side is near its neighbours all along, and yet no retrace.
        kept[side] = not kept.any() or distances[side][:, kept].min(axis=1).max() > min(_COVERED, lengths[side] / 5)
    pieces: list[list[complex]] = []
    for side in np.flatnonzero(kept).tolist():
        if not (side and kept[side - 1]):
            pieces.append([vertices[side]])
        pieces[-1].append(vertices[side + 1])
    return pieces
