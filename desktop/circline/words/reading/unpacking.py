"""Measuring a workbook before calamine opens it.

Calamine lays each sheet out as a full grid, and running out of memory there would end the whole program. A tiny
file can ask for that: by its compression, by one cell in a far corner, or by repeating rows, spaces or a long text.
"""

import io
import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from circline.message import Message
from circline.words.reading.encoding import not_a_list
from circline.words.reading.report import MAX_ROWS, TooManyWordsError, WordListError

_MOST_BYTES = 50_000_000
_MOST_CELLS = 3_000_000
_MOST_PARTS = 2_000
_REFERENCE = re.compile(r"\$?([A-Za-z]+)\$?(\d+)")
# Calamine reserves memory for as many strings as a workbook claims to have.
_CLAIMED_COUNT = re.compile(rb"""\suniqueCount\s*=\s*["']\d*["']""")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"


def repack(data: bytes) -> bytes:
    """The workbook holding only what was measured, since the sizes that a zip file declares may be false."""
    with ZipFile(io.BytesIO(data)) as archive:
        members = {member.filename: member for member in archive.infolist()}
        if len(members) > _MOST_PARTS or sum(member.file_size for member in members.values()) > _MOST_BYTES:
            raise _too_large()
        parts = {}
        for name, member in members.items():
            if name == "mimetype" or name.lower().endswith((".xml", ".rels")):
                with archive.open(member) as part:
                    parts[name] = part.read(member.file_size)
    if b"opendocument.spreadsheet" in parts.get("mimetype", b""):
        _measure_ods(parts["content.xml"])
    elif any(name.lower().endswith("workbook.xml") for name in parts):
        _measure_xlsx(parts)
    else:
        raise not_a_list()
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, _CLAIMED_COUNT.sub(b"", content, count=1))
    return packed.getvalue()


class _Size:
    """What the sheets seen so far would take, laid out in full."""

    def __init__(self) -> None:
        self._rows = self._letters = self._earlier_cells = self._height = self._width = 0

    def add(self, last_row: int, last_column: int, letters: int, rows: int = 1) -> None:
        """Count rows that hold something."""
        self._height, self._width = max(self._height, last_row), max(self._width, last_column)
        self._rows += rows
        self._letters += letters * rows
        if self._rows > MAX_ROWS:
            raise TooManyWordsError
        if self._letters > _MOST_BYTES:
            raise _too_large()
        if self._earlier_cells + self._height * self._width > _MOST_CELLS:
            raise WordListError(
                Message(
                    "The workbook's cells reach as far as row {row:,} and column {column:,}; "
                    "copy the words into a new one.",
                    row=self._height,
                    column=self._width,
                )
            )

    def end_sheet(self) -> None:
        self._earlier_cells += self._height * self._width
        self._height = self._width = 0


def _measure_xlsx(parts: dict[str, bytes]) -> None:
    shared = b"".join(content for name, content in parts.items() if name.lower().endswith("sharedstrings.xml"))
    lengths = [_letters(string) for string in _elements(shared, "si")] if shared else []
    size = _Size()
    for content in (content for content in parts.values() if b"sheetData" in content):
        number = 0
        for row in _elements(content, "row"):
            number = int(row.get("r", number + 1))
            column = last_row = last_column = letters = 0
            for cell in row:
                reference = _REFERENCE.fullmatch(cell.get("r", ""))
                column = _column_number(reference[1]) if reference else column + 1
                if value := "".join(cell.itertext()).strip():
                    last_row = max(last_row, int(reference[2]) if reference else number)
                    last_column = max(last_column, column)
                    letters += lengths[int(value)] if cell.get("t") == "s" and value.isdecimal() else len(value)
            if last_column:
                size.add(last_row, last_column, letters)
        size.end_sheet()


def _measure_ods(content: bytes) -> None:
    size, number = _Size(), 0
    for row in _elements(content, "table-row", "table"):
        if row.tag == _TABLE + "table":
            size.end_sheet()
            number = 0
            continue
        repeats = abs(int(row.get(_TABLE + "number-rows-repeated", 1)))
        number += repeats
        column = last_column = letters = 0
        for cell in row:
            width = abs(int(cell.get(_TABLE + "number-columns-repeated", 1)))
            column += width
            if len(cell) or cell.get(_VALUE_TYPE) or cell.get(_TABLE + "formula"):
                spaces = sum(abs(int(run.get(_TEXT + "c", 1))) for run in cell.iter(_TEXT + "s"))
                last_column, letters = column, letters + width * (_letters(cell) + spaces)
        if last_column:
            size.add(number, last_column, letters, repeats)


def _elements(content: bytes, *names: str) -> Iterator[Element]:
    for _, element in iterparse(io.BytesIO(content)):
        if element.tag.rpartition("}")[2] in names:
            yield element
            element.clear()


def _letters(element: Element) -> int:
    return sum(map(len, element.itertext()))


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _too_large() -> WordListError:
    return WordListError(
        Message(
            "The workbook unpacks to more than {most} MB, which is too large to read.", most=_MOST_BYTES // 1_000_000
        )
    )
