"""Reading rows under a header."""

import math
import string
from collections.abc import Iterator

from circline.message import Message
from circline.words.deck import CARD_SIZE, LEVELS
from circline.words.reading.collector import Collector, answers_in, may_list_answers
from circline.words.reading.entries import RowEntry
from circline.words.reading.header import HEADER_WITHIN, Header, header_in
from circline.words.reading.literal import is_literal
from circline.words.reading.markers import is_heading
from circline.words.reading.names import level_in, names_a_total
from circline.words.reading.report import ImportProblem, WordListError
from circline.words.reading.worksheet import Row, Worksheet
from circline.words.spelling import identity

_TITLE_ROWS = 4
_OTHER_COLUMNS = 2


def find_header(sheet: Worksheet) -> tuple[int, Header] | None:
    """The header and its index among the rows."""
    top = enumerate(sheet.rows[:HEADER_WITHIN])
    candidates = [(index, header) for index, row in top if (header := header_in(row.cells))]
    candidates = [
        (index, header) for index, header in candidates if not _counts_on(sheet.rows[index : index + 2], header)
    ]
    for index, header in candidates:
        # A run of words is no header, even if it has "word" and "level" in it.
        most_others = 0 if index + 1 == len(sheet.rows) else math.inf if sheet.is_table else _OTHER_COLUMNS
        if index == 0 and header.knows_the_others and len(sheet.rows) > 1:
            return index, header
        if header.is_certain and len(header.others) <= most_others:
            return index, header
    return next(((index, header) for index, header in candidates if _is_lone_header(sheet, index, header)), None)


def headed_entries(sheet: Worksheet, start: int, header: Header, collector: Collector) -> Iterator[RowEntry]:
    for row in sheet.rows[:start]:
        collector.note(ImportProblem.HEADING, row.place)
    if not header.is_certain and not header.others:
        collector.note(ImportProblem.HEADING, sheet.rows[start].place)
    header_row = sheet.rows[start]
    header = _with_word_columns(header, header_row)
    for row in sheet.rows[start + 1 :]:
        if another := _another_header(row, header):
            header, header_row = _with_word_columns(another, row), row
        elif row is sheet.rows[-1] and _is_total(row, header):
            collector.note(ImportProblem.HEADING, row.place)
        else:
            entry = _entry(row, header, header_row, sheet.separator)
            if not (entry.is_card or header.also) and any(map(may_list_answers, entry.texts)):
                collector.note(ImportProblem.PHRASE, row.place)
            yield entry


def _counts_on(rows: list[Row], header: Header) -> bool:
    """Whether "word 1" to "word 7" are followed by "word 8" or the like, or by nothing, and so are words."""
    if len(header.words) != CARD_SIZE:
        return False
    firsts = [row.cells.get(header.words[0], "") for row in rows]
    return len({identity(first).rstrip(string.digits) for first in firsts}) == 1 and not is_literal(firsts[-1])


def _is_lone_header(sheet: Worksheet, index: int, header: Header) -> bool:
    """Whether a row that names only one column is a header, and not a list with "word" in it."""
    row, above, below = sheet.rows[index], sheet.rows[:index], sheet.rows[index + 1 :]
    if header.level is not None:
        has_levels = any(level_in(other.cells.get(header.level, "")) in LEVELS for other in below[:_TITLE_ROWS])
        return has_levels and len(header.others) in (1, CARD_SIZE)
    if not header.words or len(row.cells) == CARD_SIZE:
        return False
    if header.others:
        opens_the_table = all(len(other.cells) < len(row.cells) for other in above) or row.after_gap
        return bool(below) and opens_the_table and (sheet.is_table or (header.words[0] == 0 and len(row.cells) == 2))
    if not sheet.is_table and any(len(other.cells) > 1 for other in below):
        return False
    titles = [other.texts[0].strip() for other in above]
    under_a_title = sheet.is_table and (all(map(is_heading, titles)) or (index == 1 and _reads_as_a_title(titles[0])))
    set_apart = index <= _TITLE_ROWS and row.after_gap and bool(below) and not below[0].after_gap
    return index == 0 or under_a_title or set_apart


def _reads_as_a_title(text: str) -> bool:
    return " " in text or text[0].isupper()


def _another_header(row: Row, current: Header) -> Header | None:
    """The header again, or that of a second table below the first."""
    header = header_in(row.cells) if len(row.cells) > 1 else None
    if header is None or not (header.is_certain and header.words) or len(header.others) > _OTHER_COLUMNS:
        return None
    return header if header == current or row.after_gap or len(header.words) == CARD_SIZE else None


def _with_word_columns(header: Header, row: Row) -> Header:
    if header.words:
        return header
    if len(header.others) in (1, CARD_SIZE):
        return Header(header.others, header.also, header.level, ())
    raise WordListError(Message('The header on {place} has no column called "word".', place=row.place))


def _is_total(row: Row, header: Header) -> bool:
    level = level_in(row.cells.get(header.level, "")) if header.level is not None else None
    return names_a_total(row.texts[0]) and level is not None and level not in LEVELS


def _entry(row: Row, header: Header, header_row: Row, separator: str) -> RowEntry:
    def under(columns: tuple[int, ...]) -> list[str]:
        return [row.cells[column] for column in columns if column in row.cells]

    words, also = under(header.words), under(header.also)
    level = "" if header.level is None else row.cells.get(header.level, "")
    if len(header.words) == CARD_SIZE and (len(words) > 1 or not also):
        return RowEntry(row.place, words, level=level, is_card=True)

    unnamed = [column for column in row.cells if column not in header_row.cells]
    if len(unnamed) >= CARD_SIZE - len(header_row.cells) > 0 and (card := _card_in(row, header, level)):
        return card
    if separator and (surplus := [row.cells[column] for column in unnamed if column >= header_row.width]):
        if header_row.width == 1:
            words = [separator.join(row.texts)]
        elif header_row.width - 1 in header.also:
            also += surplus
        else:
            raise WordListError(
                Message(
                    "{place} has more columns than the header; "
                    "put quotation marks around a cell that holds several answers.",
                    place=row.place,
                )
            )
    if len(words) == 1 and not also and len(listed := answers_in(words[0])) == CARD_SIZE:
        return RowEntry(row.place, listed, level=level, is_card=True)
    return RowEntry(row.place, words, [answer for cell in also for answer in answers_in(cell)], level)


def _card_in(row: Row, header: Header, level: str) -> RowEntry | None:
    """Seven words that run on past the columns that the header names."""
    has_level = level_in(level) is not None
    words = [text for column, text in row.cells.items() if not (has_level and column == header.level)]
    return (
        RowEntry(row.place, words, level=level if has_level else "", is_card=True) if len(words) == CARD_SIZE else None
    )
