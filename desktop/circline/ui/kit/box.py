"""Rows, columns and panels."""

from collections.abc import Sequence
from typing import Self

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QScrollArea, QSizePolicy, QWidget

from circline.ui.kit.zoom import Widget
from circline.ui.paint.shapes import fill_rounded

SPRING = 1
Part = QWidget | tuple[QWidget, int] | int
"""A widget, a widget with its share of the spare room, or a share left empty."""


class Box(Widget):
    def __init__(
        self, direction: QBoxLayout.Direction, parts: tuple[Part, ...], gap: float, pad: float, fill: QColor | None
    ) -> None:
        super().__init__()
        self._gap, self._pad, self._fill = gap, pad, fill
        self.box = QBoxLayout(direction, self)
        self.add(*parts)
        Box.rezoom(self)

    def add(self, *parts: Part) -> Self:
        for part in parts:
            if isinstance(part, int):
                self.box.addStretch(part)
            elif isinstance(part, tuple):
                self.box.addWidget(*part)
            else:
                self.box.addWidget(part)
        return self

    def refill(self, *parts: Part) -> None:
        """Replace everything in the box."""
        while item := self.box.takeAt(0):
            if widget := item.widget():
                discard(widget)
        self.add(*parts)

    def rezoom(self) -> None:
        self.box.setSpacing(self.px(self._gap))
        self.box.setContentsMargins(*[self.px(self._pad)] * 4)
        super().rezoom()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._fill is not None:
            with QPainter(self) as painter:
                fill_rounded(painter, QRectF(self.rect()), self._fill, self.px(14))


class Row(Box):
    def __init__(self, *parts: Part, gap: float = 8, pad: float = 0, fill: QColor | None = None) -> None:
        super().__init__(QBoxLayout.Direction.LeftToRight, parts, gap, pad, fill)


class Column(Box):
    def __init__(self, *parts: Part, gap: float = 8, pad: float = 0, fill: QColor | None = None) -> None:
        super().__init__(QBoxLayout.Direction.TopToBottom, parts, gap, pad, fill)


class Scroller(QScrollArea):
    """For long lists outside play."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setWidget(content)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)
        content.setAutoFillBackground(False)


def in_rows(widgets: Sequence[QWidget], columns: int, gap: float = 4) -> list[Row]:
    """Equal columns, also in a last row that is not full."""
    padded = [*widgets, *(QWidget() for _ in range(-len(widgets) % columns))]
    for widget in padded:
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
    return [Row(*((each, 1) for each in padded[n : n + columns]), gap=gap) for n in range(0, len(padded), columns)]


def discard(widget: QWidget) -> None:
    """Take a widget off the screen now, and delete it once the signal that led here has returned.

    Meanwhile none of its timers, animations or controls may act, as what they refer to may be gone.
    """
    widget.hide()
    for part in (widget, *widget.findChildren(QObject)):
        part.blockSignals(True)
    widget.deleteLater()
