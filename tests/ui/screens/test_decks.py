import logging

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit, QPlainTextEdit, QWidget

from circline.storage.decks import DeckLibrary
from circline.ui.kit.window import Screen
from circline.ui.screens.decks import Decks
from circline.ui.screens.decks.cards import WordGrid
from circline.words.deck import Deck, Word
from tests.rigs.word_lists import xlsx

PETS = Deck("Pets", words=(Word("cat"), Word("dog")))


class Host:
    """Someone at the screen, who has one deck already."""

    def __init__(self, window, **options):
        self.window, self.choices, self.library = window, [], DeckLibrary(window.home)
        self.library.add(PETS)
        window.open(Screen(window))
        self.screen = Decks(window, on_choose=lambda *choice: self.choices.append(choice), **options)
        window.open(self.screen)

    def sees(self, kind=QWidget):
        QApplication.processEvents()
        return [part for part in (self.window.sheet or self.screen).findChildren(kind) if part.isVisible()]

    def reads(self):
        return "\n".join(part.accessibleName() for part in self.sees())

    def button(self, name):
        [button] = [button for button in self.sees(QAbstractButton) if button.accessibleName() == name]
        return button

    def taps(self, *names):
        for name in names:
            QTest.mouseClick(self.button(name), Qt.MouseButton.LeftButton)

    def pastes(self, text):
        QApplication.clipboard().setText(text)
        self.taps("Paste")

    def drops(self, dragged):
        how = Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(self.screen, QDragEnterEvent(QPoint(600, 300), *how))
        QApplication.sendEvent(self.screen, QDropEvent(QPointF(600, 300), *how))


@pytest.fixture
def host(window):
    yield Host(window)
    QApplication.clipboard().clear()


@pytest.fixture
def spreadsheet(tmp_path):
    rows = [["Our list"], [], ["WORD", "Level"], ["<b>x</b>", 2], ["دراجة"], ["<B>X</B>"], ["y" * 61], ["w" * 60]]
    (path := tmp_path / "Office party.xlsx").write_bytes(xlsx(Words=rows))
    return path


def test_the_host_picks_a_deck_alone_or_mixed(host):
    assert host.button("Built-in words").isChecked()
    assert "Delete" not in host.reads()
    host.taps("Pets", "Mix with the built-in words", "Built-in words", "Built-in words")
    assert host.choices == [(PETS, False), (PETS, True), (None, False), (None, False)]
    assert host.button("Built-in words").isChecked()
    host.taps("Play with these")
    assert host.screen not in host.window.screens


@pytest.mark.parametrize(("chosen", "checked"), [("Pets", "Pets"), ("Gone", "Built-in words")])
def test_it_opens_on_the_deck_in_use(window, chosen, checked):
    host = Host(window, chosen=chosen, mixed=True)
    assert host.button(checked).isChecked()
    assert host.choices == []


def test_an_imported_file_is_kept_chosen_and_reported(host, spreadsheet):
    host.screen.import_file(spreadsheet)
    deck = Deck("Office party", words=(Word("<b>x</b>", level=2), Word("دراجة"), Word("w" * 60)))
    assert host.choices == [(deck, False)]
    assert host.library.load("Office party") == deck
    for told in ("Read 3 words.", "Skipped as a repeat: row 6.", "Skipped as longer than 60 characters: row 7."):
        assert told in host.reads()


def test_words_show_only_on_asking_and_nothing_is_clipped(host, spreadsheet, caplog):
    caplog.set_level(logging.DEBUG, "circline.ui.paint.text")
    host.screen.import_file(spreadsheet)
    assert host.sees(WordGrid) == []
    host.window.grab()
    host.taps("Show the words")
    assert len(host.sees(WordGrid)) == 1
    host.window.grab()
    assert caplog.messages == []
    assert host.screen.minimumSizeHint().boundedTo(host.window.size()) == host.screen.minimumSizeHint()
    host.taps("Pets")
    assert host.sees(WordGrid) == []


def test_a_new_deck_is_scrolled_into_view(host, spreadsheet, qtbot):
    for _ in range(9):
        host.screen.import_file(spreadsheet)
    qtbot.waitUntil(lambda: host.button("Office party 9").visibleRegion().boundingRect().height() > 60)
    assert host.button("Office party 9").isChecked()


def test_a_file_is_picked(host, spreadsheet):
    host.taps("Open a file")
    dialog = host.screen.findChild(QFileDialog)
    dialog.findChild(QLineEdit).setText(str(spreadsheet))
    dialog.accept()
    assert host.choices[-1][0].name == "Office party"


def test_a_file_or_text_is_dropped(host, spreadsheet):
    file, text = QMimeData(), QMimeData()
    file.setUrls([QUrl.fromLocalFile(spreadsheet)])
    text.setText("pie, tart")
    host.drops(file)
    host.drops(text)
    assert [deck.name for deck, _ in host.choices] == ["Office party", "My words"]


def test_a_list_is_pasted_and_named(host):
    host.taps("Paste a list")
    host.pastes("1. pie\n2. tart")
    QTest.keyClicks(*host.sees(QLineEdit), "Food\r")
    assert host.choices == [(Deck("Food", words=(Word("pie"), Word("tart"))), False)]
    assert host.window.sheet is None


def test_a_paste_too_long_to_show_is_imported_at_once(host):
    host.taps("Paste a list")
    host.pastes(",".join(f"{number:050}" for number in range(2500)))
    assert "Read 2,500 words." in host.reads()


def test_a_refused_paste_stays_to_be_corrected(host):
    host.taps("Paste a list")
    host.pastes('cat\n"dog')
    host.taps("Add the deck")
    assert "Line 2 opens a quotation mark" in host.reads()
    assert host.sees(QPlainTextEdit)[0].toPlainText() == 'cat\n"dog'
    assert (host.choices, host.library.names()) == ([], ["Pets"])


@pytest.mark.parametrize("replacing", [False, True])
def test_a_failed_import_changes_nothing(host, tmp_path, replacing):
    host.taps("Pets")
    (tmp_path / "empty.txt").touch()
    host.screen.import_file(tmp_path / "empty.txt", replacing=replacing)
    assert "The list has no words in it." in host.reads()
    assert (host.choices, host.library.names(), host.library.load("Pets")) == ([(PETS, False)], ["Pets"], PETS)


def test_a_deck_is_renamed_replaced_and_deleted(host):
    host.taps("Pets", "Rename")
    QTest.keyClicks(*host.sees(QLineEdit), "Zoo\r")
    assert host.choices[-1] == (Deck("Zoo", words=PETS.words), False)
    host.taps("Replace", "Paste a list")
    host.pastes("yak")
    host.taps("Replace the words", "Delete", "Keep it")
    assert host.choices[-1][0] == host.library.load("Zoo") == Deck("Zoo", words=(Word("yak"),))
    host.taps("Delete", "Delete")
    assert (host.choices[-1], host.library.names()) == ((None, False), [])


def test_a_damaged_deck_is_named_beside_the_others(window):
    (window.home / "decks").mkdir(parents=True)
    (window.home / "decks" / "torn.json").write_text("{")
    host = Host(window)
    assert "torn.json is damaged" in host.reads()
    assert host.button("Pets").isEnabled()
