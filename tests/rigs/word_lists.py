"""Writing word lists as other programs do, and looking at what was read."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P


def xlsx(**sheets):
    """Sheets by name, as lists of rows. One called Hidden is."""
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    workbook.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(**sheets):
    document = OpenDocumentSpreadsheet()
    for name, rows in sheets.items():
        document.spreadsheet.addElement(table := Table(name=name))
        for row in rows:
            table.addElement(table_row := TableRow())
            for value in row or [None]:
                table_row.addElement(_ods_cell(value))
    document.write(saved := io.BytesIO())
    return saved.getvalue()


def _ods_cell(value):
    if value is None:
        return TableCell()
    cell = TableCell(valuetype="string") if isinstance(value, str) else TableCell(valuetype="float", value=value)
    cell.addElement(P(text=str(value)))
    return cell


def edited(workbook, change):
    """The workbook with `change` applied to the bytes of each part."""
    with ZipFile(io.BytesIO(workbook)) as old, ZipFile(saved := io.BytesIO(), "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
    return saved.getvalue()


def words_of(reading):
    return [entry.word for entry in reading.deck.words]


def notes_of(reading):
    return {note.reason: list(map(str, note.places)) for note in reading.notes}
