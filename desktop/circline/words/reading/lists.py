"""Reading rows that have no header, from their shape alone."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise, takewhile

from msgspec.structs import replace

from circline.message import Message
from circline.words.deck import CARD_SIZE, LEVELS, MAX_WORD_LENGTH
from circline.words.reading.collector import Collector, answers_in, may_list_answers
from circline.words.reading.entries import RowEntry
from circline.words.reading.markers import is_heading, is_marker
from circline.words.reading.names import level_in, names_a_total
from circline.words.reading.report import ImportProblem, WordListError
from circline.words.reading.shape import (
    columns_of,
    counts_the_rows,
    first_row_is_titles,
    number_columns,
    repeats_itself,
)
from circline.words.reading.worksheet import Row, Worksheet
from circline.words.spelling import tidy

_THOUSANDS = re.compile(r"\d{3}\b")
_TOPIC = re.compile(r"[^:：]{1,40}(?:: +|：)(?=\S)")
_TITLE_ROWS = 2
_LONGEST_PHRASE = 4
"""In parts between commas: eeny, meeny, miny, moe."""


def list_entries(sheet: Worksheet, collector: Collector) -> Iterator[RowEntry]:
    rows = _without_numbers(_without_numbering(sheet.rows), collector)
    wide = [row for row in rows if len(row.cells) > 1]
    level, are_cards = _level_column(wide), _are_cards(wide, sheet)
    if len(rows) > 1 and all(len(row.cells) > 2 and _TOPIC.match(row.texts[0]) for row in rows):
        # Every line begins as "Animals: cat, dog, fish" does.
        for row in rows:
            collector.note(ImportProblem.HEADING, row.place)
            yield RowEntry(row.place, [_TOPIC.sub("", row.texts[0], 1), *row.texts[1:]], is_card=are_cards)
    elif are_cards:
        if first_row_is_titles(wide) or _has_categories(wide, level):
            collector.note(ImportProblem.MAYBE_COLUMNS, wide[0].place)
        for row in _without_titles(rows, collector):
            words = [text for column, text in row.cells.items() if column != level]
            yield RowEntry(row.place, words, level=row.cells.get(level, ""), is_card=len(words) > 1)
    elif level >= 0 and all(len(row.cells) <= 3 for row in wide):
        if _has_categories(wide, level):
            collector.note(ImportProblem.MAYBE_COLUMNS, wide[0].place)
        for row in rows:
            words = [text for column, text in row.cells.items() if column != level]
            also = [answer for cell in words[1:] for answer in answers_in(cell)]
            yield RowEntry(row.place, words[:1], also, row.cells.get(level, ""))
    elif _is_run_of_words(sheet, rows, wide):
        if _line_up(wide):
            collector.note(ImportProblem.MAYBE_COLUMNS, wide[0].place)
        yield from (RowEntry(row.place, _with_thousands(row.texts)) for row in _without_titles(rows, collector))
    else:
        for row in rows:
            if len(row.cells) == 1:
                if not sheet.separator and may_list_answers(row.texts[0]):
                    collector.note(ImportProblem.PHRASE, row.place)
                yield RowEntry(row.place, row.texts)
            elif 3 * len(wide) <= len(rows) and _is_phrase(row, sheet.separator):
                collector.note(ImportProblem.PHRASE, row.place)
                yield RowEntry(row.place, [sheet.separator.join(row.texts)])
            elif sheet.is_table or _is_phrase(row, sheet.separator):
                raise _ambiguous(row, sheet)
            else:
                yield RowEntry(row.place, row.texts)


def holds_cards(sheet: Worksheet) -> bool:
    return _are_cards([row for row in _without_numbering(sheet.rows) if len(row.cells) > 1], sheet)


def _are_cards(wide: list[Row], sheet: Worksheet) -> bool:
    """Whether most rows of several words have seven. A typed list needs two such lines to show that it means it."""
    level = _level_column(wide)
    cards = sum(len(row.cells) - (level in row.cells) == CARD_SIZE for row in wide)
    return 2 * cards >= len(wide) > 0 if sheet.is_table else cards >= 2 and 3 * cards >= 2 * len(wide)


def _without_numbering(rows: list[Row]) -> list[Row]:
    wide = [row for row in rows if len(row.cells) > 1]
    firsts = [tidy(row.texts[0]) for row in wide]
    numbers = [int(first) for first in firsts if first.isdecimal() and len(first) < 7]
    counts = len(numbers) == len(wide) > 1 and all(earlier < later for earlier, later in pairwise(numbers))
    # Beside a few cards, 1, 2, 3 are levels.
    counts = counts and (numbers[-1] > LEVELS[-1] or all(len(row.cells) == 2 for row in wide))
    return [
        replace(row, cells=dict(list(row.cells.items())[1:]))
        if len(row.cells) > 1 and (counts or is_marker(row.texts[0]))
        else row
        for row in rows
    ]


def _without_numbers(rows: list[Row], collector: Collector) -> list[Row]:
    """Without the columns of counts, ranks or scores that stand beside the words."""
    wide = [row for row in rows if len(row.cells) > 1]
    if len(wide) > 3 and rows[0] is wide[0] and not number_columns(wide) and number_columns(wide[1:]):
        collector.note(ImportProblem.HEADING, rows[0].place)
        rows, wide = rows[1:], wide[1:]
    numbers, level = set(number_columns(wide)), _level_column(wide)
    if numbers == {level} or not counts_the_rows(wide, level):
        numbers.discard(level)
    # Two cards may both have a year in the same place, and "20,000" is no two columns.
    is_chance = len(wide) == 2 and len(wide[0].cells) > _LONGEST_PHRASE
    if not numbers or is_chance or 2 * len(wide) <= len(rows) or numbers.issuperset(columns_of(wide)):
        return rows
    if all(_THOUSANDS.match(row.texts[1]) and row.texts[0][-1].isdecimal() for row in wide):
        return rows
    rows = _without_titles(rows, collector, wider_than=1) if len(rows) - len(wide) <= _TITLE_ROWS else rows
    if names_a_total(rows[-1].texts[0]):
        collector.note(ImportProblem.HEADING, rows[-1].place)
        rows = rows[:-1]
    for column in sorted(numbers):
        collector.note(ImportProblem.NUMBERS, Message("column {number}", number=column + 1))
    kept = ({column: text for column, text in row.cells.items() if column not in numbers} for row in rows)
    return [
        replace(row, cells=cells, width=row.width - len(numbers)) if cells and len(row.cells) > 1 else row
        for row, cells in zip(rows, kept, strict=True)
    ]


def _has_categories(wide: list[Row], level: int) -> bool:
    return any(repeats_itself(wide, column) for column in columns_of(wide[:2]) if column != level)


def _line_up(wide: list[Row]) -> bool:
    """Whether typed lines could be a table's rows: all short or alike in length, and not running on with a comma."""
    if len(wide) < 2 or all(max(row.cells) + 1 < row.width for row in wide[:-1]):
        return False
    lengths = Counter(row.width for row in wide)
    return max(lengths) <= _LONGEST_PHRASE or max(lengths.values()) >= 0.8 * len(wide)


def _level_column(wide: list[Row]) -> int:
    """The first or last column if it holds only levels, or else -1."""
    if not wide:
        return -1
    for column in (max(max(row.cells) for row in wide), min(min(row.cells) for row in wide)):
        cells = [row.cells[column] for row in wide if column in row.cells]
        if 2 * len(cells) > len(wide) and all(level_in(cell) in LEVELS for cell in cells):
            # On a single line, the last of a few words may just be "hard".
            return column if len(wide) > 1 or len(wide[0].cells) == CARD_SIZE + 1 else -1
    return -1


def _is_run_of_words(sheet: Worksheet, rows: list[Row], wide: list[Row]) -> bool:
    """Whether the separators only end words, as in a skribbl.io list, however its lines are broken."""
    long_lines = [row for row in wide if len(row.cells) > _LONGEST_PHRASE]
    if len(rows) == 1 or (len(wide) == 1 and long_lines and len(rows) <= 1 + _TITLE_ROWS):
        return True
    if sheet.is_table:
        # A spreadsheet pads its rows to one width, so a ragged file was typed.
        return bool(long_lines) and sheet.separator != "\t" and len({row.width for row in wide}) > 1
    listed = [row for row in rows if not is_heading(row.texts[0])]
    # The last line of a wrapped list may hold a single word.
    is_wrapped = all(row.width > 1 for row in (listed[:-1] if len(wide) > 1 else listed))
    return bool(wide) and (is_wrapped or (bool(long_lines) and 3 * len(wide) > len(rows)))


def _without_titles(rows: list[Row], collector: Collector, *, wider_than: int = _LONGEST_PHRASE) -> list[Row]:
    """A line or two of a single cell, above nothing but long rows, is a title."""
    titles = list(takewhile(lambda row: len(row.cells) == 1, rows))
    rest = rows[len(titles) :]
    if len(titles) > _TITLE_ROWS or not rest or len(rest[0].cells) <= wider_than:
        return rows
    for row in titles:
        collector.note(ImportProblem.HEADING, row.place)
    return rest


def _with_thousands(texts: list[str]) -> list[str]:
    """Where the commas between words have a space after them, the one in "20,000 leagues" is part of the word."""
    if 2 * sum(text[0].isspace() for text in texts) < len(texts) - 1:
        return texts
    words = texts[:1]
    for text in texts[1:]:
        if words[-1][-1].isdecimal() and _THOUSANDS.match(text):
            words[-1] += f",{text}"
        else:
            words.append(text)
    return words


def _is_phrase(row: Row, separator: str) -> bool:
    """Whether the line reads as prose, with a space or a group of thousands after each comma."""
    if not separator.strip() or len(row.cells) > _LONGEST_PHRASE:
        return False
    spaced = all(text[0].isspace() or _THOUSANDS.match(text) for text in row.texts[1:])
    return spaced and len(tidy(separator.join(row.texts))) <= MAX_WORD_LENGTH


def _ambiguous(row: Row, sheet: Worksheet) -> WordListError:
    if sheet.is_table:
        return WordListError(
            Message(
                "{place} has {count} columns and no header says what they are; "
                'add a first row that names each "word", "also" or "level".',
                place=row.place,
                count=len(row.cells),
            )
        )
    return WordListError(
        Message(
            '{place} has a "{sign}" and could be one phrase or several words; '
            "put it in quotation marks, or give each word its own line.",
            place=row.place,
            sign=sheet.separator,
        )
    )
