"""Curves in real rounds, as the player and the other laptops see them."""

import pytest
import shapely

from circline.games.kontour.values import ArtistView
from circline.geometry.shapes import Circle
from circline.i18n import ENGLISH
from circline.present.pen_notes import watchers_note
from tests.rigs.doodles import DOODLES, by_hand
from tests.rigs.pen import Pen, around, stroke, tap
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import button

SMILE = around((2000, 1500), 600, degrees=180)


def start_the_race(window_group):
    window_group.start("pictomania")
    for hand in window_group.hands:
        tap(hand.page.ready)
    wait_until(lambda: all(hand.is_on("race") for hand in window_group.hands))
    return [hand.page for hand in window_group.hands]


def outline(shape):
    if isinstance(shape, Circle):
        return shapely.Point(shape.center).buffer(shape.radius).boundary
    return shapely.LineString([shape.a, shape.b])


def test_everyday_doodles_reach_another_laptop_whole(window_group):
    window_group.open_room("Ann", "Bo", "Cy")
    ann, bo, _ = start_the_race(window_group)
    for name in DOODLES:
        ann.my_board.canvas.clear()
        for points in by_hand(name):
            stroke(ann.my_board.canvas, points)
            assert ann.my_board.canvas.note_text == ""
        wait_until(lambda: bo.tiles[0].board == ann.my_board.board)
        seen = shapely.union_all(list(map(outline, bo.tiles[0].board.shapes)))
        ink = shapely.MultiPoint([point for points in by_hand(name) for point in points])
        assert max(point.distance(seen) for point in ink.geoms) < 120, name


def test_with_no_curves_the_player_and_the_watchers_see_the_refusal_coming(window_group):
    lobby = window_group.open_room("Ann", "Bo", "Cy")
    tap(lobby.house_rules)
    tap(button(window_group.host.window, "No curves"))
    window_group.inspect(window_group.host.window, "house-rules")
    tap(button(window_group.host.window, "Done"))
    ann, bo, _ = start_the_race(window_group)
    (pen := Pen(ann.my_board.canvas)).hold(SMILE)
    mark = wait_until(lambda: bo.tiles[0].preview.refusal)
    assert ann.my_board.canvas.tag_text == watchers_note(mark.code, ENGLISH) == "No half circles"
    assert bo.tiles[0].preview.shapes == ()
    window_group.inspect(window_group.hands[1].window, "watching-a-refusal")
    pen.release(SMILE[-1])
    wait_until(lambda: not bo.tiles[0].preview)
    assert (ann.my_board.canvas.note_text, ann.my_board.board.count) == ("No half circles", 0)


@pytest.mark.parametrize("taken_by", ["a tap", "holding still"])
def test_kontour_offers_a_circle_as_a_polygon(window_group, taken_by):
    window_group.open_room("Ann", "Bo", "Cy")
    window_group.start("kontour")
    artist = wait_until(lambda: next((hand for hand in window_group.hands if hand.page.easy), None))
    guesser = next(hand.room for hand in window_group.hands if hand is not artist)
    tap(artist.page.easy)
    wait_until(lambda: isinstance(getattr(artist.page, "view", None), ArtistView))
    canvas, ring = artist.page.my_board.canvas, around((2000, 1500), 600)
    if taken_by == "holding still":
        (pen := Pen(canvas)).hold(ring)
        cost = wait_until(lambda: canvas.tag_text == f"+{canvas.cost}" and canvas.cost)
        pen.release(ring[-1])
    else:
        stroke(canvas, ring)
        cost = canvas.cost
        assert (canvas.offer_text, canvas.editor.board.count) == (f"Use {cost} lines", 0)
        window_group.inspect(artist.window, "offer")
        tap(canvas)
    wait_until(lambda: guesser.snapshot.board(artist.room.me).segments == cost)
    assert canvas.offer_text == ""
