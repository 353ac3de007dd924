"""From starting the process until the window's pixels are on the screen."""

import mmap
import struct
import sys
import time
from contextlib import contextmanager
from statistics import median

from benchmarks.speed.report import beside
from benchmarks.speed.sandbox import SCREEN, circline, display, running, wait_until

_TURNS = 9
_EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget()
window.resize(1280, 720)
window.show()
application.exec()
"""


def measure(folder):
    with _watched_screen(folder) as pixel:
        turns = [[_launch(start, pixel) for start in (home_screen, empty_window)] for _ in range(1 + _TURNS)]
    # The first launch of each fills the disk's cache and Python's.
    return [beside("Launch to the home screen", *map(median, zip(*turns[1:], strict=True)), "ms", 2)]


def home_screen():
    return circline("--no-intro")


def empty_window():
    return running(sys.executable, "-c", _EMPTY_WINDOW)


def _launch(start, pixel):
    wait_until(lambda: not pixel())
    began = time.monotonic()
    with start():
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
