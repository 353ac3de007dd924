import json
import shutil

import pytest

from circline.errors import CirclineError
from circline.storage.decks import DeckLibrary
from circline.words.deck import Card, Deck, Word
from circline.words.reading import read_file

PETS = Deck("Pets", (Card(2, tuple("abcdefg")),), (Word("قطة", ("cat",), 3),))
FOOD = Deck("food", words=(Word("pie"),))


@pytest.fixture
def library(home):
    library = DeckLibrary(home)
    library.add(PETS)
    return library


def files(home):
    return {path: path.read_bytes() for path in (home / "decks").iterdir()}


def test_a_new_shelf_is_empty(home):
    assert DeckLibrary(home).names() == []


def test_decks_outlast_the_app_and_are_listed_by_name(library, home):
    library.add(FOOD)
    assert DeckLibrary(home).names() == ["food", "Pets"]
    assert DeckLibrary(home).load("PETS") == PETS


def test_a_kept_file_is_versioned_and_can_itself_be_imported(library, home):
    [(path, content)] = files(home).items()
    assert json.loads(content).items() >= {"format": "circline-deck", "version": 1}.items()
    assert read_file(path).deck == PETS


@pytest.mark.parametrize("name", ["../../escape", "CON", 'a/b\\c:*?"', "🎉", "x" * 60])
def test_any_name_can_be_kept_twice(library, home, name):
    first, second = (library.add(Deck(name, words=(Word(word),))) for word in ("one", "two"))
    assert (first.name, second.name) == (name, f"{name[:58]} 2")
    assert [library.load(deck.name) for deck in (first, second)] == [first, second]
    assert len(files(home)) == 3


def test_a_deck_is_renamed_replaced_and_deleted(library, home):
    assert library.rename("Pets", " PETS ").name == "PETS"
    assert library.rename("pets", "Zoo") == library.load("Zoo") == Deck("Zoo", PETS.cards, PETS.words)
    assert library.replace("Zoo", FOOD) == library.load("Zoo") == Deck("Zoo", words=FOOD.words)
    library.delete("Zoo")
    assert (library.names(), files(home)) == ([], {})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda library: library.rename("Pets", "FOOD"), "already has that name"),
        (lambda library: library.rename("Pets", " "), "needs a name"),
        (lambda library: library.replace("Gone", FOOD), "no deck called Gone"),
        (lambda library: library.delete("Gone"), "no deck called Gone"),
    ],
)
def test_a_refused_change_changes_nothing(library, home, change, message):
    library.add(FOOD)
    before = files(home)
    with pytest.raises(CirclineError, match=message):
        change(library)
    assert files(home) == before


def test_a_folder_that_cannot_be_written_is_an_error(home):
    home.write_text("A file, where the folder should be")
    with pytest.raises(CirclineError, match="could not be saved"):
        DeckLibrary(home).add(PETS)
    assert DeckLibrary(home).names() == []


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b'{"format": "circline-deck", "ver', "is damaged"),
        (b'{"format": "circline-deck", "version": 1, "name": "Odd", "words": [{"word": ""}]}', "is damaged"),
        (b'{"format": "circline-deck", "version": 2}', "newer Circline"),
    ],
)
def test_an_unreadable_file_hides_no_other_and_is_left_alone(library, home, content, problem):
    (home / "decks" / "0.json").write_bytes(content)
    library.add(FOOD)
    assert library.names() == ["food", "Pets"]
    assert [problem in str(error) for error in library.problems()] == [True]
    assert (home / "decks" / "0.json").read_bytes() == content


def test_changes_made_elsewhere_are_seen(library, home):
    shutil.copy(*files(home), home / "decks" / "z.json")
    assert library.names() == ["Pets", "Pets 2"]
    DeckLibrary(home).replace("Pets 2", FOOD)
    assert library.load("Pets 2").words == FOOD.words
