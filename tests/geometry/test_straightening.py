"""What a curve becomes when it may be a few straight lines."""

from itertools import pairwise

import numpy as np
import pytest
import shapely

from circline.geometry.recognition import Straightened, recognise, straighten
from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import MIN_RADIUS, Circle, Segment
from tests.rigs.doodles import by_hand, lobes
from tests.rigs.strokes import CIRCLES, CURVES, LINE, POLYLINES, Hand, arc, ellipse, path, positions, wave, zigzag

MIDDLE = 2000 + 1500j


def sides(points, **limits):
    reading = straighten(points, **limits)
    assert reading.is_curve
    return reading.shapes


def is_chain(shapes):
    return all(one.b == following.a for one, following in pairwise(shapes))


def is_ring(shapes):
    return is_chain([*shapes, shapes[0]])


def furthest(points, shapes):
    lines = shapely.MultiLineString([(side.a, side.b) for side in shapes])
    return shapely.hausdorff_distance(shapely.LineString(points), lines, densify=0.25)


@pytest.mark.parametrize("name", ["line", *CIRCLES, *POLYLINES])
def test_a_clean_shape_is_the_same_as_without_curves(name):
    points = Hand().draw({"line": LINE, **CIRCLES, **POLYLINES}[name])
    assert straighten(points) == Straightened(recognise(points), is_curve=False)


@pytest.mark.parametrize("name", CURVES)
def test_a_curve_is_a_few_sides_near_its_ink(name):
    for seed in range(3):
        points = Hand().draw(CURVES[name], seed)
        shapes = sides(points)
        assert 2 <= len(shapes) <= 16
        assert furthest(points, shapes) < 120


@pytest.mark.parametrize("size", [300, 700, 2000])
def test_a_smile_is_round_at_any_size_and_keeps_its_ends(size):
    points = Hand(size=size).draw(arc(180))
    shapes = sides(points)
    assert 3 <= len(shapes) <= 5
    assert is_chain(shapes)
    assert (shapes[0].a, shapes[-1].b) == (points[0], points[-1])


def test_sides_straddle_a_curve_and_do_not_shrink_it():
    points = positions(ellipse(2) * 2000 + MIDDLE)
    area = shapely.Polygon([side.a for side in sides(points)]).area
    assert area == pytest.approx(shapely.Polygon(points).area, rel=0.03)


@pytest.mark.parametrize(("aspect", "size"), [(1.6, 1500), (2, 400), (2, 2000)])
def test_an_oval_is_a_ring_of_sides(aspect, size):
    shapes = sides(Hand(size=size).draw(ellipse(aspect)))
    assert len(shapes) >= 6
    assert is_ring(shapes)


@pytest.mark.parametrize("degrees", [345, 360, 390])
def test_a_loop_closes_over_a_gap_or_an_overshoot(degrees):
    assert is_ring(sides(positions(arc(degrees).real * 2000 + arc(degrees).imag * 800j + MIDDLE)))


def test_real_corners_stay_where_they_are():
    corners = np.array([side.a for side in sides(positions(CURVES["D"] * 2000 + MIDDLE))]) @ (1, 1j)
    assert all(abs(corners - corner).min() < 15 for corner in (MIDDLE - 1000, MIDDLE + 1000))


def test_a_hook_is_left_off_a_curve():
    smile = positions(arc(180) * 600 + MIDDLE)
    assert sides([(2230, 1520), *smile])[0].a == pytest.approx(smile[0], abs=10)


@pytest.mark.parametrize("bumps", [5, 7, 8])
def test_a_trees_crown_keeps_its_bumps(bumps):
    points = lobes(2000, 1500, 720, 950, bumps)
    shapes = sides(points)
    assert len(shapes) > 2 * bumps
    assert is_ring(shapes)
    assert furthest(points, shapes) < 80


def test_a_small_wave_is_not_flattened():
    assert len(sides(Hand(size=700).draw(wave(3, 0.15)))) >= 5


def test_a_fish_has_no_hole():
    assert is_ring(sides(next(by_hand("fish"))))


def test_a_curve_drawn_there_and_back_counts_once():
    smile = positions(arc(180) * 1200 + MIDDLE)
    assert len(sides(smile + smile[::-1])) <= len(sides(smile)) + 1


@pytest.mark.parametrize("most", [1, 2, 5, 24, 100])
def test_a_scribble_is_capped(most):
    shapes = sides(Hand(size=2000, samples=3000, rounding=0).draw(zigzag(70, 0.5)), most=most)
    assert min(most, 24) / 2 <= len(shapes) <= min(most, 24)


@pytest.mark.parametrize(("most", "count"), [(24, 8), (5, 5), (3, 3)])
def test_without_circles_a_circle_is_a_regular_polygon(most, count):
    shapes = sides(Hand().draw(arc(360)), circles=False, most=most)
    assert is_ring(shapes)
    assert [side.length for side in shapes] == pytest.approx([shapes[0].length] * count, abs=2)


def test_without_circles_a_tap_is_still_a_dot():
    assert straighten([(700, 900)], circles=False) == Straightened((Circle((700, 900), MIN_RADIUS),), is_curve=False)


def test_a_line_that_starts_off_the_board_begins_at_its_edge():
    assert straighten([(-300, 900), (800, 900)]).shapes == (Segment((12, 900), (800, 900)),)


def test_a_curve_that_leaves_the_board_and_returns_is_not_joined_along_the_edge():
    shapes = sides(positions(ellipse(3) * 3000j + (2000 + 600j))[::-1])
    assert sum(y == 12 for side in shapes for _, y in (side.a, side.b)) == 2
    assert not any(side.a[1] == side.b[1] == 12 for side in shapes)


def test_a_circle_half_off_the_board_keeps_the_half_that_is_on_it():
    points = positions(arc(360) * 1600 + 1500j)
    half = sorted((point for point in points if point[0] > 0), key=lambda point: point[1])
    assert furthest(half, sides(points)) < 120


def test_a_stroke_wholly_off_the_board_is_refused():
    assert straighten(positions(path((-900, 100), (-500, 900)))) == StrokeRefusal.OFF_BOARD
