import math
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from circline.geometry.board import Allowance, Board, Edit, Item
from circline.geometry.merging import duplicates, merged
from circline.geometry.shapes import Circle, Flaw, IllegalDrawingError, Segment, flaw_of


def chain(*corners):
    return [Segment(a, b) for a, b in pairwise(corners)]


def level(left, right, y=1000):
    return Segment((left, y), (right, y))


def upright(x):
    return Segment((x, 500), (x, 2000))


HALF_CIRCLE = [
    (round(2000 + 900 * math.cos(n * math.pi / 12)), round(500 + 900 * math.sin(n * math.pi / 12))) for n in range(13)
]

COUNTS = {
    "X": ([Segment((100, 100), (900, 900)), Segment((900, 100), (100, 900))], 2),
    "T": ([level(100, 900, y=500), upright(500)], 2),
    "triangle": (chain((100, 100), (900, 100), (500, 800), (100, 100)), 3),
    "#": ([level(100, 2000), level(100, 2000, y=1500), upright(700), upright(1400)], 4),
    "collinear, touching": ([level(100, 500), level(500, 900)], 1),
    "collinear, overlapping": ([level(100, 600), level(400, 900)], 1),
    "slanted, partly retraced": ([Segment((100, 100), (1100, 433)), Segment((350, 183), (800, 333))], 1),
    "half circle of 12 segments": (chain(*HALF_CIRCLE), 12),
    "a gap of 12": ([level(100, 500), level(512, 900)], 1),
    "a gap of 13": ([level(100, 500), level(513, 900)], 2),
    "parallels 12 apart": ([level(100, 900), level(300, 700, y=1012)], 1),
    "parallels 13 apart": ([level(100, 900), level(300, 700, y=1013)], 2),
    "a bend of 2.9°": (chain((100, 100), (300, 100), (500, 110)), 1),
    "a bend of 3.1°": (chain((100, 100), (300, 100), (500, 111)), 2),
    "a slight bend between long lines": (chain((100, 100), (2000, 100), (3900, 160)), 2),
    "bridged dashes": ([level(100, 400), level(700, 1000), level(400, 700)], 1),
    "concentric circles": ([Circle((900, 900), 300), Circle((900, 900), 313)], 2),
    "a duplicate circle": ([Circle((900, 900), 300), Circle((903, 904), 307)], 1),
    "a dot": ([Circle((24, 24), 12)], 1),
}


@pytest.mark.parametrize("name", COUNTS)
def test_the_count(name):
    shapes, count = COUNTS[name]
    assert Board.of(shapes).count == count


def test_the_longest_span_replaces_merged_lines_and_the_older_circle_stays():
    board = Board.of([level(100, 600), Circle((900, 900), 300), level(900, 400), Circle((903, 904), 307)])
    assert set(board.shapes) == {level(100, 900), Circle((900, 900), 300)}


def test_a_stroke_merges_with_its_oldest_partner_first():
    upper, lower, between = level(100, 900), level(100, 900, y=1020), level(50, 500, y=1008)
    assert lower in Board.of([upper, lower, between]).shapes
    assert lower not in Board.of([lower, upper, between]).shapes


@pytest.mark.parametrize(
    ("edit", "flaw"),
    [
        (Edit(added=(Item(1, level(11, 500)),)), Flaw.OFF_BOARD),
        (Edit(added=(Item(1, Circle((3700, 1000), 289)),)), Flaw.OFF_BOARD),
        (Edit(added=(Item(1, level(100, 147)),)), Flaw.TOO_SHORT),
        (Edit(added=(Item(1, Circle((500, 500), 11)),)), Flaw.TOO_SMALL),
        (Edit(added=(Item(1, Circle((500, 500), 50)),)), Flaw.NO_CIRCLES),
        (Edit(added=(Item(1, upright(100)), Item(2, upright(200)))), Flaw.FULL),
        (Edit(added=(Item(0, upright(100)),)), Flaw.OUT_OF_STEP),
        (Edit(removed=(7,)), Flaw.OUT_OF_STEP),
        (Edit(removed=(0, 0)), Flaw.OUT_OF_STEP),
    ],
)
def test_an_illegal_edit_is_refused(edit, flaw):
    with pytest.raises(IllegalDrawingError) as refusal:
        Board.of([level(100, 900)]).settle(edit, Allowance(2, circles=False))
    assert refusal.value.flaw is flaw


# Crowded into a narrow band, so that most strokes have something to merge with.
ends = st.tuples(st.integers(2, 24).map(lambda n: 50 * n), st.integers(1000, 1030))
shapes = st.builds(Segment, ends, ends) | st.builds(Circle, st.just((500, 500)), st.integers(12, 80))
strokes = st.lists(shapes.filter(lambda shape: not flaw_of(shape)), max_size=3)
sessions = st.lists(st.tuples(strokes, st.sets(st.integers(0, 12), max_size=2)), max_size=12)


def steps_of(session):
    board = Board()
    for drawn, erased in session:
        edit = board.draw(drawn, removing=[item.id for n, item in enumerate(board.items) if n in erased])
        yield board, edit
        board = board.apply(edit)


@given(sessions)
def test_on_a_settled_board_all_is_legal_and_nothing_merges(session):
    board = Board.after(edit for _, edit in steps_of(session))
    assert not any(map(flaw_of, board.shapes))
    for first, second in combinations(board.shapes, 2):
        if type(first) is type(second):
            assert not (merged if isinstance(first, Segment) else duplicates)(first, second)
    assert Board.of(board.shapes).shapes == board.shapes


@given(sessions)
def test_a_host_that_settles_an_edit_again_gets_the_same_board(session):
    for board, edit in steps_of(session):
        assert board.apply(board.settle(edit)) == board.apply(edit)


@given(sessions)
def test_undo_restores_the_board_merges_and_ages_included(session):
    for board, edit in steps_of(session):
        after = board.apply(edit)
        assert after.apply(after.settle(board.reverse(edit))) == board


@given(sessions)
def test_retracing_an_object_changes_nothing(session):
    board = Board.after(edit for _, edit in steps_of(session))
    assert not any(board.draw([shape]) for shape in board.shapes)
