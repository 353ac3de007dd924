import ctypes.util
import os
import subprocess
import sys
import threading

import numpy as np
import pytest

from circline.storage.settings import SettingsFile
from circline.ui.system.sound import RATE, Cue, Sounds, samples, system_speaker

needs_alsa = pytest.mark.skipif(not ctypes.util.find_library("asound"), reason="needs ALSA, to stand in for a device")


class Ear:
    """A speaker that the test listens to at its own pace."""

    def __init__(self):
        self.stream, self.closed = None, False

    def start(self, stream):
        self.stream = stream

    def close(self):
        self.closed = True

    def hear(self, count):
        return np.frombuffer(self.stream.send(count), np.int16)

    def next_sound(self, qtbot, count):
        heard = []

        def hears_something():
            heard[:] = self.hear(count) if self.stream else ()
            return any(heard)

        qtbot.waitUntil(hears_something)
        return heard


@pytest.fixture
def settings(home):
    return SettingsFile(home)


@pytest.fixture
def ear():
    return Ear()


@pytest.fixture
def sounds(settings, ear):
    sounds = Sounds(settings, lambda: ear)
    yield sounds
    sounds.close()


def with_alsa(tmp_path, configuration, script):
    """Runs where the only audio device is the one that `configuration` describes."""
    (tmp_path / "alsa.conf").write_text(configuration)
    audio = {"CIRCLINE_SILENT": "", "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf"), "PULSE_SERVER": f"{tmp_path}/none"}
    start = (
        "import sys, threading; from circline.storage.folders import home; from circline.ui.system.sound import *\n"
        "from circline.storage.settings import SettingsFile\n"
    )
    command = [sys.executable, "-c", start + script]
    return subprocess.run(command, env=os.environ | audio, capture_output=True, text=True, timeout=60, check=False)


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_is_short_audible_and_free_of_clicks(cue):
    wave = samples(cue).astype(int)
    assert 0.05 < len(wave) / RATE < 2
    assert 3000 < abs(wave).max() < 20_000
    assert wave[0] == wave[-1] == 0
    assert abs(np.diff(wave)).max() < 4000


def test_right_rises_and_wrong_falls_in_tune():
    def first_and_last_pitch(cue):
        parts = samples(cue)[: RATE // 15], samples(cue)[RATE // 4 :]
        return [abs(np.fft.rfft(part, RATE)).argmax() for part in parts]

    assert first_and_last_pitch(Cue.RIGHT) == pytest.approx([523, 1047], abs=3)
    assert first_and_last_pitch(Cue.WRONG) == pytest.approx([311, 262], abs=3)


def test_cues_that_overlap_are_both_heard(qtbot, sounds, ear):
    sounds.play(Cue.WIN)
    assert ear.next_sound(qtbot, 500) == list(samples(Cue.WIN)[:500])
    sounds.play(Cue.TICK)
    rest = iter(samples(Cue.WIN)[500:])
    tick = list(samples(Cue.TICK)[:20])
    qtbot.waitUntil(lambda: [sample - next(rest) for sample in ear.hear(20)] == tick)


def test_the_device_is_let_go_after_the_cue_and_found_again_for_the_next(qtbot, sounds, ear):
    sounds.play(Cue.TICK)
    qtbot.waitUntil(lambda: ear.closed)
    ear.stream = None
    sounds.play(Cue.GUESSED)
    assert ear.next_sound(qtbot, 500) == list(samples(Cue.GUESSED)[:500])


def test_muted_opens_no_device(settings, sounds, ear):
    settings.change(muted=True)
    sounds.play(Cue.WIN)
    sounds.close()
    assert (ear.stream, ear.closed) == (None, False)


def test_muting_cuts_a_cue_short(qtbot, settings, sounds, ear):
    sounds.play(Cue.WIN)
    ear.next_sound(qtbot, 500)
    settings.change(muted=True)
    assert not ear.hear(500).any()


def test_a_device_that_is_slow_to_open_holds_nobody_up(qtbot, settings, ear):
    opened = threading.Event()
    sounds = Sounds(settings, lambda: opened.wait(60) and ear)
    sounds.play(Cue.RIGHT)
    assert ear.stream is None
    opened.set()
    ear.next_sound(qtbot, 500)
    sounds.close()
    assert ear.closed


def test_tests_have_no_speaker():
    assert system_speaker() is None


@needs_alsa
def test_without_a_device_there_is_silence_and_not_a_word(tmp_path):
    script = """
tried = threading.Event()
def find():
    try:
        return system_speaker()
    finally:
        tried.set()
sounds = Sounds(SettingsFile(home()), find)
assert not {"miniaudio", "numpy"} & set(sys.modules)
sounds.play(Cue.WIN)
assert tried.wait(30) and "miniaudio" in sys.modules
sounds.close()
"""
    done = with_alsa(tmp_path, "", script)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
