"""A stroke with the pen's speed and the screen's pixels taken out of it.

Places are complex numbers, so that a turn is the phase of a quotient. A trace's places are evenly
spaced however many the pen reported, so nothing after this module depends on that.
"""

import cmath
from collections.abc import Sequence
from functools import cache
from itertools import starmap

import numpy as np
import shapely
from numpy.typing import NDArray

from circline.geometry.shapes import Position

Trace = NDArray[np.complex128]
Indices = NDArray[np.intp]

_PLACES = 160
_BLUR_PIXELS = 2.0
_MAX_BLUR = 0.04  # of the stroke's size, so that a tiny figure keeps its corners

_FINE_STEP_PIXELS = 2
_FINE_PLACES = (100, 2000)
_FINE_BLUR_PIXELS = 2.0


def places_of(points: Sequence[Position]) -> Trace:
    return np.fromiter(starmap(complex, points), complex, len(points))


def trace_of(places: Trace, pixel: float) -> Trace:
    """Evenly spaced places along the ink, without a mouse's stair-steps or a resting hand's tremor."""
    blur = min(_BLUR_PIXELS * pixel, _MAX_BLUR * size_of(places))
    return spaced(_blurred(places, blur, 4 * _PLACES), _PLACES)


def fine_trace_of(places: Trace, pixel: float) -> Trace:
    """A trace with a place every few pixels, which keeps the small details of a long stroke."""
    blur = min(_FINE_BLUR_PIXELS * pixel, _MAX_BLUR * size_of(places))
    fewest, most = _FINE_PLACES
    # Tremor lengthens the path, which weakens the first blur. The second works on the true length.
    for _ in range(2):
        count = min(max(round(length_of(places) / (_FINE_STEP_PIXELS * pixel)), fewest), most)
        places = _blurred(places, blur, 2 * count)
    return spaced(places, count)


def bends_of(trace: Trace, tolerance: float, most: int) -> Indices:
    """The ends, and where the trace bends by more than the tolerance, which is raised until about `most` remain."""
    kept = shapely.linestrings(trace.real, trace.imag, np.arange(len(trace)))
    while shapely.get_num_points(kept := shapely.simplify(kept, tolerance, preserve_topology=False)) > most:
        tolerance *= 1.5
    numbers = shapely.get_coordinates(kept, include_z=True)[:, 2].astype(np.intp)
    return np.array(sorted({0, *numbers.tolist(), len(trace) - 1}))


def length_of(trace: Trace) -> float:
    return float(np.abs(trace[1:] - trace[:-1]).sum())


def distances_to_chain(places: Trace, vertices: Trace) -> NDArray[np.float64]:
    return np.asarray(distances_to_sides(places, vertices[:-1], vertices[1:]).min(axis=1))


def distances_to_sides(places: Trace, starts: Trace, ends: Trace) -> NDArray[np.float64]:
    """How far each place is from each straight side, indexed by place and side."""
    runs, offsets = ends - starts, places[:, None] - starts
    along = (offsets * runs.conj()).real / np.maximum(np.abs(runs) ** 2, 1e-9)
    return np.asarray(np.abs(offsets - along.clip(0, 1) * runs))


def size_of(trace: Trace) -> float:
    """The distance across, nearly the same however the stroke is rotated."""
    outermost = trace[np.abs(trace - trace[0]).argmax()]
    return float(np.abs(trace - outermost).max())


def spaced(places: Trace, count: int) -> Trace:
    """The same path, from end to end, as `count` evenly spaced places."""
    distances = _distances(places)
    return np.asarray(np.interp(np.arange(count) / (count - 1) * distances[-1], distances, places))


def paced(trace: Trace, stride: float) -> Trace:
    """The same path, from end to end, in equal steps no shorter than `stride`."""
    return spaced(trace, 1 + min(max(int(_distances(trace)[-1] / stride), 1), len(trace)))


def turn(before: complex, at: complex, after: complex) -> float:
    """The signed change of heading, in radians."""
    return cmath.phase((after - at) * (at - before).conjugate())


def crossing(one: tuple[complex, complex], other: tuple[complex, complex]) -> complex | None:
    """Where two endless lines cross, each given by two of its places, unless they are parallel."""
    along, across = one[1] - one[0], (other[1] - other[0]).conjugate()
    slant = (along * across).imag
    return one[0] + along * ((other[0] - one[0]) * across).imag / slant if slant else None


def median(values: NDArray[np.float64]) -> float:
    """numpy's median is ten times slower on so few values, and its first call imports a package in mid-stroke."""
    ordered = np.sort(values)
    return float(ordered[(len(values) - 1) // 2] + ordered[len(values) // 2]) / 2


@cache
def _bell(reach: int) -> NDArray[np.float64]:
    window = np.hanning(2 * reach + 3)[1:-1]
    return np.asarray(window / window.sum())


def _blurred(places: Trace, blur: float, count: int) -> Trace:
    """The path at `count` places, each averaged with those within `blur` of it, between its own two ends."""
    even = spaced(places, count)
    reach = min(round(blur / length_of(places) * count), count // 4)
    padded = np.concatenate([even[:1].repeat(reach), even, even[-1:].repeat(reach)])
    return np.concatenate([even[:1], np.convolve(padded, _bell(reach), mode="valid"), even[-1:]])


def _distances(places: Trace) -> NDArray[np.float64]:
    return np.concatenate([[0], np.abs(places[1:] - places[:-1]).cumsum()])
