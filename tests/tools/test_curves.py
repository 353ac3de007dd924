"""What the Pen makes of a curve, in each kind of game."""

import pytest

from circline.geometry.board import Allowance, Curves
from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import Circle, Flaw, Segment
from circline.steps import finished
from circline.tools.events import PenEventKind
from circline.tools.gesture import Tool
from circline.tools.gesture_result import Remark
from tests.rigs.editor_driver import EditorDriver
from tests.rigs.pen import around, through

SMILE = around((2000, 1500), 600, degrees=180)
GROUND = Segment((500, 2800), (2500, 2800))
LINES_ONLY = Allowance(15, circles=False)


def test_a_curve_settles_at_once_and_is_one_undo():
    hand = EditorDriver(Tool.PEN, GROUND)
    assert 3 <= hand.stroke(*SMILE).cost <= 7
    hand.editor.undo()
    assert hand.shapes == (GROUND,)


def test_only_the_ends_of_a_curve_snap():
    free = EditorDriver(Tool.PEN)
    free.stroke(*SMILE)
    (x, y), (end_x, end_y) = free.shapes[1].a, free.shapes[-1].b
    hand = EditorDriver(Tool.PEN, Circle((x + 15, y), 300), post := Segment((end_x - 20, end_y - 10), (500, 500)))
    hand.stroke(*SMILE)
    assert hand.shapes[2:] == (*free.shapes[:-1], Segment(free.shapes[-1].a, post.a))


@pytest.fixture
def offered():
    hand = EditorDriver(Tool.PEN, GROUND, curves=Curves.OFFERED)
    assert not hand.stroke(*SMILE).edit
    assert hand.shapes == (GROUND,)
    return hand


def test_one_tap_takes_an_offer_at_its_price(offered):
    offer = offered.editor.offer
    assert offered.stroke((100, 100), (120, 110)).cost == offer.cost
    assert (offered.shapes, offered.editor.offer) == ((GROUND, *offer.draft.shapes), None)


def test_drawing_on_drops_an_offer(offered):
    offered.stroke(*through((500, 500), (2500, 500)))
    assert (offered.shapes, offered.editor.offer) == ((GROUND, Segment((500, 500), (2500, 500))), None)


def test_undo_drops_an_offer_and_nothing_else(offered):
    assert offered.editor.can_undo
    offered.editor.undo()
    assert (offered.shapes, offered.editor.offer) == ((GROUND,), None)


@pytest.mark.parametrize(("resting", "taken"), [(0.3, False), (0.6, True)])
def test_holding_still_before_the_lift_takes_it(resting, taken):
    hand = EditorDriver(Tool.PEN, curves=Curves.OFFERED)
    hand.hold(*SMILE)
    assert finished(hand.editor.forecast(resting)).is_offer is not taken
    assert bool(hand.stroke(*SMILE, resting=resting).edit) is taken


def test_a_clean_shape_is_never_an_offer():
    hand = EditorDriver(Tool.PEN, curves=Curves.OFFERED)
    assert hand.stroke(*around((2000, 1500), 600)).cost == 1
    assert hand.stroke(*through((500, 500), (900, 1500), (1300, 500))).cost == 2


@pytest.mark.parametrize("left", [15, 5])
def test_without_circles_a_circle_is_offered_as_a_polygon_that_the_player_can_afford(left):
    hand = EditorDriver(Tool.PEN, curves=Curves.OFFERED, allowance=Allowance(left, circles=False))
    hand.stroke(*around((2000, 1500), 600))
    assert 5 <= hand.editor.take_offer().cost <= left
    assert hand.shapes[0].a == hand.shapes[-1].b


@pytest.mark.parametrize("curves", Curves)
@pytest.mark.parametrize(
    ("points", "note"), [([(900, 900)], Remark.NO_DOTS), (through((900, 900), (940, 900)), StrokeRefusal.TOO_SMALL)]
)
def test_without_circles_a_dot_and_a_dash_each_get_a_true_note(curves, points, note):
    assert EditorDriver(Tool.PEN, curves=curves, allowance=LINES_ONLY).stroke(*points).refusal == note


def test_a_board_is_called_full_only_when_it_is():
    square = through((500, 500), (1500, 500), (1500, 1500), (500, 1500), (500, 500))
    result = EditorDriver(Tool.PEN, GROUND, allowance=Allowance(3)).stroke(*square)
    assert (result.refusal, result.refused_cost) == (Remark.TOO_COSTLY, 4)
    assert EditorDriver(Tool.PEN, GROUND, allowance=Allowance(1)).stroke(*square).refusal == Flaw.FULL


def test_a_forecast_is_of_the_stroke_as_it_was_however_the_pen_goes_on():
    hand = EditorDriver(Tool.PEN)
    hand.hold(*through(GROUND.a, GROUND.b))
    steps = hand.editor.forecast(0)
    next(steps)
    for point in SMILE:
        hand.send(PenEventKind.DRAG, point)
    assert [item.shape for item in finished(steps).edit.added] == [GROUND]
    assert finished(hand.editor.forecast(0)).cost > 1


def test_a_forecast_that_outlasts_its_stroke_says_nothing_of_the_next():
    hand = EditorDriver(Tool.PEN)
    hand.hold(*SMILE)
    steps = hand.editor.forecast(0)
    next(steps)
    hand.send(PenEventKind.UP, SMILE[-1])
    hand.hold(GROUND.a)
    assert finished(steps) is None
    assert hand.editor.draft.shapes == ()
