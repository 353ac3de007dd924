"""Squaring up a closed outline whose sides are all nearly level or upright, such as a rectangle."""

import math

import numpy as np

_SLANT = math.radians(9)  # of any one side
_TILT = math.radians(5.5)  # of the whole outline
_SLACK_PIXELS = 3  # by which a short side may slant further

# How far a side's end may move.
_SHIFT = 80
_SHIFT_SHARE = 0.3  # of the shortest side


def upright(vertices: list[complex], pixel: float) -> list[complex]:
    """The same ring with exactly level and upright sides, or unchanged if that would take it off the ink."""
    if len(vertices) < 5 or vertices[0] != vertices[-1]:
        return vertices
    ring = np.array(vertices)
    runs, middles = np.diff(ring), (ring[1:] + ring[:-1]) / 2
    level = np.abs(runs.real) > np.abs(runs.imag)
    lengths, strays = np.abs(runs), np.abs(np.where(level, runs.imag, runs.real))
    if (level == np.roll(level, 1)).any() or (strays > lengths * math.sin(_SLANT) + _SLACK_PIXELS * pixel).any():
        return vertices
    # Multiplying angles by four makes all level and upright sides point the same way.
    tilt = np.angle(np.sum(lengths * np.exp(4j * np.angle(runs)))) / 4
    if abs(tilt) > _TILT or strays.max() / 2 > min(_SHIFT, _SHIFT_SHARE * lengths.min()):
        return vertices
    before = np.roll(middles, 1)
    corners: list[complex] = np.where(level, before.real + 1j * middles.imag, middles.real + 1j * before.imag).tolist()
    return [*corners, corners[0]]
