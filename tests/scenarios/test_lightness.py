"""The short cuts that keep a room quick and small must not show."""

import gc
import weakref

import numpy as np
from PySide6.QtCore import QPoint

from circline.games.pictomania.pieces import RacingView
from circline.geometry.shapes import Circle, Segment
from circline.ui.kit.box import Column
from circline.ui.kit.button import Button
from tests.rigs.gathering import wait_until
from tests.rigs.hands import HOUSE
from tests.rigs.pen import Pen, draw, tap, through


def test_a_tile_painted_in_pieces_comes_to_the_same_as_one_painted_afresh(gathering, qapp):
    def on_screen():
        qapp.processEvents()
        image = window.screen().grabWindow(window.winId()).toImage().copy(area)
        return np.array(image.constBits(), dtype=np.uint8).astype(int)

    gathering.open_room("Ann", "Bo", "Cy")
    gathering.start("pictomania")
    for hand in gathering.hands:
        tap(hand.page.ready)
    wait_until(lambda: all(isinstance(hand.page.view, RacingView) for hand in gathering.hands))
    easel, tile, window = gathering.host.page.easel, gathering.hands[2].page.tiles[0], gathering.hands[2].window
    area = tile.rect().translated(tile.mapTo(window, QPoint()))
    blank = on_screen()
    for shape in (*HOUSE, Circle((2000, 1200), 700), Segment((12, 12), (3988, 2988))):
        draw(easel.canvas, shape)
        wait_until(lambda: tile.board == easel.board)
        qapp.processEvents()
    for _ in range(2):
        easel.canvas.undo()
        wait_until(lambda: tile.board == easel.board)
        qapp.processEvents()
    pen = Pen(easel.canvas)
    pen.hold(through((500, 500), (1500, 900)))
    first = wait_until(lambda: tile.preview.shapes)
    pen.drag(*through((1500, 900), (600, 2500)))
    wait_until(lambda: tile.preview.shapes not in (first, ()))
    piecemeal = on_screen()
    tile.hide()
    tile.show()
    assert abs(piecemeal - blank).max() > 100
    assert abs(piecemeal - on_screen()).max() <= 8


def test_a_button_that_was_never_placed_does_not_keep_its_page_alive(qapp):
    class Page(Column):
        def __init__(self):
            super().__init__()
            self.spare = Button("Spare", lambda: self.refill())

    survivor = weakref.ref(Page())
    gc.collect()
    assert survivor() is None
