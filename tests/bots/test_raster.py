"""A computer player sees the same picture however a drawing came to be on the board."""

import numpy as np
import pytest

from circline.bots.raster import DIRECTIONS, SIDE, lines_of, mirrored, rasterise
from circline.geometry.shapes import Circle, Segment

FLAG = lines_of([Segment((500, 300), (520, 1400)), Segment((500, 300), (1200, 610)), Circle((900, 900), 130)])


@pytest.mark.parametrize(
    "same", [FLAG + np.array([900, 40]), FLAG * 2, FLAG[::-1], FLAG[:, ::-1]], ids=["moved", "larger", "order", "ends"]
)
def test_place_size_order_and_direction_make_no_difference(same):
    assert rasterise(same) == pytest.approx(rasterise(FLAG), abs=1e-5)


def test_the_mirrored_picture_is_the_picture_of_the_mirrored_drawing():
    assert mirrored(rasterise(FLAG)) == pytest.approx(rasterise(FLAG * (-1, 1)), abs=1e-5)


@pytest.mark.parametrize(("end", "direction"), [((900, 500), 0), ((900, 900), 1), ((500, 900), 2), ((900, 100), 3)])
def test_ink_is_sorted_by_its_direction(end, direction):
    ink = rasterise(lines_of([Segment((500, 500), end)])).sum(axis=(0, 1))
    assert ink[direction] == pytest.approx(ink.sum())
    assert ink[direction] > SIDE / 2


def test_an_empty_board_is_a_blank_picture():
    assert np.array_equal(rasterise(lines_of([])), np.zeros((SIDE, SIDE, DIRECTIONS)))
