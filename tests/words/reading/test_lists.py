"""Plain lists, as people really save them."""

import codecs
import unicodedata

import pytest

from circline.words.deck import Deck, Word
from circline.words.reading import ImportProblem, WordListError, read_text
from tests.rigs.word_lists import notes_of, words_of

WORDS = ["Crème brûlée", "none", "007", "ice cream", "Straße", "NULL", "rock ’n’ roll", "3 little pigs", "1.10"]
CLEAN = "\n".join(WORDS) + "\n"


def each(pattern):
    return "\n".join(pattern.format(word=word, n=n, a=chr(96 + n)) for n, word in enumerate(WORDS, 1))


FORMS = {
    "clean": CLEAN,
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16, big end first": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 without a mark": CLEAN.encode("utf-16-le"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "two encodings joined": CLEAN[:13].encode() + CLEAN[13:].encode("cp1252"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "Unicode line ends": CLEAN.replace("\n", "\u2028"),
    "commas": ",".join(WORDS),
    "commas and spaces": ", ".join(WORDS) + ",\n",
    "commas and tabs": ",\t".join(WORDS),
    "wrapped commas": ", ".join(WORDS[:5]) + ",\n" + ", ".join(WORDS[5:]),
    "wrapped before the last word": ", ".join(WORDS[:5]) + "\n" + ", ".join(WORDS[5:8]) + "\n" + WORDS[8],
    "semicolons": "; ".join(WORDS),
    "tabs": "\t".join(WORDS),
    "Chinese commas": "、".join(WORDS),
    "a comma after each line": each("{word},"),
    "quotes": each('"{word}"'),
    "quotes and commas": each('"{word}" ').replace("\n", ", "),
    "curly quotes": each("“{word}”"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "stray spaces": each("\t {word}  ").replace(" ", "  "),
    "non-breaking spaces": each("\u200b{word} ").replace(" ", "\u00a0"),
    "terminal colours": each("\x1b[32m{word}\x1b[0m"),
    "empty lines": "\n \n" + CLEAN.replace("\n", "\n\n"),
    "a header": "WORDS\n" + CLEAN,
    "a title above a header": "Office party\n\nWord\n" + CLEAN,
    "headings": "# Office party\nThings:\n" + CLEAN,
    "a title above numbers": "Office party\n" + each("{n}. {word}"),
    "a title above commas": "Office party\n" + ",".join(WORDS),
    "a topic before each line": "".join(f"Topic {n}: {', '.join(WORDS[n : n + 3])}\n" for n in (0, 3, 6)),
    "a code fence": f"```text\n{CLEAN}```",
    "duplicates in another case": CLEAN + CLEAN.upper(),
    **{
        pattern: each(pattern)
        for marker in (
            "{n}. ",
            "{n}) ",
            "({n}) ",
            "{n} - ",
            "{n} ",
            "{n}.\t",
            "{n}\t",
            "{a}) ",
            "1. ",
            "- ",
            "* ",
            "•\t",
            "• ",
            "- [ ] ",
        )
        for pattern in [marker + "{word}"]
    },
}


@pytest.mark.parametrize("suffix", [".txt", ".csv"])
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_words_in_the_same_order_and_spelling(read, form, suffix):
    assert read(FORMS[form], suffix).deck == Deck("party", words=tuple(map(Word, WORDS)))


@pytest.mark.parametrize(
    "words",
    [
        ["1. FC Köln", "2001: A Space Odyssey", "T. rex", "7 dwarfs", "-40", "#1 fan"],
        ["cat", "word", "level", "dog"],
        ["word1", "word2", "word3"],
        ['12" pizza', '"Happy" hour', "<b>x</b>", "=1+1", "true", "NaN", "1e5", "[x]"],
        ["قطة", "אופניים", "自転車", "می\u200cخواهم", "👨\u200d🎨", "हाथी"],
        ["rose", "rosé"],
    ],
)
def test_words_that_look_like_something_else_stay_those_words(words):
    assert words_of(read_text("\n".join(words), "Odd")) == words


@pytest.mark.parametrize(
    "words",
    [
        ["cat", "word", "level", "dog", "20,000 leagues"],
        [f"word{number}" for number in range(1, 30)],
        ["red", "orange", "yellow", "green", "blue", "indigo", "violet"],
    ],
)
def test_one_line_with_commas_is_always_a_list_of_words(words):
    assert words_of(read_text(", ".join(words), "Line")) == words


def test_a_programmers_list_is_read():
    assert words_of(read_text("['cat', 'dog']\n", "Code")) == ["cat", "dog"]


def test_a_rare_comma_in_a_list_of_lines_is_kept_with_a_note():
    reading = read_text("cat\nready, steady, go\ndog\nfish", "Sayings")
    assert words_of(reading) == ["cat", "ready, steady, go", "dog", "fish"]
    assert notes_of(reading) == {ImportProblem.PHRASE: ["line 2"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cat\n\nsalt, pepper\nfish, chips\ndog", 'Line 3 has a "," and could be one phrase or several words'),
        ('cat\n"dog\nfish', "Line 2 opens a quotation mark"),
    ],
)
def test_an_ambiguous_list_is_refused_with_the_cause_and_the_line(text, message):
    with pytest.raises(WordListError, match=message):
        read_text(text, "Unclear")


def test_notes_say_what_was_skipped_and_where_but_name_no_word():
    reading = read_text("\n".join(["Cat", "x" * 60, "y" * 61, *["cAT"] * 6]), "Secret")
    assert words_of(reading) == ["Cat", "x" * 60]
    assert [str(note.describe()) for note in reading.notes] == [
        "Skipped as a repeat (6): line 4, line 5, line 6, line 7 and 2 more.",
        "Skipped as longer than 60 characters: line 3.",
    ]


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1251", "кошка собака дом велосипед яблоко солнце дерево машина"),
        ("cp1250", "żółw kot pies słońce jabłko drzewo samochód książka"),
        ("cp932", "ねこ 犬 自転車 りんご 太陽 テレビ"),
    ],
)
def test_another_old_encoding_is_read_with_a_warning(read, encoding, words):
    reading = read(words.replace(" ", "\n").encode(encoding))
    assert words_of(reading) == words.split()
    assert notes_of(reading) == {ImportProblem.OLD_ENCODING: ["the whole file"]}


def test_an_old_encoding_that_could_be_several_is_refused(read):
    with pytest.raises(WordListError, match="Line 1 is in an old encoding"):
        read("кошка\nдом".encode("cp1251"))


def pasted(text):
    return words_of(read_text(text, "List"))


def test_a_line_that_shows_nothing_is_no_word():
    assert pasted("cat\n\u0301\n\U000e0041\ndog") == ["cat", "dog"]


@pytest.mark.parametrize("text", ["words = ['cat', 'ice cream']\n", "const words = [\n  'cat',\n  'ice cream',\n];\n"])
def test_a_programs_list_may_be_in_single_quotes(text):
    assert pasted(text) == ["cat", "ice cream"]


def test_numbers_before_phrases_are_counts_only_in_a_ranking():
    phrases = [f"big {letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    assert pasted("\n".join(f"{90 - 3 * place:7} {phrase}" for place, phrase in enumerate(phrases))) == phrases
    names = [f"{2 + place * 7 % 11} {phrase}" for place, phrase in enumerate(phrases)]
    assert pasted("\n".join(names)) == names
