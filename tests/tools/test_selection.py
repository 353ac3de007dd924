"""Selecting with Move, and changing the selection."""

from itertools import pairwise

import pytest

from circline.geometry.board import Allowance
from circline.geometry.shapes import Circle, Segment, bounds_of_all
from circline.geometry.snapping.fitting import chains_in
from circline.tools.gesture import Tool
from circline.tools.gesture_result import Remark
from tests.rigs.editor_driver import EditorDriver
from tests.rigs.pen import around, through


def sides(*corners):
    return tuple(Segment(a, b) for a, b in pairwise(corners))


CORNERS = (1000, 1000), (1000, 1600), (1800, 1600), (1000, 1000)
SAIL, EYE = sides(*CORNERS), Circle((1200, 1400), 12)
WHEEL = Circle((3000, 2300), 400)


@pytest.fixture
def hand():
    hand = EditorDriver(Tool.MOVE, WHEEL, *SAIL, EYE)
    hand.stroke(*through((900, 900), (1900, 1700)))
    return hand


def selected(hand):
    return tuple(item.shape for item in hand.editor.selection.items)


@pytest.mark.parametrize(
    "path",
    [through((1900, 900), (900, 1700)), around((1350, 1350), 650, degrees=300), around((1350, 1350), 650, degrees=700)],
    ids=["box", "open loop", "twice round"],
)
def test_a_box_or_a_loop_selects_what_is_inside(path):
    hand = EditorDriver(Tool.MOVE, WHEEL, *SAIL, EYE, Segment((1500, 1200), (3500, 300)))
    assert not hand.stroke(*path).edit
    assert selected(hand) == (*SAIL, EYE)


def test_a_tap_selects_a_stroke_and_a_tap_on_paper_lets_go(hand):
    hand.stroke((3400, 2300))
    assert selected(hand) == (WHEEL,)
    hand.stroke((1000, 1300))
    assert selected(hand) == SAIL
    hand.stroke((3000, 300))
    assert hand.editor.selection is None


def drag(hand, start, dx, dy):
    return hand.stroke(start, (start[0] + dx, start[1] + dy))


CHANGES = {
    "move": (
        lambda hand: drag(hand, (1600, 1100), 300, -500),
        (*sides((1300, 500), (1300, 1100), (2100, 1100), (1300, 500)), Circle((1500, 900), 12)),
    ),
    "scale": (
        lambda hand: drag(hand, hand.editor.draft.handles[2], -400, -300),
        (*sides((1000, 1000), (1000, 1300), (1400, 1300), (1000, 1000)), Circle((1100, 1200), 12)),
    ),
    "turn": (
        lambda hand: hand.stroke(hand.editor.draft.turner, (2000, 1310)),
        (*sides((1700, 900), (1100, 900), (1100, 1700), (1700, 900)), Circle((1300, 1100), 12)),
    ),
    "mirror": (
        lambda hand: hand.editor.mirror_selection(),
        (*sides((1800, 1000), (1800, 1600), (1000, 1600), (1800, 1000)), Circle((1600, 1400), 12)),
    ),
    "delete": (lambda hand: hand.editor.delete_selection(), ()),
}


@pytest.mark.parametrize("change", CHANGES)
def test_each_change_is_one_undo_and_keeps_the_selection(hand, change):
    make, result = CHANGES[change]
    before = hand.shapes
    make(hand)
    assert hand.shapes == (WHEEL, *result)
    assert selected(hand) == result if result else hand.editor.selection is None
    hand.editor.undo()
    assert hand.shapes == before


def test_a_duplicate_is_whole_selected_and_a_stroke_of_its_own():
    hand = EditorDriver(Tool.MOVE, *SAIL)
    hand.stroke((1000, 1300))
    assert hand.editor.duplicate_selection().cost == 3
    copy = selected(hand)
    hand.stroke((3000, 300))
    hand.stroke((1000, 1300))
    assert (selected(hand), hand.shapes) == (SAIL, (*SAIL, *copy))


def test_a_duplicate_in_a_corner_goes_inward_and_must_be_affordable():
    hand = EditorDriver(Tool.MOVE, *sides((3988, 2000), (3988, 2988), (3000, 2988)), allowance=Allowance(5))
    hand.stroke((3988, 2300))
    assert hand.editor.duplicate_selection().cost == 2
    assert hand.editor.duplicate_selection().refusal == Remark.TOO_COSTLY


def test_a_curve_that_is_shrunk_loses_sides_but_stays_in_one_piece():
    hand = EditorDriver(Tool.PEN)
    hand.stroke(*around((2000, 1500), 600, degrees=270))
    hand.editor.tool = Tool.MOVE
    hand.stroke((1000, 500), (3000, 2500))
    drag(hand, hand.editor.draft.handles[2], -1090, -1090)
    left, _, right, _ = bounds_of_all(hand.shapes)
    assert right - left < 150
    assert len(list(chains_in(hand.shapes))) == 1


def test_dragging_one_side_moves_its_stroke_and_not_what_was_drawn_apart():
    hand = EditorDriver(Tool.PEN)
    hand.stroke(*through(*CORNERS))
    hand.stroke(*through(CORNERS[0], (400, 1000)))
    mast = hand.shapes[-1]
    hand.editor.tool = Tool.MOVE
    drag(hand, (1400, 1600), 0, 500)
    drag(hand, (1400, 2100), 0, 500)
    hand.editor.undo()
    drag(hand, (1400, 2100), 1000, 0)
    assert hand.shapes == (mast, *sides(*((x + 1000, y + 500) for x, y in CORNERS)))
