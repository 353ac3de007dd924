"""Rows of choices, and the sheet that holds nothing else."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from circline.present.parts.lobby import Setting
from circline.present.parts.page import Form
from circline.ui.kit import box
from circline.ui.kit.box import SPRING, Row
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.paint import theme
from circline.ui.room.context import TONE_COLOURS, PageContext, Shows
from circline.ui.room.parts.controls import ButtonWidget
from circline.ui.room.slot import Slot

_ROWS_ALONE, _MOST_ROWS = 6, 8
"""How many rows one column takes before there is a second, and before there is a third."""


class SettingWidget(Shows[Setting], Row):
    def __init__(self, context: PageContext, part: Setting, label_width: float = 112) -> None:
        Row.__init__(self)
        self._label, self.text = Label("", 15, theme.MUTED).fixed(label_width), Label(size=15)
        self._buttons = Slot(context, ButtonWidget, gap=4)
        self.add(self._label, *([(self.text, 1), self._buttons] if part.text else [(self._buttons, 1)]))
        self.fixed(height=48 if any(button.detail for button in part.buttons) else 44)
        self.begin(context, part)

    def refresh(self, before: Setting | None) -> None:
        self._label.set_text(self.part.label)
        self.text.set_text(self.part.text, TONE_COLOURS[self.part.tone])
        self._buttons.show_parts(self.part.buttons)


class FormSheet(Shows[Form], Sheet):
    def __init__(self, context: PageContext, part: Form) -> None:
        count = 1 if len(part.rows) <= _ROWS_ALONE else max(-(-len(part.rows) // _MOST_ROWS), 2)
        row = partial(SettingWidget, label_width=180 if count < 3 else 100)
        self._columns: list[Slot[Setting]] = [
            Slot(context, row, arrange=_from_the_top, down=True, gap=6) for _ in range(count)
        ]
        self._text, self._close = Label("", 15, theme.MUTED), ButtonWidget(context, part.close)
        rows = Row(*((column, 1) for column in self._columns), gap=24)
        Sheet.__init__(self, part.title, rows, Row((self._text, 1), self._close), width=1240 if count > 1 else 720)
        self.suggested = self._close
        self.begin(context, part)

    def refresh(self, before: Form | None) -> None:
        part = self.part
        self.title.set_text(part.title)
        length = -(-len(part.rows) // len(self._columns))
        for n, column in enumerate(self._columns):
            column.show_parts(part.rows[n * length : (n + 1) * length])
        self._text.set_text(part.text)
        self._close.show_part(part.close)


def _from_the_top(rows: Sequence[QWidget]) -> list[box.Part]:
    return [*rows, SPRING]
