import json
import shutil

import pytest

from circline.errors import CirclineError
from circline.storage.decks import DeckShelf
from circline.words.deck import Card, Deck, Word
from circline.words.reading import read_file

PETS = Deck("Pets", (Card(2, tuple("abcdefg")),), (Word("قطة", ("cat",), 3),))
FOOD = Deck("food", words=(Word("pie"),))


@pytest.fixture
def shelf(home):
    shelf = DeckShelf(home)
    shelf.add(PETS)
    return shelf


def files(home):
    return {path: path.read_bytes() for path in (home / "decks").iterdir()}


def test_a_new_shelf_is_empty(home):
    assert DeckShelf(home).names() == []


def test_decks_outlast_the_app_and_are_listed_by_name(shelf, home):
    shelf.add(FOOD)
    assert DeckShelf(home).names() == ["food", "Pets"]
    assert DeckShelf(home).load("PETS") == PETS


def test_a_kept_file_is_versioned_and_can_itself_be_imported(shelf, home):
    [(path, content)] = files(home).items()
    assert json.loads(content).items() >= {"format": "circline-deck", "version": 1}.items()
    assert read_file(path).deck == PETS


@pytest.mark.parametrize("name", ["../../escape", "CON", 'a/b\\c:*?"', "🎉", "x" * 60])
def test_any_name_can_be_kept_twice(shelf, home, name):
    first, second = (shelf.add(Deck(name, words=(Word(word),))) for word in ("one", "two"))
    assert (first.name, second.name) == (name, f"{name[:58]} 2")
    assert [shelf.load(deck.name) for deck in (first, second)] == [first, second]
    assert len(files(home)) == 3


def test_a_deck_is_renamed_replaced_and_deleted(shelf, home):
    assert shelf.rename("Pets", " PETS ").name == "PETS"
    assert shelf.rename("pets", "Zoo") == shelf.load("Zoo") == Deck("Zoo", PETS.cards, PETS.words)
    assert shelf.replace("Zoo", FOOD) == shelf.load("Zoo") == Deck("Zoo", words=FOOD.words)
    shelf.delete("Zoo")
    assert (shelf.names(), files(home)) == ([], {})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda shelf: shelf.rename("Pets", "FOOD"), "already has that name"),
        (lambda shelf: shelf.rename("Pets", " "), "needs a name"),
        (lambda shelf: shelf.replace("Gone", FOOD), "no deck called Gone"),
        (lambda shelf: shelf.delete("Gone"), "no deck called Gone"),
    ],
)
def test_a_refused_change_changes_nothing(shelf, home, change, message):
    shelf.add(FOOD)
    before = files(home)
    with pytest.raises(CirclineError, match=message):
        change(shelf)
    assert files(home) == before


def test_a_folder_that_cannot_be_written_is_an_error(home):
    home.write_text("A file, where the folder should be")
    with pytest.raises(CirclineError, match="could not be saved"):
        DeckShelf(home).add(PETS)
    assert DeckShelf(home).names() == []


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b'{"format": "circline-deck", "ver', "is damaged"),
        (b'{"format": "circline-deck", "version": 1, "name": "Odd", "words": [{"word": ""}]}', "is damaged"),
        (b'{"format": "circline-deck", "version": 2}', "newer Circline"),
    ],
)
def test_an_unreadable_file_hides_no_other_and_is_left_alone(shelf, home, content, problem):
    (home / "decks" / "0.json").write_bytes(content)
    shelf.add(FOOD)
    assert shelf.names() == ["food", "Pets"]
    assert [problem in text for text in shelf.problems()] == [True]
    assert (home / "decks" / "0.json").read_bytes() == content


def test_changes_made_elsewhere_are_seen(shelf, home):
    shutil.copy(*files(home), home / "decks" / "z.json")
    assert shelf.names() == ["Pets", "Pets 2"]
    DeckShelf(home).replace("Pets 2", FOOD)
    assert shelf.load("Pets 2").words == FOOD.words
