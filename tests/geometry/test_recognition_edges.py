"""Strokes at the edge of the board, and strokes that no hand would make."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from circline.geometry.recognition import recognise, straighten
from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import Circle, Segment, flaw_of
from tests.rigs.strokes import CIRCLES, CURVES, POLYLINES, Hand, arc, positions


def ring(x, y, radius):
    return positions(arc(360) * 2 * radius + complex(x, y))


@pytest.mark.parametrize(
    ("drawn", "placed"),
    [
        ((450, 1500, 500), Circle((512, 1500), 500)),
        ((3750, 2750, 300), Circle((3688, 2688), 300)),
        ((2000, 1500, 1480), Circle((2000, 1500), 1480)),
        ((2000, 1450, 1600), Circle((2000, 1500), 1488)),
    ],
)
def test_a_circle_a_little_over_the_edge_is_nudged_inside(drawn, placed):
    assert recognise(ring(*drawn)) == (placed,)


@pytest.mark.parametrize(
    "points", [ring(0, 1500, 500), ring(2000, 1500, 3000), [(-500, 100), (-500, 900)], [(5000, 100)]]
)
def test_a_stroke_far_off_the_board_is_refused(points):
    assert recognise(points) == StrokeRefusal.OFF_BOARD


def test_a_tap_on_the_very_edge_is_a_whole_dot():
    assert recognise([(0, 3000)]) == (Circle((24, 2976), 12),)


def test_a_line_that_runs_off_the_board_keeps_its_direction():
    assert recognise([(3000, 1000), (5000, 2000)]) == (Segment((3000, 1000), (3988, 1494)),)


def test_a_line_along_the_edge_is_nudged_inside():
    assert recognise([(500, -20), (1500, 4)]) == (Segment((500, 12), (1500, 12)),)


def test_a_corner_a_little_over_the_edge_stays_shared():
    left, right = recognise([(500, 900), (1000, -50), (1500, 900)])
    assert left.b == right.a == (1000, 12)


def assert_legal(result):
    if not isinstance(result, StrokeRefusal):
        assert result
        assert not any(map(flaw_of, result))
        assert len(result) == 1 or all(isinstance(shape, Segment) for shape in result)


def assert_both_legal(points, pixel, circles, most):
    assert_legal(recognise(points, pixel))
    reading = straighten(points, pixel, circles=circles, most=most)
    if isinstance(reading, StrokeRefusal):
        assert reading == StrokeRefusal.OFF_BOARD
    else:
        assert_legal(reading.shapes)
        assert not reading.is_curve or len(reading.shapes) <= most


limits = st.tuples(st.booleans(), st.integers(1, 24))
pixels = st.floats(0.5, 20)


@pytest.mark.parametrize(
    "coordinate", [st.floats(-1e6, 1e6), st.integers(-300, 4300), st.integers(0, 90), st.sampled_from([100, 160, 900])]
)
@given(data=st.data(), pixel=pixels, limits=limits)
def test_any_points_give_legal_shapes_or_a_refusal(coordinate, data, pixel, limits):
    assert_both_legal(data.draw(st.lists(st.tuples(coordinate, coordinate), min_size=1, max_size=30)), pixel, *limits)


@given(
    figure=st.sampled_from([*CIRCLES.values(), *POLYLINES.values(), *CURVES.values()]),
    size=st.integers(10, 4000),
    centre=st.tuples(st.integers(-200, 4200), st.integers(-200, 3200)),
    drawn=st.integers(1, 150),
    pixel=pixels,
    limits=limits,
)
def test_any_part_of_any_figure_anywhere_is_legal_or_refused(figure, size, centre, drawn, pixel, limits):
    assert_both_legal(Hand(size=size).draw(figure, centre=centre)[:drawn], pixel, *limits)
