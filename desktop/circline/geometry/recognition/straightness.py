"""Whether an outline's ink is straight enough to be replaced by its sides."""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from circline.geometry.recognition.outline import Outline
from circline.geometry.recognition.trace import Trace, crossing, median, paced

_MAX_SIDES = 24  # With more, a side has too few places to be judged.
_STRIDE_PIXELS = 8

# Bows, bulges and detours are shares of a side's length.
_SIDE_DETOUR = 0.07
_SIDE_BOW = 0.15
_LINE_DETOUR = 0.04
_LINE_BOW = 0.1
_LINE_BULGE = 0.053  # The value for an arc of 40°.

_SOFTEST_CORNER = 0.45
_BOW_BETWEEN_SOFT_CORNERS = 0.036
_BOW_BETWEEN_SHARP_CORNERS = 0.11

# Rounding for each radian of turn, which is about 0.1 for a sine wave of any height.
_CREST = 0.08
_HASTE = 0.04  # Shared among the corners, since a few round ones may only be hurried.
_FEW_CRESTS = 7
_RETRACE = math.radians(172)  # A pen that goes back over its ink makes no crest.


def is_straight(outline: Outline, pixel: float) -> bool:
    if not outline.corners:
        return _is_line(outline, pixel)
    return len(outline.sides) <= _MAX_SIDES and _is_polyline(outline, pixel) and not is_wave(outline)


def _is_line(outline: Outline, pixel: float) -> bool:
    """A line may wander to both sides further than it may bulge to one, as an arc does."""
    ink = outline.middle(0, share=0.9)
    offsets = _offsets(ink, pixel)
    bulge, bow = abs(offsets.mean()), np.abs(offsets).max()
    return bool(bulge < _LINE_BULGE and bow < _LINE_BOW and _detour(ink, pixel) < _LINE_DETOUR)


def _is_polyline(outline: Outline, pixel: float) -> bool:
    """The sharper its softest corner, the more a polyline's sides may bow."""
    softest = min(map(outline.sharpness, outline.corners))
    if softest < _SOFTEST_CORNER:
        return False
    inks = [outline.middle(side, share=0.7) for side in outline.sides]
    bows = [np.abs(_offsets(ink, pixel)).max() for ink in inks]
    typical = np.average(bows, weights=np.diff(outline.cuts))
    allowed = np.interp(softest, (_SOFTEST_CORNER, 1), (_BOW_BETWEEN_SOFT_CORNERS, _BOW_BETWEEN_SHARP_CORNERS))
    return bool(typical < allowed and max(bows) < _SIDE_BOW) and all(_detour(ink, pixel) < _SIDE_DETOUR for ink in inks)


def is_wave(outline: Outline) -> bool:
    """A wave's flanks are as straight as a zigzag's, but it rounds every crest."""
    turns = [outline.turn(corner) for corner in outline.corners]
    crests = turns[1:-1] if len(turns) > _FEW_CRESTS else turns  # A long wave may have a hook at each end.
    if len(turns) < 2 or any(one * next_one > 0 for one, next_one in pairwise(crests)):
        return False
    if max(map(abs, turns)) > _RETRACE:
        return False
    rounding = median(np.array([_rounding(outline, corner) for corner in outline.corners]) / np.abs(turns))
    return rounding > _CREST + _HASTE / len(turns)


def _rounding(outline: Outline, corner: int) -> float:
    """How far the ink stays from where two sides would meet, as a share of their length."""
    into, out = (outline.middle(side, share=0.5) for side in (corner - 1, corner))
    meeting = crossing((into[0], into[-1]), (out[0], out[-1]))
    if meeting is None:
        return 1
    return 2 * abs(meeting - outline.vertex(corner)) / (outline.length(corner - 1) + outline.length(corner))


def _offsets(ink: Trace, pixel: float) -> NDArray[np.float64]:
    """How far each place lies to one side of the chord, as a share of its length. Half a pixel is forgiven."""
    chord = complex(ink[-1] - ink[0]) or 1
    offsets = ((ink - ink[0]) / chord).imag
    slack = pixel / 2 / abs(chord)
    return np.asarray(offsets - offsets.clip(-slack, slack))


def _detour(ink: Trace, pixel: float) -> float:
    """How much longer ink is than its chord, measured in steps longer than a pixel's. A ripple makes it large."""
    paces = paced(ink, _STRIDE_PIXELS * pixel)
    return float(np.abs(np.diff(paces)).sum() / (abs(ink[-1] - ink[0]) or 1)) - 1
