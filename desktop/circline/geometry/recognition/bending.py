"""How a whole stroke bends: steadily like a smile, or in bumps like a cloud."""

import math

import numpy as np
from numpy.typing import NDArray

from circline.geometry.recognition.stroke import Stroke
from circline.geometry.recognition.trace import Trace, paced, spaced

_ARC_CHORDS = 12
_ARC_COUNTER_TURN = math.radians(12)
_ARC_STEEPEST = 3.5  # times its mean turn

_DENT = math.radians(25)
_STRIDE = 0.05  # of the stroke's size
_STRIDE_PIXELS = 8


def is_arc(ink: Trace) -> bool:
    """Whether the ink bends steadily one way."""
    turns = _turns(spaced(ink, _ARC_CHORDS + 1))
    return bool(-turns[turns < 0].sum() < _ARC_COUNTER_TURN and turns.max() < _ARC_STEEPEST * turns.mean())


def dents_of(stroke: Stroke) -> int:
    """How often the ink turns against the way that it mostly turns."""
    against = _turns(paced(stroke.fine, max(_STRIDE * stroke.size, _STRIDE_PIXELS * stroke.pixel))) < -_DENT
    return int((against[1:] & ~against[:-1]).sum())


def _turns(places: Trace) -> NDArray[np.float64]:
    """The turn at each inner place, positive in the direction that most of them take."""
    chords = np.diff(places)
    turns = np.angle(chords[1:] * chords[:-1].conj())
    return np.asarray(turns if np.sign(turns).sum() >= 0 else -turns)
