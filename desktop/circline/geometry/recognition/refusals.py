"""Why a stroke became nothing. Only the note is chosen here, never whether to refuse."""

import math
from enum import StrEnum

import numpy as np

from circline.geometry.recognition.orbit import Orbit
from circline.geometry.recognition.outline import Outline
from circline.geometry.recognition.trace import paced


class Refusal(StrEnum):
    """The short note shown by the pen."""

    ARC = "No half circles"
    OPEN_CIRCLE = "Close the circle"
    CURVE = "No curves"
    OVAL = "No ovals"
    SPIRAL = "No spirals"
    WIGGLE = "No wiggles"
    TOO_SMALL = "Draw it bigger"
    OFF_BOARD = "Stay on the board"


_CHORD = 0.1  # of the stroke's size, long enough to step over a wobble
# A smooth, open curve that bends one way is named by how many turns it makes, up to each of these.
_BY_TURNS = ((0.31, Refusal.CURVE), (0.6, Refusal.ARC), (0.88, Refusal.OPEN_CIRCLE))
_COUNTER_TURNS = 0.3


def refusal_of(outline: Outline, orbit: Orbit) -> Refusal:
    ink = outline.trace[outline.cuts[0] : outline.cuts[-1] + 1]
    chords = np.diff(paced(ink, _CHORD * outline.size))
    bends = np.angle(chords[1:] * chords[:-1].conj()) / math.tau
    against, onward = sorted((bends[bends > 0].sum(), -bends[bends < 0].sum()))
    if orbit.is_spiral and onward > 3 * against:
        return Refusal.SPIRAL
    if against > _COUNTER_TURNS:
        return Refusal.WIGGLE
    if outline.has_kink:
        return Refusal.CURVE
    if orbit.is_closed:
        return Refusal.OVAL if orbit.is_oval else Refusal.CURVE
    return next((note for most, note in _BY_TURNS if onward - against < most), Refusal.CURVE)
