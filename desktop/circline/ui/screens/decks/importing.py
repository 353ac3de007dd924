"""Bringing a word list in: from a file, a paste or a drop, read on a thread, with the host's choice of columns."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct
from PySide6.QtCore import QMimeData
from PySide6.QtGui import QDragEnterEvent, QDropEvent

from circline.errors import CirclineError
from circline.ui.kit.file_dialogs import ask_which_to_open
from circline.ui.kit.window import Screen, Window
from circline.ui.paint.text import tr
from circline.ui.screens.decks.column_sheet import ColumnSheet
from circline.ui.screens.decks.jobs import KeepingSheet, ReadingSheet
from circline.ui.screens.decks.sheets import PasteSheet
from circline.ui.system.threads import OnMainThread
from circline.words.deck import Deck
from circline.words.reading import (
    SUFFIXES,
    ColumnChoice,
    ColumnsPreview,
    ImportedDeck,
    ImportProblem,
    OnProgress,
    UnclearColumnsError,
    read_file,
    read_text,
)


class Source(Struct, frozen=True):
    read: Callable[[ColumnChoice | None, OnProgress], ImportedDeck]
    replaces: bool = False
    """Whether its words take the place of a deck's."""
    is_pasted: bool = False
    is_followed: bool = False
    """Whether another dropped file is read next, whose report will take the place of this one's."""


class Import(Struct, frozen=True):
    source: Source
    result: ImportedDeck


class ImportingScreen(Screen):
    """A screen that takes word lists, and gets each one in `prepare` and then `keep` once it is read."""

    asks_about_keys = False
    """Whether to ask at once if JSON's keys are topics, since the screen could not take that guess back."""
    asks_for_a_name = False

    def __init__(self, app_window: Window) -> None:
        super().__init__(app_window)
        self._waiting: list[Path] = []
        self._pasted = self._pasted_name = ""
        """What was typed into the sheet for pasting. It is kept until it has been imported."""
        self.setAcceptDrops(True)

    def prepare(self, done: Import) -> Deck:
        """Whatever is slow about keeping it. This runs on a thread while the screen is covered."""
        raise NotImplementedError

    def keep(self, done: Import, prepared: Deck) -> None:
        raise NotImplementedError

    def import_file(self, path: Path, *, replacing: bool = False) -> None:
        self.read(Source(partial(read_file, path), replacing, is_followed=bool(self._waiting)))

    def import_text(self, text: str) -> None:
        self.read(Source(partial(read_text, text, tr("My words"))))

    def ask_for_source(self, title: str, text: str, *, replacing: bool = False) -> None:
        sources = {
            tr("Paste a list"): partial(self.ask_for_text, replacing=replacing),
            tr("Open a file"): partial(self.ask_for_file, replacing=replacing),
        }
        self.app_window.ask(title, text, sources)

    def ask_for_file(self, *, replacing: bool = False) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        filters = [tr("Word lists") + f" ({patterns})", tr("All files") + " (*)"]
        ask_which_to_open(self, tr("Open a word list"), filters, partial(self.import_file, replacing=replacing))

    def ask_for_text(self, *, replacing: bool = False, refusal: str = "") -> None:
        def submit(text: str) -> None:
            self.read(Source(partial(read_text, text, self._pasted_name or tr("My words")), replacing, is_pasted=True))

        is_named = self.asks_for_a_name and not replacing
        caption = tr("Replace the words") if replacing else tr("Add the deck") if is_named else tr("Add the words")
        name = self._pasted_name if is_named else None
        self.app_window.cover(
            PasteSheet(self._pasted, name, caption, refusal, on_edit=self._note_pasted, on_submit=submit)
        )

    def ask_for_columns(self, source: Source, preview: ColumnsPreview, as_read: ImportedDeck | None = None) -> None:
        keep_as_read = None if as_read is None else partial(self._finish, Import(source, as_read))
        self.app_window.cover(ColumnSheet(preview, partial(self.read, source), keep_as_read))

    def read(self, source: Source, choice: ColumnChoice | None = None) -> None:
        # Cancelling also drops the files that were waiting their turn.
        waiting, self._waiting = self._waiting, []
        self.app_window.cover(ReadingSheet(partial(source.read, choice), partial(self._on_read, source, waiting)))

    def objection_to_closing(self) -> str:
        return tr("The list that you typed has not been added to a deck.") if self._pasted.strip() else ""

    def go_back(self) -> None:
        if loss := self.objection_to_closing():
            self.app_window.ask(
                tr("Leave this screen?"), loss, {tr("Leave anyway"): self.app_window.back, tr("Stay"): None}
            )
        else:
            self.app_window.back()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()) or _text_in(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        if files := _files_in(event.mimeData()):
            first, *self._waiting = files
            self.import_file(first)
        elif text := _text_in(event.mimeData()):
            self.import_text(text)

    def _note_pasted(self, text: str, name: str) -> None:
        self._pasted, self._pasted_name = text, name

    def _on_read(self, source: Source, waiting: list[Path], outcome: ImportedDeck | CirclineError) -> None:
        if isinstance(outcome, UnclearColumnsError):
            self.ask_for_columns(source, outcome.preview)
        elif isinstance(outcome, CirclineError):
            self._refuse(source, outcome)
        else:
            asks_about_keys = self.asks_about_keys or source.is_followed
            is_unsure = outcome.is_in_doubt or (asks_about_keys and outcome.has(ImportProblem.KEYS_ARE_TOPICS))
            if is_unsure and outcome.preview is not None:
                self.ask_for_columns(source, outcome.preview, outcome if outcome.is_in_doubt else None)
            else:
                self._finish(Import(source, outcome))
        if waiting:
            self._after_any_sheet(waiting)

    def _finish(self, done: Import) -> None:
        self.app_window.cover(KeepingSheet(partial(self.prepare, done), partial(self._on_prepared, done)))

    def _on_prepared(self, done: Import, outcome: Deck | CirclineError) -> None:
        try:
            if isinstance(outcome, CirclineError):
                raise outcome
            self.keep(done, outcome)
        except CirclineError as error:
            self._refuse(done.source, error)
        else:
            if done.source.is_pasted:
                self._note_pasted("", "")

    def _refuse(self, source: Source, error: CirclineError) -> None:
        if source.is_pasted:
            self.ask_for_text(replacing=source.replaces, refusal=error.translated(tr))
        else:
            self.app_window.tell(tr("Nothing was imported"), error.translated(tr))

    def _after_any_sheet(self, files: list[Path]) -> None:
        """Of several dropped files, the next is read once the host has dealt with this one."""
        if (sheet := self.app_window.sheet) is not None:
            sheet.destroyed.connect(partial(OnMainThread(self._after_any_sheet), files))
        else:
            first, *self._waiting = files
            self.import_file(first)


def _files_in(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]


def _text_in(dragged: QMimeData) -> str:
    return "" if dragged.hasUrls() else dragged.text()
