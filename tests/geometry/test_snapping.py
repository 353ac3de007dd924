import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from circline.geometry.board import Board
from circline.geometry.shapes import Circle, Segment, flaw_of, point_on_board
from circline.geometry.snapping.fitting import fit
from circline.geometry.snapping.index import Index
from circline.geometry.snapping.snapper import Snapper
from circline.geometry.snapping.snaps import Catch, Snap

REACH = 40
GROUND = Segment((200, 2000), (3000, 2000))
POST = Segment((700, 1700), (700, 2800))
SLOPE = Segment((200, 200), (700, 400))
WHEEL = Circle((2400, 1700), 500)
HUB = Circle((3000, 1700), 500)


@pytest.fixture(scope="module")
def snapper():
    return Snapper(Index(Board.of([GROUND, POST, SLOPE, WHEEL, HUB]).items))


@pytest.mark.parametrize(
    ("position", "snap"),
    [
        ((220, 2010), Snap((200, 2000), Catch.END)),
        ((2380, 1720), Snap((2400, 1700), Catch.CENTRE)),
        ((1620, 1990), Snap((1600, 2000), Catch.MIDPOINT)),
        ((720, 2015), Snap((700, 2000), Catch.CROSSING)),
        ((2010, 2010), Snap((2000, 2000), Catch.CROSSING)),
        ((2710, 1290), Snap((2700, 1300), Catch.CROSSING)),
        ((1200, 2039), Snap((1200, 2000), Catch.OUTLINE)),
        ((2400, 1180), Snap((2400, 1200), Catch.OUTLINE)),
        ((1200, 2041), Snap((1200, 2041))),
        ((-50, 5000), Snap((12, 2988))),
    ],
)
def test_what_a_point_catches(snapper, position, snap):
    assert snapper.point(position, REACH) == snap


@pytest.mark.parametrize(
    ("origin", "position", "snap"),
    [
        ((700, 400), (1692, 820), Snap((1700, 800), Catch.EXTENSION)),
        ((1000, 1200), (2440, 1215), Snap((2400, 1200), Catch.TANGENT)),
        ((2100, 1300), (1706, 1608), Snap((1700, 1600), Catch.TANGENT)),
        ((1000, 1000), (2000, 1025), Snap((2000, 1000), Catch.ANGLE, 0)),
        ((1000, 1000), (1510, 510), Snap((1500, 500), Catch.ANGLE, 45)),
        ((1200, 1000), (1220, 1985), Snap((1200, 2000), Catch.OUTLINE, 90)),
        ((1000, 1000), (2000, 870), Snap((2000, 870))),
        ((1000, 1000), (1100, 1013), Snap((1100, 1013))),
        ((1000, 1000), (215, 1990), Snap((200, 2000), Catch.END)),
    ],
)
def test_what_a_lines_end_catches(snapper, origin, position, snap):
    assert snapper.line_end(origin, position, REACH) == snap


def test_a_rim_catches_where_it_would_touch(snapper):
    assert snapper.rim((1200, 1600), (1280, 1975), REACH) == Snap((1200, 2000), Catch.TANGENT)
    assert snapper.rim((2400, 800), (2450, 1180), REACH) == Snap((2400, 1200), Catch.TANGENT)


def test_with_no_reach_nothing_catches(snapper):
    for snap in (
        snapper.point((200, 2000), 0),
        snapper.line_end((200, 900), (200, 2000), 0),
        snapper.rim((900, 900), (200, 2000), 0),
    ):
        assert snap == Snap((200, 2000))


def test_a_closed_stroke_stays_closed_on_what_it_caught(snapper):
    corners = [(215, 1985), (1590, 1980), (1000, 1100)]
    triangle = tuple(Segment(a, b) for a, b in zip(corners, corners[1:] + corners[:1], strict=True))
    sides, _ = fit(triangle, snapper, REACH)
    assert sides[0] == Segment((200, 2000), (1600, 2000))
    assert [side.b for side in sides] == [side.a for side in sides[1:] + sides[:1]]


@pytest.mark.parametrize("ends", [((710, 390), (1690, 840)), ((1690, 840), (710, 390))])
def test_a_rough_line_extends_another_from_either_end(snapper, ends):
    shapes, _ = fit((Segment(*ends),), snapper, REACH)
    assert Board.of([SLOPE, *shapes]).count == 1


points = st.tuples(st.integers(12, 700), st.integers(12, 700))
legal = (st.builds(Segment, points, points) | st.builds(Circle, points, st.integers(12, 200))).filter(
    lambda s: not flaw_of(s)
)
boards = st.lists(legal, max_size=10).map(Board.of)


@given(boards, points, points, st.integers(0, 90))
def test_a_snap_stays_on_the_board_and_near_the_pen(board, origin, position, reach):
    snapper = Snapper(Index(board.items))
    for snap, limit in (
        (snapper.point(position, reach), reach),
        (snapper.line_end(origin, position, reach), 2 * reach),
    ):
        assert point_on_board(snap.point) == snap.point
        assert math.dist(snap.point, position) <= limit + 1


@given(boards, legal, st.integers(0, 90))
def test_a_fitted_stroke_is_legal(board, shape, reach):
    [fitted], _ = fit((shape,), Snapper(Index(board.items)), reach)
    assert type(fitted) is type(shape)
    assert not flaw_of(fitted)


@given(boards, points, st.lists(st.tuples(st.integers(-60, 60), st.integers(-60, 60), st.integers(0, 90)), max_size=30))
def test_what_is_near_does_not_depend_on_where_the_pen_has_been(board, start, steps):
    travelled, spot = Index(board.items), complex(*start)
    for dx, dy, reach in steps:
        spot += complex(dx, dy)
        fresh = Index(board.items)
        assert travelled.near(spot, reach) == fresh.near(spot, reach)
        assert travelled.landmarks(spot, reach) == fresh.landmarks(spot, reach)
