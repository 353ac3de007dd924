"""What real tablets and their drivers get wrong, replayed as Qt events."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from circline.geometry.shapes import Circle, Segment
from circline.tools.gesture import Tool
from tests.rigs.pen import BARREL, NONE, TIP, Mouse, Pen, around, stroke, tap, through

LINE = through((500, 500), (2500, 500))
DRAWN = Segment((500, 500), (2500, 500))
OTHER = through((500, 2000), (2500, 2000))
RING = around((2000, 1500), 600)


def is_one_circle(drawing_area, edits):
    return len(edits) == 1 and [type(shape) for shape in drawing_area.board.shapes] == [Circle]


@pytest.mark.parametrize("copier", ["pen", "mouse"])
def test_a_drivers_mouse_copies_draw_nothing(drawing_area, canvas, edits, copier):
    pen, copy = Pen(canvas), Mouse(canvas, copier)
    copy.press(LINE[0])
    pen.press(LINE[0])
    copy.press(LINE[0])
    for point in LINE:
        pen.drag(point)
        copy.drag(point)
    pen.release(LINE[-1])
    copy.release(LINE[-1])
    copy.stroke([(3000, 2500)])
    assert drawing_area.board.shapes == (DRAWN,)
    assert len(edits) == 1


LOSSES = {
    "hover": lambda drawing_area: Pen(drawing_area.canvas).hover((3000, 2500)),
    "no pressure": lambda drawing_area: Pen(drawing_area.canvas, pressure=0).drag((3000, 2500), (3500, 2500)),
    "out of range": lambda drawing_area: QApplication.sendEvent(
        QApplication.instance(), QEvent(QEvent.Type.TabletLeaveProximity)
    ),
    "hidden": lambda drawing_area: drawing_area.hide(),
    "a sheet": lambda drawing_area: drawing_area.window().tell("Title", "Text"),
    "another window": lambda drawing_area: QApplication.sendEvent(
        drawing_area.canvas, QFocusEvent(QEvent.Type.FocusOut, Qt.FocusReason.ActiveWindowFocusReason)
    ),
    "round end": lambda drawing_area: drawing_area.set_locked(True),
    "new press": lambda drawing_area: Pen(drawing_area.canvas).press((3000, 2500)),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_release_settles_the_stroke_where_it_was(drawing_area, canvas, loss):
    Pen(canvas).hold(LINE)
    LOSSES[loss](drawing_area)
    assert drawing_area.board.shapes == (DRAWN,)


def test_after_hiding_a_move_with_the_tip_down_starts_a_stroke(drawing_area, canvas):
    pen = Pen(canvas)
    pen.hold(LINE)
    drawing_area.hide()
    drawing_area.show()
    pen.drag(*OTHER)
    pen.release(OTHER[-1])
    assert drawing_area.board.shapes == (DRAWN, Segment(OTHER[0], OTHER[-1]))


def test_the_rest_of_a_finished_gesture_draws_nothing(drawing_area, canvas):
    pen = Pen(canvas)
    pen.hold(LINE)
    drawing_area.finish_stroke()
    pen.drag(*OTHER)
    pen.release(OTHER[-1])
    assert drawing_area.board.shapes == (DRAWN,)


@pytest.mark.parametrize("pressure", [0.6, 0])
@pytest.mark.parametrize("windows", [False, True])
def test_a_barrel_button_never_breaks_a_stroke(drawing_area, canvas, edits, windows, pressure):
    pen, held = Pen(canvas, pressure=pressure), BARREL if windows else TIP | BARREL
    pen.hold(RING[:20])
    pen.send(*(("press", RING[20], TIP) if windows else ("press", RING[20], BARREL)), held, pressure)
    for point in RING[20:40]:
        pen.send("move", point, NONE, held, pressure)
    pen.send(*(("release", RING[40], TIP) if windows else ("release", RING[40], BARREL)), TIP, pressure)
    pen.drag(*RING[40:])
    pen.release(RING[-1])
    assert is_one_circle(drawing_area, edits)


@pytest.mark.parametrize("windows", [False, True])
def test_a_barrel_button_held_before_the_tip_lands_erases(drawing_area, canvas, windows):
    stroke(canvas, LINE)
    stroke(canvas, OTHER)
    pen, swipe, held = Pen(canvas), through((1000, 200), (1000, 900)), BARREL if windows else TIP | BARREL
    if not windows:
        pen.send("press", swipe[0], BARREL, BARREL)
    pen.send("press", swipe[0], BARREL if windows else TIP, held, 0.6)
    for point in swipe:
        pen.send("move", point, NONE, held, 0.6)
    pen.send("release", swipe[-1], *((BARREL, NONE) if windows else (TIP, BARREL)))
    assert drawing_area.board.shapes == (Segment(OTHER[0], OTHER[-1]),)
    assert canvas.editor.tool is Tool.PEN


def test_lifting_with_the_barrel_button_still_held_does_not_erase_the_stroke(drawing_area, canvas):
    pen = Pen(canvas)
    pen.hold(LINE)
    pen.send("press", LINE[-1], BARREL, TIP | BARREL, 0.6)
    pen.send("release", LINE[-1], TIP, BARREL, 0.05)
    for pressure in (0.02, 0.01, 0, 0):
        pen.send("move", LINE[-1], NONE, BARREL, pressure)
    pen.send("release", LINE[-1], BARREL)
    assert drawing_area.board.shapes == (DRAWN,)


def test_a_barrel_button_in_the_air_draws_nothing(drawing_area, canvas):
    pen = Pen(canvas)
    pen.send("press", LINE[0], BARREL, BARREL)
    for point in LINE:
        pen.send("move", point, NONE, BARREL)
    pen.send("release", LINE[-1], BARREL)
    assert drawing_area.board.count == 0


def test_the_eraser_end_erases_even_if_it_hovered_as_a_pen(drawing_area, canvas):
    stroke(canvas, LINE)
    Pen(canvas).hover((1000, 500))
    eraser = Pen(canvas, "eraser")
    eraser.press((1000, 500))
    eraser.release((1000, 500))
    assert drawing_area.board.count == 0
    assert canvas.editor.tool is Tool.PEN


def test_an_eraser_that_lands_as_a_pen_leaves_no_dot(drawing_area, canvas):
    stroke(canvas, LINE)
    Pen(canvas).press((1000, 200))
    eraser = Pen(canvas, "eraser")
    eraser.drag(*through((1000, 200), (1000, 900)))
    eraser.release((1000, 900))
    assert drawing_area.board.count == 0


def test_a_button_that_poses_as_the_eraser_ends_the_stroke_and_erases_nothing(drawing_area, canvas):
    Pen(canvas).hold(LINE)
    eraser = Pen(canvas, "eraser")
    eraser.drag(*reversed(LINE))
    eraser.release(LINE[0])
    assert drawing_area.board.shapes == (DRAWN,)


@pytest.mark.parametrize(("first", "rest"), [([0, 0, 0, 0], 0.5), ([1, 0], 0.2), ([0], 0)])
def test_pressure_is_never_required(drawing_area, canvas, edits, first, rest):
    Pen(canvas, pressure=first[0]).press(RING[0])
    for pressure, point in zip(first[1:], RING[1:], strict=False):
        Pen(canvas, pressure=pressure).drag(point)
    Pen(canvas, pressure=rest).drag(*RING[len(first) :])
    Pen(canvas).release(RING[-1])
    assert is_one_circle(drawing_area, edits)


def test_a_palm_draws_nothing_before_during_or_after_a_stroke(drawing_area, canvas):
    pen, palm = Pen(canvas), Mouse(canvas, "finger")
    palm.hold(OTHER)
    pen.hold(LINE[:10])
    palm.release(OTHER[-1])
    palm.stroke(OTHER)
    pen.drag(*LINE[10:])
    pen.release(LINE[-1])
    palm.stroke(OTHER)
    assert drawing_area.board.shapes == (DRAWN,)


@pytest.mark.parametrize("name", ["mouse", "finger"])
def test_a_mouse_or_a_finger_alone_draws(drawing_area, canvas, name):
    Mouse(canvas, name).stroke(LINE)
    assert drawing_area.board.shapes == (DRAWN,)


def test_no_button_is_a_child_of_the_canvas_and_the_pen_taps_each(drawing_area, canvas):
    assert canvas.findChildren(QAbstractButton) == []
    stroke(canvas, LINE)
    for tool, button in drawing_area.strip.tools.items():
        tap(button)
        assert canvas.editor.tool is tool
    counts = []
    for button in (drawing_area.strip.undo, drawing_area.strip.redo, drawing_area.strip.clear):
        tap(button)
        counts.append(drawing_area.board.count)
    assert counts == [0, 1, 0]


def test_qt_keeps_every_event_and_reports_hovering(canvas):
    assert canvas.hasTabletTracking()
    assert not QApplication.testAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents)
    assert not QApplication.testAttribute(Qt.ApplicationAttribute.AA_CompressTabletEvents)
