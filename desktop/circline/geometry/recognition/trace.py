"""A stroke with the pen's speed and the screen's pixels taken out of it.

Places are complex numbers, so that a turn is the phase of a quotient. A trace has the same number of
evenly spaced places however many the pen reported, so nothing after this module depends on that.
"""

import cmath
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from circline.geometry.shapes import Position

Trace = NDArray[np.complex128]

_PLACES = 160
_BLUR_PIXELS = 2.0
_MAX_BLUR = 0.04  # of the stroke's size, so that a tiny figure keeps its corners


def places_of(points: Sequence[Position]) -> Trace:
    return np.array([complex(x, y) for x, y in points])


def trace_of(places: Trace, pixel: float) -> Trace:
    """Evenly spaced places along the ink, without a mouse's stair-steps or a resting hand's tremor."""
    blur = min(_BLUR_PIXELS * pixel, _MAX_BLUR * size_of(places))
    fine = _spaced(places, 4 * _PLACES)
    reach = min(round(blur / _distances(places)[-1] * len(fine)), _PLACES)
    padded = np.concatenate([fine[:1].repeat(reach), fine, fine[-1:].repeat(reach)])
    blurred = np.convolve(padded, _bell(reach), mode="valid")
    return _spaced(np.concatenate([fine[:1], blurred, fine[-1:]]), _PLACES)


def size_of(trace: Trace) -> float:
    """The distance across, nearly the same however the stroke is rotated."""
    outermost = trace[np.abs(trace - trace[0]).argmax()]
    return float(np.abs(trace - outermost).max())


def paced(trace: Trace, stride: float) -> Trace:
    """The same path, from end to end, in equal steps no shorter than `stride`."""
    return _spaced(trace, 1 + min(max(int(_distances(trace)[-1] / stride), 1), len(trace)))


def turn(before: complex, at: complex, after: complex) -> float:
    """The signed change of heading, in radians."""
    return cmath.phase((after - at) * (at - before).conjugate())


def crossing(one: tuple[complex, complex], other: tuple[complex, complex]) -> complex | None:
    """Where two endless lines cross, each given by two of its places, unless they are parallel."""
    along, across = one[1] - one[0], (other[1] - other[0]).conjugate()
    slant = (along * across).imag
    return one[0] + along * ((other[0] - one[0]) * across).imag / slant if slant else None


def median(values: NDArray[np.float64]) -> float:
    """numpy's own is ten times slower on so few values, and its first call imports a package in mid-stroke."""
    ordered = np.sort(values)
    return float(ordered[(len(values) - 1) // 2] + ordered[len(values) // 2]) / 2


@cache
def _bell(reach: int) -> NDArray[np.float64]:
    window = np.hanning(2 * reach + 3)[1:-1]
    return np.asarray(window / window.sum())


def _spaced(places: Trace, count: int) -> Trace:
    distances = _distances(places)
    return np.asarray(np.interp(np.arange(count) / (count - 1) * distances[-1], distances, places))


def _distances(places: Trace) -> NDArray[np.float64]:
    return np.concatenate([[0], np.abs(places[1:] - places[:-1]).cumsum()])
