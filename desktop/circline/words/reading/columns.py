"""Reading a sheet by the columns that the host chose, and showing them what there is to choose from."""

from collections.abc import Iterator, Sequence

from circline.message import Message
from circline.words.deck import LEVELS
from circline.words.reading.choice import COLUMNS_SHOWN, ROWS_SHOWN, ColumnChoice, ColumnsPreview, PreviewColumn
from circline.words.reading.collector import Collector, answers_in
from circline.words.reading.entries import RowEntry
from circline.words.reading.headed_rows import find_header
from circline.words.reading.header import Header
from circline.words.reading.names import level_in, named_level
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

_TITLE_ROWS = 2


def preview_of(sheet: Worksheet) -> ColumnsPreview | None:
    """`None` unless several rows have several cells."""
    start, header = _top_of_table(sheet)
    rows = sheet.rows[start:]
    if sum(len(row.cells) > 1 for row in rows) < 2:
        return None
    shown = rows[:ROWS_SHOWN]
    columns = tuple(
        PreviewColumn(column, tuple(tidy(row.cells.get(column, "")) for row in shown))
        for column in columns_of(rows)[:COLUMNS_SHOWN]
    )
    has_header = header is not None or first_row_is_titles(rows)
    body = rows[has_header:]
    numbers = number_columns(body)
    likely = (column.index for column in columns if not (column.index in numbers or repeats_itself(body, column.index)))
    suggested = header.words if header and header.words else tuple(likely)[:1]
    return ColumnsPreview(columns, ColumnChoice(suggested, has_header))


def chosen_entries(sheet: Worksheet, choice: ColumnChoice, collector: Collector) -> Iterator[RowEntry]:
    """The chosen columns' words. Other answers and levels come with them from columns that are clearly those."""
    start, header = _top_of_table(sheet)
    rows = sheet.rows[start:]
    has_header = choice.has_header
    if has_header is None:
        has_header = header is not None or first_row_is_titles(rows)
    for row in sheet.rows[: start + has_header]:
        collector.note(ImportProblem.HEADING, row.place)
    titles, rows = (rows[0].cells, rows[1:]) if rows and has_header else ({}, rows)

    rest = [column for column in columns_of(rows) if column not in choice.columns]
    if header is not None and has_header:
        also_columns = [column for column in header.also if column in rest and len(choice.columns) == 1]
        level_column = header.level
    else:
        also_columns, level_column = [], next((column for column in rest if _holds_levels(rows, column)), None)
    for row in rows:
        also = [answer for column in also_columns for answer in answers_in(row.cells.get(column, ""))]
        level = "" if level_column is None else row.cells.get(level_column, "")
        for column in dict.fromkeys(choice.columns):
            if column in row.cells:
                yield RowEntry(row.place, [row.cells[column]], also, level or _level_of_title(titles.get(column, "")))


def columns_by_level(sheet: Worksheet) -> ColumnChoice | None:
    """Every column, if their titles are levels: easy, medium, hard."""
    rows = sheet.rows[_top_of_table(sheet)[0] :]
    if len(rows) > 1 and len(rows[0].cells) > 1 and all(named_level(text) in LEVELS for text in rows[0].texts):
        return ColumnChoice(tuple(columns_of(rows)), has_header=True)
    return None


def check_columns_exist(choice: ColumnChoice, count: int) -> None:
    if missing := [column + 1 for column in choice.columns if not 0 <= column < count]:
        raise WordListError(
            Message("The list has no column {wanted}; its last is column {last}.", wanted=missing[0], last=count)
        )


def _top_of_table(sheet: Worksheet) -> tuple[int, Header | None]:
    """The index of the first row under any title, and its meaning if it is a known header."""
    if found := find_header(sheet):
        return found
    first_wide = next((index for index, row in enumerate(sheet.rows) if len(row.cells) > 1), 0)
    is_titled = first_wide <= _TITLE_ROWS and all(len(row.cells) > 1 for row in sheet.rows[first_wide:][:ROWS_SHOWN])
    return first_wide if is_titled else 0, None


def _holds_levels(rows: Sequence[Row], column: int) -> bool:
    cells = [row.cells[column] for row in rows if column in row.cells]
    return not counts_the_rows(rows, column) and all(level_in(cell) in LEVELS for cell in cells)


def _level_of_title(title: str) -> str:
    return title if named_level(title) in LEVELS else ""
