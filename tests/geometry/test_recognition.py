"""What each kind of stroke becomes."""

import math
from itertools import pairwise

import pytest

from circline.geometry.recognition import recognise
from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import MIN_RADIUS, Circle, Segment
from tests.rigs.strokes import (
    CIRCLES,
    CURVES,
    HANDS,
    LINE,
    POLYLINES,
    Hand,
    arc,
    path,
    polygon,
    positions,
    rectangle,
    spiral,
    wave,
    zigzag,
)

SEEDS = range(3)
# A hurried or tiny hand rounds these figures' short sides away, so the ink no longer shows what was meant.
BLURRED = {("octagon", "fast"), ("wide D", "fast"), ("thin rectangle", "fast"), ("thin rectangle", "small")}


def drawings(name, figure):
    hands = [hand for style, hand in HANDS.items() if (name, style) not in BLURRED]
    return [hand.draw(figure, seed) for hand in hands for seed in SEEDS]


def kind(result):
    """A refusal, `Circle`, or the number of sides."""
    if isinstance(result, StrokeRefusal):
        return result
    return Circle if isinstance(result[0], Circle) else len(result)


def kinds(name, figure):
    return {kind(recognise(points)) for points in drawings(name, figure)}


def corners(chain):
    assert all(one.b == following.a for one, following in pairwise(chain))
    return [chain[0].a, *(segment.b for segment in chain)]


def test_a_line_is_one_segment():
    assert kinds("line", LINE) == {1}


@pytest.mark.parametrize("name", CIRCLES)
def test_a_loop_is_a_circle(name):
    assert kinds(name, CIRCLES[name]) == {Circle}


@pytest.mark.parametrize("name", POLYLINES)
def test_a_polyline_has_its_exact_number_of_sides(name):
    assert kinds(name, POLYLINES[name]) == {len(POLYLINES[name]) - 1}


@pytest.mark.parametrize("name", CURVES)
def test_a_curve_is_refused(name):
    assert kinds(name, CURVES[name]) <= set(StrokeRefusal)


@pytest.mark.parametrize(
    ("figure", "note"),
    [
        (arc(60), StrokeRefusal.CURVE),
        (arc(180), StrokeRefusal.ARC),
        (arc(270), StrokeRefusal.OPEN_CIRCLE),
        (arc(295), StrokeRefusal.OPEN_CIRCLE),
        (CURVES["long ellipse"], StrokeRefusal.OVAL),
        (CURVES["D"], StrokeRefusal.CURVE),
        (spiral(2, inner=0.6), StrokeRefusal.SPIRAL),
        (spiral(5), StrokeRefusal.SPIRAL),
        (wave(3, 0.3), StrokeRefusal.WIGGLE),
        (wave(6, 0.5), StrokeRefusal.WIGGLE),
        (CURVES["figure eight"], StrokeRefusal.WIGGLE),
    ],
)
def test_the_note_fits_what_was_drawn(figure, note):
    assert kinds("", figure) == {note}


def test_a_slight_bow_is_forgiven():
    assert kinds("", arc(20)) == {1}


def test_a_scribble_is_not_dozens_of_lines():
    assert recognise(Hand(samples=2000, rounding=0).draw(zigzag(60, 0.5))) == StrokeRefusal.WIGGLE


def test_a_circle_lies_on_its_ink():
    assert recognise(positions(arc(360) * 1000 + (1500 + 1200j))) == (Circle((1500, 1200), 500),)


def test_a_tail_does_not_pull_a_circle_aside():
    (circle,) = recognise([*positions(arc(360) * 1000 + (1500 + 1200j)), (2000, 1600)])
    assert math.dist(circle.center, (1500, 1200)) + abs(circle.radius - 500) < 10


def test_a_circle_of_ten_samples_is_no_polygon():
    assert kind(recognise(positions(polygon(10) * 600 + (2000 + 1500j)))) is Circle


@pytest.mark.parametrize("pixel", [2, 4, 8])
@pytest.mark.parametrize("pixels", [10, 14, 25])
def test_an_eye_is_a_circle_of_its_own_size(pixel, pixels):
    for seed in range(10):
        (eye,) = recognise(Hand(size=pixels * pixel, samples=40, grid=pixel).draw(arc(360), seed), pixel)
        assert eye.radius == pytest.approx(max(pixels * pixel / 2, MIN_RADIUS), abs=pixel)


@pytest.mark.parametrize("sides", [3, 4])
def test_a_small_polygon_keeps_its_corners(sides):
    assert kind(recognise(Hand(size=120, samples=60, grid=4).draw(polygon(sides)))) == sides


@pytest.mark.parametrize("points", [[(700, 900)], [(700, 900)] * 50, [(700, 900), (704, 896), (712, 904)]])
def test_a_tap_is_a_dot(points):
    assert recognise(points) == (Circle((700, 900), MIN_RADIUS),)


def test_a_tap_that_skids_less_than_a_line_is_a_dot():
    assert recognise([(700, 900), (740, 900)]) == (Circle((720, 900), MIN_RADIUS),)


def test_the_shortest_line_is_a_line():
    assert recognise([(700, 900), (748, 900)]) == (Segment((700, 900), (748, 900)),)


def test_sides_too_short_for_the_board_ask_for_a_bigger_drawing():
    assert recognise([(700, 900), (730, 930), (760, 900)]) == StrokeRefusal.TOO_SMALL


@pytest.mark.parametrize("grid", [4, 8, 16])
def test_stair_steps_make_one_line(grid):
    steps = [(500 + grid * ((n + 1) // 2), 500 + grid * (n // 2)) for n in range(2 * 800 // grid + 1)]
    assert recognise(steps) == (Segment((500, 500), (1300, 1300)),)


def test_corners_are_exactly_where_the_pen_turned():
    points = [(300, 2500), (300, 400), (1900, 1700), (3500, 400), (3500, 2500)]
    assert corners(recognise(points)) == points


def test_hooks_are_left_off():
    assert recognise([(600, 560), (500, 500), (1500, 500), (1440, 440)]) == (Segment((500, 500), (1500, 500)),)


def test_a_resting_pen_changes_nothing():
    points = Hand().draw(POLYLINES["house"])
    assert recognise([points[0]] * 200 + points + [points[-1]] * 200) == recognise(points)


@pytest.mark.parametrize(
    "figure",
    [
        path((0, 0), (1, 0), (1, 1), (0, 1), (0, 0.2)),
        path((0, 0), (1, 0), (1, 1), (0, 1), (0, -0.15)),
        path((0.1, 0), (1, 0), (1, 1), (0, 1), (0, 0.1)),
        path((0, 0), (1, 0), (1, 1), (0, 1), (0, 0), (0.5, 0)),
        path((0.5, 0), (1, 0), (1, 1), (0, 1), (0, 0), (0.4, 0)),
        path((0.5, 0), (1, 0), (1, 1), (0, 1), (0, 0), (0.7, 0.03)),
    ],
    ids=["short", "past the start", "missing a corner", "round again", "from mid-side", "overlapping mid-side"],
)
def test_a_nearly_closed_square_closes(figure):
    found = corners(recognise(positions(figure * 1000 + (500 + 500j))))
    assert (len(found), found[0]) == (5, found[-1])
    assert set(found) == set(positions(rectangle(1) * 1000 + (500 + 500j)))


@pytest.mark.parametrize("name", ["cup", "Z", "M", "W"])
def test_an_open_figure_stays_open(name):
    points = Hand().draw(POLYLINES[name])
    found = corners(recognise(points))
    assert (found[0], found[-1]) == (points[0], points[-1])
