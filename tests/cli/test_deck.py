import json

import msgspec

from circline.words.deck import Deck, built_in_deck
from tests.rigs.command import circline


def test_without_a_file_it_prints_the_built_in_deck():
    assert msgspec.json.decode(circline("deck").stdout, type=Deck) == built_in_deck()


def test_a_list_is_printed_as_a_deck_that_reads_back_the_same(tmp_path):
    (tmp_path / "Office party.csv").write_text("Word;Also\ncafé;bar\nCAFÉ;\n007;\n", "cp1252")
    done = circline("deck", tmp_path / "Office party.csv")
    assert json.loads(done.stdout) == {
        "name": "Office party",
        "cards": [],
        "words": [{"word": "café", "also": ["bar"], "level": 1}, {"word": "007", "also": [], "level": 1}],
    }
    assert (done.returncode, done.stderr) == (0, "Read 2 words and 0 cards.\nSkipped as a repeat: line 3.\n")
    (tmp_path / "copy.json").write_text(done.stdout, "utf-8")
    assert circline("deck", tmp_path / "copy.json").stdout == done.stdout


def test_a_refusal_is_one_sentence_and_prints_no_deck(tmp_path):
    (tmp_path / "empty.txt").touch()
    done = circline("deck", tmp_path / "empty.txt")
    assert (done.returncode, done.stdout, done.stderr) == (1, "", "The list has no words in it.\n")
