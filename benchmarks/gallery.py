"""How long a gallery of 500 games takes to open and browse, and the largest exports to make.

Run `python -m benchmarks.gallery`. Times are CPU time, and a screen's includes painting it at 1920×1080.
"""

import os
import random
import tempfile
import time
from pathlib import Path
from statistics import median

from circline.geometry.board import Board, Edit, Item
from circline.geometry.shapes import MAX_OBJECTS, Circle
from circline.room.model.players import Strength
from circline.runtime.simulation import simulate
from circline.steps import finished
from circline.ui.export.game_summary import DrawingSummary, GameSummary
from circline.ui.export.html import game_page
from circline.ui.export.postcard import postcard_gif
from circline.ui.kit.application import start_application
from circline.ui.kit.window import Window
from circline.ui.screens.gallery.gallery import Gallery
from circline.ui.screens.gallery.game import SavedGame
from tests.rigs.saved_games import keep, played


def report(what, action, runs=9):
    times = []
    for _ in range(runs):
        start = time.process_time()
        result = action()
        times.append(1000 * (time.process_time() - start))
    size = f", {len(result) / 1000:.0f} kB" if isinstance(result, bytes) else ""
    print(f"{what}: first {times[0]:.0f} ms, median {median(times):.0f} ms{size}")


def fullest_drawing():
    chance = random.Random(0)
    circles = (
        Circle((chance.randint(520, 3480), chance.randint(520, 2480)), chance.randint(50, 500))
        for _ in range(MAX_OBJECTS)
    )
    history = tuple(Edit(added=(Item(n, circle),)) for n, circle in enumerate(circles))
    return DrawingSummary("foam", history, Board.after(history))


def main(home):
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = start_application()
    crowded, long = simulate("pictomania", [Strength.KEEN] * 12, seed=1), played("kontour", 12)
    paths = [keep(home, (crowded, long)[number % 2], number) for number in range(500)]
    window = Window(home)
    window.resize(1920, 1080)
    window.show()
    application.processEvents()

    def painted(action):
        return lambda: (action(), application.processEvents())

    report("Open the gallery", painted(lambda: window.open(Gallery(window))))
    report("Turn a page", painted(lambda: window.current.pages.turn(1)))
    report("Open Pictomania for 12", painted(lambda: window.open(SavedGame(window, paths[0]))))
    report("Open 72 rounds of Kontour", painted(lambda: window.open(SavedGame(window, paths[1]))))
    report("Web page of Pictomania for 12", lambda: finished(game_page(GameSummary(crowded, 0))))
    report("GIF of 200 circles", lambda: finished(postcard_gif(fullest_drawing())), runs=3)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
