"""What a computer player sees of a board: where the ink is and which way it runs.

The picture is the same wherever the drawing lies, whatever its size, and in whatever order or direction its lines
were drawn. A circle looks the same as a ring of short lines. Training uses this very code.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from circline.geometry.shapes import Circle, Shape

SIDE = 32
DIRECTIONS = 4
"""Level, falling, upright and rising. Ink between two directions is shared between them."""

Lines = NDArray[np.float64]
"""Indexed by line, end and axis."""
Raster = NDArray[np.float32]
"""Indexed by row, column and direction or, inside the network, feature."""

_CIRCLE_SIDES = 24
_BORDER = 1.0
_SAMPLES_PER_PIXEL = 2


def lines_of(shapes: Iterable[Shape]) -> Lines:
    turn = np.linspace(0, 2 * np.pi, _CIRCLE_SIDES + 1)
    rim = np.stack([np.cos(turn), np.sin(turn)], axis=1)
    ring = np.stack([rim[:-1], rim[1:]], axis=1)
    parts = [ring * s.radius + s.center if isinstance(s, Circle) else np.array([[s.a, s.b]], float) for s in shapes]
    return np.concatenate(parts) if parts else np.empty((0, 2, 2))


def rasterise(lines: Lines) -> Raster:
    """The lines, centred and enlarged to fill the picture."""
    if not len(lines):
        return np.zeros((SIDE, SIDE, DIRECTIONS), np.float32)
    lines = _fitted(lines)
    start, run = lines[:, 0], lines[:, 1] - lines[:, 0]
    length = np.hypot(run[:, 0], run[:, 1])
    direction = np.arctan2(run[:, 1], run[:, 0]) * (DIRECTIONS / np.pi)

    samples = (length * _SAMPLES_PER_PIXEL + 0.5).astype(np.intp) + 1
    line = np.repeat(np.arange(len(lines)), samples)
    along = (np.arange(len(line)) - (np.cumsum(samples) - samples)[line] + 0.5) / samples[line]
    row, row_share = _neighbours(start[line, 1] + along * run[line, 1])
    column, column_share = _neighbours(start[line, 0] + along * run[line, 0])
    plane, plane_share = _neighbours(direction[line])

    cell = (row[:, None, None] * SIDE + column[:, None]) * DIRECTIONS + plane % DIRECTIONS
    share = row_share[:, None, None] * column_share[:, None] * (plane_share * (length / samples)[line])
    ink = np.bincount(cell.ravel(), share.ravel(), SIDE * SIDE * DIRECTIONS)
    # A scribbled-in patch should not outweigh everything else.
    return np.tanh(ink.astype(np.float32)).reshape(SIDE, SIDE, DIRECTIONS)


def mirrored(picture: Raster) -> Raster:
    """The picture of the same drawing facing the other way."""
    return picture[:, ::-1, -np.arange(DIRECTIONS)]


def _fitted(lines: Lines) -> Lines:
    low, high = lines.min(axis=(0, 1)), lines.max(axis=(0, 1))
    scale = (SIDE - 1 - 2 * _BORDER) / max((high - low).max(), 1e-9)
    fitted: Lines = (lines - (low + high) / 2) * scale + (SIDE - 1) / 2
    return fitted


def _neighbours(values: NDArray[np.float64]) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """The whole numbers below and above each value, and the share of the value that each should get."""
    below = np.floor(values)
    excess = values - below
    return below.astype(np.intp) + np.array([[0], [1]]), np.array([1 - excess, excess])
