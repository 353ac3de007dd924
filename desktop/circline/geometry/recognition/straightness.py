"""Whether an outline's ink is straight enough to be replaced by its sides."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from circline.geometry.recognition.outline import Outline
from circline.geometry.recognition.trace import Trace, crossing

_MAX_SIDES = 24  # With more, a side has too few places to be judged.

# Bows, bulges and detours are shares of a side's length.
_MAX_DETOUR = 0.06
_MAX_BOW = 0.15
_LINE_BOW = 0.1
_LINE_BULGE = 0.053  # That of a 40° arc.

_SOFTEST_CORNER = 0.45
_BOW_BETWEEN_SOFT_CORNERS = 0.036
_BOW_BETWEEN_SHARP_CORNERS = 0.11


def is_straight(outline: Outline, pixel: float) -> bool:
    if not outline.corners:
        return _is_line(outline, pixel)
    return len(outline.sides) <= _MAX_SIDES and _is_polyline(outline, pixel) and not _is_wave(outline)


def _is_line(outline: Outline, pixel: float) -> bool:
    """A line may wander to both sides further than it may bulge to one, as an arc does."""
    ink = outline.middle(0, share=0.9)
    offsets = _offsets(ink, pixel)
    return bool(abs(offsets.mean()) < _LINE_BULGE and np.abs(offsets).max() < _LINE_BOW and _is_direct(ink, pixel))


def _is_polyline(outline: Outline, pixel: float) -> bool:
    """The sharper its softest corner, the more a polyline's sides may bow."""
    softest = min(map(outline.sharpness, outline.corners))
    if softest < _SOFTEST_CORNER:
        return False
    inks = [outline.middle(side, share=0.7) for side in outline.sides]
    bows = [np.abs(_offsets(ink, pixel)).max() for ink in inks]
    typical = np.average(bows, weights=np.diff(outline.cuts))
    allowed = np.interp(softest, (_SOFTEST_CORNER, 1), (_BOW_BETWEEN_SOFT_CORNERS, _BOW_BETWEEN_SHARP_CORNERS))
    return bool(typical < allowed and max(bows) < _MAX_BOW) and all(_is_direct(ink, pixel) for ink in inks)


def _is_wave(outline: Outline) -> bool:
    """A wave's flanks are as straight as a zigzag's, but it rounds every crest."""
    turns = [outline.turn(corner) for corner in outline.corners]
    if len(turns) < 2 or any(one * next_one > 0 for one, next_one in pairwise(turns)):
        return False
    # A few round corners may be haste, so the fewer there are the rounder they must be.
    return bool(np.median([_rounding(outline, corner) for corner in outline.corners]) > 0.12 + 0.1 / len(turns))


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


def _is_direct(ink: Trace, pixel: float) -> bool:
    """A ripple stays close to its chord, but is much longer."""
    return bool(np.abs(np.diff(ink)).sum() < abs(ink[-1] - ink[0]) * (1 + _MAX_DETOUR) + 2 * pixel)
