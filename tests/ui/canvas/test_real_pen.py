"""The main pen cases through a real X server, where Qt makes its own copies of pen events."""

import pytest
from PIL import ImageChops

from circline.geometry.shapes import point_on_board
from tests.rigs.pen import around, through
from tests.rigs.probed_app import launch
from tests.rigs.virtual_pen import BARREL, obstacle, virtual_desk

pytestmark = pytest.mark.skipif(bool(obstacle()), reason=obstacle())

LINE = through((500, 500), (2500, 500))


@pytest.fixture(scope="module")
def desk():
    with virtual_desk() as desk:
        yield desk


class TestGestures:
    @pytest.fixture(scope="class")
    @staticmethod
    def running(desk, tmp_path_factory):
        with launch(desk, tmp_path_factory.mktemp("home")) as app:
            yield app

    @pytest.fixture
    def app(self, running):
        running.ask("reset")
        return running

    def test_each_gesture_makes_exactly_one_edit(self, app, desk):
        desk.stylus.stroke(app.pixels(LINE))
        desk.stylus.stroke(app.pixels(around((2000, 1800), 500)))
        desk.stylus.stroke(app.pixels([(3500, 2500)]))
        assert [shape["type"] for shape in app.objects_after(3)] == ["segment", "circle", "circle"]

    def test_the_eraser_end_erases(self, app, desk):
        desk.stylus.stroke(app.pixels(LINE))
        desk.eraser.stroke(app.pixels(through((1000, 200), (1000, 800))))
        assert app.objects_after(2) == []

    def test_a_barrel_button_does_not_break_a_stroke(self, app, desk):
        points = app.pixels(around((2000, 1500), 700))
        desk.stylus.hold(points[:20])
        for down, part in ((True, points[20:40]), (False, points[40:])):
            desk.stylus.button(part[0], down=down, which=BARREL, pressure=0.6)
            for point in part:
                desk.stylus.move(point, 0.6)
        desk.stylus.button(points[-1], down=False)
        assert [shape["type"] for shape in app.objects_after(1)] == ["circle"]

    def test_a_barrel_button_held_first_erases(self, app, desk):
        desk.stylus.stroke(app.pixels(LINE))
        swipe = app.pixels(through((1000, 200), (1000, 800)))
        desk.stylus.button(swipe[0], down=True, which=BARREL)
        desk.stylus.stroke(swipe)
        desk.stylus.button(swipe[-1], down=False, which=BARREL)
        assert app.objects_after(2) == []

    @pytest.mark.parametrize("start", [(2000, -25), (-60, 1500), (4030, 1500)], ids=["above", "on a tool", "right"])
    def test_a_stroke_that_starts_outside_keeps_its_part_on_the_board(self, app, desk, start):
        desk.stylus.stroke(app.pixels(through(start, (2000, 1500), steps=60)))
        [line] = app.objects_after(1)
        assert (*line["a"], *line["b"]) == pytest.approx((*point_on_board(start), 2000, 1500), abs=30)
        assert app.ask("state")["tool"] == "Pen"

    def test_a_palm_draws_nothing(self, app, desk):
        points = app.pixels(LINE)
        desk.stylus.hold(points[:10])
        desk.finger.swipe(app.pixels(through((3000, 2000), (3400, 2600), steps=3)))
        desk.stylus.move(points[-1], 0.6)
        desk.stylus.button(points[-1], down=False)
        [line] = app.objects_after(1)
        assert (*line["a"], *line["b"]) == pytest.approx((500, 500, 2500, 500), abs=8)

    def test_the_pen_taps_buttons(self, app, desk):
        for tool in ("Line", "Circle", "Eraser", "Move", "Pen"):
            desk.stylus.stroke([app.state["buttons"][tool]])
            app.until(lambda state, tool=tool: state["tool"] == tool)
        desk.stylus.stroke(app.pixels(LINE))
        app.objects_after(1)
        desk.stylus.stroke([app.state["buttons"]["Undo"]])
        assert app.objects_after(2) == []


def test_a_mouse_and_a_finger_draw_when_there_is_no_pen(desk, home):
    with launch(desk, home) as app:
        desk.mouse.stroke(app.pixels(LINE))
        app.objects_after(1)
        desk.finger.swipe(app.pixels(through((500, 2000), (2500, 2000))))
        assert [shape["type"] for shape in app.objects_after(2)] == ["segment", "segment"]
        desk.mouse.stroke(app.pixels(through((3000, -25), (3000, 1500))))
        assert len(app.objects_after(3)) == 3


@pytest.mark.parametrize("scale", [1.25, 1.5, 2])
def test_ink_lands_under_the_tip_and_leaves_no_streaks(desk, home, tmp_path, scale):
    with launch(desk, home, scale) as app:
        desk.stylus.stroke([app.state["buttons"]["Line"]])
        app.until(lambda state: state["tool"] == "Line")
        start, end = app.pixels([(700, 600), (3100, 2310)])
        desk.stylus.hold([start, end])
        app.until(lambda state: state["cost"] == 1)
        for point in app.pixels(around((2000, 1500), 900, steps=15)):
            desk.stylus.move(point, 0.6)
            app.ask("state")
        desk.stylus.move(end, 0.6)
        desk.stylus.button(end, down=False)
        app.objects_after(1)
        app.ask("state")
        piecemeal = app.photograph(tmp_path / "piecemeal.png")
        app.ask("repaint")
        whole = app.photograph(tmp_path / "whole.png")
    paper = (*app.pixels([(100, 100)])[0], *app.pixels([(3900, 2900)])[0])
    assert ImageChops.difference(piecemeal, whole).crop(paper).getextrema()[1] <= 8
    for x, y in through(start, end, steps=5):
        assert whole.getpixel((round(x), round(y))) < 110
        assert whole.getpixel((round(x) + 30, round(y) - 30)) > 240
