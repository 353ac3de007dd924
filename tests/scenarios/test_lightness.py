"""The short cuts that keep a room quick and small must not show."""

import gc
import weakref

import numpy as np
from PySide6.QtCore import QPoint

from circline.games.pictomania.values import RacingView
from circline.geometry.shapes import Circle, Segment
from circline.ui.kit.box import Column
from circline.ui.kit.button import Button
from tests.rigs.pen import Pen, draw, tap, through
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import HOUSE


def test_a_tile_painted_in_pieces_comes_to_the_same_as_one_painted_afresh(window_group, qapp):
    def on_screen():
        qapp.processEvents()
        image = window.screen().grabWindow(window.winId()).toImage().copy(area)
        return np.array(image.constBits(), dtype=np.uint8).astype(int)

    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("pictomania")
    for hand in window_group.hands:
        tap(hand.page.ready)
    wait_until(lambda: all(isinstance(hand.page.view, RacingView) for hand in window_group.hands))
    drawing_area, tile, window = (
        window_group.host.page.my_board,
        window_group.hands[2].page.tiles[0],
        window_group.hands[2].window,
    )
    area = tile.rect().translated(tile.mapTo(window, QPoint()))
    blank = on_screen()
    for shape in (*HOUSE, Circle((2000, 1200), 700), Segment((12, 12), (3988, 2988))):
        draw(drawing_area.canvas, shape)
        wait_until(lambda: tile.board == drawing_area.board)
        qapp.processEvents()
    for _ in range(2):
        drawing_area.canvas.undo()
        wait_until(lambda: tile.board == drawing_area.board)
        qapp.processEvents()
    pen = Pen(drawing_area.canvas)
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
