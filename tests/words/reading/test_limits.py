"""What is refused, and that nothing else ever goes wrong."""

import json
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from circline.words.export import write_json
from circline.words.reading import SUFFIXES, CancelledError, ColumnChoice, WordListError, read_file, read_text
from tests.rigs.word_lists import edited, ods, words_of, xlsx

TABLE = [["word", "also", "level"], ["cat", "kitty", 1], ["dog", None, 2]]
ODS_ROW, ODS_CELL = b"<table:table-row>", b"<table:table-cell "


def numbered(count):
    return [f"w{number}" for number in range(count)]


def test_fifty_thousand_words_are_read():
    assert words_of(read_text("\n".join(numbered(50_000)), "Full")) == numbered(50_000)


@pytest.mark.parametrize(
    "write",
    ["\n".join, ",".join, json.dumps, lambda words: "\n".join(map(",".join, zip(*[iter(words)] * 7, strict=True)))],
)
def test_one_word_more_is_refused(write):
    with pytest.raises(WordListError, match="more than 50,000 words"):
        read_text(write(numbered(50_001)), "Overfull")


def test_five_megabytes_are_read_and_one_byte_more_is_refused(read):
    full = "cat".ljust(5_000_000, "\n")
    assert words_of(read(full)) == ["cat"]
    for too_large in (lambda: read(full + "\n"), lambda: read_text(full + "\n", "Pasted")):
        with pytest.raises(WordListError, match="larger than 5 MB"):
            too_large()


@pytest.mark.parametrize(
    ("write", "old", "new", "message"),
    [
        (xlsx, b"<sheetData>", lambda: b"<sheetData>" + b" " * 51_000_000, "unpacks to more than 50 MB"),
        (xlsx, b'r="C3"', lambda: b'r="XFD1048576"', "as far as row 1,048,576 and column 16,384"),
        (ods, ODS_ROW, lambda: b'<table:table-row table:number-rows-repeated="999999999">', "more than 50,000 words"),
        (ods, ODS_CELL, lambda: ODS_CELL + b'table:number-columns-repeated="999999" ', "as far as row"),
        (ods, b"cat<", lambda: b'cat<text:s text:c="9999999999"/><', "unpacks to more than 50 MB"),
    ],
)
def test_a_small_workbook_that_unpacks_to_far_more_is_refused(read, write, old, new, message):
    workbook = edited(write(Words=TABLE), lambda part: part.replace(old, new()) if old in part else part)
    assert len(workbook) < 100_000
    with pytest.raises(WordListError, match=message):
        read(workbook, ".xlsx")


def test_the_million_empty_rows_that_libreoffice_writes_are_no_obstacle(read):
    empty = (
        b'<table:table-row table:number-rows-repeated="1048000">'
        b'<table:table-cell table:number-columns-repeated="16384"/></table:table-row></table:table>'
    )
    workbook = edited(ods(Words=TABLE), lambda part: part.replace(b"</table:table>", empty))
    assert words_of(read(workbook, ".ods")) == ["cat", "dog"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no words"),
        (b"word,also,level\n,,\n", "no words"),
        (b"cat dog " * 20, r"no word of at most 60 characters \(see line 1\)"),
        pytest.param("a" + "\u0301\u0323" * 500_000, "no word of at most", id="a pile of accents"),
        (b"%PDF-1.7\ncat", "not a word list"),
        (b"{\\rtf1 cat}", "not a word list"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old or password-protected"),
        (b"PK\x03\x04 cut short", "damaged"),
        ("cat\ndog".encode("utf-16")[:-1], "damaged or cut short"),
        pytest.param(random.Random(1).randbytes(3000), "not a word list", id="noise"),
    ],
)
def test_what_is_no_word_list_is_refused_with_its_cause(read, content, message):
    with pytest.raises(WordListError, match=message):
        read(content)


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_what_cannot_be_opened_is_refused(tmp_path, name):
    with pytest.raises(WordListError, match="could not be opened"):
        read_file(tmp_path / name)


@pytest.mark.parametrize(
    ("content", "suffix"),
    [("\n".join(numbered(900)), ".txt"), (json.dumps(numbered(900)), ".json"), ("a,b\n" * 900, ".txt")],
    ids=["text", "JSON", "columns"],
)
def test_a_reading_reports_its_progress_and_can_be_stopped(tmp_path, content, suffix):
    (path := tmp_path / f"long{suffix}").write_text(content)
    shares = []
    read_file(path, on_progress=shares.append)
    assert shares == sorted(shares)
    assert shares[0] < 0.5 < 0.8 < shares[-1] <= 1

    def stop_halfway(share):
        if share > 0.5:
            raise CancelledError

    with pytest.raises(CancelledError):
        read_file(path, on_progress=stop_halfway)


def check_outcome(read, *arguments):
    """Either one plain sentence, or a deck that reads back the same."""
    try:
        deck = read(*arguments).deck
    except WordListError as error:
        refusal = str(error)
    else:
        assert read_text(write_json(deck), "Copy").deck == deck
        return
    assert re.fullmatch(r".+\.", refusal)


PIECES = [
    *',;\t|"\n\r #:-•\0\ufeff\u0301\u200d',
    "\n",
    "word",
    "also",
    "level",
    "1",
    "2. ",
    "cat",
    "a,b,c,d,e,f,g",
    "sep=",
    "**",
    " - ",
    "easy",
]
JUMBLES = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join)
JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | JUMBLES,
    lambda inner: (
        st.lists(inner)
        | st.dictionaries(st.sampled_from(["name", "words", "cards", "word", "also", "level", "easy", "x"]), inner)
    ),
    max_leaves=10,
)


@settings(max_examples=200)
@given(JUMBLES, st.sampled_from(SUFFIXES))
def test_any_text_is_read_or_refused(read, text, suffix):
    check_outcome(read, text, suffix)
    check_outcome(read_text, text, text)
    check_outcome(read, text, suffix, ColumnChoice((1, 0)))


@given(st.sampled_from([b"", b"\xff\xfe", b"\xef\xbb\xbf", b"PK\x03\x04"]), st.binary())
def test_any_bytes_are_read_or_refused(read, opening, data):
    check_outcome(read, opening + data)


@given(JSON)
def test_any_json_is_read_or_refused(read, value):
    check_outcome(read, json.dumps(value), ".json")
    check_outcome(read, json.dumps(value), ".json", ColumnChoice((1,)))


@pytest.mark.parametrize("write", [xlsx, ods])
def test_any_damaged_workbook_is_read_or_refused(read, write):
    chance, workbook = random.Random(7), write(Words=TABLE)

    def damage(data):
        at = chance.randrange(len(data))
        return data[:at] + chance.choice([b"", b"9", b"-", b"\xff"]) + data[at + 1 :] if chance.random() < 0.3 else data

    for _ in range(60):
        check_outcome(read, damage(edited(workbook, damage)), ".xlsx")
