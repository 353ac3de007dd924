import json

import msgspec

from circline.words.deck import Deck
from tests.rigs.command import circline
from tests.rigs.words import built_in_deck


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


def test_an_unclear_table_is_refused_until_its_columns_are_named(tmp_path):
    (path := tmp_path / "topics.csv").write_text("Kitchen,Park,Garden\nteapot,kite,snail\nladle,swing,rake\n")
    refused = circline("deck", path)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert refused.stderr.endswith(", or name the columns that hold the words with --column N.\n")
    chosen = circline("deck", path, "--column", "1", "--column", "3")
    assert [word["word"] for word in json.loads(chosen.stdout)["words"]] == ["teapot", "snail", "ladle", "rake"]
    whole = circline("deck", path, "--column", "2", "--no-header")
    assert [word["word"] for word in json.loads(whole.stdout)["words"]] == ["Park", "kite", "swing"]


def test_a_guess_about_json_says_which_column_is_which(tmp_path):
    (path := tmp_path / "clues.json").write_text('{"teapot": ["spout"]}')
    assert circline("deck", path).stderr.endswith("--column N (1 for the keys, 2 for the values).\n")
