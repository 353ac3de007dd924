"""Make the README's pictures by playing a round in the real app, on loopback: `python -m docs.pictures.make`."""

import os
import random
import tempfile
import time
from functools import reduce
from pathlib import Path

from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage

from circline.bots.classifier import load_classifier
from circline.bots.pictograms import sketch
from circline.games.pictomania.values import Secret
from circline.games.registry import GAMES
from circline.geometry.board import ANYTHING
from circline.geometry.shapes import Circle
from circline.room.host.lobby_commands import with_computer
from circline.room.model.room_state import Strength
from circline.runtime.run_options import RunOptions
from circline.ui.app.launch import App
from tests.rigs.pen import Pen, around, tap, through
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import WindowPlayer

FOLDER = Path(__file__).parent
FRAME_MS = 100
SPEED_UP = 1.6


def main():
    os.environ |= {"QT_QPA_PLATFORM": os.environ.get("QT_QPA_PLATFORM", "offscreen"), "CIRCLINE_SILENT": "1"}
    with tempfile.TemporaryDirectory() as home:
        app = App(RunOptions(Path(home), local=True, pace=0.5))
        app.window.settings.change(explained_games=tuple(GAMES))
        app.window.resize(1440, 810)
        app.window.show()
        app.home.name.setText("You")
        app.home.rooms.host(with_five_computers, port=0)
        frames = film(app.window)
        app.window.close_now()
    save_animation(frames)


def with_five_computers(room_state):
    return replace(reduce(with_computer, [Strength.KEEN] * 5, room_state), starts_with=6)


def film(window):
    hand, frames, camera = WindowPlayer(window), [], QTimer(interval=FRAME_MS)
    camera.timeout.connect(lambda: frames.append(window.grab().toImage()))
    wait_until(lambda: hand.is_on("reading"))
    tap(hand.page.ready)
    wait_until(lambda: hand.is_on("race"))
    page = hand.page
    camera.start()
    for shape in sketch(page.secret.part.word, random.Random(), ANYTHING):
        trace(page.my_board.canvas, shape)
    linger(4)
    for seat in list(page.tiles)[:2]:
        guess(page, seat)
    camera.stop()
    window.grab().save(str(FOLDER / "race.png"))
    for seat in list(page.tiles)[2:]:
        guess(page, seat)
    wait_until(lambda: hand.is_on("reveal") or hand.move(), 120)
    camera.start()
    wait_until(lambda: hand.page.value.body.main[0].drawer.id != hand.room.me)
    camera.stop()
    return frames[:-1]


def trace(canvas, shape):
    points = around(shape.center, shape.radius) if isinstance(shape, Circle) else through(shape.a, shape.b)
    pen = Pen(canvas)
    pen.press(points[0])
    for start in range(0, len(points), 6):
        pen.drag(*points[start : start + 6])
        linger(0.06)
    pen.release(points[-1])


def guess(page, seat):
    if not page.may_draw:
        return
    tap(page.tiles[seat])
    linger(1.1)
    spent = {page.view.secret.number, *(placed.number for placed in page.view.mine)}
    places = {
        Secret(*place).word(page.view.cards).text: place
        for place in page.body.cards.buttons
        if place.number not in spent
    }
    tap(page.body.cards.buttons[places[load_classifier().rank(page.tiles[seat].board.shapes, places)[0]]])
    linger(0.9)


def linger(seconds):
    end = time.monotonic() + seconds
    wait_until(lambda: time.monotonic() > end)


def save_animation(frames):
    pictures = [as_pillow(frame).resize((880, 495), Image.Resampling.LANCZOS) for frame in frames]
    samples = Image.new("RGB", (880, 2 * 495))
    samples.paste(pictures[len(pictures) // 2])
    samples.paste(pictures[-1], (0, 495))
    # One palette for all frames lets the file store only what changes.
    palette = samples.quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    durations = [round(FRAME_MS / SPEED_UP, -1)] * len(rest) + [2000]
    first.save(FOLDER / "round.gif", save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def as_pillow(image):
    pixels = image.convertToFormat(QImage.Format.Format_RGBX8888)
    return Image.frombytes("RGBX", pixels.size().toTuple(), bytes(pixels.constBits())).convert("RGB")


if __name__ == "__main__":
    main()
