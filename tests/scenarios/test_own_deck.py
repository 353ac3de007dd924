"""A birthday deck, from the first word to the game."""

from circline.room.protocol.commands import Configure
from circline.words.deck import Word
from tests.rigs.deck_maker import DeckMaker
from tests.rigs.window_group import wait_until

FAMILY = ["Grandma", "Uncle Otto", "baby Mia", "our dog Rex", "the twins", "Aunt Zoë", "Dad"]
LIST = "birthday cake, camper van, ski trip, Mum's piano, tree house, 007, first bicycle, lost passport, Lake Como"


def test_a_deck_is_made_edited_exported_imported_and_played(window_group, tmp_path):
    author = DeckMaker(window_group.laptop("Ann").window)

    def look(name, maker=author):
        maker.waits()
        window_group.inspect(maker.window, name)

    author.taps("Words")
    look("Themes")
    author.taps("Make a new deck")
    look("Editor-empty")
    author.types("Deck name", "Dad is 60")
    author.adds(*FAMILY, "wedding dnace")
    author.taps("Add a list", "Paste a list")
    author.pastes(LIST)
    author.taps("Add the words", "Select several")
    author.picks(*FAMILY)
    look("Editor-several")
    author.taps("Make a card", "Select several")
    author.picks("Grandma")
    look("Editor-card")
    author.picks("wedding dnace")
    author.types("Word", "wedding dance")
    author.types("Other answers", "waltz")
    author.taps("Hard", "Keyboard")
    look("Editor-word")
    author.taps("Export")
    look("Editor-export")
    author.taps("CSV")
    author.names_a_file(tmp_path / "Dad is 60.csv")
    author.taps("Back")
    made = author.library.load("Dad is 60")
    assert (len(made.cards), len(made.words), made.words[0]) == (1, 10, Word("wedding dance", ("waltz",), 3))

    window_group.hands.clear()
    window_group.open_room("Bo", "Cy", "Di")
    host = DeckMaker(window_group.host.window)
    host.taps("Choose words", "For children", "Play with these")
    wait_until(lambda: window_group.hands[1].page.setting("words").text.text == "Built-in words: For children")
    host.taps("Choose words")
    host.drops(text="cake\tKuchen\tfood\nkite\tDrachen\ttoys\nsnail\tSchnecke\tgarden")
    look("Columns", host)
    host.taps("Close", "Open a file")
    host.names_a_file(tmp_path / "Dad is 60.csv")
    assert host.library.load("Dad is 60") == made
    assert "Pictomania needs 25 more words." in host.reads()
    look("Warning", host)
    host.taps("Play with these")

    window_group.host.room.say(Configure(round_limit=1))
    wait_until(lambda: window_group.host.room.snapshot.room_state.round_limit == 1)
    window_group.start("kontour")
    window_group.play()
    snapshot = window_group.host.room.snapshot
    [played] = snapshot.scoresheet.finished_rounds
    drawn = {result.word.text for result in played.board_results(snapshot.room_state.rules)}
    assert drawn
    assert drawn <= {word.word for word in made.vocabulary}
