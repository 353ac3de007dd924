from circline.geometry.board import Board, Edit, Item
from circline.geometry.shapes import Circle, Segment
from circline.ui.paint.replay import ink_at

LINE, RING = Segment((100, 100), (900, 100)), Circle((2000, 1500), 300)
HISTORY = (Edit(added=(Item(0, LINE),)), Edit(added=(Item(1, RING),)), Edit(removed=(0,)), Edit(added=(Item(2, LINE),)))


def test_a_replay_runs_from_nothing_to_the_finished_board():
    assert ink_at(HISTORY, 0) == []
    assert ink_at(HISTORY, 1) == list(Board.after(HISTORY).shapes)
    assert ink_at((), 0.5) == []


def test_strokes_grow_in_order_and_erasures_are_shown():
    assert ink_at(HISTORY, 0.125) == [Segment((100, 100), (500, 100))]
    line, *half_ring = ink_at(HISTORY, 0.375)
    assert (line, half_ring[0].a, half_ring[-1].b) == (LINE, (2000, 1200), (2000, 1800))
    assert ink_at(HISTORY, 0.75) == [RING]
