"""Carefully drawn outlines come out as drawn, with curves allowed or not."""

import cmath
import math
from itertools import pairwise

import numpy as np
import pytest

from circline.geometry.recognition import Straightened, recognise, straighten
from circline.geometry.shapes import Circle
from tests.rigs.strokes import OUTLINES, Hand, arc, path, positions, rectangle

CAREFUL = {
    "exact": Hand(size=2000, samples=400, wobble=0, rounding=0),
    "mouse": Hand(size=2000, samples=900, wobble=0, rounding=0, grid=4),
    "pen": Hand(size=2000, samples=600, wobble=0.001, rounding=0.0005),
}


def places(shapes):
    return np.array([complex(*shapes[0].a), *(complex(*side.b) for side in shapes)])


@pytest.mark.parametrize("hand", CAREFUL)
@pytest.mark.parametrize("name", OUTLINES)
def test_every_side_is_kept_at_any_angle(name, hand):
    lengths = abs(np.diff(OUTLINES[name])) * CAREFUL[hand].size
    for seed in range(4):
        points = CAREFUL[hand].draw(OUTLINES[name], seed)
        shapes = recognise(points)
        assert [side.length for side in shapes] == pytest.approx(lengths, abs=40)
        assert all(one.b == following.a for one, following in pairwise(shapes))
        assert straighten(points) == Straightened(shapes, is_curve=False)


@pytest.mark.parametrize("pixel", [2.86, 4, 8.26])
def test_a_circle_of_twelve_pixels_with_a_pixel_of_wobble_is_a_circle(pixel):
    for seed in range(40):
        hand = Hand(size=24 * pixel, samples=40, wobble=0, tremor=pixel * 0.7, grid=pixel)
        (circle,) = recognise(hand.draw(arc(360), seed), pixel)
        assert isinstance(circle, Circle)
        assert circle.radius == pytest.approx(12 * pixel, abs=1.5 * pixel)


@pytest.mark.parametrize("degrees", [-4, 0, 3])
def test_a_nearly_upright_rectangle_is_upright(degrees):
    figure = path((0, 0), (1, 0.02), (0.98, 0.6), (-0.01, 0.59), (0.03, 0.03))
    runs = np.diff(places(recognise(positions(figure * cmath.rect(1000, math.radians(degrees)) + (900 + 900j)))))
    assert (len(runs), runs.sum()) == (4, 0)
    assert not (runs.real * runs.imag).any()


def test_a_tilted_rectangle_stays_tilted():
    corners = rectangle(0.6) * cmath.rect(1000, math.radians(12)) + (900 + 900j)
    assert places(recognise(positions(corners))) == pytest.approx(corners, abs=1)
