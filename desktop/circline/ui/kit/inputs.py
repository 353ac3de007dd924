"""Typing, switching and choosing."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from circline.ui.kit.box import Row
from circline.ui.kit.button import TOUCH_SIZE, Button, Tappable
from circline.ui.kit.zoom import Zooming
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import draw_text, text_size

T = TypeVar("T")


class Field(Zooming, QLineEdit):
    typed = Signal()
    """A key was pressed, on a keyboard or in an input method."""

    def __init__(
        self, purpose: str, on_enter: Callable[[], object] | None = None, *, size: float = 18, longest: int = 80
    ) -> None:
        super().__init__()
        self._size = size
        self._composing = ""
        self.set_purpose(purpose)
        self.setMaxLength(longest)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        if on_enter is not None:
            self.returnPressed.connect(on_enter)
        self.fixed(height=TOUCH_SIZE)
        self.rezoom()

    def set_purpose(self, purpose: str) -> None:
        self.setPlaceholderText(purpose)
        self.setAccessibleName(purpose)

    def whole_text(self) -> str:
        """With what an input method is still composing, which Qt shows but leaves out of `text`."""
        # Qt counts the cursor's position in UTF-16.
        units, cursor = self.text().encode("utf-16-le", "replace"), 2 * self.cursorPosition()
        before, after = (part.decode("utf-16-le", "ignore") for part in (units[:cursor], units[cursor:]))
        return before + self._composing + after

    def take_text(self) -> str:
        """Empty the field, and return its whole text."""
        text = self.whole_text()
        with QSignalBlocker(self):
            if self._composing:
                # Systems differ in whether this keeps the composition or drops it.
                QGuiApplication.inputMethod().reset()
                self.inputMethodEvent(QInputMethodEvent())
            self.clear()
        return text

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        self.typed.emit()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._composing = event.preeditString()
        super().inputMethodEvent(event)
        self.typed.emit()

    def rezoom(self) -> None:
        self.setFont(theme.font(self.px(self._size)))
        self.setTextMargins(self.px(8), 0, self.px(8), 0)
        super().rezoom()


class Switch(Tappable):
    def __init__(self, caption: str, on: bool, on_change: Callable[[bool], object]) -> None:
        super().__init__()
        self.caption = caption
        self.setAccessibleName(caption)
        self.setCheckable(True)
        self.setChecked(on)
        self.clicked.connect(lambda: on_change(self.isChecked()))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(text_size(self.caption, self.px(16))[0] + self.px(72), self.px(TOUCH_SIZE))

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        on = self.isChecked()
        track = QRectF(self.px(4), rect.center().y() - self.px(13), self.px(48), self.px(26))
        fill_rounded(painter, track, theme.ACCENT if on else theme.EDGE, self.px(13))
        painter.setBrush(theme.INK)
        knob = QPointF(track.right() - self.px(13) if on else track.left() + self.px(13), track.center().y())
        painter.drawEllipse(knob, self.px(9), self.px(9))
        draw_text(painter, rect.adjusted(self.px(64), 0, 0, 0), self.caption, self.px(16))


class Choice(Row, Generic[T]):
    """One of a few, all in view."""

    def __init__(self, options: Mapping[T, str], on_choose: Callable[[T], object], *, size: float = 14) -> None:
        super().__init__(gap=4)
        self._on_choose = on_choose
        self.buttons = {value: self._button(value, caption, size) for value, caption in options.items()}
        self.add(*self.buttons.values())

    def show_chosen(self, chosen: T) -> None:
        for value, button in self.buttons.items():
            button.setChecked(value == chosen)

    def _button(self, value: T, caption: str, size: float) -> Button:
        button = Button(caption, lambda: self._choose(value), size=size)
        button.setCheckable(True)
        return button

    def _choose(self, value: T) -> None:
        self.show_chosen(value)
        self._on_choose(value)
