"""What the columns of a table look like, whatever their titles say."""

import re
from collections.abc import Sequence

from circline.words.reading.names import role_of
from circline.words.reading.worksheet import Row
from circline.words.spelling import identity, tidy

_NUMBER = re.compile(r"[-+]?\d[\d.,' ]*(?:e[-+]?\d+)? ?%?|[-+]?\.\d+", re.IGNORECASE)
_SAMPLE = 200


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(tidy(text)))


def columns_of(rows: Sequence[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.cells})


def number_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that hold a number in most rows, and nothing else in any. It takes two rows to tell."""
    if len(rows) < 2:
        return []
    return [
        column
        for column in columns_of(rows[:2])
        if all(is_number(row.cells[column]) for row in rows if column in row.cells)
        and 2 * sum(column in row.cells for row in rows) > len(rows)
    ]


def counts_the_rows(rows: Sequence[Row], column: int) -> bool:
    return all(row.cells.get(column, "").strip() == str(number) for number, row in enumerate(rows, 1))


def repeats_itself(rows: Sequence[Row], column: int) -> bool:
    """Whether the column holds the same few things again and again, as one of categories does."""
    cells = [identity(cell) for cell in _sample(rows, column)]
    return len(cells) > 2 and 3 * len(set(cells)) <= 2 * len(cells)


def first_row_is_titles(rows: Sequence[Row]) -> bool:
    """Whether the first row is unlike the rest: by its names, by its capitals, as text over numbers, or set apart."""
    if len(rows) < 2:
        return False
    first, body = rows[0].cells, rows[1 : _SAMPLE + 1]
    titles = {column: tidy(text) for column, text in first.items()}
    if len(titles) > 1 and 2 * sum(role_of(title) is not None for title in titles.values()) >= len(titles):
        return True
    if len(body) < 2 or any(map(is_number, titles.values())):
        return False
    capitals = [tidy(cell)[0].isupper() for column in titles for cell in _sample(body, column)]
    by_capitals = all(title[0].isupper() for title in titles.values()) and 4 * sum(capitals) < len(capitals)
    set_apart = len(titles) > 1 and body[0].after_gap and not body[1].after_gap
    return by_capitals or set_apart or any(column in titles for column in number_columns(body))


def _sample(rows: Sequence[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows[:_SAMPLE] if column in row.cells]
