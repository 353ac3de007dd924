"""The Words screen: choosing, importing and managing decks."""

import json
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from circline.room.model.room_state import DeckInfo, RoomState
from circline.room.protocol.commands import UseDeck
from circline.storage.decks import DeckLibrary
from circline.ui.kit.window import Screen
from circline.ui.screens.decks import DeckChoice, Decks
from circline.ui.screens.decks.grid import WordGrid
from circline.words.deck import Deck, Word
from circline.words.packaged import packaged_lexicon
from tests.rigs.deck_maker import DeckMaker
from tests.rigs.gallery import words
from tests.rigs.layout import layout_faults
from tests.rigs.pen import tap
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import button
from tests.rigs.word_lists import xlsx

PETS = Deck("Pets", words=(Word("cat"), Word("dog")))


class Host(DeckMaker):
    """In a lobby, with one deck already."""

    def __init__(self, window, **room):
        super().__init__(window)
        self.choices = []
        self.library.add(PETS)
        window.open(Screen(window))
        self.screen = Decks(window, DeckChoice(RoomState("0" * 16, "1" * 16, "Room", 0, **room), self.choices.append))
        window.open(self.screen)

    def chosen_words(self):
        return [word.word for word in self.choices[-1].deck.words]


@pytest.fixture
def host(window):
    return Host(window)


@pytest.fixture
def spreadsheet(tmp_path):
    rows = [["Our list"], [], ["WORD", "Level"], ["<b>x</b>", 2], ["دراجة"], ["<B>X</B>"], ["y" * 61], ["w" * 60]]
    (path := tmp_path / "Office party.xlsx").write_bytes(xlsx(Words=rows))
    return path


@pytest.fixture
def file_with(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def test_the_host_picks_a_deck_alone_or_mixed(host):
    assert host.button("Built-in words").isChecked()
    assert "Delete" not in host.reads()
    host.taps("Pets", "Mix with the built-in words", "Built-in words", "Built-in words")
    assert host.choices == [UseDeck(PETS), UseDeck(PETS, mixed=True), UseDeck(None), UseDeck(None)]
    assert host.button("Built-in words").isChecked()
    host.taps("Play with these")
    assert host.screen not in host.window.screens


@pytest.mark.parametrize(("chosen", "checked"), [("Pets", "Pets"), ("Gone", "Built-in words")])
def test_it_opens_on_the_deck_in_use(window, chosen, checked):
    host = Host(window, deck=DeckInfo(chosen, "0" * 16, 2, True))
    assert host.button(checked).isChecked()
    assert host.choices == []


@pytest.mark.parametrize(("game", "warning"), [("pictomania", "needs 40 more words"), ("kontour", "needs 10 more")])
def test_a_deck_that_the_lobby_would_refuse_gets_a_warning_and_is_mixed_in_one_tap(window, game, warning):
    host = Host(window, game=game)
    host.taps("Pets")
    assert warning in host.reads()
    assert layout_faults(window) == []
    host.taps("Mix in built-in words")
    assert host.choices[-1] == UseDeck(PETS, mixed=True)
    assert warning not in host.reads()
    assert host.button("Mix with the built-in words").isChecked()


def test_a_theme_narrows_the_built_in_words_also_for_mixing(host):
    host.taps("For children", "Animals", "Show the words")
    assert "cat" in host.entries()
    assert "pizza" not in host.entries()
    host.taps("Pets", "Mix in built-in words")
    assert "(Animals)" in host.reads()
    host.taps("Built-in words", "All the words")
    assert [choice.theme for choice in host.choices] == ["children", *["animals"] * 4, ""]


def test_every_theme_has_a_name_and_a_picture(host):
    assert set(packaged_lexicon().themes).isdisjoint(host.reads().split("\n"))
    assert layout_faults(host.window) == []


def test_an_imported_file_is_kept_chosen_and_reported(host, spreadsheet):
    host.taps("Open a file")
    host.names_a_file(spreadsheet)
    deck = Deck("Office party", words=(Word("<b>x</b>", level=2), Word("دراجة"), Word("w" * 60)))
    assert host.choices == [UseDeck(deck)]
    assert host.library.load("Office party") == deck
    for told in ("Read 3 words.", "Skipped as a repeat: row 6.", "Skipped as longer than 60 characters: row 7."):
        assert told in host.reads()


def test_words_show_only_on_asking_and_nothing_is_clipped(host, spreadsheet):
    host.drops(spreadsheet)
    assert (host.sees(WordGrid), layout_faults(host.window)) == ([], [])
    host.taps("Show the words")
    assert (len(host.entries()), layout_faults(host.window)) == (3, [])
    host.taps("Pets")
    assert host.sees(WordGrid) == []


def test_a_new_deck_is_scrolled_into_view(host, file_with, qtbot):
    host.drops(*[file_with("Office party.txt", "owl")] * 9)
    wait_until(lambda: len(host.choices) == 9)
    qtbot.waitUntil(lambda: host.button("Office party 9").visibleRegion().boundingRect().height() > 60)
    assert host.button("Office party 9").isChecked()


def test_text_is_dropped(host):
    host.drops(text="pie, tart")
    assert (host.choices[-1].deck.name, host.chosen_words()) == ("My words", ["pie", "tart"])


def test_a_refusal_among_several_dropped_files_is_shown_before_the_next_is_read(host, file_with, qtbot):
    host.drops(file_with("empty.txt", ""), file_with("Food.txt", "pie"))
    assert "The list has no words in it." in host.reads()
    host.taps("OK")
    qtbot.waitUntil(lambda: host.library.names() == ["Food", "Pets"])


def test_a_list_is_pasted_and_named(host):
    host.taps("Paste a list")
    host.pastes("1. pie\n2. tart")
    host.types("Deck name", "Food", enter=True)
    host.waits()
    assert host.choices == [UseDeck(Deck("Food", words=(Word("pie"), Word("tart"))))]
    assert (host.window.sheet, host.screen.objection_to_closing()) == (None, "")


def test_a_paste_too_long_to_show_is_imported_at_once(host):
    host.taps("Paste a list")
    host.pastes(",".join(f"{number:050}" for number in range(2500)))
    assert "Read 2,500 words." in host.reads()


def test_a_typed_list_outlives_a_refusal_and_its_sheet(host):
    host.taps("Paste a list")
    host.pastes('cat\n"dog')
    host.taps("Add the deck")
    assert "Line 2 opens a quotation mark" in host.reads()
    host.taps("Close", "Back")
    assert "has not been added to a deck" in host.reads()
    host.taps("Stay", "Paste a list")
    assert host.sees(QPlainTextEdit)[0].toPlainText() == 'cat\n"dog'
    assert (host.choices, host.library.names()) == ([], ["Pets"])


def test_the_host_taps_the_columns_of_an_unclear_table(host, file_with):
    host.drops(file_with("Topics.csv", "Kitchen,Park,Garden\nteapot,kite,snail\nladle,swing,rake"))
    assert (host.choices, layout_faults(host.window)) == ([], [])
    host.taps("Garden", "Take 2 columns")
    assert host.chosen_words() == ["teapot", "snail", "ladle", "rake"]
    host.taps("Choose columns", "Kitchen", "Park", "The first row holds titles", "Take 1 column")
    assert (host.chosen_words(), host.library.names()) == (["Park", "kite", "swing"], ["Pets", "Topics"])


def test_a_wide_table_is_paged(host, file_with):
    host.drops(file_with("Wide.csv", "\n".join(",".join(f"{'w' * 30}{r}{c}" for c in range(9)) for r in "ab")))
    assert layout_faults(host.window) == []
    host.taps("Column 1", "Later columns", "Column 9", "Take 1 column")
    assert [word[30:] for word in host.chosen_words()] == ["a8", "b8"]


@pytest.mark.parametrize(("answer", "count"), [("Take 1 column", 2), ("Take everything", 4)])
def test_lines_that_look_like_columns_are_asked_about(host, answer, count):
    host.drops(text="teapot,Teekanne\nkite,Drachen")
    host.taps(answer)
    assert len(host.chosen_words()) == count


def test_one_tap_takes_the_keys_of_json_instead(host, file_with):
    host.drops(file_with("Clues.json", json.dumps({"teapot": ["spout", "brew"], "kite": ["wind"]})))
    assert "The keys were taken for topics" in host.reads()
    host.taps("Take the keys instead")
    assert (host.chosen_words(), host.library.names()) == (["teapot", "kite"], ["Clues", "Pets"])


def test_no_warning_goes_unseen_among_several_dropped_files(host, file_with):
    host.drops(
        file_with("A.txt", "owl\nhen\n" + "x" * 61),
        file_with("B.json", '{"yak": ["horns"], "bee": ["hive"]}'),
        file_with("C.txt", "elk"),
    )
    assert "line 3." in host.reads()
    host.taps("OK")
    wait_until(lambda: "Where are the words?" in host.reads())
    host.taps("Take 1 column")
    wait_until(lambda: host.library.names() == ["A", "B", "C", "Pets"])


def test_a_long_import_shows_progress_and_can_be_cancelled(host, file_with, qtbot):
    host.screen.import_file(file_with("Long.txt", "\n".join(f"w{number}" for number in range(50_000))))
    bar = host.window.sheet.bar
    qtbot.waitUntil(lambda: bar.share > 0)
    tap(button(host.window, "Cancel"))
    qtbot.waitUntil(lambda: "word-list" not in [thread.name for thread in threading.enumerate()])
    assert (host.reads().count("Long"), host.choices, host.library.names()) == (0, [], ["Pets"])


def test_the_window_goes_on_while_a_slow_disk_takes_the_deck(host, file_with, qtbot, monkeypatch):
    is_writing, may_finish, rename = threading.Event(), threading.Event(), Path.replace

    def slowly(*paths):
        is_writing.set()
        assert may_finish.wait(10)
        return rename(*paths)

    path = file_with("Birds.txt", "owl\nhen")
    monkeypatch.setattr(Path, "replace", slowly)
    host.screen.import_file(path)
    qtbot.waitUntil(is_writing.is_set)
    qtbot.keyClick(host.window.sheet, Qt.Key.Key_Escape)
    assert host.window.sheet.accessibleName() == "Keeping the words…"
    may_finish.set()
    assert "Read 2 words." in host.reads()
    assert host.chosen_words() == ["owl", "hen"]


@pytest.mark.parametrize("replacing", [False, True])
def test_a_failed_import_changes_nothing(host, file_with, replacing):
    host.taps("Pets")
    host.screen.import_file(file_with("empty.txt", ""), replacing=replacing)
    assert "The list has no words in it." in host.reads()
    assert (host.choices, host.library.names(), host.library.load("Pets")) == ([UseDeck(PETS)], ["Pets"], PETS)


def test_a_deck_is_renamed_replaced_and_deleted(host):
    host.taps("Pets", "Rename")
    host.types("Deck name", "Zoo", enter=True)
    assert host.choices[-1] == UseDeck(Deck("Zoo", words=PETS.words))
    host.taps("Replace", "Paste a list")
    host.pastes("yak")
    host.taps("Replace the words", "Delete", "Keep it")
    assert host.choices[-1].deck == host.library.load("Zoo") == Deck("Zoo", words=(Word("yak"),))
    host.taps("Delete", "Delete")
    assert (host.choices[-1], host.library.names()) == (UseDeck(None), [])


def test_the_room_gets_a_deck_again_once_it_is_edited(host):
    host.taps("Pets", "Edit", "Back")
    assert len(host.choices) == 1
    host.taps("Edit")
    host.adds("yak")
    host.taps("Back")
    assert host.chosen_words() == ["cat", "dog", "yak"]


def test_a_damaged_deck_is_named_beside_the_others(window):
    (window.home / "decks").mkdir(parents=True)
    (window.home / "decks" / "torn.json").write_text("{")
    host = Host(window)
    assert "torn.json is damaged" in host.reads()
    assert host.button("Pets").isEnabled()


def test_an_unreadable_deck_is_named_in_the_readers_language(window, home):
    (home / "decks").mkdir(parents=True)
    (home / "decks" / "0.json").write_text('{"format": "circline-deck", "version": 99}')
    window.open(Screen(window))
    window.choose_language("de")
    window.open(Decks(window))
    (error,) = DeckLibrary(home).problems()
    assert str(error) != error.translated(window.language.tr) in words(window)
