"""The screen: the shelf on the left and the chosen deck on the right. Every change is passed on at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QStandardPaths, QTimer
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDropEvent
from PySide6.QtWidgets import QFileDialog

from circline.errors import CirclineError
from circline.storage.decks import DeckLibrary
from circline.ui.kit.box import SPRING, Column, Row, Scroller
from circline.ui.kit.button import Button, Look
from circline.ui.kit.inputs import Switch
from circline.ui.kit.label import Label
from circline.ui.kit.window import Screen, Window
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.screens.decks.panel import DeckPanel
from circline.ui.screens.decks.sheets import PasteSheet, RenameSheet
from circline.ui.screens.decks.tiles import DeckTile, DropZone
from circline.words.deck import Deck
from circline.words.packaged import packaged_lexicon
from circline.words.reading import SUFFIXES, ImportedDeck, read_file, read_text
from circline.words.term import ENGLISH


class Decks(Screen):
    def __init__(
        self, shell: Window, *, chosen: str = "", mixed: bool = False, on_choose: Callable[[Deck | None, bool], None]
    ) -> None:
        super().__init__(shell)
        self._library = DeckLibrary(shell.home)
        self._on_choose = on_choose
        self._chosen = self._library.load(chosen) if chosen in self._library.names() else None
        self._tiles = Column(gap=6)
        self._scroller = Scroller(self._tiles)
        self._scroller.verticalScrollBar().rangeChanged.connect(self._scroll_to_chosen)
        self._drop_zone = DropZone(self._paste, self._pick_file)
        self._mix = Switch(tr("Mix with the built-in words"), mixed, lambda _: self._announce())
        self._panel = DeckPanel(
            Button(tr("Rename"), self._ask_name, icon="pen", size=14),
            Button(tr("Replace"), self._ask_source, icon="redo", size=14),
            Button(tr("Delete"), self._ask_to_delete, icon="bin", size=14),
        )
        done = Button(tr("Play with these"), shell.back, icon="tick", look=Look.PRIMARY, size=18)
        self._panel.add(Row(self._mix, SPRING, done))
        hint = Label(tr("Pick a deck, or add your own. Guests need no file."), 16, theme.MUTED)
        library = Column((self._scroller, 1), self._drop_zone, gap=10).fixed(390)
        self.add(self.title_bar(tr("Words"), hint), (Row(library, (self._panel, 1), gap=12), 1))
        self.setAcceptDrops(True)
        self._fill_shelf()
        self._show_chosen()

    def import_file(self, path: Path, *, replacing: bool = False) -> None:
        """Keep the file's words as a deck and choose it, or say why not."""
        with self._telling_failure(tr("Nothing was imported")):
            self._keep(read_file(path), replacing)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _files_in(event.mimeData()) or _text_in(event.mimeData()):
            self._drop_zone.set_lit(True)
            event.acceptProposedAction()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._drop_zone.set_lit(False)

    def dropEvent(self, event: QDropEvent) -> None:
        self._drop_zone.set_lit(False)
        event.acceptProposedAction()
        for path in _files_in(event.mimeData()):
            self.import_file(path)
        if text := _text_in(event.mimeData()):
            with self._telling_failure(tr("Nothing was imported")):
                self._keep(read_text(text, tr("My words")), replacing=False)

    def _paste(self, *, replacing: bool = False) -> None:
        self.shell.cover(
            PasteSheet(lambda text, name: self._keep(read_text(text, name), replacing), named=not replacing)
        )

    def _pick_file(self, *, replacing: bool = False) -> None:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(self, tr("Open a word list"), documents)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        dialog.setNameFilters([f"{tr('Word lists')} ({patterns})", f"{tr('All files')} (*)"])
        dialog.fileSelected.connect(lambda path: self.import_file(Path(path), replacing=replacing))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _keep(self, reading: ImportedDeck, replacing: bool) -> None:
        if replacing and self._chosen is not None:
            deck = self._library.replace(self._chosen.name, reading.deck)
        else:
            deck = self._library.add(reading.deck)
        self._shelf_changed(deck)
        self._panel.report(reading)

    def _ask_name(self) -> None:
        if (deck := self._chosen) is not None:
            self.shell.cover(
                RenameSheet(deck.name, lambda name: self._shelf_changed(self._library.rename(deck.name, name)))
            )

    def _ask_source(self) -> None:
        sources = {
            tr("Paste a list"): partial(self._paste, replacing=True),
            tr("Open a file"): partial(self._pick_file, replacing=True),
        }
        self.shell.ask(tr("Replace the words"), tr("The deck keeps its name, and loses the words it has now."), sources)

    def _ask_to_delete(self) -> None:
        if (deck := self._chosen) is not None:
            text = tr("{name} will be gone from this laptop. Any file that it came from stays.", name=deck.name)
            self.shell.ask(
                tr("Delete this deck?"), text, {tr("Delete"): partial(self._delete, deck), tr("Keep it"): None}
            )

    def _delete(self, deck: Deck) -> None:
        with self._telling_failure(tr("Nothing was deleted")):
            self._library.delete(deck.name)
            self._shelf_changed(None)

    def _shelf_changed(self, chosen: Deck | None) -> None:
        self._fill_shelf()
        self._choose(chosen)

    def _fill_shelf(self) -> None:
        kept = [None, *map(self._library.load, self._library.names())]
        self._tile_of = {_key(deck): DeckTile(deck, partial(self._choose, deck)) for deck in kept}
        problems = (Label(problem, 13, theme.BAD, wrap=True) for problem in self._library.problems())
        self._tiles.refill(*self._tile_of.values(), *problems, SPRING)

    def _choose(self, deck: Deck | None) -> None:
        self._chosen = deck
        self._show_chosen()
        self._announce()

    def _show_chosen(self) -> None:
        for key, tile in self._tile_of.items():
            tile.setChecked(key == _key(self._chosen))
        self._panel.show_deck(self._chosen or packaged_lexicon().deck_in(ENGLISH), is_own=self._chosen is not None)
        self._mix.setVisible(self._chosen is not None)
        self._scroll_to_chosen()

    def _scroll_to_chosen(self) -> None:
        # New tiles have no place until the layout has run.
        QTimer.singleShot(0, self, lambda: self._scroller.ensureWidgetVisible(self._tile_of[_key(self._chosen)], 0, 0))

    def _announce(self) -> None:
        self._on_choose(self._chosen, self._chosen is not None and self._mix.isChecked())

    @contextmanager
    def _telling_failure(self, title: str) -> Iterator[None]:
        try:
            yield
        except CirclineError as error:
            self.shell.tell(title, str(error))


def _key(deck: Deck | None) -> str:
    return "" if deck is None else deck.name


def _files_in(dragged: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in dragged.urls() if url.isLocalFile()]


def _text_in(dragged: QMimeData) -> str:
    return "" if dragged.hasUrls() else dragged.text()
