import subprocess
import sys
import time
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QAbstractButton

from circline.geometry.board import Allowance, Board, Curves
from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import Circle, Segment
from circline.present.pen_notes import REFUSALS
from circline.tools.gesture import Tool
from circline.ui.canvas.count_label import CountLabel
from circline.ui.kit.inputs import Field
from circline.ui.paint import theme
from circline.ui.paint.text import transcript
from circline.ui.system.collector import collector
from tests.rigs.pen import SHIFT, Mouse, Pen, around, draw, stroke, tap, through

LINE = Segment((500, 500), (2500, 500))
WHEEL = Circle((2000, 1800), 500)


def colour_at(canvas, position):
    return canvas.grab().toImage().pixelColor(canvas.to_widget(position).toPoint())


def test_the_edits_rebuild_the_board(drawing_area, canvas, edits):
    draw(canvas, LINE, WHEEL)
    stroke(canvas, through((2500, 500), (3500, 520)))
    for button in (drawing_area.strip.clear, drawing_area.strip.undo, drawing_area.strip.undo, drawing_area.strip.redo):
        tap(button)
    assert len(edits) == 7
    assert Board.after(edits) == drawing_area.board
    assert (drawing_area.board.segments, drawing_area.board.circles) == (1, 1)


def test_loading_is_silent_and_drops_undo_and_the_open_stroke(drawing_area, canvas, edits):
    draw(canvas, LINE)
    pen = Pen(canvas)
    pen.hold(through((500, 900), (900, 2000)))
    drawing_area.load(Board.of([WHEEL]))
    pen.drag((900, 2200))
    pen.release((900, 2200))
    assert (len(edits), drawing_area.board.shapes) == (1, (WHEEL,))
    assert not drawing_area.strip.undo.isEnabled()
    assert (colour_at(canvas, (2500, 1800)), colour_at(canvas, (1000, 500))) == (theme.INK, theme.PAPER)


def test_a_refused_stroke_fades_with_a_note(drawing_area, canvas, edits, qtbot):
    drawing_area.set_curves(Curves.REFUSED)
    stroke(canvas, around((2000, 1500), 700, degrees=180))
    assert canvas.note_text in [REFUSALS[code] for code in StrokeRefusal]
    assert edits == []
    assert colour_at(canvas, (2000, 2200)) != theme.PAPER
    qtbot.waitUntil(lambda: colour_at(canvas, (2000, 2200)) == theme.PAPER)


def test_an_allowance_bars_circles_and_limits_lines(drawing_area, canvas):
    label = CountLabel(drawing_area)
    tap(drawing_area.strip.tools[Tool.CIRCLE])
    drawing_area.set_allowance(Allowance(1, circles=False))
    drawing_area.set_curves(Curves.REFUSED)
    assert canvas.editor.tool is Tool.PEN
    assert not drawing_area.strip.tools[Tool.CIRCLE].isEnabled()
    assert label.text == "0 lines  ·  1 left"
    draw(canvas, WHEEL)
    assert canvas.note_text == "No circles in this game."
    draw(canvas, LINE, Segment((500, 900), (900, 2000)))
    assert canvas.note_text == "The board is full."
    draw(canvas, Segment((2500, 500), (3000, 500)))
    assert drawing_area.board.shapes == (Segment((500, 500), (3000, 500)),)
    assert label.text == "1 line  ·  0 left"


def test_a_locked_easel_takes_no_input(drawing_area, canvas, edits, qtbot):
    draw(canvas, LINE)
    drawing_area.set_locked(True)
    draw(canvas, WHEEL)
    qtbot.keyClick(canvas, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    tap(drawing_area.strip.clear)
    assert len(edits) == 1
    drawing_area.set_locked(False)
    draw(canvas, WHEEL)
    assert drawing_area.board.count == 2


@pytest.mark.parametrize(
    ("tool", "points", "cost"),
    [
        (Tool.PEN, through((500, 1000), (900, 2000), (1300, 1000)), "+2"),
        (Tool.LINE, through((500, 1000), (900, 2000)), "+1"),
        (Tool.LINE, through((2500, 500), (3300, 520)), "+0"),
        (Tool.ERASER, [(1000, 500)], "−1"),
    ],
)
def test_the_count_shows_the_cost_before_the_pen_lifts(drawing_area, canvas, qtbot, tool, points, cost):
    drawing_area.load(Board.of([LINE, WHEEL]))
    label, pen = CountLabel(drawing_area), Pen(canvas)
    canvas.choose(tool)
    pen.hold(points)
    qtbot.waitUntil(lambda: label.cost == cost)
    assert label.text == "1 line + 1 circle = 2"
    pen.release(points[-1])
    assert label.cost == ""
    assert drawing_area.board.count == 2 + int(cost.replace("−", "-"))


@pytest.mark.parametrize(
    ("each", "width", "shown"),
    [(2, 176, "2 lines + 2 circles = 4"), (30, 176, "60 objects"), (30, 300, "30 lines + 30 circles = 60")],
)
def test_a_count_too_long_for_its_place_keeps_its_total(drawing_area, each, width, shown):
    places = range(100, 100 + 120 * each, 120)
    drawing_area.load(Board.of([s for x in places for s in (Segment((x, 100), (x, 900)), Circle((x, 1500), 40))]))
    label = CountLabel(drawing_area, 14).fixed(width)
    with transcript() as texts:
        label.grab()
    assert texts == [shown]


def test_previews_are_spaced_and_end_with_an_empty_one(drawing_area, canvas, qtbot):
    previews, pen = [], Pen(canvas)
    drawing_area.previewed.connect(lambda preview: previews.append(preview.shapes))
    canvas.choose(Tool.LINE)
    pen.press((500, 500))
    started, ends = time.monotonic(), iter(range(10**9))

    def keep_drawing():
        for _ in range(10):
            pen.drag((1000 + next(ends) % 2000, 2000))
        return len(previews) >= 5

    qtbot.waitUntil(keep_drawing)
    pen.release((3000, 2000))
    qtbot.waitUntil(lambda: previews[-1] == ())
    assert len(previews) <= 20 * (time.monotonic() - started)
    assert all(shape.a == (500, 500) for (shape,) in previews[:-1])


def test_the_button_and_shift_switch_snapping_off(drawing_area, canvas, window, qtbot):
    def start_of_a_line(pen):
        drawing_area.load(Board.of([LINE]))
        pen.stroke(through((2520, 520), (3000, 2000)))
        return drawing_area.board.shapes[-1].a

    canvas.choose(Tool.LINE)
    assert start_of_a_line(Pen(canvas)) == LINE.b
    assert start_of_a_line(Pen(canvas, modifiers=SHIFT)) == (2520, 520)
    qtbot.keyPress(canvas, Qt.Key.Key_Shift)
    assert start_of_a_line(Pen(canvas)) == (2520, 520)
    qtbot.keyRelease(canvas, Qt.Key.Key_Shift)
    tap(drawing_area.strip.snap)
    assert start_of_a_line(Pen(canvas)) == (2520, 520)
    assert not window.settings.current.snapping


def test_a_hovering_pen_shows_its_cursor_and_what_it_would_catch(drawing_area, canvas, qapp):
    drawing_area.load(Board.of([LINE]))
    pictures = [canvas.grab().toImage()]
    for modifiers in (SHIFT, Qt.KeyboardModifier.NoModifier):
        Pen(canvas, modifiers=modifiers).hover((2520, 520))
        qapp.processEvents()
        pictures.append(canvas.grab().toImage())
    assert pictures[0] != pictures[1] != pictures[2] != pictures[0]
    qapp.sendEvent(canvas, QEvent(QEvent.Type.Leave))
    assert canvas.grab().toImage() == pictures[0]


def test_the_trail_answers_to_pressure_and_settled_ink_does_not(drawing_area, canvas, window):
    window.settings.change(reduced_motion=True)

    def thickness():
        image, centre = canvas.grab().toImage(), canvas.to_widget((1500, 500)).toPoint()
        return sum(255 - image.pixelColor(centre.x(), centre.y() + dy).red() for dy in range(-10, 10))

    trails, settled = [], []
    for pressure in (0.1, 1):
        drawing_area.load(Board())
        pen = Pen(canvas, pressure=pressure)
        pen.hold(through(LINE.a, LINE.b))
        trails.append(thickness())
        pen.release(LINE.b)
        settled.append(thickness())
    assert trails[1] > 2 * trails[0]
    assert settled[0] == settled[1]


@pytest.mark.parametrize("tool", Tool)
def test_painting_in_pieces_comes_to_the_same_as_painting_afresh(drawing_area, canvas, window, qapp, tool):
    def on_screen():
        qapp.processEvents()
        image = window.screen().grabWindow(window.winId()).toImage().copy(area)
        return np.array(image.constBits(), dtype=np.uint8).astype(int)

    window.settings.change(reduced_motion=True)
    area = canvas.rect().translated(canvas.mapTo(window, QPoint()))
    drawing_area.load(Board.of([LINE, WHEEL, Segment((300, 2900), (3900, 100))]))
    canvas.choose(tool)
    pen = Pen(canvas)
    pen.press((1000, 500))
    for point in through((1000, 500), (2000, 1400), (1000, 2400), steps=6):
        pen.drag(point)
        qapp.processEvents()
    pen.release((1000, 2400))
    qapp.sendEvent(canvas, QEvent(QEvent.Type.Leave))
    piecemeal, board = on_screen(), drawing_area.board
    drawing_area.load(Board())
    drawing_area.load(board)
    canvas.update()
    assert piecemeal.min() < 50
    assert abs(piecemeal - on_screen()).max() <= 8


def test_a_mouse_draws_a_line_by_click_move_click(drawing_area, canvas):
    canvas.choose(Tool.LINE)
    mouse = Mouse(canvas)
    mouse.stroke([LINE.a])
    mouse.stroke([LINE.b])
    assert drawing_area.board.shapes == (LINE,)


def test_shortcuts_choose_tools_but_leave_a_text_field_its_letters(drawing_area, canvas, window, qtbot):
    keys = {button.shortcut().toString() for button in drawing_area.findChildren(QAbstractButton)}
    assert not keys & {*"0123456789", "H", "Return", "Enter", "Esc", "F1", ""}
    field = Field("Guess")
    window.current.add(field)
    field.show()
    field.setFocus()
    qtbot.keyClicks(field, "places me")
    assert field.text() == "places me"
    canvas.setFocus()
    qtbot.keyClick(canvas, Qt.Key.Key_C)
    qtbot.waitUntil(lambda: canvas.editor.tool is not Tool.PEN)
    assert canvas.editor.tool is Tool.CIRCLE


@pytest.mark.parametrize("height", [360, 420, 481, 483, 600])
@pytest.mark.parametrize("left_handed", [False, True])
def test_the_tools_fit_beside_a_whole_board(drawing_area, canvas, window, height, left_handed):
    window.settings.change(left_handed=left_handed)
    drawing_area.setFixedSize(drawing_area.width_for(height), height)
    assert drawing_area.width_for(360) == drawing_area.sizeHint().width() == 606
    assert canvas.height() > height - 3
    assert canvas.width() * 3 == canvas.height() * 4
    assert (drawing_area.strip.x() > canvas.x()) == left_handed
    boxes = [
        b.geometry().translated(drawing_area.strip.pos()) for b in drawing_area.strip.findChildren(QAbstractButton)
    ]
    assert all(min(box.width(), box.height()) >= 44 and drawing_area.rect().contains(box) for box in boxes)
    assert not any(a.intersects(b) for a, b in combinations([*boxes, canvas.geometry()], 2))


def test_settings_can_change_after_an_easel_has_gone(drawing_area, window, qtbot):
    with qtbot.waitSignal(drawing_area.destroyed):
        drawing_area.deleteLater()
    window.settings.change(left_handed=True)
    assert window.settings.current.left_handed


def test_importing_the_screens_brings_neither_numpy_nor_shapely():
    modules = "circline.ui.screens.sketchpad, circline.ui.screens.intro"
    script = f"import sys, {modules}; print({{'numpy', 'shapely'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("ending", ["release", "hide", "lock", "load"])
@pytest.mark.parametrize("tool", [Tool.PEN, Tool.LINE])
def test_garbage_is_collected_again_however_a_stroke_ends(drawing_area, canvas, tool, ending):
    canvas.choose(tool)
    (pen := Pen(canvas)).hold(through((500, 900), (900, 2000)))
    assert collector().is_paused
    {
        "release": lambda: pen.release((900, 2000)),
        "hide": drawing_area.hide,
        "lock": lambda: drawing_area.set_locked(True),
        "load": lambda: drawing_area.load(Board()),
    }[ending]()
    assert not collector().is_paused
