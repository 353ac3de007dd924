"""Choosing how to read a list. Its content decides; a file's name only says whether columns are meant."""

import re
from pathlib import Path

from circline.words.reading.collector import Collector
from circline.words.reading.delimited import split_text
from circline.words.reading.encoding import decode, not_a_list
from circline.words.reading.entries import collect
from circline.words.reading.json_deck import looks_like_json, read_json
from circline.words.reading.lists import holds_cards, list_entries
from circline.words.reading.report import MAX_BYTES, Reading, Reason, WordListError
from circline.words.reading.sheet import Sheet
from circline.words.reading.tables import find_header, table_entries
from circline.words.spelling import tidy

SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".ods", ".json")

_TABLE_SUFFIXES = (".csv", ".tsv")
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_DOCUMENT = re.compile(
    rb"\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html|<svg|\x89PNG|\xff\xd8\xff|GIF8)", re.IGNORECASE
)


def read_file(path: Path) -> Reading:
    data = _content(path)
    collector = Collector()
    if data.startswith(_ZIP):
        _read_workbook(data, collector)
        return collector.finish(path.stem)
    if data.startswith(_OLD_OFFICE):
        raise WordListError("This is an old or password-protected Office file; save it as a plain .xlsx or .csv.")
    if _OTHER_DOCUMENT.match(data):
        raise not_a_list()
    return _read(decode(data, collector), path.stem, path.suffix.lower(), collector)


def read_text(text: str, name: str) -> Reading:
    """Read what was pasted, as a .txt file would be."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise _too_large()
    return _read(text, name, ".txt", Collector())


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise WordListError(
            f"{path.name or path} could not be opened: {(error.strerror or str(error)).lower()}."
        ) from error
    if len(data) > MAX_BYTES:
        raise _too_large()
    return data


def _too_large() -> WordListError:
    return WordListError(f"The list is larger than {MAX_BYTES // 1_000_000} MB, which is too large to read.")


def _read(text: str, name: str, suffix: str, collector: Collector) -> Reading:
    text = text.lstrip("\ufeff")
    if looks_like_json(text) or (suffix == ".json" and text.strip()):
        return collector.finish(tidy(read_json(text, collector)) or name)
    _read_sheet(split_text(text, is_table=suffix in _TABLE_SUFFIXES), collector)
    return collector.finish(name)


def _read_sheet(sheet: Sheet, collector: Collector) -> None:
    found = find_header(sheet)
    collect(list(table_entries(sheet, *found, collector) if found else list_entries(sheet, collector)), collector)


def _read_workbook(data: bytes, collector: Collector) -> None:
    from circline.words.reading.workbook import read_workbook

    tabs = read_workbook(data)
    shown = [tab for tab in tabs if not tab.is_hidden]
    headed = [tab.place for tab in shown if find_header(tab.sheet)]
    # Where some sheets have a header, the rest are notes unless they hold cards.
    wanted = [
        tab.place
        for tab in shown
        if tab.place in headed or holds_cards(tab.sheet) or not (headed or (tab.is_named_as_notes and len(shown) > 1))
    ]
    for tab in tabs:
        if tab.place in wanted:
            _read_sheet(tab.sheet, collector)
        else:
            collector.note(Reason.OTHER_SHEET, tab.place)
