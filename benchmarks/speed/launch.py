"""From starting the process until the window's pixels are on the screen, and what it then holds in memory."""

import mmap
import struct
import sys
import time
from statistics import median

import psutil

from benchmarks.speed.lab import SCREEN, circline, running, wait_until
from benchmarks.speed.table import beside

_TURNS = 9
_SETTLING_SECONDS = 2
_EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget()
window.resize({}, {})
window.show()
application.exec()
"""


def measure(folder):
    pixel = _pixel_reader(folder)
    # The first launch of each fills the disk's cache and Python's.
    turns = [[_launch(start, pixel) for start in (_home_screen, _empty_window)] for _ in range(1 + _TURNS)][1:]
    return [beside("Launch to the home screen", *map(median, zip(*turns, strict=True)), "ms", 2)]


def megabytes_at_rest(folder):
    """Of the home screen, and of an empty window."""
    pixel = _pixel_reader(folder)
    for start in (_home_screen, _empty_window):
        wait_until(lambda: not pixel())
        with start() as process:
            wait_until(pixel)
            time.sleep(_SETTLING_SECONDS)
            yield psutil.Process(process.pid).memory_info().rss / 1e6


def _home_screen():
    return circline("--no-intro")


def _empty_window():
    return running(sys.executable, "-c", _EMPTY_WINDOW.format(1280, 720))


def _launch(start, pixel):
    wait_until(lambda: not pixel())
    began = time.monotonic()
    with start():
        wait_until(pixel)
        return 1000 * (time.monotonic() - began)


def _pixel_reader(folder):
    """The colour at the middle of Xvfb's screen, which is black until a window has painted it."""
    with (folder / "Xvfb_screen0").open("rb") as file:
        dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    width, height = SCREEN
    middle = len(dump) - 4 * (width * height // 2 - width // 2)
    return lambda: struct.unpack_from("<I", dump, middle)[0] & 0xFFFFFF
