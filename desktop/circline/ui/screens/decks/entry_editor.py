"""The entries of a deck beside the form that changes them.

What is typed into a form becomes a step of the `DeckEditor` as soon as anything else is done. If the step is refused,
the text stays, the form says why, and the other thing does not happen.
"""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit

from circline.ui.kit.accessibility import announce
from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import Button
from circline.ui.kit.inputs import Field
from circline.ui.kit.keyboard import PenKeyboard
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.text import RIGHT, tr
from circline.ui.screens.decks.forms import CardForm, SeveralForm, WordForm
from circline.ui.screens.decks.grid import WordGrid
from circline.ui.screens.decks.wording import fault_text, size_text
from circline.words.deck import Card, Word
from circline.words.editing import DeckEditor, EditError, Entry


class EntryEditor(Row):
    def __init__(self, editor: DeckEditor, on_change: Callable[[], object]) -> None:
        super().__init__(gap=12)
        self._editor, self._on_change = editor, on_change
        self._open: Entry | None = None
        """The entry that a form is changing."""
        self._selected: dict[Entry, None] = {}
        """While several are being selected, in the order of the taps."""
        self.grid = WordGrid(on_tap=self._tap)
        self.search = Field(tr("Search"), size=16)
        self.search.textChanged.connect(self._search)
        self._size = Label("", 15, theme.MUTED, align=RIGHT).fixed(210)
        self._several = Button(tr("Select several"), self._switch_selecting, icon="cards", size=14)
        self._several.setCheckable(True)
        self._keyboard = PenKeyboard(self._first_field)
        keys = Button(tr("Keyboard"), lambda: self._keyboard.setVisible(keys.isChecked()), icon="keys", icon_only=True)
        keys.setCheckable(True)

        self.word_form = WordForm(on_submit=self._submit, on_level=self._apply_level, on_remove=self._remove)
        self._card_form = CardForm(
            on_submit=self._submit, on_level=self._apply_level, on_remove=self._remove, on_ungroup=self._ungroup
        )
        self._several_form = SeveralForm(
            on_level=self._set_level, on_group=self._group, on_remove=self._remove, on_all=self._select_all
        )
        self.refusal = Label("", 16, theme.BAD, wrap=True).fixed(height=44)
        forms = (self.word_form, 1), (self._card_form, 1), (self._several_form, 1)
        self.side = Column(*forms, self.refusal, gap=4, pad=16, fill=theme.PANEL).fixed(390)
        tools = Row((self.search, 1), self._size, self._several, keys)
        self.add((Column(tools, (self.grid, 1), self._keyboard, gap=10), 1), self.side)
        self._keyboard.hide()
        self._show(None)

    def apply_typing(self) -> bool:
        """Make a step of what is typed. Returns whether nothing is left over."""
        # An input method may still be composing the last syllable.
        QGuiApplication.inputMethod().commit()
        before = self._editor.deck
        try:
            if isinstance(self._open, Card):
                self._open = self._editor.change_card(self._open, self._card_form.typed())
            elif isinstance(self._open, Word):
                self._open = self._editor.change_word(self._open, self.word_form.typed())
            elif not self.word_form.is_blank:
                self._add(self.word_form.typed())
        except EditError as error:
            self._refuse(error)
            # Someone who types a list without looking up would otherwise join the next word to this one.
            if self._open is None:
                self.word_form.word.selectAll()
            return False
        if self._editor.deck is not before:
            self.refresh()
        return True

    def refresh(self) -> None:
        """Show the deck as it is, and leave the forms alone."""
        self._list_entries()
        self._show_selection()
        self._on_change()

    def step(self, change: Callable[[], object]) -> None:
        """Apply what is typed, make the change, and return to the form for a new word."""
        if self.apply_typing():
            try:
                change()
            except EditError as error:
                self._refuse(error)
            else:
                self._selected.clear()
                self._show(None)

    def undo(self) -> None:
        """Typing that cannot be applied is itself what is undone."""
        if self.apply_typing():
            self._editor.undo()
        self._selected.clear()
        self._show(None)

    def _add(self, word: Word) -> None:
        self._editor.add(word)
        self.word_form.show_word(None)
        self.search.clear()
        self._list_entries()
        self.grid.scroll_to(len(self.grid.entries) - 1)

    def _submit(self) -> None:
        self.step(lambda: None)

    def _apply_level(self) -> None:
        if self._open is not None:
            self.apply_typing()

    def _tap(self, entry: Entry) -> None:
        if self._several.isChecked():
            if entry in self._selected:
                del self._selected[entry]
            else:
                self._selected[entry] = None
            self._show_selection()
        else:
            is_open = entry == self._open
            if self.apply_typing():
                self._show(None if is_open else entry)

    def _switch_selecting(self) -> None:
        if self.apply_typing():
            self._selected.clear()
            self._show(None)
        else:
            self._several.setChecked(False)

    def _select_all(self) -> None:
        self._selected.update(dict.fromkeys(self.grid.entries))
        self._show_selection()

    def _set_level(self, level: int) -> None:
        self._editor.set_level(self._selected, level)
        self._selected = {replace(entry, level=level): None for entry in self._selected}
        self.refresh()

    def _remove(self) -> None:
        self._editor.remove(self._selected if self._open is None else [self._open])
        self._selected.clear()
        self._show(None)

    def _group(self) -> None:
        self.step(partial(self._editor.group, [entry for entry in self._selected if isinstance(entry, Word)]))
        if not self._selected:
            self.search.clear()
            self.grid.scroll_to(len(self._editor.deck.cards) - 1)

    def _ungroup(self) -> None:
        if self.apply_typing() and isinstance(card := self._open, Card):
            self.step(partial(self._editor.ungroup, card))

    def _search(self) -> None:
        self._list_entries()
        self.grid.scroll_to(0)

    def _refuse(self, error: EditError) -> None:
        self.refusal.set_text(fault_text(error.fault))
        announce(self, self.refusal.text)

    def _show(self, entry: Entry | None) -> None:
        self._open, is_selecting = entry, self._several.isChecked()
        if isinstance(entry, Card):
            self._card_form.show_card(entry)
        self.word_form.show_word(entry if isinstance(entry, Word) else None)
        shown = self._several_form if is_selecting else self._card_form if isinstance(entry, Card) else self.word_form
        for form in (self.word_form, self._card_form, self._several_form):
            if form is not shown:
                form.hide()
        shown.show()
        self._first_field().setFocus()
        self.refresh()

    def _show_selection(self) -> None:
        self.refusal.set_text("")
        self.grid.show_selected(self._selected if self._open is None else [self._open])
        self._several_form.show_selected(self._selected)

    def _list_entries(self) -> None:
        query = self.search.text()
        invitation = tr("No words yet.\nType the first one, or add a whole list.")
        self.grid.show_entries(self._editor.find(query), tr("Nothing matches.") if query else invitation)
        self._size.set_text(size_text(len(self._editor.deck.words), len(self._editor.deck.cards)))

    def _first_field(self) -> QLineEdit:
        if self._several.isChecked():
            return self.search
        return self._card_form.fields[0] if isinstance(self._open, Card) else self.word_form.word
