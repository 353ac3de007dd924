"""A deck face up: its cards one to a row, and then its single words."""

import math
from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea

from circline.ui.kit.accessibility import announce
from circline.ui.kit.zoom import Zooming
from circline.ui.paint import theme
from circline.ui.paint.shapes import outline_rounded
from circline.ui.paint.text import CENTRE, draw_text, tr
from circline.ui.screens.decks.cards import paint_entry, paint_fan
from circline.words.deck import Card, Word
from circline.words.editing import Entry

_WORDS_IN_A_ROW = 5
_ROW_HEIGHT = 70
_GAP = 8
_SHORTEST_DRAG = 12


class WordGrid(Zooming, QAbstractScrollArea):
    """Only the rows in view are painted, as there may be thousands. A tap picks an entry, and a drag scrolls."""

    def __init__(self, entries: Sequence[Entry] = (), on_tap: Callable[[Entry], object] | None = None) -> None:
        super().__init__()
        self._on_tap = on_tap
        self.entries: Sequence[Entry] = ()
        self._card_count = self._cursor = 0
        self._selected: Collection[Entry] = ()
        self._if_empty = ""
        self._press: tuple[QPointF, int] | None = None
        """Where the pen came down, and how far the grid was scrolled then."""
        self._is_dragged = False
        self.setAccessibleName(tr("The words"))
        self.setFrameShape(QAbstractScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.viewport().setAutoFillBackground(False)
        self.show_entries(entries)

    def show_entries(self, entries: Sequence[Entry], if_empty: str = "") -> None:
        self.entries, self._if_empty = entries, if_empty
        self._card_count = bisect_left(entries, True, key=lambda entry: isinstance(entry, Word))
        self._cursor = max(min(self._cursor, len(entries) - 1), 0)
        self._fit_scroll_bar()

    def show_selected(self, selected: Collection[Entry]) -> None:
        self._selected = selected
        self.viewport().update()

    def scroll_to(self, index: int) -> None:
        place, bar = self.place_of(index), self.verticalScrollBar()
        bar.setValue(bar.value() + round(min(place.top(), max(place.bottom() - self.viewport().height(), 0))))

    def place_of(self, index: int) -> QRectF:
        height, gap, width = self.px(_ROW_HEIGHT), self.px(_GAP), self.viewport().width()
        top = -self.verticalScrollBar().value()
        if index < self._card_count:
            return QRectF(0, top + index * height, width, height - gap)
        row, column = divmod(index - self._card_count, _WORDS_IN_A_ROW)
        step = (width + gap) / _WORDS_IN_A_ROW
        return QRectF(column * step, top + (self._card_count + row) * height, step - gap, height - gap)

    def rezoom(self) -> None:
        self._fit_scroll_bar()
        super().rezoom()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_scroll_bar()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            if not self.entries:
                self._paint_empty(painter)
            for index in self._in_view():
                entry, place = self.entries[index], self.place_of(index)
                paint_entry(painter, place, entry, self.zoom, selected=entry in self._selected)
                if self.hasFocus() and index == self._cursor:
                    outline_rounded(painter, place, theme.GUIDE, self.px(10), self.px(3))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._press, self._is_dragged = (event.position(), self.verticalScrollBar().value()), False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Does nothing, or a double tap would select an entry and let go of it again."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._press is not None:
            start, scrolled = self._press
            distance = start.y() - event.position().y()
            self._is_dragged |= abs(distance) >= self.px(_SHORTEST_DRAG)
            if self._is_dragged:
                self.verticalScrollBar().setValue(scrolled + round(distance))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._press, None
        if press is not None and not self._is_dragged:
            tapped = next((index for index in self._in_view() if self.place_of(index).contains(press[0])), None)
            if tapped is not None:
                self._tap(tapped)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = 1 if self._cursor < self._card_count else _WORDS_IN_A_ROW
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -row, Qt.Key.Key_Down: row}
        if self.entries and event.key() in steps:
            self._cursor = max(min(self._cursor + steps[event.key()], len(self.entries) - 1), 0)
            self.scroll_to(self._cursor)
            self.viewport().update()
            entry = self.entries[self._cursor]
            announce(self, ", ".join(entry.words) if isinstance(entry, Card) else entry.word)
        elif self.entries and event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._tap(self._cursor)
        else:
            super().keyPressEvent(event)

    def _paint_empty(self, painter: QPainter) -> None:
        room = QRectF(self.viewport().rect())
        paint_fan(painter, room.adjusted(0, room.height() * 0.15, 0, -room.height() * 0.4), theme.ACCENT, self.zoom)
        below = QRectF(0, room.height() * 0.6, room.width(), self.px(70))
        draw_text(painter, below, self._if_empty, self.px(20), theme.MUTED, align=CENTRE)

    def _tap(self, index: int) -> None:
        self._cursor = index
        if self._on_tap is not None:
            self._on_tap(self.entries[index])

    def _in_view(self) -> range:
        top, height = self.verticalScrollBar().value(), self.px(_ROW_HEIGHT)
        last_row = (top + self.viewport().height()) // height
        return range(self._first_in_row(top // height), min(self._first_in_row(last_row + 1), len(self.entries)))

    def _first_in_row(self, row: int) -> int:
        return min(row, self._card_count) + max(row - self._card_count, 0) * _WORDS_IN_A_ROW

    def _fit_scroll_bar(self) -> None:
        rows = self._card_count + math.ceil((len(self.entries) - self._card_count) / _WORDS_IN_A_ROW)
        bar, height = self.verticalScrollBar(), self.viewport().height()
        bar.setRange(0, max(rows * self.px(_ROW_HEIGHT) - self.px(_GAP) - height, 0))
        bar.setPageStep(height)
        bar.setSingleStep(self.px(_ROW_HEIGHT / 3))
        self.viewport().update()
