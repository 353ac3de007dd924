import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from circline.words.deck import Card, Deck, Word
from circline.words.export import WRITERS, exported
from circline.words.reading import WordListError, read_file
from circline.words.spelling import identity, tidy

NOT_TEXT_IN_A_SPREADSHEET = ["=1+1", "+49", "-40", "@home", "007", "1/2", "1e5", "March 5", "TRUE", "wahr", "#N/A"]
NOT_WORDS_IN_A_LIST = [
    *["word", "level", "also", "Total", "word 1", "easy", "# Pets", "Pets:", "1. FC Köln", "2. Liga", "- dash"],
    *['"quoted"', '12" pizza', "a,b", "a;b", "a|b", "AC/dc", "---", "sep=;", "**bold**", "<pre>", '["x"]', "a - b"],
    "a,b,c,d,e,f,g",
]
TEXTS = (st.sampled_from(NOT_TEXT_IN_A_SPREADSHEET + NOT_WORDS_IN_A_LIST) | st.text(max_size=6)).map(tidy)


def different(**sizes):
    return st.lists(TEXTS.filter(identity), unique_by=identity, **sizes).map(tuple)


LEVELS = st.integers(1, 4)
WORDS = st.builds(lambda texts, level: Word(texts[0], texts[1:], level), different(min_size=1, max_size=3), LEVELS)
CARDS = st.builds(Card, LEVELS, different(min_size=7, max_size=7))
DECKS = st.builds(
    Deck,
    st.just("Party"),
    st.lists(CARDS, max_size=2, unique_by=lambda card: frozenset(map(identity, card.words))).map(tuple),
    st.lists(WORDS, max_size=5, unique_by=lambda word: identity(word.word)).map(tuple),
) | different(max_size=5).map(lambda texts: Deck("Party", words=tuple(map(Word, texts))))


@settings(max_examples=150)
@given(DECKS.filter(lambda deck: deck.words or deck.cards))
def test_every_form_reads_back_the_same(tmp_path, deck):
    for suffix in WRITERS:
        (path := tmp_path / f"Party{suffix}").write_bytes(exported(deck, suffix))
        reading = read_file(path)
        assert (reading.deck, reading.is_in_doubt) == (deck, False)


def test_plain_words_make_a_plain_list_and_a_plain_table():
    deck = Deck("Party", words=(Word("ice cream"), Word("café")))
    assert exported(deck, ".txt").decode() == "ice cream\ncafé\n"
    assert exported(deck, ".csv").decode("utf-8-sig") == "word,also,level\r\nice cream,,1\r\ncafé,,1\r\n"


def test_a_cell_that_a_spreadsheet_would_compute_or_convert_begins_with_an_invisible_character():
    deck = Deck("Party", words=tuple(Word(text, (f"{text}1",)) for text in NOT_TEXT_IN_A_SPREADSHEET))
    _, *rows = csv.reader(io.StringIO(exported(deck, ".csv").decode("utf-8-sig")))
    assert rows == [[f"\u2060{text}", f"\u2060{text}1", "1"] for text in NOT_TEXT_IN_A_SPREADSHEET]


def test_a_file_that_could_not_be_read_again_is_refused():
    deck = Deck("Long", words=tuple(Word("猫" * 54 + str(number)) for number in range(31_000)))
    with pytest.raises(WordListError, match="too large to read again"):
        exported(deck, ".json")
