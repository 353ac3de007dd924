import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QImage, QWheelEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit

from circline.geometry.board import Board
from circline.geometry.shapes import Segment
from circline.storage.drawings import load_drawing, save_drawing
from circline.tools.gesture import Tool
from circline.ui.export.svg import board_svg
from circline.ui.kit.button import Button
from circline.ui.kit.label import Label
from circline.ui.kit.window import Screen
from circline.ui.paint import theme
from circline.ui.screens.sketchpad import Sketchpad
from tests.rigs.layout import layout_faults
from tests.rigs.pen import Mouse, Pen, draw, stroke, tap, through

LINE, POST = Segment((500, 500), (2500, 500)), Segment((3000, 1000), (3000, 2500))


@pytest.fixture
def open_sketchpad(window, qapp):
    def open_sketchpad(**options):
        window.open(Sketchpad(window, **options))
        qapp.processEvents()
        return window.current

    window.open(Screen(window))
    return open_sketchpad


@pytest.fixture
def pad(open_sketchpad):
    pad = open_sketchpad()
    draw(pad.drawing_area.canvas, LINE)
    return pad


def press(parent, caption):
    QGuiApplication.processEvents()
    tap(next(button for button in parent.findChildren(Button) if button.caption == caption))


def choose(pad, path):
    dialog = next(dialog for dialog in pad.findChildren(QFileDialog) if dialog.isVisible())
    dialog.findChild(QLineEdit).setText(str(path))
    dialog.accept()


def words_on(sheet):
    return " ".join(label.text for label in sheet.findChildren(Label))


def test_save_new_and_open(pad, tmp_path, home):
    path = tmp_path / "ground.circline"
    press(pad, "Save")
    choose(pad, tmp_path / "ground")
    draw(pad.drawing_area.canvas, POST)
    assert (pad.name.text, pad.state.text) == ("ground", "not saved")
    press(pad, "Save")
    assert load_drawing(path).shapes == (LINE, POST)
    assert list(home.glob("unsaved/*")) == []
    press(pad, "New")
    assert (pad.drawing_area.board.count, pad.path) == (0, None)
    press(pad, "Open")
    choose(pad, path)
    assert pad.drawing_area.board.shapes == (LINE, POST)


def test_new_asks_before_dropping_unsaved_work(pad, window, tmp_path):
    press(pad, "New")
    press(window.sheet, "Cancel")
    assert pad.drawing_area.board.shapes == (LINE,)
    press(pad, "New")
    press(window.sheet, "Save")
    choose(pad, tmp_path / "kept.circline")
    assert pad.drawing_area.board.count == 0
    assert load_drawing(tmp_path / "kept.circline").shapes == (LINE,)


def test_discarded_work_does_not_come_back(pad, window, open_sketchpad):
    press(pad, "New")
    press(window.sheet, "Discard")
    press(pad, "Back")
    assert open_sketchpad().drawing_area.board.count == 0


def test_unsaved_work_reaches_the_disk_by_itself(pad, home, qtbot):
    qtbot.waitUntil(lambda: any(home.glob("unsaved/*.json")))
    assert "2500" in next(home.glob("unsaved/*.json")).read_text()


def test_unsaved_work_comes_back_even_after_another_drawing(pad, window, open_sketchpad):
    press(pad, "Back")
    assert open_sketchpad(board=Board.of([POST])).drawing_area.board.shapes == (POST,)
    window.back()
    again = open_sketchpad()
    assert again.drawing_area.board.shapes == (LINE,)
    assert again.unsaved


def test_unsaved_changes_to_a_file_come_back_with_it(open_sketchpad, window, tmp_path):
    path = tmp_path / "ground.circline"
    save_drawing(path, Board.of([LINE]))
    draw(open_sketchpad(path=path).drawing_area.canvas, POST)
    window.back()
    assert open_sketchpad(path=path).drawing_area.board.shapes == (LINE, POST)
    assert load_drawing(path).shapes == (LINE,)


def test_a_damaged_file_gets_a_message_and_is_never_saved_over(open_sketchpad, window, tmp_path, qtbot):
    path = tmp_path / "torn.circline"
    path.write_text('{"format": "circ')
    pad = open_sketchpad(path=path)
    qtbot.waitUntil(lambda: window.sheet is not None)
    assert "torn.circline is damaged" in words_on(window.sheet)
    assert pad.path is None


def test_a_failed_save_says_why_and_keeps_the_drawing(open_sketchpad, window, tmp_path):
    path = tmp_path / "ground.circline"
    save_drawing(path, Board())
    pad = open_sketchpad(path=path)
    path.unlink()
    path.mkdir()
    draw(pad.drawing_area.canvas, LINE)
    press(pad, "Save")
    assert "ground.circline could not be saved" in words_on(window.sheet)
    assert pad.unsaved


def test_with_nowhere_for_a_spare_copy_leaving_asks_first(open_sketchpad, window, home, qtbot):
    home.mkdir(exist_ok=True)
    (home / "unsaved").write_text("in the way")
    pad = open_sketchpad()
    draw(pad.drawing_area.canvas, LINE)
    qtbot.waitUntil(lambda: bool(pad.objection_to_closing()))
    press(pad, "Back")
    assert "Save this drawing first?" in words_on(window.sheet)


def test_pictures(pad, tmp_path):
    for caption in ("PNG", "SVG"):
        press(pad, caption)
        if pad.app_window.sheet:
            press(pad.app_window.sheet, "Export")
        choose(pad, tmp_path / "picture")
    press(pad, "Copy image")
    assert (tmp_path / "picture.svg").read_text() == board_svg([LINE])
    assert QImage(str(tmp_path / "picture.png")) == QGuiApplication.clipboard().image()
    assert QGuiApplication.clipboard().image().width() == 2000
    QGuiApplication.clipboard().clear()


def test_a_png_can_be_small_cropped_and_transparent(pad, window, tmp_path):
    press(pad, "PNG")
    sheet = window.sheet
    for control in (sheet.sizes.buttons[800], sheet.cropped, sheet.transparent):
        tap(control)
    assert (sheet.pixels.text, layout_faults(window)) == ("800 × 54 pixels", [])
    tap(sheet.export)
    choose(pad, tmp_path / "picture")
    image = QImage(str(tmp_path / "picture.png"))
    assert image.size().toTuple() == (800, 54)
    assert (image.pixelColor(400, 2).alpha(), image.pixelColor(400, 27)) == (0, theme.INK)


def test_the_wheel_zooms_about_the_pointer_and_ink_lands_under_the_pen(pad, qapp):
    canvas = pad.drawing_area.canvas
    spot = canvas.to_widget(LINE.b)
    buttons, keys, phase = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    qapp.sendEvent(canvas, QWheelEvent(spot, spot, QPoint(), QPoint(0, 8 * 120), buttons, keys, phase, False))
    assert (pad.zoom_bar.whole.caption, canvas.to_widget(LINE.b).toPoint()) == ("400%", spot.toPoint())
    draw(canvas, detail := Segment((2400, 560), (2400, 660)))
    assert pad.drawing_area.board.shapes == (LINE, detail)
    assert canvas.grab().toImage().pixelColor(canvas.to_widget((2400, 600)).toPoint()) == theme.INK
    tap(pad.zoom_bar.whole)
    assert canvas.paper.toRect() == canvas.rect()


def test_a_pen_alone_can_zoom_and_pan_but_not_off_the_board(pad):
    canvas, bar = pad.drawing_area.canvas, pad.zoom_bar
    for button in (bar.larger, bar.larger, bar.pan):
        tap(button)
    pen, corner = Pen(canvas), canvas.corner
    pen.hold([(2000, 1500), (2100, 1500)])
    assert canvas.corner == pytest.approx((corner[0] + 100 / canvas.pixel, corner[1]))
    pen.drag((9000, 9000))
    pen.release((9000, 9000))
    assert (canvas.corner, pad.drawing_area.board.shapes) == (pytest.approx((0, 0)), (LINE,))
    tap(pad.drawing_area.strip.tools[Tool.PEN])
    stroke(canvas, through((500, 900), (1500, 900)))
    assert pad.drawing_area.board.count == 2


def test_the_middle_button_pans(pad):
    canvas, middle = pad.drawing_area.canvas, Qt.MouseButton.MiddleButton
    tap(pad.zoom_bar.larger)
    mouse, corner = Mouse(canvas), canvas.corner
    mouse.send("press", (2000, 1500), middle, middle)
    mouse.send("move", (2000, 1400), buttons=middle)
    assert canvas.corner == pytest.approx((corner[0], corner[1] - 100 / canvas.pixel))


@pytest.mark.parametrize("size", [(1280, 640), (1280, 1000), (1920, 1080), (2560, 900), (960, 480)])
def test_nothing_is_clipped(pad, window, qapp, size):
    for step in ((1920, 1080), size):
        window.resize(*step)
        qapp.processEvents()
    pad.drawing_area.canvas.choose(Tool.MOVE)
    stroke(pad.drawing_area.canvas, [(1000, 500)])
    qapp.processEvents()
    for widget in (pad.drawing_area.canvas, *pad.findChildren(Button)):
        assert widget.visibleRegion().boundingRect() == widget.rect()
        assert widget.height() >= pad.px(44)


def test_unsaved_changes_come_back_when_their_file_is_chosen_with_open(open_sketchpad, window, tmp_path):
    save_drawing(path := tmp_path / "ground.circline", Board.of([LINE]))
    draw(open_sketchpad(path=path).drawing_area.canvas, POST)
    window.back()
    pad = open_sketchpad(board=Board())
    pad.open_file(path)
    assert (pad.drawing_area.board.shapes, pad.path, pad.unsaved) == ((LINE, POST), path, True)


def test_no_button_moves_when_the_tool_changes(pad, qapp):
    places = set()
    for tool in pad.drawing_area.strip.tools.values():
        tap(tool)
        qapp.processEvents()
        places.add(tuple(button.mapTo(pad, QPoint()).toTuple() for button in pad.panel.findChildren(Button)))
    assert len(places) == 1
