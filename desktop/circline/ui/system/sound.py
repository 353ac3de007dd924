"""Short cues, played from a thread of their own. The audio device is open only while there is something to hear."""

import ctypes
import logging
import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cache
from importlib.resources import files
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Protocol

from circline.present.parts.page import Cue
from circline.storage.settings import SettingsFile

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Samples = NDArray[np.int16]

log = logging.getLogger(__name__)

RATE = 44_100
_FULL_SCALE = 32_767
_VOLUME = 0.3
# The overtones of a tuned wooden bar: the multiple of its pitch, how loud, and how much sooner each dies away.
_PARTIALS = ((1, 1.0, 1), (2, 0.12, 2), (4, 0.16, 4))
_ATTACK = 0.004
_SEMITONES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_LINGER = 1.1
"""Seconds. Enough for the device to drain, and for a countdown's ticks to share one opening of it."""


class Speaker(Protocol):
    def start(self, stream: Generator[bytes, int, None], /) -> None:
        """From a thread of its own, the speaker sends `stream` the number of samples that it wants next."""

    def close(self) -> None: ...


@cache
def samples(cue: Cue) -> "Samples":
    """One channel at `RATE`, synthesised from the score."""
    import numpy as np

    score = (files("circline_resources") / "sounds" / "score.txt").read_text("utf-8").splitlines()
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
    return (wave * _VOLUME * _FULL_SCALE).astype(np.int16)


def system_speaker() -> Speaker | None:
    """Looked for afresh each time, since headphones come and go."""
    if os.environ.get("CIRCLINE_SILENT"):
        return None
    import miniaudio

    if sys.platform == "linux":
        _hush_alsa()
    # Left to itself, miniaudio would go on to JACK, which complains aloud, and then to a device that plays to nobody.
    backends = [miniaudio.Backend[name] for name in ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA")]
    speaker: Speaker = miniaudio.PlaybackDevice(
        nchannels=1, sample_rate=RATE, buffersize_msec=40, backends=backends, app_name="Circline"
    )
    return speaker


class Sounds:
    def __init__(self, settings: SettingsFile, find_speaker: Callable[[], Speaker | None] = system_speaker) -> None:
        self._settings, self._find_speaker = settings, find_speaker
        self._cues: SimpleQueue[Cue | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
        self._closed = False

    def play(self, cue: Cue) -> None:
        if self._closed or self._settings.current.muted:
            return
        self._cues.put(cue)
        if self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        self._closed = True
        self._cues.put(None)
        if self._thread.is_alive():
            # A driver that hangs must not keep the window from closing.
            self._thread.join(timeout=1)

    def _serve(self) -> None:
        while not self._closed and (cue := self._cues.get()):
            try:
                if speaker := self._find_speaker():
                    self._play_until_quiet(speaker, cue)
            except Exception as error:  # Whatever is wrong with the audio, the game goes on without it.
                log.debug("No sound: %r", error)

    def _play_until_quiet(self, speaker: Speaker, cue: Cue | None) -> None:
        struck: deque[Cue] = deque()
        stream = self._mix(struck)
        next(stream)
        try:
            speaker.start(stream)
            longest = 0
            with suppress(Empty):
                while cue:
                    longest = max(longest, len(samples(cue)))
                    struck.append(cue)
                    cue = self._cues.get(timeout=longest / RATE + _LINGER)
        finally:
            speaker.close()

    def _mix(self, struck: deque[Cue]) -> Generator[bytes, int, None]:
        import numpy as np

        ringing: list[Samples] = []
        wanted = yield b""
        while True:
            # The same cue twice at one instant would only be twice as loud.
            ringing += map(samples, {struck.popleft() for _ in range(len(struck))})
            if self._settings.current.muted:
                ringing.clear()
            mixed = np.zeros(wanted, np.int32)
            for voice in ringing:
                mixed[: len(voice)] += voice[:wanted]
            ringing = [voice[wanted:] for voice in ringing if len(voice) > wanted]
            wanted = yield mixed.clip(-_FULL_SCALE, _FULL_SCALE).astype(np.int16).tobytes()


@cache
def _hush_alsa() -> object:
    """Without a sound card, ALSA prints dozens of lines. The cache keeps the handler alive for as long as it may."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
