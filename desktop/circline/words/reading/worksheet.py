"""Rows of cells: what text files and workbooks are both turned into."""

import re
from collections.abc import Callable, Iterable

from msgspec import Struct

from circline.message import Message
from circline.words.reading.literal import is_literal
from circline.words.reading.report import MAX_ROWS, TooManyWordsError
from circline.words.spelling import tidy

_RULE = re.compile(r":?[-=_─—]{3,}:?|```\w*|~~~\w*")
"""Lines that only decorate, as around text copied from a chat."""


class Row(Struct, frozen=True):
    place: Message
    cells: dict[int, str]
    """The cells that hold something, by column, exactly as written."""
    width: int
    """Counts empty cells too."""
    after_gap: bool

    @property
    def texts(self) -> list[str]:
        return list(self.cells.values())


class Worksheet(Struct, frozen=True):
    rows: list[Row]
    is_table: bool
    """Whether a cell's column means something. In a typed list, a comma only ends a word."""
    separator: str = ""


def gather_rows(numbered: Iterable[tuple[int, list[str]]], place: Callable[[int], Message]) -> list[Row]:
    """The rows that hold something. Stops as soon as there are too many."""
    rows: list[Row] = []
    previous = 0
    for number, texts in numbered:
        filled = [(column, text) for column, text in enumerate(texts) if text]
        if len(filled) > MAX_ROWS or len(rows) > MAX_ROWS:
            raise TooManyWordsError
        if cells := {column: text for column, text in filled if _holds_something(text)}:
            rows.append(Row(place(number), cells, len(texts), after_gap=number > previous + 1))
            previous = number
    return rows


def _holds_something(cell: str) -> bool:
    shown = tidy(cell)
    return bool(shown) and (is_literal(cell) or not _RULE.fullmatch(shown))
