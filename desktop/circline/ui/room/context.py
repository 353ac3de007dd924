"""What the widgets of a page share, and how each follows its part."""

import math
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from circline.present.ink import Ink, ink_of
from circline.present.parts.controls import BoardRef, Intents, Tone
from circline.ui.canvas.drawing_area import DrawingArea
from circline.ui.paint import theme
from circline.ui.room.handle import RoomHandle

P = TypeVar("P")

TONE_COLOURS: dict[Tone, QColor] = {
    Tone.PLAIN: theme.TEXT,
    Tone.MUTED: theme.MUTED,
    Tone.ACCENT: theme.ACCENT,
    Tone.GOOD: theme.GOOD,
    Tone.BAD: theme.BAD,
}
SLIP_SECONDS = 0.25
"""A pen that bounces lands again within this time, on whatever has just appeared under it."""


class SlipGuard:
    def __init__(self) -> None:
        self.restart()

    def restart(self) -> None:
        self._since = time.monotonic()

    @property
    def is_armed(self) -> bool:
        return time.monotonic() - self._since >= SLIP_SECONDS


class PageContext(QObject):
    ink_changed = Signal()
    acting = Signal()
    """An action is about to be carried out, so whatever is half typed should go first."""

    def __init__(self, screen: QWidget, room: RoomHandle, perform: Callable[[Intents, str | None], None]) -> None:
        super().__init__(screen)
        self.room, self._screen, self._perform = room, screen, perform
        self.guard = SlipGuard()
        self.my_board: DrawingArea | None = None
        self.page_speed, self.from_afar = 1.0, False
        self.colour = theme.ACCENT
        """The game's own."""
        room.chores.is_drawing = lambda: self.my_board is not None and self.my_board.canvas.editor.gesture is not None

    @property
    def speed(self) -> float:
        """Of animations. It is infinite for a player who has asked for no motion."""
        return math.inf if self.room.app_window.settings.current.reduced_motion else self.page_speed

    def ink(self, board: BoardRef) -> Ink:
        return ink_of(self.room.snapshot, board)

    def perform(self, action: Intents, text: str | None = None) -> None:
        self.acting.emit()
        self._perform(action, text)

    def perform_unless_slipped(self, action: Intents) -> None:
        if self.guard.is_armed:
            self.perform(action)

    def set_enabled(self, widget: QWidget, enabled: bool) -> None:
        if not enabled:
            self.release_keyboard(widget)
        widget.setEnabled(enabled)

    def release_keyboard(self, widget: QWidget) -> None:
        """Before a widget is disabled or goes. Qt would hand the keyboard to whichever button comes next."""
        if (focused := widget.window().focusWidget()) and widget.isAncestorOf(focused):
            self._screen.setFocus()


class Shows(Generic[P]):
    """Mixed into the widget for a part. Its `__init__` ends by calling `begin`."""

    context: PageContext
    part: P

    def begin(self, context: PageContext, part: P) -> None:
        self.context, self.part = context, part
        self.refresh(None)

    def show_part(self, part: P) -> None:
        if part != self.part:
            before, self.part = self.part, part
            self.refresh(before)

    def refresh(self, before: P | None) -> None:
        raise NotImplementedError
