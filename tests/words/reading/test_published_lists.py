"""Lists in the shapes in which people publish them, and in their languages."""

import json

import pytest

from circline.words.deck import Card, Word
from circline.words.reading import ImportProblem, read_text
from tests.rigs.word_lists import notes_of, words_of, xlsx

FOUR = ["teapot", "ladle", "kite", "snail"]
BY_LEVEL = (Word("teapot"), Word("ladle"), Word("kite", (), 3), Word("snail", (), 3))
PETS = ["cat", "dog", "fish", "bird", "mouse", "rat", "frog"]


def read_json(value):
    return read_text(json.dumps(value), "Published")


@pytest.mark.parametrize(
    "value",
    [
        {"easy": FOUR[:2], "hard": FOUR[2:]},
        {"easy": "teapot, ladle", "hard": "kite, snail"},
        [{"phrase": "x", "difficulty": 2, "word": word.word, "level": word.level} for word in BY_LEVEL],
        {"1": FOUR[:2], "3": FOUR[2:]},
        {"level1": FOUR[:2], "level_3": FOUR[2:]},
        {"easyWords": FOUR[:2], "hardWords": FOUR[2:]},
        {"name": "Ours", "words": {"Leicht": FOUR[:2], "Schwer": FOUR[2:]}},
        {"Home": {"easy": FOUR[:2]}, "Park": {"hard": FOUR[2:]}},
        {"easy": {"Home": FOUR[:2]}, "hard": {"Park": FOUR[2:3], "Garden": FOUR[3:]}},
        [{"difficulty": "easy", "words": FOUR[:2]}, {"difficulty": "hard", "words": FOUR[2:]}],
        [{"word": word.word, "difficulty": ["easy", "hard"][word.level > 1]} for word in BY_LEVEL],
        {"data": [{"id": n, "name": word.word, "level": word.level} for n, word in enumerate(BY_LEVEL)]},
        {"cards": [{"word": word.word, "level": word.level, "taboo": ["x", "y"]} for word in BY_LEVEL]},
        {word.word: word.level for word in BY_LEVEL},
        {word.word: {"level": word.level, "hint": "none"} for word in BY_LEVEL},
    ],
)
def test_json_keeps_its_levels_however_it_is_grouped(value):
    assert read_json(value).deck.words == BY_LEVEL


@pytest.mark.parametrize(
    ("value", "notes"),
    [
        ({"Kitchen": FOUR[:2], "Outdoors": FOUR[2:]}, {ImportProblem.KEYS_ARE_TOPICS}),
        ({"description": "Things", "things": FOUR}, {ImportProblem.KEYS_ARE_TOPICS}),
        ({"topics": [{"name": "Kitchen", "words": FOUR[:2]}, {"name": "Park", "words": FOUR[2:]}]}, set()),
        ([{"name": "Home", "items": FOUR[:2]}, {"name": "Park", "items": FOUR[2:]}], {ImportProblem.KEYS_ARE_TOPICS}),
        ({"words": FOUR, "authors": ["Ann"]}, {ImportProblem.OTHER_KEYS}),
        ({word: {"word": word, "seen": n} for n, word in enumerate(FOUR)}, set()),
        ({word: {"seen": n} for n, word in enumerate(FOUR)}, {ImportProblem.NUMBERS}),
        ({word: 10 * n for n, word in enumerate(FOUR)}, {ImportProblem.NUMBERS}),
        (dict(enumerate(FOUR)), {ImportProblem.NUMBERS}),
        ([[word, 10 * n] for n, word in enumerate(FOUR)], {ImportProblem.NUMBERS}),
        ([{"thing": word, "category": "any"} for word in FOUR], set()),
    ],
)
def test_json_of_any_shape_gives_its_words_and_says_what_it_assumed(value, notes):
    reading = read_json(value)
    assert (reading.deck.words, set(notes_of(reading))) == (tuple(map(Word, FOUR)), notes)


def test_json_keeps_other_answers_under_the_names_that_a_table_may_use():
    words = read_json([{"Wort": "Rad", "Synonyme": ["Velo"]}, {"Wort": "Auto", "aliases": "Wagen; PKW"}]).deck.words
    assert words == (Word("Rad", ("Velo",)), Word("Auto", ("Wagen", "PKW")))


def test_json_rows_of_seven_are_cards():
    assert read_json([PETS]).deck.cards == (Card(1, tuple(PETS)),)


def test_a_dictionary_may_have_word_among_its_words():
    words = ["word", "words", "cards", "name", "level", *(f"thing {n}" for n in range(40))]
    assert words_of(read_json(dict.fromkeys(words, 99))) == words


@pytest.mark.parametrize(
    "text",
    [
        '["a, ]", "b // c",]',
        '{"words": ["a, ]", /* next */ "b // c", // last\n],}',
        'export const words = ["a, ]", "b // c"];\n',
        '{"word": "a, ]"}\n{"word": "b // c"}\n',
    ],
)
def test_json_need_not_be_strict(text):
    assert words_of(read_text(text, "Loose")) == ["a, ]", "b // c"]


@pytest.mark.parametrize("suffix", [".txt", ".csv"])
@pytest.mark.parametrize(
    "line",
    ["{w},{n}", "{w}\t{n}", "{n};{w}", "{w} {n}", "{w}:{n}", "{w} {n}.5", "{w}|{n}", "{n},{w},0.{n}", "{w}, {n}%"],
)
def test_a_column_of_numbers_is_left_out_with_a_note(read, line, suffix):
    reading = read("\n".join(line.format(w=word, n=n) for word, n in zip(FOUR, (12, 40, 7, 9), strict=True)), suffix)
    assert (reading.deck.words, set(notes_of(reading))) == (tuple(map(Word, FOUR)), {ImportProblem.NUMBERS})


@pytest.mark.parametrize("text", ["Thing,Hits\nteapot,12\nkite,40\nsnail,7", "1\tteapot\t90\n2\tkite\t40\n3\tsnail\t7"])
def test_counts_may_have_titles_and_ranks(read, text):
    assert read(text).deck.words == (Word("teapot"), Word("kite"), Word("snail"))


def test_a_long_list_may_have_its_counts_first(read):
    words = [f"{word}{ending}" for word in FOUR for ending in "abcde"]
    assert words_of(read("\n".join(f"{900 - n:7} {word}" for n, word in enumerate(words)))) == words


@pytest.mark.parametrize(("header", "words"), [("Слово,Word", ["kite", "cat"]), ("Слово,単語", ["змей", "кошка"])])
def test_words_are_taken_in_one_language(read, header, words):
    assert words_of(read(f"{header}\nзмей,kite\nкошка,cat", ".csv")) == words


def test_the_title_and_total_of_a_list_of_counts_are_no_words(read):
    assert words_of(read("Our report\nteapot,12\nkite,40\nTotal,52")) == ["teapot", "kite"]


def test_a_single_column_may_have_comments_above_its_header(read):
    assert words_of(read("# Saved on Friday\n# By Ann\nСлово\nчайник", ".csv")) == ["чайник"]


@pytest.mark.parametrize(
    "words",
    [
        ["Apollo 13", "Area 51", "Catch 22"],
        [f"word {number}" for number in range(30)],
        [f"{word} {number}" for number, word in enumerate(FOUR)],
        ["7 dwarfs", "3 bears", "101 dalmatians"],
        ["cat", "either|or", "dog"],
        ["cat", "**bold**", "<b>x</b>", "__init__", "[a](b)"],
        ["name", "text", "title"],
    ],
)
def test_words_that_only_resemble_columns_or_markup_stay_as_they_are(words):
    reading = read_text("\n".join(words), "Odd")
    assert (words_of(reading), reading.notes) == (words, ())


@pytest.mark.parametrize(
    ("text", "suffix"),
    [
        ("teapot|ladle|kite|snail", ".txt"),
        ("teapot | ladle |\nkite | snail", ".txt"),
        ("- **teapot**\n- **ladle**\n- **kite**\n- __snail__", ".txt"),
        ("---\ntitle: Party\ntags:\n  - fun\n---\n\n<pre>\nteapot\nladle\nkite\nsnail\n</pre>\n", ".txt"),
        ("Party\n=====\nDraw these, in any order.\n\n## Home, park\n1. *teapot*\n2. `ladle`\n3. kite\n4. snail", ".md"),
        ("<!-- a\nb -->![logo](a.png)\n> [teapot](https://a.example/b_(c))\n***ladle***<br>\nkite\\\nsnail", ".md"),
        ("| **Word** | Topic |\n|:-----|----:|\n| teapot | a |\n| ladle | b |\n| kite | c |\n| **snail** | d |", ".md"),
        ("| Word |\n|-|\n| teapot |\n| ladle |\n| kite |\n| snail |", ".md"),
    ],
)
def test_pipes_and_markdown_are_taken_off(read, text, suffix):
    assert words_of(read(text, suffix)) == FOUR


@pytest.mark.parametrize(
    "names",
    [
        "Word Synonyms Difficulty Category beginner intermediate advanced expert",
        "Begriff Synonyme Schwierigkeit Kategorie leicht mittel schwer Experte",
        "Palabra Sinónimos Dificultad Categoría fácil medio difícil experto",
        "Mot Synonymes Difficulté Catégorie facile moyen difficile expert",
        "Parola Sinonimi Livello Categoria facile medio difficile esperto",
        "Hasło Synonimy Poziom Kategoria łatwy średni trudny ekspert",
        "Palavra Sinônimos Nível Categoria fácil médio difícil especialista",
        "Слово Синонимы Сложность Категория легкий средний сложный эксперт",
        "単語 別名 難易度 ジャンル 簡単 普通 難しい レベル4",
        "词语 别名 难度 类别 简单 中等 困难 4级",
    ],
)
def test_headers_and_levels_are_known_in_every_language(read, names):
    word, also, level, topic, *levels = names.split()
    rows = "".join(f"home,{text},{text}s,{name}\n" for text, name in zip(FOUR, levels, strict=True))
    expected = tuple(Word(text, (f"{text}s",), number) for number, text in enumerate(FOUR, 1))
    assert read(f"{topic},{word},{also},{level}\n{rows}").deck.words == expected
    assert words_of(read(f"{topic};{word}\nhome;teapot\npark;kite")) == ["teapot", "kite"]
    assert words_of(read(f"{word}\nteapot\nkite")) == ["teapot", "kite"]


@pytest.mark.parametrize(
    "text", ["Easy,Hard\nteapot,kite\nladle,snail", "# Easy\nteapot\nladle\n\nHard words:\nkite\nsnail"]
)
def test_a_level_may_be_the_title_of_a_column_or_of_some_lines(read, text):
    assert set(read(text, ".csv").deck.words) == set(BY_LEVEL)


@pytest.mark.parametrize("header", [[["単語"]], []])
def test_a_cell_with_a_comma_is_one_word_with_a_note(read, header):
    reading = read(xlsx(Words=[*header, ["自転車,チャリ"], ["急須"]]), ".xlsx")
    assert words_of(reading) == ["自転車,チャリ", "急須"]
    assert notes_of(reading)[ImportProblem.PHRASE] == [f"row {len(header) + 1}"]
