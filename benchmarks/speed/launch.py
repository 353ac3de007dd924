"""From starting the process until the window's pixels are on the screen."""

import mmap
import os
import struct
import sys
import time
from contextlib import contextmanager
from functools import partial
from statistics import median

from benchmarks.speed.report import beside
from benchmarks.speed.sandbox import SCREEN, circline, display, running, wait_until
from circline.storage.folders import home
from circline.storage.settings import SettingsFile

_TURNS = 25
_LANGUAGES = {"en": "English", "de": "German", "ja": "Japanese"}
_EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget()
window.resize(1280, 720)
window.show()
application.exec()
"""


def measure(folder):
    starts = [empty_window, *(partial(home_screen, folder, language) for language in _LANGUAGES)]
    with _watched_screen(folder) as pixel:
        turns = [[_launch(start, pixel) for start in starts] for _ in range(1 + _TURNS)]
    # The first launch of each fills the disk's cache and Python's.
    empty, *launches = map(median, zip(*turns[1:], strict=True))
    return [
        beside(f"Launch to the home screen, in {language}", launch, empty, "ms", 1.6)
        for language, launch in zip(_LANGUAGES.values(), launches, strict=True)
    ]


def home_screen(folder, language="en"):
    """Of a player who has been here before. The app has to find its data folder, as it does on their laptop."""
    os.environ |= {"CIRCLINE_HOME": "", "XDG_DATA_HOME": str(folder / language)}
    SettingsFile(home()).change(name="Ann", language=language, intro_seen=True)
    return circline()


def empty_window():
    return running(sys.executable, "-c", _EMPTY_WINDOW)


def _launch(start, pixel):
    wait_until(lambda: not pixel())
    process, began = start(), time.monotonic()
    with process:
        wait_until(pixel)
        return 1000 * (time.monotonic() - began)


@contextmanager
def _watched_screen(folder):
    """Yields a function that reads the middle pixel, which is black until a window has painted it.

    Xvfb is slower with its pixels in a file, so the other benchmarks do without.
    """
    with display("-fbdir", folder), (folder / "Xvfb_screen0").open("rb") as file:
        dump, (width, height) = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ), SCREEN
        middle = len(dump) - 4 * (width * height // 2 - width // 2)
        yield lambda: struct.unpack_from("<I", dump, middle)[0] & 0xFFFFFF
