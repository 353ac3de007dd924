"""Each tool, as gestures. A screen pixel is 4 board units."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from circline.geometry.board import Allowance, Board, Curves
from circline.geometry.shapes import Circle, Flaw, Segment
from circline.tools.events import Device, PenEventKind
from circline.tools.gesture import Tool
from circline.tools.gesture_result import Advice, Remark
from tests.rigs.editor_driver import EditorDriver
from tests.rigs.pen import around, through

GROUND = Segment((500, 2000), (2500, 2000))
POST = Segment((500, 2000), (500, 1000))
WHEEL = Circle((3000, 1000), 400)


def test_a_triangle_in_one_stroke_is_three_lines_and_one_undo():
    hand = EditorDriver(Tool.PEN, WHEEL)
    assert hand.stroke(*through((500, 500), (1500, 600), (900, 1500), (510, 515))).cost == 3
    assert len({end for side in hand.shapes[1:] for end in (side.a, side.b)}) == 3
    hand.editor.undo()
    assert hand.shapes == (WHEEL,)


def test_the_pens_ends_snap_and_its_tap_is_a_dot():
    hand = EditorDriver(Tool.PEN, GROUND, WHEEL)
    hand.stroke(*through((2480, 1980), (3015, 1020)))
    hand.stroke((2985, 990))
    assert hand.shapes[2:] == (Segment(GROUND.b, WHEEL.center), Circle(WHEEL.center, 12))


def test_the_third_refusal_in_a_row_suggests_the_other_tools():
    hand, arc = EditorDriver(Tool.PEN, curves=Curves.REFUSED), around((2000, 1500), 600, degrees=180)
    assert [hand.stroke(*arc).advice for _ in range(3)] == [None, None, Advice.LINE_OR_CIRCLE_TOOL]
    hand.stroke((500, 500))
    assert hand.stroke(*arc).advice is None


def test_reach_is_in_screen_pixels():
    for pixel, start in ((8, GROUND.b), (2, (2560, 2000))):
        hand = EditorDriver(Tool.LINE, GROUND)
        hand.editor.pixel = pixel
        hand.stroke((2560, 2000), (2900, 2900))
        assert hand.shapes[-1].a == start


@pytest.mark.parametrize(
    ("tool", "shape"), [(Tool.LINE, Segment((900, 900), (1400, 900))), (Tool.CIRCLE, Circle((900, 900), 500))]
)
def test_dragging_and_click_move_click_draw_the_same(tool, shape):
    dragged, clicked = EditorDriver(tool), EditorDriver(tool, device=Device.MOUSE)
    dragged.stroke((900, 900), (1400, 900))
    assert clicked.stroke((900, 900)) is None
    clicked.send(PenEventKind.HOVER, (1400, 900))
    assert clicked.editor.draft.shapes == (shape,)
    clicked.stroke((1400, 900))
    assert dragged.shapes == clicked.shapes == (shape,)


@pytest.mark.parametrize("device", Device)
def test_two_taps_with_line_draw_a_line(device):
    hand = EditorDriver(Tool.LINE, device=device)
    assert hand.stroke((900, 900)) is None
    hand.stroke((1400, 900), (1410, 900))
    assert hand.shapes == (Segment((900, 900), (1410, 900)),)


def test_two_taps_in_one_place_are_too_short_and_leave_nothing_waiting():
    hand = EditorDriver(Tool.LINE)
    hand.stroke((900, 900))
    assert hand.stroke((900, 900)).refusal == Flaw.TOO_SHORT
    assert hand.editor.gesture is None


def test_a_pens_drag_after_a_stray_tap_is_a_line_of_its_own():
    hand = EditorDriver(Tool.LINE)
    hand.stroke((900, 900))
    hand.stroke(*through(GROUND.a, GROUND.b))
    assert hand.shapes == (GROUND,)


def test_undo_after_a_refusal_spares_the_stroke_before():
    hand = EditorDriver(Tool.PEN, curves=Curves.REFUSED)
    hand.stroke(*through(GROUND.a, GROUND.b))
    hand.stroke(*around((2000, 1000), 600, degrees=180))
    assert (hand.editor.undo().refusal, hand.shapes) == (Remark.NEVER_DRAWN, (GROUND,))
    hand.editor.undo()
    assert hand.shapes == ()


def test_line_and_circle_stop_at_the_edge():
    hand = EditorDriver(Tool.CIRCLE)
    hand.stroke((300, 1500), (1500, 1500))
    hand.editor.tool = Tool.LINE
    hand.stroke((3000, 500), (5000, 500))
    assert hand.shapes == (Circle((300, 1500), 288), Segment((3000, 500), (3988, 500)))


@pytest.mark.parametrize(
    ("points", "left"),
    [
        ([(530, 1995)], (POST, WHEEL)),
        ([(3400, 1010)], (GROUND, POST)),
        ([(2900, 1000), (3100, 1000)], (GROUND, POST, WHEEL)),
        ([(100, 1200), (1500, 2500)], (WHEEL,)),
        ([(2000, 1000), (3900, 1000)], (GROUND, POST)),
    ],
)
def test_the_eraser_takes_whole_objects_in_one_edit(points, left):
    hand = EditorDriver(Tool.ERASER, GROUND, POST, WHEEL)
    hand.stroke(*points)
    assert hand.shapes == left
    hand.editor.undo()
    assert hand.shapes == (GROUND, POST, WHEEL)


@pytest.mark.parametrize(
    ("start", "end", "shapes"),
    [
        ((1000, 2000), (1100, 2500), {Segment((600, 2500), (2600, 2500)), POST, WHEEL}),
        ((1000, 2000), (1000, 9000), {Segment((500, 2988), (2500, 2988)), POST, WHEEL}),
        ((1000, 2000), (1010, 1015), {Segment((500, 1000), (2500, 1000)), POST, WHEEL}),
        ((2500, 2000), (2990, 1010), {Segment((500, 2000), (3000, 1000)), POST, WHEEL}),
        ((500, 2000), (900, 2600), {Segment((2500, 2000), (900, 2600)), Segment((500, 1000), (900, 2600)), WHEEL}),
        ((3400, 1000), (3600, 1000), {GROUND, POST, Circle((3000, 1000), 600)}),
        ((3283, 1283), (2793, 2273), {GROUND, POST, Circle((2500, 2000), 400)}),
        ((3000, 1000), (3000, 100), {GROUND, POST, Circle((3000, 412), 400)}),
        ((1000, 2000), (1004, 2004), {GROUND, POST, WHEEL}),
        ((1500, 500), (1000, 2000), {GROUND, POST, WHEEL}),
    ],
    ids=["line", "to the edge", "snapping", "end", "corner", "radius", "by the rim", "by the centre", "tap", "nothing"],
)
def test_move(start, end, shapes):
    hand = EditorDriver(Tool.MOVE, GROUND, POST, WHEEL)
    hand.stroke(start, end)
    assert set(hand.shapes) == shapes


def test_moving_a_line_onto_another_lowers_the_count():
    hand = EditorDriver(Tool.MOVE, GROUND, Segment((2500, 2500), (3000, 2500)))
    assert hand.stroke((2700, 2500), (2710, 2010)).cost == -1


def test_redo_respects_an_allowance_that_has_shrunk():
    hand = EditorDriver(Tool.CIRCLE)
    hand.stroke((900, 900), (1400, 900))
    hand.editor.undo()
    hand.editor.allowance = Allowance(circles=False)
    assert hand.editor.redo().refusal == Flaw.NO_CIRCLES
    assert hand.shapes == ()


positions = st.tuples(st.integers(-1, 9).map(lambda n: 130 * n), st.integers(-1, 9).map(lambda n: 110 * n))
gestures = st.tuples(st.sampled_from(Tool), st.lists(positions, min_size=1, max_size=3))
commands = st.sampled_from(["undo", "redo", "clear", "mirror_selection", "duplicate_selection", "delete_selection"])


@given(st.lists(gestures | commands, min_size=5, max_size=20), st.sampled_from(Curves))
def test_a_host_accepts_every_edit_and_undo_leads_all_the_way_back(actions, curves):
    hand, host = EditorDriver(Tool.PEN, curves=curves), Board()
    hand.editor.allowance = allowance = Allowance(6)
    for action in actions:
        if isinstance(action, str):
            result = getattr(hand.editor, action)()
        else:
            hand.editor.tool, points = action
            result = hand.stroke(*points)
        if result is not None:
            host = host.apply(host.settle(result.edit, allowance))
        assert host == hand.editor.board
    assert hand.editor.undo().refusal in ("", Remark.NEVER_DRAWN)
    while hand.editor.undo_stack.can_undo:
        assert hand.editor.undo().edit
    assert hand.shapes == ()
