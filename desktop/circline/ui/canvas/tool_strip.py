"""The buttons beside the canvas: one column where there is room, otherwise two."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut

from circline.present.pen_notes import TOOL_NAMES
from circline.storage.settings import SettingsFile
from circline.tools.gesture import Tool
from circline.ui.canvas.canvas import Canvas
from circline.ui.kit.button import Button
from circline.ui.kit.zoom import Widget
from circline.ui.paint.text import tooltip, tr

_KEYS = {Tool.PEN: "P", Tool.LINE: "L", Tool.CIRCLE: "C", Tool.ERASER: "E", Tool.MOVE: "M"}
_GAP, _GROUP_GAP = 4, 14
_NARROW, _WIDE = 58, 62
_SHORTEST, _TALLEST = 48, 72


class ToolStrip(Widget):
    def __init__(self, canvas: Canvas, settings: SettingsFile) -> None:
        super().__init__()
        self._canvas = canvas
        self._mirrored = False
        self.tools = {
            tool: self._button(partial(canvas.choose, tool), tool.lower(), key) for tool, key in _KEYS.items()
        }
        self.undo = self._button(canvas.undo, "undo", "Ctrl+Z")
        self.redo = self._button(canvas.redo, "redo", "Ctrl+Shift+Z")
        self.snap = self._button(lambda: settings.change(snapping=not settings.current.snapping), "snap", "S")
        self.clear = self._button(canvas.clear, "bin", "Ctrl+Backspace")
        self._commands = [self.undo, self.redo, self.snap, self.clear]
        QShortcut(QKeySequence("Ctrl+Y"), self).activated.connect(self.redo.click)
        for button in self.tools.values():
            button.setCheckable(True)
        canvas.changed.connect(self.refresh)
        self.retranslate()

    def retranslate(self) -> None:
        for tool, button in self.tools.items():
            button.set_caption(tr(TOOL_NAMES[tool]))
        # Translators: under a narrow icon, so at most seven letters.
        self.undo.set_caption(tr("Undo"))
        # Translators: under a narrow icon, so at most seven letters.
        self.redo.set_caption(tr("Redo"))
        # Translators: under a narrow icon, so at most seven letters. It empties the board.
        self.clear.set_caption(tr("Clear"))
        self.refresh()

    def width_for(self, height: int) -> int:
        return self.px(_WIDE) if self._is_tall(height) else 2 * self.px(_NARROW) + self.px(_GAP)

    def set_mirrored(self, mirrored: bool) -> None:
        self._mirrored = mirrored
        self._arrange()

    def refresh(self) -> None:
        editor, free = self._canvas.editor, not self._canvas.locked
        for tool, button in self.tools.items():
            button.setChecked(tool is editor.tool)
            button.setEnabled(free and (tool is not Tool.CIRCLE or editor.allowance.circles))
        self.undo.setEnabled(free and editor.can_undo)
        self.redo.setEnabled(free and editor.undo_stack.can_redo)
        self.snap.setEnabled(free)
        # Checked, it would pass for a second chosen tool.
        # Translators: under a narrow icon, so at most seven letters. Lines snap to each other, or are drawn freely.
        caption, icon = (tr("Snap"), "snap") if editor.snapping else (tr("Free"), "snap-off")
        self.snap.set_caption(caption, icon=icon)
        self.snap.setToolTip(tooltip(tr("Snapping on or off (S). Holding Shift also turns it off.")))
        self.clear.setEnabled(free and editor.board.count > 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        tools, gap, height = list(self.tools.values()), self.px(_GAP), self.height()
        single = self._is_tall(height)
        rows = len(tools) + len(self._commands) if single else len(tools)
        step = min((height + gap - (self.px(_GROUP_GAP) if single else 0)) // rows, self.px(_TALLEST) + gap)
        width = self.width() if single else (self.width() - gap) // 2
        # The tools take the column next to the board.
        inner, outer = (0, self.width() - width) if self._mirrored else (self.width() - width, 0)
        commands_top = height + gap - step * len(self._commands) if single else 0
        for left, top, buttons in ((inner, 0, tools), (outer, commands_top, self._commands)):
            for row, button in enumerate(buttons):
                button.setGeometry(QRect(left, top + row * step, width, step - gap))

    def _is_tall(self, height: int) -> bool:
        return height >= self.px((_SHORTEST + _GAP) * (len(self.tools) + len(self._commands)) + _GROUP_GAP)

    def _button(self, on_tap: Callable[[], object], icon: str, key: str) -> Button:
        button = Button("", on_tap, icon=icon, key=key, stacked=True)
        button.setParent(self)
        return button
