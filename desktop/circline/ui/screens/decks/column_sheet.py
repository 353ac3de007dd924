"""Asking which columns or keys of a list hold the words, with its first rows to judge by."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter

from circline.ui.kit.box import SPRING, Row
from circline.ui.kit.button import Button, Look, Tappable
from circline.ui.kit.inputs import Switch
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import fill_rounded, outline_rounded
from circline.ui.paint.text import ntr, tr
from circline.ui.screens.decks.cards import write_legibly
from circline.words.reading import ColumnChoice, ColumnsPreview, JsonPart, PreviewColumn
from circline.words.reading.choice import ROWS_SHOWN

_SIDE_BY_SIDE = 6
_HEAD, _LINE = 48, 38


class ColumnSheet(Sheet):
    def __init__(
        self,
        preview: ColumnsPreview,
        on_choose: Callable[[ColumnChoice], object],
        on_keep_as_read: Callable[[], object] | None = None,
    ) -> None:
        self._on_choose, self._first_shown = on_choose, 0
        self._has_header = preview.suggested.has_header
        self._cards = [_ColumnCard(column, self._refresh) for column in preview.columns]
        for card in self._cards:
            card.setChecked(card.column.index in preview.suggested.columns)
        self._earlier = Button(tr("Earlier columns"), partial(self._turn, -1), icon="back", icon_only=True)
        self._later = Button(tr("Later columns"), partial(self._turn, 1), icon="next", icon_only=True)
        header = Switch(tr("The first row holds titles"), bool(self._has_header), self._set_header)
        self._take = Button("", self._submit, icon="tick", look=Look.PRIMARY, size=18).fixed(270)
        as_read = Button(tr("Take everything"), on_keep_as_read)
        super().__init__(
            tr("Where are the words?"),
            Label(tr("Tap each column that holds words to draw."), 17, theme.MUTED),
            Row(self._earlier, SPRING, *((card, 100) for card in self._cards), SPRING, self._later, gap=10),
            Row(header, SPRING, as_read, self._take),
            width=1140,
        )
        header.setVisible(self._has_header is not None)
        as_read.setVisible(on_keep_as_read is not None)
        for arrow in (self._earlier, self._later):
            arrow.setVisible(len(self._cards) > _SIDE_BY_SIDE)
        self.suggested = self._take
        self._refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A stray tap beside the sheet does not cancel the import."""

    def _chosen(self) -> tuple[int, ...]:
        return tuple(card.column.index for card in self._cards if card.isChecked())

    def _turn(self, direction: int) -> None:
        self._first_shown = max(min(self._first_shown + direction * _SIDE_BY_SIDE, len(self._cards) - _SIDE_BY_SIDE), 0)
        self._refresh()

    def _set_header(self, has_header: bool) -> None:
        self._has_header = has_header
        self._refresh()

    def _refresh(self) -> None:
        for place, card in enumerate(self._cards):
            card.setVisible(0 <= place - self._first_shown < _SIDE_BY_SIDE)
            card.set_has_header(bool(self._has_header))
        self._earlier.setEnabled(self._first_shown > 0)
        self._later.setEnabled(self._first_shown + _SIDE_BY_SIDE < len(self._cards))
        count = len(self._chosen())
        self._take.set_caption(ntr("Take {n} column", "Take {n} columns", count))
        self._take.setEnabled(count > 0)

    def _submit(self) -> None:
        self._on_choose(ColumnChoice(self._chosen(), self._has_header))


class _ColumnCard(Tappable):
    def __init__(self, column: PreviewColumn, on_tap: Callable[[], object]) -> None:
        super().__init__(on_tap)
        self.column = column
        self._title, self._cells = "", column.cells
        self.setCheckable(True)
        self.fixed(height=_HEAD + ROWS_SHOWN * _LINE + 12)

    def rezoom(self) -> None:
        self.setMaximumWidth(self.px(260))
        super().rezoom()

    def set_has_header(self, has_header: bool) -> None:
        title, cells = self.column.title, self.column.cells
        if has_header:
            title, cells = cells[0], cells[1:]
        if isinstance(title, JsonPart):
            title = tr("The keys") if title is JsonPart.KEYS else tr("What is under them")
        self._title, self._cells = title or tr("Column {number}", number=self.column.index + 1), cells
        self.setAccessibleName(self._title)
        self.setAccessibleDescription(", ".join(cells))
        self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        chosen, margin = self.isChecked(), self.px(10)
        ink = theme.INK if chosen else theme.TEXT
        self.paint_surface(painter, rect, theme.ACCENT if chosen else theme.RAISED)
        box = QRectF(margin, self.px(_HEAD / 2 - 12), self.px(24), self.px(24))
        outline_rounded(painter, box, ink, self.px(7), self.px(2))
        if chosen:
            paint_icon(painter, box.adjusted(*(self.px(n) for n in (4, 4, -4, -4))), "tick", ink, 4)
        head = QRectF(box.right() + self.px(4), 0, rect.width() - box.right() - margin, self.px(_HEAD))
        write_legibly(painter, head, self._title, 16, self.zoom, ink, bold=True)
        body = rect.adjusted(self.px(5), self.px(_HEAD), -self.px(5), -self.px(5))
        fill_rounded(painter, body, theme.PAPER if chosen else theme.NIGHT, self.px(7))
        for row, cell in enumerate(self._cells):
            line = QRectF(margin, body.top() + self.px(3 + row * _LINE), rect.width() - 2 * margin, self.px(_LINE))
            write_legibly(painter, line, cell, 16, self.zoom, theme.INK if chosen else theme.MUTED, bold=chosen)
