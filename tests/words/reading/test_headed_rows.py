"""Tables and cards, as text and as workbooks."""

import datetime

import pytest

from circline.words.deck import Card, Word
from circline.words.reading import ImportProblem, WordListError, read_text
from tests.rigs.word_lists import notes_of, ods, words_of, xlsx

WORDS = (Word("bicycle", ("bike", "cycle"), 2), Word("salt, pepper", (), 4), Word("007", ("Bond",)), Word("none"))
HEADER = ["word", "also", "level"]
ROWS = [["bicycle", "bike; cycle", 2], ["salt, pepper", None, 4], ["007", "Bond", 1], ["none", None, None]]
PETS = ["cat", "dog", "fish", "bird", "mouse", "rat", "frog"]
WRITING = ["letter", "word", "phrase", "page", "book", "pen", "ink"]


def delimited(separator, quote_all=False):
    def cell(value):
        text = "" if value is None else str(value)
        return f'"{text}"' if quote_all or separator.strip(" ") in text or "\n" in text else text

    return lambda Words: "\r\n".join(separator.join(map(cell, row)) for row in Words)  # noqa: N803


FORMATS = {
    "commas": (".csv", delimited(",")),
    "semicolons": (".csv", delimited(";")),
    "quoted and spaced": (".csv", delimited(", ", quote_all=True)),
    "tabs": (".tsv", delimited("\t")),
    "pasted": (".txt", delimited("\t")),
    "xlsx": (".xlsx", xlsx),
    "ods": (".ods", ods),
}
TABLES = {
    "clean": [HEADER, *ROWS],
    "no header": ROWS,
    "header in any case": [[" WORD", "Also ", "Level (1-4)"], *ROWS],
    "other names": [["Phrase", "Synonyms", "Difficulty"], *ROWS],
    "a title": [["Words"], ["Saved on", "Friday"], [], HEADER, *ROWS],
    "empty rows": [[], HEADER, [None] * 3, *ROWS[:2], [" "], *ROWS[2:], [None] * 3],
    "columns reversed": [row[::-1] for row in (HEADER, *ROWS)],
    "an empty first column": [[None, *row] for row in (HEADER, *ROWS)],
    "an unknown column": [["Added by", *HEADER], *(["Ann", *row] for row in ROWS)],
    "a repeated header": [HEADER, *ROWS[:2], HEADER, *ROWS[2:]],
    "a total": [HEADER, *ROWS, ["Total", None, 7]],
    "numbered words": [HEADER, *([f"{n}. {row[0]}", *row[1:]] for n, row in enumerate(ROWS, 1))],
    "duplicates": [HEADER, *ROWS, ["BICYCLE", "tandem", 3]],
    "answers on two lines, levels in words": [HEADER, ["bicycle", "bike\ncycle", "Medium"], *ROWS[1:]],
    "two columns of answers": [
        ["word", "also 1", "also 2", "level"],
        ["bicycle", "bike", "cycle", "2.0"],
        *([word, None, also, level] for word, also, level in ROWS[1:]),
    ],
}
CARDS = {
    "bare": ([PETS, WRITING], (1, 1)),
    "a title": ([["Our cards"], [], PETS, WRITING], (1, 1)),
    "levels first": ([[2, *PETS], [4, *WRITING]], (2, 4)),
    "levels last": ([[*PETS, 3], [*WRITING, 1]], (3, 1)),
    "numbered": ([["1.", *PETS], ["2.", *WRITING]], (1, 1)),
    "a header": (
        [["Theme", *(f"Word {n}" for n in range(1, 8)), "Level"], ["a", *PETS, 2], ["b", *WRITING, 3]],
        (2, 3),
    ),
    "a short header": ([["level", "words"], [2, *PETS], [3, *WRITING]], (2, 3)),
    "a lettered header": ([["Level", *"ABCDEFG"], [2, *PETS], [3, *WRITING]], (2, 3)),
    "one cell each": ([["level", "words"], [2, ", ".join(PETS)], [3, ", ".join(WRITING)]], (2, 3)),
    "a repeat": ([PETS, WRITING, [word.upper() for word in reversed(PETS)]], (1, 1)),
}


@pytest.fixture(params=FORMATS)
def read_table(request, read):
    suffix, write = FORMATS[request.param]
    return lambda rows: read(write(Words=rows), suffix)


@pytest.mark.parametrize("table", TABLES)
def test_every_table_gives_the_same_words(read_table, table):
    deck = read_table(TABLES[table]).deck
    assert (deck.words, deck.cards) == (WORDS, ())


@pytest.mark.parametrize("table", CARDS)
def test_rows_of_seven_are_cards(read_table, table):
    rows, levels = CARDS[table]
    deck = read_table(rows).deck
    assert (deck.cards, deck.words) == ((Card(levels[0], tuple(PETS)), Card(levels[1], tuple(WRITING))), ())


def test_numbered_words_are_not_taken_for_a_header(read_table):
    rows = [[f"word{7 * card + place}" for place in range(1, 8)] for card in range(3)]
    assert [list(card.words) for card in read_table(rows).deck.cards] == rows


def test_words_that_could_name_columns_are_words_under_a_header(read_table):
    rows = [["word", "term", 1], ["phrase", "synonym", 2], ["level", None, 3]]
    assert words_of(read_table([HEADER, *rows])) == ["word", "phrase", "level"]


def test_one_column_may_have_a_title_right_above_its_header(read):
    assert words_of(read("Party\nword\ncat\ndog", ".csv")) == ["cat", "dog"]


def test_one_table_may_hold_words_and_cards(read_table):
    deck = read_table([HEADER, *ROWS, PETS]).deck
    assert (deck.words, deck.cards) == (WORDS, (Card(1, tuple(PETS)),))


@pytest.mark.parametrize("row", [WRITING[:6], [*WRITING[:6], "PEN"], [*WRITING[:6], "x" * 61]])
def test_a_row_that_makes_no_card_keeps_its_words(read, row):
    reading = read(delimited(",")([PETS, row]), ".csv")
    assert (len(reading.deck.cards), words_of(reading)) == (1, WRITING[:6])
    assert notes_of(reading)[ImportProblem.NOT_A_CARD] == ["line 2"]


def test_odd_cells_cost_as_little_as_they_can(read):
    many = ";".join(f"a{number}" for number in range(31))
    reading = read(f"word,also,level\ncat,,9\ndog,{'x' * 61};hound,?\n,lost,1\n#REF!,,1\nfox,{many},1", ".csv")
    assert reading.deck.words[:2] == (Word("cat", (), 4), Word("dog", ("hound",), 1))
    assert len(reading.deck.words[2].also) == 30
    assert notes_of(reading) == {
        ImportProblem.NO_WORD: ["line 4", "line 5"],
        ImportProblem.ALSO_TOO_LONG: ["line 3"],
        ImportProblem.MANY_ANSWERS: ["line 6"],
        ImportProblem.ODD_LEVEL: ["line 2", "line 3"],
    }


@pytest.mark.parametrize(
    "text",
    [
        "sep=|\nword|also\ncat|kitty/puss",
        "| Word | Also |\n|---|---|\n| cat | kitty, puss |",
        "word,also\ncat,kitty,puss",
    ],
)
def test_other_ways_to_type_a_table(text):
    assert read_text(text, "Typed").deck.words == (Word("cat", ("kitty", "puss")),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nbicycle,bike\nlorry,truck", "Line 2 has 2 columns and no header"),
        ('word,also,level\n"two\nlines",,1\nbicycle,bike,cycle,1', "Line 4 has more columns than the header"),
        ("also,level\nbike,1", 'The header on line 1 has no column called "word"'),
    ],
)
def test_an_ambiguous_table_is_refused_with_the_cause_and_the_line(read, text, message):
    with pytest.raises(WordListError, match=message):
        read(text, ".csv")


def test_a_workbooks_cells_read_as_they_show(read):
    cells = [1984, 3.14, True, "007", datetime.time(9, 30), datetime.date(2000, 1, 1)]
    reading = read(xlsx(Words=[[cell] for cell in cells]), ".xlsx")
    assert words_of(reading) == ["1984", "3.14", "TRUE", "007", "9:30", "2000-01-01"]


def test_sheets_of_words_and_cards_are_read_and_the_others_noted(read):
    reading = read(xlsx(Cover=[["By Ann"]], Words=[HEADER, *ROWS], Cards=[PETS], Hidden=[HEADER, ["spy"]]), ".xlsx")
    assert (reading.deck.words, len(reading.deck.cards)) == (WORDS, 1)
    assert notes_of(reading) == {ImportProblem.OTHER_SHEET: ["sheet 1", "sheet 4"]}


@pytest.mark.parametrize("write", [xlsx, ods])
def test_sheets_without_headers_are_all_read_whatever_the_file_is_called(read, write):
    reading = read(write(Notes=[["By Ann"]], Pets=[["cat"]], Empty=[], Food=[[], ["pie"], ["CAT"]]), ".csv")
    assert words_of(reading) == ["cat", "pie"]
    assert notes_of(reading)[ImportProblem.REPEAT] == ["sheet 4 row 3"]
