"""Why a stroke became nothing. Only the note is chosen here, never whether to refuse."""

import math
from enum import StrEnum

import numpy as np

from circline.geometry.recognition.orbit import Orbit
from circline.geometry.recognition.outline import Outline


class Refusal(StrEnum):
    """The short note shown by the pen."""

    ARC = "No half circles"
    OPEN_CIRCLE = "Close the circle"
    CURVE = "No curves"
    OVAL = "No ovals"
    SPIRAL = "No spirals"
    WIGGLE = "No wiggles"
    OFF_BOARD = "Stay on the board"


_CHORDS = 24
# A smooth, open curve that bends one way is named by how many turns it makes, up to each of these.
_BY_TURNS = ((0.33, Refusal.CURVE), (0.6, Refusal.ARC), (0.9, Refusal.OPEN_CIRCLE))
_COUNTER_TURNS = 0.3


def refusal_of(outline: Outline, orbit: Orbit) -> Refusal:
    chords = np.diff(outline.trace[np.linspace(outline.cuts[0], outline.cuts[-1], _CHORDS + 1).astype(int)])
    bends = np.angle(chords[1:] * chords[:-1].conj()) / math.tau
    against, onward = sorted((bends[bends > 0].sum(), -bends[bends < 0].sum()))
    if against > _COUNTER_TURNS:
        return Refusal.WIGGLE
    if orbit.is_spiral:
        return Refusal.SPIRAL
    if outline.has_kink and not orbit.is_oval:
        return Refusal.CURVE
    if orbit.is_closed:
        return Refusal.OVAL if orbit.is_oval else Refusal.CURVE
    return next((note for most, note in _BY_TURNS if onward - against < most), Refusal.CURVE)
