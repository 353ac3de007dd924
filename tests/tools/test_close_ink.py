"""Ink beside other ink stays where it was put, and ink on top of other ink costs nothing."""

import cmath
import math
import random
from itertools import pairwise

import pytest

from circline.geometry.shapes import Circle, Segment
from circline.tools.gesture import Tool
from circline.tools.gesture_result import Remark
from tests.rigs.editor_driver import EditorDriver
from tests.rigs.pen import around, through

# Boards of 1,400, 1,000 and 484 pixels.
pytestmark = pytest.mark.parametrize("pixel", [2.86, 4, 8.26])
tools = pytest.mark.parametrize("tool", [Tool.PEN, Tool.LINE])
angles = pytest.mark.parametrize("degrees", [0, 2, 22, 47, 90])


def line(pixel, degrees, start, end):
    """Points between two places, given in pixels along and across a direction from the board's middle."""
    spots = (2000 + 1500j + complex(*each) * cmath.rect(pixel, math.radians(degrees)) for each in (start, end))
    return through(*((spot.real, spot.imag) for spot in spots))


@tools
@angles
def test_hatching_eight_pixels_apart_keeps_every_line(pixel, tool, degrees):
    hand, rng = EditorDriver(tool, pixel=pixel), random.Random(degrees)
    for across in range(-40, 41, 8):
        ends = [(along + rng.uniform(-6, 6), across + rng.uniform(-0.5, 0.5)) for along in (-100, 100)]
        assert hand.stroke(*line(pixel, degrees, *ends)).cost == 1
    assert len({end for shape in hand.shapes for end in (shape.a, shape.b)}) == 22


@tools
def test_hatching_inside_a_box_keeps_every_line(pixel, tool):
    hand = EditorDriver(Tool.PEN, pixel=pixel)
    corners = [(2000 + x * pixel, 1500 + y * pixel) for x, y in [(-100, -60), (100, -60), (100, 60), (-100, 60)]]
    hand.stroke(*through(*corners, corners[0]))
    hand.editor.tool = tool
    for across in range(-48, 49, 8):
        assert hand.stroke(*line(pixel, 0, (-99, across), (98, across))).cost == 1


@tools
@angles
@pytest.mark.parametrize(("start", "end"), [((-100, 4), (100, 4)), ((60, -3), (-40, 2))])
def test_a_retraced_line_is_already_there(pixel, tool, degrees, start, end):
    hand = EditorDriver(tool, pixel=pixel)
    hand.stroke(*line(pixel, degrees, (-100, 0), (100, 0)))
    old = hand.shapes[0]
    heading = math.degrees(math.atan2(old.b[1] - old.a[1], old.b[0] - old.a[0]))
    middle = (complex(*old.a) + complex(*old.b)) / 2 - (2000 + 1500j)
    retrace = [(x + middle.real, y + middle.imag) for x, y in line(pixel, heading, start, end)]
    assert (hand.stroke(*retrace).refusal, hand.shapes) == (Remark.ALREADY_THERE, (old,))


@pytest.mark.parametrize(
    ("start", "end"), [((104, 2), (170, 9)), ((40, -2), (170, 6)), ((170, 6), (40, -2)), ((-140, 3), (170, 4))]
)
def test_a_rough_extension_costs_nothing(pixel, start, end):
    hand = EditorDriver(Tool.PEN, pixel=pixel)
    hand.stroke(*line(pixel, 22, (-100, 0), (100, 0)))
    assert hand.stroke(*line(pixel, 22, start, end)).cost == 0
    assert hand.shapes[0].length > 265 * pixel


@pytest.mark.parametrize("radius", [12, 40, 120])
@pytest.mark.parametrize(("larger", "count"), [(4, 1), (9, 2)])
@pytest.mark.parametrize("tool", [Tool.PEN, Tool.CIRCLE])
def test_a_second_circle_costs_only_if_paper_shows_between(pixel, tool, radius, larger, count):
    hand = EditorDriver(tool, Circle((2000, 1500), round(radius * pixel)), pixel=pixel)
    centre, size = (2000 + pixel, 1500), (radius + larger) * pixel
    result = hand.stroke(*(around(centre, size) if tool is Tool.PEN else [centre, (2000, 1500 + size)]))
    assert (len(hand.shapes), result.refusal) == (count, Remark.ALREADY_THERE if count == 1 else "")


def test_a_retraced_curve_is_already_there(pixel):
    hand = EditorDriver(Tool.PEN, pixel=pixel)
    hand.stroke(*around((2000, 1500), 70 * pixel, degrees=200))
    assert hand.stroke(*around((2000, 1500), 72 * pixel, degrees=170)).refusal == Remark.ALREADY_THERE


@pytest.mark.parametrize("tool", [Tool.PEN, Tool.CIRCLE])
def test_a_dies_pips_and_a_sideways_pupil_stay_where_they_are_put(pixel, tool):
    corners = [(round(1000 + x * pixel), round(1000 + y * pixel)) for x, y in [(0, 0), (40, 0), (40, 40), (0, 40)]]
    die = [Segment(a, b) for a, b in pairwise([*corners, corners[0]])]
    hand = EditorDriver(tool, *die, Circle((3000, 1000), round(15 * pixel)), pixel=pixel)
    pips = [(round(1000 + n * pixel),) * 2 for n in (8, 20, 32)]
    dots = [*pips, (round(3000 + 8 * pixel), 1000)]
    for dot in dots:
        hand.stroke(dot)
    assert hand.shapes[5:] == tuple(Circle(dot, 12) for dot in dots)
    assert hand.stroke(dots[0]).refusal == Remark.ALREADY_THERE


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("gap", "count"), [(2, 4), (9, 5)])
def test_a_nearly_upright_rectangle_comes_out_upright_on_or_above_the_ground(pixel, seed, gap, count):
    rng, level = random.Random(seed), round(1500 + (60 + gap) * pixel)
    ground = Segment((100, level), (3900, level))
    corners = [(-90, 60), (-90, -60), (90, -60), (90, 60)]
    corners = [(2000 + (x + rng.uniform(-2, 2)) * pixel, 1500 + (y + rng.uniform(-2, 2)) * pixel) for x, y in corners]
    corners = corners[seed % 4 :] + corners[: seed % 4]
    hand = EditorDriver(Tool.PEN, ground, pixel=pixel)
    hand.stroke(*through(*corners, corners[0]))
    assert len(hand.shapes) == count
    assert all(shape.a[0] == shape.b[0] or shape.a[1] == shape.b[1] for shape in hand.shapes)
