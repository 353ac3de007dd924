"""A canvas with its tools: the one widget that a screen needs for drawing."""

import weakref

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy
from shiboken6 import isValid

from circline.geometry.board import Allowance, Board, Curves, Edit
from circline.storage.settings import Settings, SettingsFile
from circline.tools.gesture import Tool
from circline.ui.canvas.canvas import Canvas
from circline.ui.canvas.selection_bar import SelectionBar
from circline.ui.canvas.tool_strip import ToolStrip
from circline.ui.kit.zoom import Widget, Zooming

_GAP = 6


class DrawingArea(Widget):
    edited = Signal(Edit)
    """One settled edit for each stroke, erasure, move, undo, redo and clear."""
    previewed = Signal(object)
    """A `Preview` of what is under the pen, at most 20 times a second. It is empty once that is gone."""

    def __init__(self, settings: SettingsFile) -> None:
        super().__init__()
        self.canvas = Canvas()
        self.strip = ToolStrip(self.canvas, settings)
        self.canvas.setParent(self)
        self.strip.setParent(self)
        self.selection_bar = SelectionBar(self.canvas, self)
        self.canvas.edited.connect(self.edited)
        self.canvas.previewed.connect(self.previewed)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._obey(settings.current)
        _follow_settings(weakref.ref(self), settings)

    @property
    def board(self) -> Board:
        return self.canvas.editor.board

    @property
    def allowance(self) -> Allowance:
        return self.canvas.editor.allowance

    def load(self, board: Board) -> None:
        """Replace the board and forget how to undo. No edit is announced."""
        self.canvas.load(board)

    def set_allowance(self, allowance: Allowance) -> None:
        editor = self.canvas.editor
        if allowance != editor.allowance:
            editor.allowance = allowance
            self.canvas.choose(Tool.PEN if editor.tool is Tool.CIRCLE and not allowance.circles else editor.tool)

    def set_curves(self, curves: Curves) -> None:
        self.canvas.editor.curves = curves

    def set_locked(self, locked: bool) -> None:
        self.canvas.set_locked(locked)

    def note(self, text: str) -> None:
        self.canvas.note(text)

    def finish_stroke(self) -> None:
        self.canvas.finish_stroke()

    def width_for(self, height: int) -> int:
        """The width at which a board of this height fills the drawing area."""
        return self._beside_board(height) + height // 3 * 4

    def sizeHint(self) -> QSize:
        return QSize(self.px(606), self.px(360))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.px(430), self.px(240))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def rezoom(self) -> None:
        super().rezoom()
        self._arrange()

    def _obey(self, settings: Settings) -> None:
        self._left_handed = settings.left_handed
        self.canvas.editor.snapping = settings.snapping
        self.canvas.animated = not settings.reduced_motion
        self.strip.set_mirrored(settings.left_handed)
        self.strip.refresh()
        self._arrange()

    def _beside_board(self, height: int) -> int:
        # A screen may ask before this has been shown, or before the window's new zoom has reached the strip.
        if isinstance(window := self.window(), Zooming):
            self.strip.set_zoom(window.zoom)
        return self.strip.width_for(height) + self.strip.px(_GAP)

    def _arrange(self) -> None:
        height = self.height()
        # A narrow drawing area has a shorter board, whose strip may then need its second column.
        for _ in range(2):
            beside = self._beside_board(height)
            height = max(min(height // 3, (self.width() - beside) // 4), 1) * 3
        width, strip = height // 3 * 4, self.strip.width_for(height)
        beside = self._beside_board(height)
        left, top = (self.width() - width - beside) // 2, (self.height() - height) // 2
        self.canvas.setGeometry(left if self._left_handed else left + beside, top, width, height)
        self.strip.setGeometry(left + width + beside - strip if self._left_handed else left, top, strip, height)
        self.selection_bar.place()


def _follow_settings(reference: "weakref.ref[DrawingArea]", settings: SettingsFile) -> None:
    """The settings outlive every screen, and must not keep a drawing area's pictures alive."""

    def obey(current: Settings) -> None:
        if (drawing_area := reference()) is not None and isValid(drawing_area):
            drawing_area._obey(current)

    settings.watch(obey)
