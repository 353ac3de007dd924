"""Reading .xlsx and .ods workbooks into sheets of rows."""

import datetime
import io
import re
from functools import partial

from msgspec import Struct

from circline.message import Message
from circline.words.reading.progress import ReadingProgress
from circline.words.reading.report import WordListError
from circline.words.reading.unpacking import repack
from circline.words.reading.worksheet import Worksheet, gather_rows

_NOTES = re.compile(r"notes?|read ?me|about|info|instructions?|help|cover", re.IGNORECASE)


class Tab(Struct, frozen=True):
    place: Message
    sheet: Worksheet
    is_hidden: bool
    is_named_as_notes: bool


def read_workbook(data: bytes, progress: ReadingProgress) -> list[Tab]:
    """The sheets that hold anything."""
    try:
        return [tab for tab in _tabs(repack(data), progress) if tab.sheet.rows]
    except (WordListError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:
        # Zip, XML and calamine each fail in several ways of their own, and a Rust panic is no `Exception`.
        raise WordListError(Message("The workbook is damaged or protected; open it and save it again.")) from error


def _tabs(data: bytes, progress: ReadingProgress) -> list[Tab]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    tabs = []
    with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
        for number, about in enumerate(workbook.sheets_metadata, 1):
            if about.typ != SheetTypeEnum.WorkSheet:
                continue
            grid = workbook.get_sheet_by_index(number - 1).to_python(skip_empty_area=False)
            numbered = (
                (line, list(map(_text, cells)))
                for line, cells in enumerate(progress.splitting(grid, len(grid)), 1)
                if cells.count("") < len(cells)
            )
            rows = gather_rows(numbered, partial(_row_place, number if len(workbook.sheet_names) > 1 else 0))
            hidden = about.visible != SheetVisibleEnum.Visible
            tabs.append(
                Tab(
                    Message("sheet {number}", number=number),
                    Worksheet(rows, is_table=True),
                    hidden,
                    bool(_NOTES.fullmatch(about.name)),
                )
            )
    return tabs


def _row_place(sheet: int, row: int) -> Message:
    """The only sheet of a workbook is number 0."""
    return (
        Message("sheet {sheet} row {number}", sheet=sheet, number=row) if sheet else Message("row {number}", number=row)
    )


def _text(value: object) -> str:
    """A cell as a spreadsheet would show it: 1984, not 1984.0."""
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime.time(second=0):
            return f"{value.hour}:{value.minute:02}"
        case _:
            return str(value)
