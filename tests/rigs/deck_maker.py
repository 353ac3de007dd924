"""Someone with a pen at the Words screen or in the deck editor."""

import threading

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl, __version_info__
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QWidget

from circline.storage.decks import DeckLibrary
from circline.ui.kit.progress import ProgressSheet
from circline.ui.screens.decks.grid import WordGrid
from circline.words.deck import Card
from tests.rigs.pen import tap
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import button, enter_text


class DeckMaker:
    def __init__(self, window):
        self.window, self.library = window, DeckLibrary(window.home)

    def sees(self, kind=QWidget):
        self.waits()
        return [part for part in (self.window.sheet or self.window.current).findChildren(kind) if part.isVisible()]

    def reads(self):
        return "\n".join(part.accessibleName() for part in self.sees())

    def waits(self):
        wait_until(lambda: not isinstance(self.window.sheet, ProgressSheet))
        QApplication.processEvents()

    def button(self, name):
        self.waits()
        return button(self.window, name)

    def field(self, name):
        [field] = [field for field in self.sees(QLineEdit) if field.accessibleName() == name]
        return field

    def taps(self, *names):
        for name in names:
            tap(self.button(name))
        self.waits()

    def types(self, name, text, *, enter=False):
        (field := self.field(name)).setFocus()
        enter_text(field, text)
        if enter:
            QTest.keyClick(field, Qt.Key.Key_Return)

    def adds(self, *words):
        for word in words:
            self.types("Word", word, enter=True)

    def entries(self):
        """A card is named by its first word."""
        [grid] = self.sees(WordGrid)
        return [entry.words[0] if isinstance(entry, Card) else entry.word for entry in grid.entries]

    def picks(self, *words):
        for word in words:
            [grid], index = self.sees(WordGrid), self.entries().index(word)
            grid.scroll_to(index)
            tap(grid.viewport(), grid.place_of(index).center())

    def pastes(self, text):
        QApplication.clipboard().setText(text)
        self.taps("Paste")
        QApplication.clipboard().clear()

    def names_a_file(self, path):
        [dialog] = [each for each in self.window.current.findChildren(QFileDialog) if each.isVisible()]
        dialog.findChild(QLineEdit).setText(str(path))
        dialog.accept()
        wait_until(lambda: all(thread.name != "deck-export" for thread in threading.enumerate()))
        self.waits()

    def drops(self, *paths, text=None, on=None):
        dragged, target = QMimeData(), on or self.window.current
        if text is None:
            dragged.setUrls([QUrl.fromLocalFile(path) for path in paths])
        else:
            dragged.setText(text)
        how = Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        # Qt 6.12 deprecates the whole-number point, which is all that earlier versions take.
        point = QPointF(600, 300) if __version_info__ >= (6, 12) else QPoint(600, 300)
        QApplication.sendEvent(target, QDragEnterEvent(point, *how))
        QApplication.sendEvent(target, QDropEvent(QPointF(600, 300), *how))
        self.waits()
