"""Closing a curve whose ends nearly meet."""

import numpy as np
import shapely

from circline.geometry.recognition.stroke import Stroke
from circline.geometry.recognition.trace import Trace, distances_to_chain, length_of, spaced
from circline.geometry.shapes import INK_WIDTH

_PLACES = 120
_TOUCHING_PIXELS = 4
_WIDEST_GAP = 220
_LONGEST_STRAY = 100

# Shares of the loop's width, so that a finger or a leg stays open at its base.
_GAP = 0.3
_STRAY = 0.2

_SEAM = 0.15  # The share of the lap, at each end, that bends to close the gap.


def loop_of(stroke: Stroke) -> Trace | None:
    """One lap of the stroke that ends where it starts, or none if the stroke is open or has a tail."""
    ink = spaced(stroke.fine, _PLACES)
    width = float(shapely.area(shapely.convex_hull(shapely.linestrings(ink.real, ink.imag)))) / stroke.size
    touching = min(INK_WIDTH + _TOUCHING_PIXELS * stroke.pixel, stroke.size / 3)
    third = _PLACES // 3
    gaps = np.abs(ink[:third, None] - ink[-third:])
    # Of two equally good joins, the one that cuts off less ink is better.
    cut_off = np.add.outer(np.arange(third), np.arange(third)[::-1]) * length_of(ink) / _PLACES
    start, end = divmod(int((gaps + cut_off / 10).argmin()), third)
    if gaps[start, end] > max(touching, min(_GAP * width, _WIDEST_GAP)):
        return None
    end += _PLACES - third
    tails = np.concatenate([ink[: start + 1], ink[end:]])
    if distances_to_chain(tails, ink[start : end + 1]).max() > max(touching, min(_STRAY * width, _LONGEST_STRAY)):
        return None
    first, last = (round(place * (len(stroke.fine) - 1) / (_PLACES - 1)) for place in (start, end))
    lap = stroke.fine[first : last + 1]
    shift = np.interp(np.linspace(0, 1, len(lap)), (0, _SEAM, 1 - _SEAM, 1), (0.5, 0, 0, -0.5)) * (lap[-1] - lap[0])
    joined = lap + shift
    joined[-1] = joined[0]
    return spaced(joined, len(joined)) if np.abs(joined - joined[0]).max() > stroke.size / 3 else None
