import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from circline.ui.kit.window import Screen
from circline.ui.screens.decks import Decks
from circline.ui.screens.decks.grid import WordGrid
from circline.words.deck import Card, Deck, Word
from circline.words.reading import read_file
from tests.rigs.deck_maker import DeckMaker
from tests.rigs.layout import layout_faults

SEVEN = ("cat", "dog", "fish", "bird", "mouse", "rat", "frog")
BICYCLE = Word("bicycle", ("bike", "two, wheels"), 2)
PARTY = Deck("Party", words=(*map(Word, SEVEN), BICYCLE))
CONTROL = Qt.KeyboardModifier.ControlModifier


def editing(window, deck=PARTY):
    maker = DeckMaker(window)
    maker.library.add(deck)
    window.open(Screen(window))
    window.open(Decks(window))
    maker.taps(deck.name, "Edit")
    return maker


@pytest.fixture
def maker(window):
    return editing(window)


def stored(maker, name="Party"):
    maker.taps("Back")
    return maker.library.load(name)


def test_a_new_deck_is_kept_only_once_it_has_a_word(maker):
    maker.taps("Back", "Make a new deck", "Back")
    assert maker.library.names() == ["Party"]
    maker.taps("Make a new deck", "Hard")
    maker.types("Deck name", "Birthday")
    maker.types("Other answers", "gateau, torte")
    maker.adds("cake", "candle")
    assert stored(maker, "Birthday").words == (Word("cake", ("gateau", "torte"), 3), Word("candle", (), 3))
    assert maker.button("Birthday").isChecked()


def test_a_word_is_changed_and_removed_and_each_step_is_undone(maker):
    maker.picks("bicycle")
    maker.types("Word", "tricycle")
    maker.taps("Fiendish")
    maker.picks("cat")
    maker.taps("Remove")
    assert maker.entries() == [*SEVEN[1:], "tricycle"]
    maker.taps("Undo")
    QTest.keyClick(maker.field("Word"), Qt.Key.Key_Z, CONTROL)
    assert maker.entries() == [*SEVEN, "bicycle"]
    maker.taps("Redo")
    assert stored(maker).words[-1] == Word("tricycle", BICYCLE.also, 4)


def test_words_are_grouped_into_a_card_which_is_changed_and_split_up(maker):
    maker.taps("Select several")
    maker.picks(*SEVEN[:6], "bicycle", "bicycle")
    assert "Tap 1 more word to make a card." in maker.reads()
    maker.picks("frog")
    assert layout_faults(maker.window) == []
    maker.taps("Medium", "Make a card", "Select several")
    maker.picks("cat")
    assert layout_faults(maker.window) == []
    maker.types("Word 7", "toad", enter=True)
    assert stored(maker) == Deck("Party", (Card(2, (*SEVEN[:6], "toad")),), (BICYCLE,))
    maker.taps("Edit")
    maker.picks("cat")
    maker.taps("Split up")
    assert maker.entries() == ["bicycle", *SEVEN[:6], "toad"]


def test_what_a_search_finds_is_removed_at_once(maker):
    maker.types("Search", "AT")
    assert maker.entries() == ["cat", "rat"]
    maker.taps("Select several", "Select all", "Remove")
    assert len(stored(maker).words) == 6


def test_refused_typing_stays_with_its_reason_and_is_not_left_behind_unasked(maker):
    maker.picks("dog")
    maker.types("Word", "CAT")
    maker.picks("fish")
    assert "The deck already has that word." in maker.reads()
    assert maker.field("Word").text() == "CAT"
    maker.taps("Back", "Stay")
    assert not maker.window.close()
    maker.taps("Stay", "Back", "Leave anyway")
    assert maker.library.load("Party") == PARTY


@pytest.mark.parametrize("close", ["close", "close_now"])
def test_what_is_typed_is_kept_when_the_window_closes(maker, close):
    maker.types("Word", "half a wo")
    maker.types("Deck name", "Fiesta")
    getattr(maker.window, close)()
    assert (maker.library.names(), maker.library.load("Fiesta").words[-1]) == (["Fiesta"], Word("half a wo"))


def test_changes_are_saved_while_the_editor_stays_open(maker, qtbot):
    maker.adds("yak")
    qtbot.waitUntil(lambda: maker.library.load("Party").words[-1] == Word("yak"))


def test_a_failed_save_is_shown_and_tried_again(maker, qtbot):
    shutil.rmtree(folder := maker.window.home / "decks")
    folder.touch()
    maker.adds("yak")
    qtbot.waitUntil(lambda: "could not be saved" in maker.reads())
    maker.taps("Back")
    assert "Your latest changes are not saved." in maker.reads()
    folder.unlink()
    maker.taps("Stay")
    assert stored(maker).words == (*PARTY.words, Word("yak"))


def test_the_next_word_replaces_one_that_was_refused(maker):
    maker.types("Word", "cat", enter=True)
    QTest.keyClicks(maker.field("Word"), "yak")
    assert maker.field("Word").text() == "yak"


def test_the_name_of_another_deck_is_refused(maker):
    maker.taps("Back", "Make a new deck")
    maker.types("Deck name", "PARTY", enter=True)
    assert (maker.window.toast.text, maker.field("Deck name").text()) == (
        "Another deck already has that name.",
        "My words",
    )


def test_the_language_is_guessed_and_can_be_changed(maker):
    maker.taps("English, it seems")
    assert layout_faults(maker.window) == []
    maker.taps("Deutsch")
    assert maker.button("Deutsch")
    assert stored(maker).language == "de"


def test_a_pasted_list_is_added_in_one_step(maker):
    QApplication.clipboard().setText("yak\nCAT\nemu")
    QTest.keyClick(maker.field("Word"), Qt.Key.Key_V, CONTROL)
    assert (maker.entries()[-3:], maker.window.toast.text) == (["bicycle", "yak", "emu"], "Added 2 new words.")
    maker.taps("Undo", "Add a list", "Paste a list")
    maker.pastes("owl\nowl")
    maker.taps("Add the words")
    assert "Skipped as a repeat: line 2." in maker.reads()
    maker.taps("OK")
    assert maker.entries()[-2:] == ["bicycle", "owl"]


@pytest.mark.parametrize(("form", "suffix"), [("JSON", ".json"), ("CSV", ".csv"), ("Text", ".txt")])
def test_an_export_holds_what_was_just_typed(maker, tmp_path, form, suffix):
    maker.types("Word", "=007")
    maker.taps("Export", form)
    maker.names_a_file(tmp_path / "Party")
    assert read_file(tmp_path / f"Party{suffix}").deck == Deck("Party", words=(*PARTY.words, Word("=007")))


def test_an_export_that_cannot_be_written_says_why(maker, tmp_path):
    (tmp_path / "Party.csv").symlink_to(tmp_path / "Party.csv")
    maker.taps("Export", "CSV")
    maker.names_a_file(tmp_path / "Party")
    assert "Could not export" in maker.reads()


def test_a_word_is_typed_with_the_pen_alone(maker):
    maker.taps("Keyboard", "Capital", "C", "a", "f", "x", "Backspace", "äéñ", "é", "Space", "123", "2")
    assert layout_faults(maker.window) == []
    maker.taps("Enter")
    assert maker.entries()[-1] == "Café 2"


def test_a_drag_scrolls_and_picks_nothing_and_the_keys_reach_every_word(window):
    maker = editing(window, Deck("Long", words=tuple(Word(f"{'w' * 55}{number}") for number in range(200))))
    [grid] = maker.sees(WordGrid)
    QTest.mousePress(grid.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(50, 400))
    QTest.mouseMove(grid.viewport(), QPoint(50, 100))
    QTest.mouseRelease(grid.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(50, 100))
    assert (grid.verticalScrollBar().value(), maker.field("Word").text(), layout_faults(window)) == (300, "", [])
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Space):
        QTest.keyClick(grid, key)
    assert maker.field("Word").text().endswith("w6")
