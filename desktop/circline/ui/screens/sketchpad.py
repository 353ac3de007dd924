"""The Sketchpad: drawing for its own sake. Leaving never loses work, because unsaved work comes back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from circline.geometry.board import Board
from circline.i18n import translatable
from circline.storage.drawings import SUFFIX, SpareCopy, load_drawing, save_drawing
from circline.storage.files import FileError, write_atomically
from circline.tools.gesture import Tool
from circline.ui.canvas.canvas_screen import CanvasScreen
from circline.ui.canvas.count_label import LargeCount
from circline.ui.canvas.zoom_bar import ZoomBar
from circline.ui.export.png import PngOptions, board_image, png_bytes
from circline.ui.export.png_sheet import PngSheet
from circline.ui.export.svg import board_svg
from circline.ui.kit.box import SPRING, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.file_dialogs import ask_where_to_save, ask_which_to_open
from circline.ui.kit.label import Label
from circline.ui.kit.window import Window
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.screens.pen_test import PenTest

# Long enough for the ink to settle on screen before the disk is touched.
_KEEP_MS = 30
_HINTS = {
    Tool.PEN: translatable("Just draw. Curves become a few straight lines."),
    Tool.LINE: translatable("Drag from end to end, or tap one and then the other."),
    Tool.CIRCLE: translatable("Drag out from the centre. A pen’s tap is a dot."),
    Tool.ERASER: translatable("Tap an object, or swipe across several."),
    Tool.MOVE: translatable("Drag a stroke or its handle. To select, loop round things."),
}


class Sketchpad(CanvasScreen):
    def __init__(self, app_window: Window, *, path: Path | None = None, board: Board | None = None) -> None:
        super().__init__(app_window)
        self.path: Path | None = None
        self._saved: Board | None = Board()
        self._spare = SpareCopy(app_window.home)
        self._spare_failed = False
        self._keeper = QTimer(self, singleShot=True, interval=_KEEP_MS)
        self._keeper.timeout.connect(self._keep_spare)
        self.name = Label(size=17, bold=True)
        self.state = Label(size=14, colour=theme.MUTED)
        # Room for two lines whatever the tool, so that the buttons below stay where they are.
        self.hint = Label(size=15, colour=theme.MUTED).fixed(height=44)
        self.zoom_bar = ZoomBar(self.drawing_area.canvas)
        self._png_options = PngOptions()
        self._lay_out()
        for button in self.drawing_area.strip.tools.values():
            button.clicked.connect(self.zoom_bar.stop_panning)
        self.drawing_area.edited.connect(lambda _: self._keeper.start())
        self.drawing_area.canvas.changed.connect(self._refresh)
        if board is not None:
            self._show(board, path, saved=board)
        elif not self._recover(path) and path is not None:
            try:
                self._replace(load_drawing(path), path)
            except FileError as error:
                # A sheet can cover this screen only once the screen has been opened.
                QTimer.singleShot(0, self, partial(self._cannot_open, error))
        self._refresh()

    @property
    def unsaved(self) -> bool:
        return self._saved is None or self.drawing_area.board.shapes != self._saved.shapes

    def new(self) -> None:
        self._once_safe(lambda: self._replace(Board(), None))

    def open(self) -> None:
        ask_which_to_open(self, tr("Open a drawing"), [f"*{SUFFIX}"], self.open_file, beside=self.path)

    def open_file(self, path: Path) -> None:
        try:
            board = load_drawing(path)
        except FileError as error:
            self._cannot_open(error)
        else:
            # Saving first may change the very file that was chosen.
            self._once_safe(lambda: self._switch_to(board, path), after_saving=partial(self.open_file, path))

    def save(self, then: Callable[[], object] | None = None) -> None:
        if self.path is None:
            self.save_as(then)
        else:
            self._save_to(self.path, then)

    def save_as(self, then: Callable[[], object] | None = None) -> None:
        self._ask_where_to_save(tr("Save the drawing"), SUFFIX, partial(self._save_to, then=then))

    def copy_image(self) -> None:
        QGuiApplication.clipboard().setImage(board_image(self.drawing_area.board.shapes, PngOptions()))
        self.app_window.notify(tr("Copied. Paste it anywhere."))

    def export_png(self) -> None:
        def export(options: PngOptions) -> None:
            self._png_options = options
            self.app_window.uncover()
            self._export(".png", lambda: png_bytes(board_image(self.drawing_area.board.shapes, options)))

        self.drawing_area.finish_stroke()
        self.app_window.cover(PngSheet(self.drawing_area.board.shapes, self._png_options, export))

    def export_svg(self) -> None:
        self._export(".svg", lambda: board_svg(self.drawing_area.board.shapes).encode())

    def go_back(self) -> None:
        if self._spare_failed:
            self._once_safe(self.app_window.back)
        else:
            self.app_window.back()

    def objection_to_closing(self) -> str:
        return tr("Your drawing is not saved, and will be lost.") if self.unsaved and self._spare_failed else ""

    def leave(self) -> None:
        self.drawing_area.set_locked(True)
        if self._keeper.isActive():
            self._keep_spare()
        self._spare.release()

    def _lay_out(self) -> None:
        def pair(*buttons: Button) -> Row:
            return Row(*((button, 1) for button in buttons))

        def button(caption: str, action: Callable[[], object], icon: str, key: str = "") -> Button:
            return Button(caption, action, icon=icon, key=key, size=14)

        save = button(tr("Save"), self.save, "save", "Ctrl+S")
        save.set_look(Look.PRIMARY)
        self.panel.add(
            self.heading(tr("Sketchpad")),
            LargeCount(self.drawing_area),
            self.hint,
            self.zoom_bar,
            SPRING,
            Row((self.name, 1), self.state),
            pair(save, button(tr("Save as"), self.save_as, "save", "Ctrl+Shift+S")),
            pair(button(tr("New"), self.new, "file", "Ctrl+N"), button(tr("Open"), self.open, "folder", "Ctrl+O")),
            pair(
                button("PNG", self.export_png, "export", "Ctrl+E"),
                button("SVG", self.export_svg, "export", "Ctrl+Shift+E"),
            ),
            pair(
                button(tr("Copy image"), self.copy_image, "copy", "Ctrl+C"),
                button(tr("Pen test"), lambda: self.app_window.open(PenTest(self.app_window)), "pen"),
            ),
            SPRING,
            self.left_handed,
        )

    def _refresh(self) -> None:
        self.name.set_text(self.path.stem if self.path else tr("New drawing"))
        self.state.set_text(tr("not saved") if self.unsaved else tr("saved") if self.path else "")
        self.hint.set_text(tr(_HINTS[self.drawing_area.canvas.editor.tool]))

    def _show(self, board: Board, path: Path | None, *, saved: Board | None) -> None:
        self.path, self._saved = path, saved
        self.drawing_area.load(board)

    def _replace(self, board: Board, path: Path | None) -> None:
        self._show(board, path, saved=board)
        self._keep_spare()

    def _switch_to(self, board: Board, path: Path) -> None:
        self._replace(board, path)
        self._recover(path)

    def _recover(self, path: Path | None) -> bool:
        if recovered := self._spare.recover(path):
            self._show(*recovered, saved=None)
            self.app_window.notify(tr("Your unsaved drawing is back."))
        return recovered is not None

    def _cannot_open(self, error: FileError) -> None:
        self.app_window.tell(tr("Could not open the drawing"), error.translated(tr))

    def _once_safe(self, action: Callable[[], object], after_saving: Callable[[], object] | None = None) -> None:
        """Do something that drops the drawing, asking first if it is unsaved."""
        self.drawing_area.finish_stroke()
        if self.unsaved and self.drawing_area.board.count:
            answers = {
                tr("Cancel"): None,
                tr("Discard"): action,
                tr("Save"): partial(self.save, after_saving or action),
            }
            self.app_window.ask(tr("Save this drawing first?"), tr("It has changes that are not saved."), answers)
        else:
            action()

    def _keep_spare(self) -> None:
        self._keeper.stop()
        try:
            if self.unsaved and self.drawing_area.board.count:
                self._spare.keep(self.drawing_area.board, self.path)
            else:
                self._spare.release(discarding=True)
            self._spare_failed = False
        except FileError:
            if not self._spare_failed:
                self.app_window.notify(tr("No spare copy can be kept on this disk, so save your drawing yourself."))
            self._spare_failed = True

    def _save_to(self, path: Path, then: Callable[[], object] | None) -> None:
        self.drawing_area.finish_stroke()
        if self._write(path, lambda: save_drawing(path, self.drawing_area.board)):
            self.path, self._saved = path, self.drawing_area.board
            self._keep_spare()
            self._refresh()
            if then is not None:
                then()

    def _export(self, suffix: str, content: Callable[[], bytes]) -> None:
        def write(path: Path) -> None:
            self._write(path, lambda: write_atomically(path, content()))

        self._ask_where_to_save(tr("Export a picture"), suffix, write)

    def _write(self, path: Path, write: Callable[[], None]) -> bool:
        try:
            write()
        except FileError as error:
            self.app_window.tell(tr("Could not save"), error.translated(tr))
            return False
        self.app_window.notify(tr("Saved {name}", name=path.name))
        return True

    def _ask_where_to_save(self, title: str, suffix: str, use: Callable[[Path], object]) -> None:
        ask_where_to_save(self, title, tr("Drawing"), suffix, use, beside=self.path)
