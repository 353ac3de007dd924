"""Doodles drawn with Circline's Pen: the points that a tablet would report, and the shapes that they settle into."""

import math
import os
import random
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from circline.geometry.board import Board
from circline.geometry.recognition import straighten
from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import HEIGHT, WIDTH, Shape
from training.doodles import Doodle, Stroke

USUAL_SIZE = 0.9
"""A doodle then fills three quarters of the board's height."""
STEP = 13
"""Board units between a pen's reports."""

_SIZES = 0.7, 1.05
_CORNER = math.radians(55)  # The data is simplified, so gentler turns were curves.
_DATA_TOLERANCE = 18

_Places = NDArray[np.complex128]
Settling = list[list[Shape]]
"""The shapes of each stroke."""


def settlings(doodles: Sequence[Doodle], cache: Path | None = None, *, varied: bool = False) -> list[Settling]:
    """Each doodle settled at the usual size or, if `varied`, at one of its own.

    Settling is slow, so the `cache` keeps each result as it is made. It does not notice a change to the Pen.
    """
    entries = msgspec.json.Decoder(tuple[str, float, Settling])
    with (cache or Path(os.devnull)).open("a+b") as file:
        file.seek(0)
        known = {(id_, size): shapes for id_, size, shapes in entries.decode_lines(file.read())}
        keys = [(doodle.id, _own_size(doodle) if varied else USUAL_SIZE) for doodle in doodles]
        for doodle, key in zip(doodles, keys, strict=True):
            if key not in known:
                known[key] = settled(doodle, key[1])
                file.write(msgspec.json.encode([*key, known[key]]) + b"\n")
                file.flush()
    return [known[key] for key in keys]


def settled(doodle: Doodle, size: float = USUAL_SIZE) -> Settling:
    """What the Pen makes of each stroke when curves are allowed, leaving out the strokes that it refuses."""
    readings = (straighten(stroke.tolist()) for stroke in as_drawn(doodle, size))
    return [[*Board.of(reading.shapes).shapes] for reading in readings if not isinstance(reading, StrokeRefusal)]


def as_drawn(doodle: Doodle, size: float = USUAL_SIZE) -> list[Stroke]:
    """The doodle's strokes in the middle of the board, as a pen would report them."""
    points = np.concatenate(doodle.strokes)
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    # Rounding keeps a place that is halfway between two units exactly so.
    strokes = [((stroke - middle) * size + (WIDTH / 2, HEIGHT / 2)).round(6) @ (1, 1j) for stroke in doodle.strokes]
    curves = [_smoothed(stroke[np.diff(stroke, prepend=np.inf) != 0]) for stroke in strokes]
    return [np.column_stack([curve.real, curve.imag]).round() for curve in curves]


def _own_size(doodle: Doodle) -> float:
    return round(random.Random(doodle.id).uniform(*_SIZES), 2)


def _smoothed(corners: _Places) -> _Places:
    """A Hermite spline through the corners, which strays from their chords no further than the data's tolerance."""
    runs = np.diff(corners)
    headings, places = runs / abs(runs), [corners[:1]]
    turns = np.angle(headings[1:] / headings[:-1])
    bends = np.pad(np.where(abs(turns) > _CORNER, 0, turns / 2), 1)
    for start, run, heading, (first, last) in zip(corners, runs, headings, pairwise(bends), strict=False):
        t = np.linspace(0, 1, max(1, int(abs(run) / STEP)) + 1)[1:]
        spline = abs(run) * t * ((3 - 2 * t) * t + (1 - t) ** 2 * np.exp(-1j * first) - t * (1 - t) * np.exp(1j * last))
        aside = _DATA_TOLERANCE * np.tanh(spline.imag / _DATA_TOLERANCE)
        places.append(start + heading * (spline.real + 1j * aside))
    return np.concatenate(places)
