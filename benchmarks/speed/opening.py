"""Opening a saved game whose every board has 1,500 edits, beside the same game as it was really played."""

import shutil
import time
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt, QTimer

from benchmarks.speed.hosting import run_for, run_until
from benchmarks.speed.report import beside, noted
from benchmarks.speed.sandbox import SCREEN
from circline.ui.kit.application import start_application
from circline.ui.kit.window import Screen, Window
from circline.ui.screens.gallery.game import SavedGame
from tests.rigs.saved_games import keep, lengthen, played

_EDITS = 1500
_TURNS = 9
_OF_RELEASE_1_0 = Path(__file__).parents[2] / "tests" / "fixtures" / "format-1-pictomania.circline-game"


class _Opened(NamedTuple):
    first_picture: float
    whole_game: float
    longest_pause: float


class _WatchedWindow(Window):
    """Notes when each picture has gone to the X server."""

    def __init__(self, home):
        self.pictures = []
        super().__init__(home)

    def event(self, event):
        handled = super().event(event)
        if event.type() is QEvent.Type.UpdateRequest:
            self.pictures.append((time.monotonic(), hasattr(self.current, "pages")))
        return handled


def measure(folder):
    start_application()
    window = _WatchedWindow(folder)
    window.setGeometry(0, 0, *SCREEN)
    window.open(Screen(window))
    window.show()
    rows = []
    for game, small in {"12 players": keep(folder, played("pictomania", 12)), "from 1.0": _OF_RELEASE_1_0}.items():
        large = lengthen(shutil.copy(small, folder / "large.circline-game"), _EDITS)
        turns = [(_open(window, small), _open(window, large)) for _ in range(_TURNS)]
        usual, long = (_Opened(*map(median, zip(*each, strict=True))) for each in zip(*turns, strict=True))
        what = f"A saved game of {_EDITS:,} edits a board, {game}"
        rows += [
            beside(f"{what}: first picture, beside a small game’s", long.first_picture, usual.first_picture, "ms", 2),
            noted(f"{what}: until its standings and awards show", long.whole_game),
            noted(f"{what}: the window’s longest pause meanwhile", long.longest_pause),
        ]
    return rows


def _open(window, path):
    run_for(0.1)
    window.pictures.clear()
    beats, heart = [began := time.monotonic()], QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.monotonic()))
    heart.start()
    window.open(SavedGame(window, path))
    ended = run_until(lambda: next((at for at, is_whole in window.pictures if is_whole), None))
    pause = max(later - sooner for sooner, later in pairwise([*(each for each in beats if each < ended), ended]))
    first = window.pictures[0][0]
    window.back()
    return _Opened(1000 * (first - began), 1000 * (ended - began), 1000 * pause)
