import pytest

from circline.geometry.shapes import Circle, Segment
from circline.storage.settings import SettingsFile
from circline.ui.kit.window import Screen
from circline.ui.screens.intro import Intro
from tests.rigs.pen import around, draw, stroke, tap, through

CORNERS = (700, 2150), (1600, 750), (2500, 2150), (700, 2150)


@pytest.fixture
def intro(window, qapp):
    window.open(Screen(window))
    window.open(Intro(window))
    qapp.processEvents()
    return window.current


@pytest.mark.parametrize("strokes", [[CORNERS], [CORNERS[:2], CORNERS[1:3], CORNERS[2:]]])
def test_a_line_a_circle_a_triangle_and_a_smile_finish_it(intro, strokes):
    draw(intro.drawing_area.canvas, Segment((450, 2500), (3550, 2500)), Circle((3000, 900), 420))
    for corners in strokes:
        assert (intro.step, intro.onward.caption) == (2, "Skip")
        stroke(intro.drawing_area.canvas, through(*corners))
    assert (intro.step, intro.onward.caption, intro.drawing_area.board.count) == (3, "Skip", 5)
    stroke(intro.drawing_area.canvas, around((3000, 900), 270, degrees=170))
    assert intro.onward.caption == "Let’s play"
    assert 8 <= intro.drawing_area.board.count <= 12


def test_the_wrong_shape_does_not_pass_a_step(intro):
    draw(intro.drawing_area.canvas, Circle((3000, 900), 420))
    assert intro.step == 0


def test_it_can_be_skipped_for_good(intro, window, home):
    tap(intro.onward)
    assert intro not in window.screens
    assert SettingsFile(home).current.intro_seen


def test_a_triangle_may_stand_on_the_first_line(intro):
    draw(intro.drawing_area.canvas, Segment((450, 2150), (3550, 2150)), Circle((3000, 900), 420))
    stroke(intro.drawing_area.canvas, through(*CORNERS))
    assert (intro.step, intro.drawing_area.board.segments) == (3, 3)
