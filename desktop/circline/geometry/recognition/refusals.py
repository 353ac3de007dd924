"""Choosing the reason for refusing a stroke. Whether to refuse it is decided elsewhere."""

import math

import numpy as np

from circline.geometry.recognition.orbit import Orbit
from circline.geometry.recognition.outline import Outline
from circline.geometry.recognition.trace import paced
from circline.geometry.refusals import StrokeRefusal

_CHORD = 0.1  # of the stroke's size, long enough to step over a wobble
# A smooth, open curve that bends one way is named by how many turns it makes, up to each of these.
_BY_TURNS = ((0.31, StrokeRefusal.CURVE), (0.6, StrokeRefusal.ARC), (0.88, StrokeRefusal.OPEN_CIRCLE))
_COUNTER_TURNS = 0.3


def refusal_of(outline: Outline, orbit: Orbit) -> StrokeRefusal:
    ink = outline.trace[outline.cuts[0] : outline.cuts[-1] + 1]
    chords = np.diff(paced(ink, _CHORD * outline.size))
    bends = np.angle(chords[1:] * chords[:-1].conj()) / math.tau
    against, onward = sorted((bends[bends > 0].sum(), -bends[bends < 0].sum()))
    if orbit.is_spiral and onward > 3 * against:
        return StrokeRefusal.SPIRAL
    if against > _COUNTER_TURNS:
        return StrokeRefusal.WIGGLE
    if outline.has_kink:
        return StrokeRefusal.CURVE
    if orbit.is_closed:
        return StrokeRefusal.OVAL if orbit.is_oval else StrokeRefusal.CURVE
    return next((note for most, note in _BY_TURNS if onward - against < most), StrokeRefusal.CURVE)
