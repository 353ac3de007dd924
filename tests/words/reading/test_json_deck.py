import json

import pytest

from circline.words.deck import Card, Deck, Word
from circline.words.export import write_json
from circline.words.reading import ImportProblem, WordListError, read_text
from tests.rigs.word_lists import notes_of, words_of
from tests.rigs.words import built_in_deck

DECK = Deck("Office party", (Card(2, tuple("abcdefg")),), (Word("café", ("salt, pepper",), 3), Word("1. cat")))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("suffix", [".json", ".txt"])
def test_our_json_is_read_exactly(read, encoding, suffix):
    assert read(write_json(DECK).encode(encoding), suffix).deck == DECK


def test_the_built_in_deck_reads_back_without_a_note():
    reading = read_text(write_json(built_in_deck()), "Copy")
    assert (reading.deck, reading.notes) == (built_in_deck(), ())


@pytest.mark.parametrize(("given", "language"), [("de", "de"), ("pt-BR", "pt"), ("English", ""), (["en"], "")])
def test_a_decks_language_is_kept_if_it_is_a_code(given, language):
    assert read_text(json.dumps({"language": given, "words": ["cat"]}), "Copy").deck.language == language


def test_the_largest_list_reads_back():
    deck = Deck("Long", words=tuple(Word(f"{number:060}") for number in range(50_000)))
    assert read_text(write_json(deck), "Copy").deck == deck


@pytest.mark.parametrize(
    "text",
    [
        '["cat", 1.10]',
        '{"Words": "cat, 1.10", "author": {}}',
        '```json\n// Ours\n{"words": [{"word": " cat ", "also": null, "level": 1.0}, "1.10"], "name": null}\n```',
    ],
)
def test_shorter_forms_are_understood(text):
    assert read_text(text, "Pasted").deck == Deck("Pasted", words=(Word("cat"), Word("1.10")))


def test_the_same_limits_hold_as_in_a_list():
    reading = read_text(json.dumps({"words": ["cat", "CAT", "x" * 61, "\ud800"], "cards": [["dog"]]}), "Odd")
    assert words_of(reading) == ["dog", "cat"]
    assert notes_of(reading) == {
        ImportProblem.REPEAT: ["word 2"],
        ImportProblem.TOO_LONG: ["word 3"],
        ImportProblem.NO_WORD: ["word 4"],
        ImportProblem.NOT_A_CARD: ["card 1"],
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"words": [\n"cat"\n"dog"]}', "Line 3 is not valid JSON"),
        ('{"game": "pikto"}', "which of its keys hold the words"),
        ('{"format": "circline-game", "players": ["Ann"]}', "not a deck"),
        ('{"name": "Empty", "words": null}', "no words"),
        ('{"format": "circline-deck", "version": 2, "words": ["cat"]}', "newer Circline"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_broken_json_is_refused_with_its_cause(read, text, message):
    with pytest.raises(WordListError, match=message):
        read(text, ".json")
