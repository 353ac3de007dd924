"""How long the window is busy while the largest deck is imported and edited.

Run `python -m benchmarks.deck_editor`. An edit is timed in the main thread's CPU time, with its repaint. A stall is
timed by the clock, since it comes from waiting for the reading thread.
"""

import os
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from circline.ui.kit.application import start_application
from circline.ui.kit.window import Screen, Window
from circline.ui.screens.decks import Decks
from circline.words.reading.report import MAX_WORDS
from tests.rigs.pen import tap
from tests.rigs.window_player import button, type_into
from tests.rigs.word_lists import xlsx

_RUNS = 9


def largest_lists(folder):
    words = [f"{number * 7919:x} thing" for number in range(MAX_WORDS)]
    (folder / "list.txt").write_text("\n".join(words))
    (folder / "table.xlsx").write_bytes(xlsx(Words=[("word", "also", "level"), *((w, w[::-1], 2) for w in words)]))
    return folder / "list.txt", folder / "table.xlsx"


def milliseconds(window, action):
    start = time.thread_time()
    action()
    QApplication.processEvents()
    window.repaint()
    return 1000 * (time.thread_time() - start)


def time_an_import(window, path):
    ticks, loop, timer = [time.perf_counter()], QEventLoop(), QTimer(interval=5)
    timer.timeout.connect(lambda: (ticks.append(time.perf_counter()), window.sheet or loop.quit()))
    timer.timeout.connect(lambda: busy.append(time.thread_time()))
    busy = [time.thread_time()]
    window.current.import_file(path)
    timer.start()
    loop.exec()
    timer.stop()
    stall, work = (1000 * max(later - earlier for earlier, later in pairwise(each)) for each in (ticks, busy))
    print(f"{path.name}: {ticks[-1] - ticks[0]:.1f} s; longest stall {stall:.0f} ms, longest own work {work:.0f} ms")


def time_editing(window):
    def press(name):
        tap(button(window, name))

    print(f"opening the editor: {milliseconds(window, partial(press, 'Edit')):.0f} ms")
    entries = window.current.entries
    grid = entries.grid
    actions = {
        "adding a word": lambda run: type_into(entries.word_form.word, f"new word {run}"),
        "a letter of a search": lambda run: entries.search.setText("ab"[: run % 3]),
        "scrolling a page": lambda run: grid.scroll_to(35 * run),
        "tapping a word": lambda _: tap(grid.viewport()),
        "undoing": lambda _: press("Undo"),
    }
    # The deck is full, so some words make room.
    for _ in range(_RUNS):
        tap(grid.viewport())
        press("Remove")
    for name, action in actions.items():
        entries.search.clear()
        times = [milliseconds(window, partial(action, run)) for run in range(_RUNS)]
        print(f"{name}: median {median(times):.0f} ms, longest {max(times):.0f} ms")
    print(f"leaving: {milliseconds(window, partial(press, 'Back')):.0f} ms")


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    start_application()
    with tempfile.TemporaryDirectory() as folder:
        window = Window(Path(folder))
        window.resize(1280, 640)
        window.show()
        window.open(Screen(window))
        window.open(Decks(window))
        for path in largest_lists(Path(folder)):
            time_an_import(window, path)
        time_editing(window)
        window.close_now()


if __name__ == "__main__":
    main()
