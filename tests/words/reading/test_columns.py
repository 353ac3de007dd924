"""Lists that could be read in several ways, and the host's choice among them."""

import json

import pytest

from circline.words.deck import Word
from circline.words.reading import ColumnChoice, ImportProblem, JsonPart, UnclearColumnsError, WordListError
from tests.rigs.word_lists import notes_of, words_of, xlsx

TOPICS = [["Kitchen", "Park", "Garden"], ["teapot", "kite", "snail"], ["ladle", "swing", "rake"]]
CLUES = json.dumps({"teapot": ["spout", "brew"], "kite": ["wind", "string"]})


def refusal_of(read, *arguments):
    with pytest.raises(UnclearColumnsError) as refusal:
        read(*arguments)
    return refusal.value


@pytest.mark.parametrize(
    ("line", "count"),
    [("{},{}", 6), ("{}; {}", 6), ("{}|{}", 6), ("{} - {}", 3), ("- {}: {}", 3), ("{}={}", 3), ("{},{},a,b,c", 9)],
)
def test_typed_lines_that_look_like_columns_are_all_kept_with_a_note_until_one_is_chosen(read, line, count):
    text = "\n".join(map(line.format, ["teapot", "kite", "snail"], ["Teekanne", "Drachen", "Schnecke"]))
    reading = read(text)
    assert (len(reading.deck.words), reading.is_in_doubt) == (count, True)
    assert [column.cells[0] for column in reading.preview.columns[:2]] == ["teapot", "Teekanne"]
    chosen = read(text, ".txt", ColumnChoice((1,)))
    assert (words_of(chosen), chosen.notes) == (["Teekanne", "Drachen", "Schnecke"], ())


@pytest.mark.parametrize("text", ["cat, dog,\nfox, hen,\nowl, bee", "a, b, c, d, e, f\ng, h, i, j, k\nl, m"])
def test_a_wrapped_list_raises_no_doubt(read, text):
    assert read(text).notes == ()


@pytest.mark.parametrize(
    "text",
    [
        "A,B,C,D,E,F,G\nh,i,j,k,l,m,n\no,p,q,r,s,t,u",
        "a,noun,b,c,d,e,f\ng,noun,h,i,j,k,l\nm,noun,n,o,p,q,r",
        "teapot,home,1\nladle,home,2\nkite,park,2\nswing,park,1",
    ],
)
def test_titles_or_categories_cast_doubt_on_cards_and_other_answers(read, text):
    assert read(text, ".csv").is_in_doubt


def test_a_table_without_a_header_offers_its_first_rows_and_suggests_a_column(read):
    text = "Noun,teapot,kitchen\nNoun,kite,park\nNoun,snail,garden"
    preview = refusal_of(read, text, ".csv").preview
    assert [column.cells for column in preview.columns][1] == ("teapot", "kite", "snail")
    assert preview.suggested == ColumnChoice((1,), has_header=False)
    assert words_of(read(text, ".csv", preview.suggested)) == ["teapot", "kite", "snail"]


@pytest.mark.parametrize("above", [[], [["Our party"], []]])
def test_titles_that_are_unlike_their_columns_are_skipped_with_a_note_unless_the_host_says_otherwise(read, above):
    workbook = xlsx(Words=above + TOPICS)
    assert refusal_of(read, workbook, ".xlsx").preview.suggested.has_header
    reading = read(workbook, ".xlsx", ColumnChoice((0, 2)))
    assert words_of(reading) == ["teapot", "snail", "ladle", "rake"]
    assert notes_of(reading)[ImportProblem.HEADING][-1] == f"row {len(above) + 1}"
    assert words_of(read(workbook, ".xlsx", ColumnChoice((1,), has_header=False))) == ["Park", "kite", "swing"]


def test_a_choice_overrules_a_header_and_keeps_its_levels(read):
    reading = read("word,German,level\nteapot,Teekanne,2\nkite,,1", ".csv", ColumnChoice((1,)))
    assert reading.deck.words == (Word("Teekanne", (), 2),)


def test_json_offers_its_keys_its_values_and_each_topic(read):
    columns = read(CLUES, ".json").preview.columns
    assert [(column.title, column.cells) for column in columns] == [
        (JsonPart.KEYS, ("teapot", "kite")),
        (JsonPart.VALUES, ("spout", "brew", "wind", "string")),
        ("teapot", ("spout", "brew")),
        ("kite", ("wind", "string")),
    ]
    for column in columns:
        reading = read(CLUES, ".json", ColumnChoice((column.index,)))
        assert (words_of(reading), reading.notes) == (list(column.cells), ())


@pytest.mark.parametrize(
    ("value", "titles"),
    [
        ([{"en": "teapot", "de": "Teekanne"}, {"en": "kite", "de": "Drachen"}], ["en", "de"]),
        ({"teapot": "Teekanne", "kite": "Drachen"}, list(JsonPart)),
        ([["teapot", "Teekanne"], ["kite", "Drachen"]], ["1", "2"]),
    ],
)
def test_json_that_does_not_say_where_its_words_are_asks(read, value, titles):
    assert [column.title for column in refusal_of(read, json.dumps(value), ".json").preview.columns] == titles
    assert words_of(read(json.dumps(value), ".json", ColumnChoice((1,)))) == ["Teekanne", "Drachen"]


@pytest.mark.parametrize(("text", "last"), [("a,b\nc,d", 2), ('["a"]', 1)])
def test_a_column_that_is_not_there_is_refused(read, text, last):
    with pytest.raises(WordListError, match=f"no column 3; its last is column {last}"):
        read(text, ".txt", ColumnChoice((0, 2)))
