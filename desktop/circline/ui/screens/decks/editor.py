"""The screen on which a deck is made or changed. It saves by itself."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QApplication

from circline.storage.deck_saver import DeckSaver
from circline.ui.kit.box import Row
from circline.ui.kit.button import Button
from circline.ui.kit.inputs import Field
from circline.ui.kit.label import Label
from circline.ui.kit.window import Window
from circline.ui.paint import theme
from circline.ui.paint.text import ntr, tr
from circline.ui.screens.decks.enough_words import EnoughWords
from circline.ui.screens.decks.entry_editor import EntryEditor
from circline.ui.screens.decks.exporting import ask_to_export
from circline.ui.screens.decks.importing import Import, ImportingScreen
from circline.ui.screens.decks.language import LanguageButton
from circline.ui.screens.decks.report import ReportSheet
from circline.ui.system.threads import OnMainThread
from circline.words.deck import Deck
from circline.words.editing import DeckEditor, EditError
from circline.words.lexicon import Lexicon
from circline.words.reading.report import TooManyWordsError
from circline.words.spelling import LONGEST_NAME, deck_name, identity, tidy

_SAVE_AFTER_MS = 500


class DeckEditorScreen(ImportingScreen):
    asks_about_keys = True

    def __init__(
        self,
        app_window: Window,
        deck: Deck,
        lexicon: Lexicon,
        *,
        is_new: bool,
        other_names: Collection[str],
        on_close: Callable[[Deck], object],
    ) -> None:
        """`on_close` is given the deck as it is stored, if it has changed."""
        super().__init__(app_window)
        self._editor, self._on_close = DeckEditor(deck), on_close
        self._at_first = None if is_new else deck
        self._taken_names = set(map(identity, other_names))
        self._saver = DeckSaver(app_window.home, self._at_first, OnMainThread(self._show_saved))
        self._save_timer = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._save_timer.timeout.connect(self._save)

        self.name = Field(tr("Deck name"), size=22, longest=LONGEST_NAME)
        self.name.editingFinished.connect(self._apply_name)
        self._undo = Button(tr("Undo"), lambda: self.entries.undo(), icon="undo", icon_only=True, key="Ctrl+Z")
        self._redo = Button(tr("Redo"), self._redo_step, icon="redo", icon_only=True, key="Ctrl+Shift+Z")
        self._language = LanguageButton(app_window, lexicon, self._set_language)
        self._export = Button(tr("Export"), self._ask_to_export, icon="export", size=14)
        add_list = Button(tr("Add a list"), self._ask_for_a_list, icon="folder", size=14)
        back = Button(tr("Back"), self.go_back, icon="back", key="Esc")
        self._saved = Label("", 14, theme.MUTED, wrap=True).fixed(height=40)
        self._enough_words = EnoughWords()
        self.entries = EntryEditor(self._editor, self._changed)
        self.entries.side.add(self._enough_words, self._saved)
        self.entries.word_form.word.installEventFilter(self)
        self.add(Row(back, (self.name, 1), self._undo, self._redo, self._language, add_list, self._export))
        self.add((self.entries, 1))
        self._show_saved()

    def prepare(self, done: Import) -> Deck:
        self._editor.index(done.result.deck)
        return done.result.deck

    def keep(self, done: Import, prepared: Deck) -> None:
        try:
            added = self._editor.add_all(prepared)
        except EditError as error:
            raise TooManyWordsError from error
        self.entries.refresh()
        headline = ntr("Added {n:,} new word.", "Added {n:,} new words.", added)
        if done.result.notes:
            self.app_window.cover(ReportSheet(headline, done.result))
        else:
            self.app_window.notify(headline)

    def objection_to_closing(self) -> str:
        return self._what_would_be_lost() or super().objection_to_closing()

    def leave(self) -> None:
        super().leave()
        self._what_would_be_lost()
        self._saver.close()
        if self._saver.stored is not None and self._saver.stored != self._at_first:
            self._on_close(self._saver.stored)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():
            self.entries.word_form.word.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the word's field, several pasted lines are added as a list, and with nothing typed, undo is the deck's."""
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            is_history = event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
            return is_history and not self.entries.word_form.word.isUndoAvailable()
        if event.type() == QEvent.Type.KeyPress and event.matches(QKeySequence.StandardKey.Paste):
            text = QApplication.clipboard().text().strip()
            if is_a_list := "\n" in text or len(text) > self.entries.word_form.word.maxLength():
                self.import_text(text)
            return is_a_list
        return False

    def _what_would_be_lost(self) -> str:
        """Saves everything that can be saved."""
        self._apply_name()
        is_applied = self.entries.apply_typing()
        self._saver.save_and_wait(self._editor.deck)
        if problem := self._saver.problem:
            return tr("Your latest changes are not saved. {reason}", reason=problem.translated(tr))
        return "" if is_applied else tr("What you last typed is not saved. {reason}", reason=self.entries.refusal.text)

    def _apply_name(self) -> None:
        if not self.name.isModified():
            return
        name = self.name.text()
        self.name.setModified(False)
        if identity(deck_name(name)) in self._taken_names:
            self.app_window.notify(tr("Another deck already has that name."))
        elif tidy(name):
            self._editor.rename(name)
        self._changed()

    def _redo_step(self) -> None:
        self.entries.step(self._editor.redo)

    def _set_language(self, language: str) -> None:
        self._editor.set_language(language)
        self._changed()

    def _ask_for_a_list(self) -> None:
        if self.entries.apply_typing():
            self.ask_for_source(tr("Add a list"), tr("The words that this deck lacks are added to it."))

    def _ask_to_export(self) -> None:
        self._apply_name()
        self.entries.step(self._export_now)

    def _export_now(self) -> None:
        ask_to_export(self, self._editor.deck)

    def _changed(self) -> None:
        deck = self._editor.deck
        if not self.name.isModified():
            self.name.setText(deck.name)
        self._undo.setEnabled(self._editor.can_undo)
        self._redo.setEnabled(self._editor.can_redo)
        self._export.setEnabled(bool(deck.words or deck.cards))
        self._language.show_deck(deck)
        self._enough_words.show_deck(deck)
        self._save_timer.start()

    def _save(self) -> None:
        self._saver.save(self._editor.deck)

    def _show_saved(self) -> None:
        if problem := self._saver.problem:
            self._saved.set_text(problem.translated(tr), theme.BAD)
        else:
            self._saved.set_text(tr("Tap a word to change it. Every change is saved by itself."), theme.MUTED)
