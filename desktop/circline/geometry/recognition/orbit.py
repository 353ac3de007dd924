"""A stroke seen from its centre: how far round it goes, and how its radius varies on the way."""

import math

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from circline.geometry.recognition.trace import Trace, median

_LEAD = 0.03  # The share of a lap, at each end, where the pen is still landing or already lifting.
_OVERSHOOT = 0.4  # of a turn

# How loosely people draw what they mean as a circle.
_FEWEST_TURNS = 0.8
_MAX_GAP = 0.46
_MAX_TAIL = 0.1
_MAX_ASPECT = 2.4
_MAX_LUMPINESS = 0.095
_MAX_GROWTH = 1.22


class Orbit(Struct, frozen=True):
    """The gap and the tail are shares of the distance across the lap."""

    centre: complex
    radius: float
    turns: float
    """How many times the pen goes round the centre."""
    gap: float
    """How near the last part of the stroke comes to the first. The ink between those two places is the lap."""
    tail: float
    """How far the ink before and after the lap strays from it, averaged over the whole stroke."""
    aspect: float
    """The lap's long axis over its short one."""
    lumpiness: float
    """How far the lap typically is from an oval, as a share of the radius."""
    growth: float
    """How many times wider or narrower the ink is than one turn earlier; 1 if it only overshoots."""

    @property
    def is_closed(self) -> bool:
        """The gap and the tail share one limit, since a question mark has some of each."""
        return self.turns > _FEWEST_TURNS and self.gap / _MAX_GAP + self.tail / _MAX_TAIL < 1

    @property
    def is_oval(self) -> bool:
        return self.aspect > _MAX_ASPECT

    @property
    def is_spiral(self) -> bool:
        return self.growth > _MAX_GROWTH

    def is_round(self, pixel: float) -> bool:
        smooth = self.lumpiness < _MAX_LUMPINESS + pixel / 2 / self.radius
        return smooth and self.is_closed and not (self.is_oval or self.is_spiral)


def orbit_of(trace: Trace) -> Orbit:
    distances = np.abs(trace[:, None] - trace)
    third = len(trace) // 3
    start, end = divmod(int(distances[:third, -third:].argmin()), third)
    end += len(trace) - third
    lead = round(_LEAD * (end - start))
    lap = slice(start + lead, end + 1 - lead)
    size = float(distances[lap, lap].max()) or 1
    centre = _centre(trace[lap])
    bearings, radii = np.unwrap(np.angle(trace - centre)), np.maximum(np.abs(trace - centre), 1)
    aspect, lumpiness = _oval(bearings[lap], radii[lap])
    return Orbit(
        centre=centre,
        radius=median(radii),
        turns=float(np.ptp(bearings)) / math.tau,
        gap=float(distances[start, end]) / size,
        tail=float(distances[:, start : end + 1].min(axis=1).mean()) / size,
        aspect=aspect,
        lumpiness=lumpiness,
        growth=_growth(bearings, radii),
    )


def nearest_circle(trace: Trace, centre: complex) -> tuple[complex, float]:
    """The centre and radius with the least mean distance from the ink, which a tail hardly pulls aside.

    Found by reweighted Gauss-Newton steps from a rough centre.
    """
    for _ in range(6):
        radii = np.maximum(np.abs(trace - centre), 1)
        spokes = (trace - centre) / radii
        terms = np.column_stack([spokes.real, spokes.imag, np.ones(len(trace))])
        weights = (np.abs(radii - median(radii)) + 0.02 * radii.mean()) ** -0.5
        x, y, _ = np.linalg.lstsq(terms * weights[:, None], radii * weights, rcond=None)[0]
        centre += complex(x, y)
    return centre, median(np.abs(trace - centre))


def _centre(lap: Trace) -> complex:
    """Kåsa's circle fit: on a circle, the squared distance from the origin is linear in x and y."""
    offsets = lap - lap.mean()
    terms = np.column_stack([offsets.real, offsets.imag, np.ones(len(lap))])
    x, y, _ = np.linalg.lstsq(terms, np.abs(offsets) ** 2, rcond=None)[0]
    return complex(lap.mean() + complex(x, y) / 2)


def _oval(bearings: NDArray[np.float64], radii: NDArray[np.float64]) -> tuple[float, float]:
    """Aspect and lumpiness. An offset centre swells the radius once a turn, an oval twice, and the rest is lumps."""
    waves = np.outer(bearings, (1, 2))
    terms = np.column_stack([np.ones(len(bearings)), np.cos(waves), np.sin(waves)])
    weights = np.linalg.lstsq(terms, np.log(radii), rcond=None)[0]
    swell = min(math.hypot(weights[2], weights[4]), 10)  # A straight stroke's aspect would be infinite.
    return math.exp(2 * swell), float((np.log(radii) - terms @ weights).std())


def _growth(bearings: NDArray[np.float64], radii: NDArray[np.float64]) -> float:
    turns = np.maximum.accumulate(np.abs(bearings - bearings[0])) / math.tau
    if turns[-1] < 1 + _OVERSHOOT:
        return 1.0
    again = turns > 1
    ratio = median(radii[again] / np.interp(turns[again] - 1, turns, radii))
    return max(ratio, 1 / ratio)
