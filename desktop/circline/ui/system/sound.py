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
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Protocol

from circline.present.parts.page import Cue
from circline.present.style.sounds import FULL_SCALE, RATE, samples
from circline.storage.settings import SettingsFile

if TYPE_CHECKING:
    from circline.present.style.sounds import Samples

log = logging.getLogger(__name__)

_LINGER = 1.1
"""Seconds. Enough for the device to drain, and for a countdown's ticks to share one opening of it."""


class Speaker(Protocol):
    def start(self, stream: Generator[bytes, int, None], /) -> None:
        """From a thread of its own, the speaker sends `stream` the number of samples that it wants next."""

    def close(self) -> None: ...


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
            wanted = yield mixed.clip(-FULL_SCALE, FULL_SCALE).astype(np.int16).tobytes()


@cache
def _hush_alsa() -> object:
    """Without a sound card, ALSA prints dozens of lines. The cache keeps the handler alive for as long as it may."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler
