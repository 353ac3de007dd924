"""The cues' sounds, which are synthesised from a score."""

from functools import cache
from typing import TYPE_CHECKING

from circline.present.parts.page import Cue
from circline_resources import RESOURCES

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Samples = NDArray[np.int16]

RATE = 44_100
FULL_SCALE = 32_767
_VOLUME = 0.3
# The overtones of a tuned wooden bar: the multiple of its pitch, how loud, and how much sooner each dies away.
_PARTIALS = ((1, 1.0, 1), (2, 0.12, 2), (4, 0.16, 4))
_ATTACK = 0.004
_SEMITONES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")


@cache
def samples(cue: Cue) -> "Samples":
    """One channel at `RATE`, synthesised from the score."""
    import numpy as np

    score = (RESOURCES / "sounds" / "score.txt").read_text("utf-8").splitlines()
    notes = next(line for line in score if line.startswith(f"{cue}:")).partition(":")[2]
    wave = np.zeros(0)
    for pitch, start, length, loudness in map(str.split, notes.split("|")):
        hertz = 440 * 2 ** (int(pitch[-1]) - 4 + (_SEMITONES.index(pitch[:-1]) - 9) / 12)
        t = np.arange(RATE * int(length) // 1000) / RATE
        fading = 1 - t / t[-1]
        tone = sum(level * fading ** (3 * haste) * np.sin(2 * np.pi * hertz * n * t) for n, level, haste in _PARTIALS)
        first = RATE * int(start) // 1000
        wave = np.pad(wave, (0, max(first + len(t) - len(wave), 0)))
        wave[first : first + len(t)] += float(loudness) * np.minimum(t / _ATTACK, 1) * tone
    return (wave * _VOLUME * FULL_SCALE).astype(np.int16)
