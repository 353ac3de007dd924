import pytest

from circline.ui.screens.pen_test import PenTest
from tests.rigs.pen import BARREL, Mouse, Pen, tap, through

LINE = through((500, 500), (2500, 500))


@pytest.fixture
def screen(window, qapp):
    window.open(PenTest(window))
    qapp.processEvents()
    return window.current


def lit(screen):
    return {name for name, lamp in screen.lamps.items() if lamp.lit}


def test_it_shows_each_part_of_the_pen_as_it_arrives(screen):
    pen = Pen(screen.drawing_area.canvas, pressure=0.75)
    pen.hold(LINE)
    assert (screen.device.text, screen.gauge.pressure, lit(screen)) == ("Test pen", 0.75, {"Tip"})
    pen.release(LINE[-1])
    pen.send("press", LINE[-1], BARREL, BARREL)
    assert lit(screen) == {"Hover", "Side button"}
    Pen(screen.drawing_area.canvas, "eraser").hold(LINE)
    assert lit(screen) == {"Eraser"}
    Mouse(screen.drawing_area.canvas).stroke(LINE)
    assert screen.verdict.text == "Your pen works"


def test_a_pen_that_comes_as_a_mouse_gets_advice(screen):
    Mouse(screen.drawing_area.canvas).stroke(LINE)
    assert screen.verdict.text == "That came as a mouse"
    assert "tablet" in screen.advice.text.lower()


def test_left_handed_moves_the_tools_and_is_remembered(screen, window):
    tap(screen.left_handed)
    assert window.settings.current.left_handed
    assert screen.drawing_area.strip.x() > screen.drawing_area.canvas.x()
