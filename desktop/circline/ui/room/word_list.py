"""The sheet for a list of words that can grow and shrink. Its size does not change with them."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from circline.present.parts.page import WordList
from circline.ui.kit import box
from circline.ui.kit.box import SPRING, Column, Row, Scroller, in_rows
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.paint import theme
from circline.ui.room.context import PageContext, Shows
from circline.ui.room.parts.controls import ButtonWidget, EntryWidget
from circline.ui.room.slot import Slot, stretched

_COLUMNS = 2


class WordListSheet(Shows[WordList], Sheet):
    def __init__(self, context: PageContext, part: WordList) -> None:
        self._text, self._warning = Label("", 16, wrap=True), Label("", 15, theme.BAD, wrap=True)
        self._entry, self._buttons = Slot(context, EntryWidget, arrange=stretched), Slot(context, ButtonWidget)
        self._words, self._status = Column(gap=6), Label("", 15, theme.MUTED, wrap=True)
        words = Column((Scroller(self._words), 1), pad=8, fill=theme.NIGHT)
        middle = Column(self._text.fixed(height=48), self._entry, (words, 1), self._warning).fixed(height=380)
        Sheet.__init__(self, part.title, middle, Row((self._status, 1), self._buttons), width=1000)
        self.begin(context, part)

    def refresh(self, before: WordList | None) -> None:
        part = self.part
        self.title.set_text(part.title)
        self._text.set_text(part.text)
        self._warning.set_text(part.warning)
        self._warning.setVisible(bool(part.warning))
        self._entry.show_parts([part.entry])
        if before is None or before.words != part.words:
            self._words.refill(*_grid([_WordButton(self.context, word) for word in part.words]))
        self._status.set_text(part.status)
        self._buttons.show_parts(part.buttons)


class _WordButton(ButtonWidget):
    def act(self) -> None:
        # The next word moves into this one's place, where a bouncing pen would remove it too.
        if self.context.guard.is_armed:
            self.context.guard.restart()
            super().act()


def _grid(words: Sequence[QWidget]) -> list[box.Part]:
    return [*in_rows(words, _COLUMNS, gap=6), SPRING]
