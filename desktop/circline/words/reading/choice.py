"""What the host is shown of a list with columns, and their answer to which columns hold the words."""

from enum import Enum, auto

from msgspec import Struct

ROWS_SHOWN = 6
COLUMNS_SHOWN = 40


class ColumnChoice(Struct, frozen=True):
    columns: tuple[int, ...]
    """Counted from 0."""
    has_header: bool | None = None
    """Whether the first row holds titles. `None` leaves that to the reader."""


class JsonPart(Enum):
    """The columns that JSON has besides its named fields."""

    KEYS = auto()
    VALUES = auto()


class PreviewColumn(Struct, frozen=True):
    index: int
    cells: tuple[str, ...]
    title: str | JsonPart = ""
    """Only JSON has titles apart from its cells."""


class ColumnsPreview(Struct, frozen=True):
    """The first rows of a list that has several columns."""

    columns: tuple[PreviewColumn, ...]
    suggested: ColumnChoice
    """Its `has_header` is `None` for JSON, whose first row is never a header."""
