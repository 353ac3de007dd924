"""Choosing how to read a list. Its content decides; a file's name only says whether columns or markup are meant."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from circline.errors import could_not_open
from circline.message import Message
from circline.words.reading import markdown
from circline.words.reading.choice import ColumnChoice
from circline.words.reading.collector import Collector
from circline.words.reading.columns import check_columns_exist, chosen_entries, columns_by_level, preview_of
from circline.words.reading.delimited import split_at_a_dash, split_text, with_plain_line_ends
from circline.words.reading.encoding import decode, not_a_list
from circline.words.reading.entries import collect
from circline.words.reading.headed_rows import find_header, headed_entries
from circline.words.reading.json_deck import read_json
from circline.words.reading.json_text import looks_like_json
from circline.words.reading.lists import holds_cards, list_entries
from circline.words.reading.progress import CancelledError, ReadingProgress
from circline.words.reading.report import MAX_BYTES, ImportedDeck, ImportProblem, UnclearColumnsError, WordListError
from circline.words.reading.worksheet import Worksheet
from circline.words.spelling import tidy

SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".ods", ".json", ".jsonl", *markdown.SUFFIXES)

_TABLE_SUFFIXES = (".csv", ".tsv")
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_OTHER_DOCUMENT = re.compile(
    rb"\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html|<svg|\x89PNG|\xff\xd8\xff|GIF8)", re.IGNORECASE
)

OnProgress = Callable[[float], object] | None
"""Is given the share that is done, and may raise `CancelledError`."""


def read_file(path: Path, choice: ColumnChoice | None = None, on_progress: OnProgress = None) -> ImportedDeck:
    """Without a `choice`, the reader finds the words' columns itself."""
    data = _content(path)
    collector = Collector(ReadingProgress(on_progress))
    if data.startswith(_ZIP):
        _read_sheets(_sheets_of_workbook(data, collector), choice, collector)
        return collector.finish(path.stem)
    if data.startswith(_OLD_OFFICE):
        raise WordListError(
            Message("This is an old or password-protected Office file; save it as a plain .xlsx or .csv.")
        )
    if _OTHER_DOCUMENT.match(data):
        raise not_a_list()
    return _read(decode(data, collector), path.stem, path.suffix.lower(), choice, collector)


def read_text(text: str, name: str, choice: ColumnChoice | None = None, on_progress: OnProgress = None) -> ImportedDeck:
    """Read what was pasted, as a .txt file would be."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise _too_large()
    return _read(text, name, ".txt", choice, Collector(ReadingProgress(on_progress)))


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise WordListError(could_not_open(path, error)) from error
    if len(data) > MAX_BYTES:
        raise _too_large()
    return data


def _too_large() -> WordListError:
    return WordListError(
        Message("The list is larger than {most} MB, which is too large to read.", most=MAX_BYTES // 1_000_000)
    )


def _read(text: str, name: str, suffix: str, choice: ColumnChoice | None, collector: Collector) -> ImportedDeck:
    text = text.lstrip("\ufeff")
    if looks_like_json(text) or (suffix == ".json" and text.strip()):
        return collector.finish(tidy(read_json(text, choice, collector)) or name)
    text = with_plain_line_ends(text)
    if suffix in markdown.SUFFIXES or markdown.looks_like_markdown(text):
        text = markdown.without_markup(text, collector)
    sheet = split_text(text, collector.progress, is_table=suffix in _TABLE_SUFFIXES)
    if halves := split_at_a_dash(text, sheet):
        # "Queen - Bohemian Rhapsody" may be one phrase, so lines are split there only by choice.
        collector.preview = preview_of(halves)
        if choice:
            sheet = halves
        else:
            collector.note(ImportProblem.MAYBE_COLUMNS, halves.rows[0].place)
    _read_sheets([sheet], choice, collector)
    return collector.finish(name)


def _read_sheets(sheets: Sequence[Worksheet], choice: ColumnChoice | None, collector: Collector) -> None:
    if choice and (filled := [max(row.cells) for sheet in sheets for row in sheet.rows]):
        check_columns_exist(choice, max(filled) + 1)
    for sheet in sheets:
        preview = collector.preview or preview_of(sheet)
        collector.preview = preview
        try:
            _read_sheet(sheet, choice or columns_by_level(sheet), collector)
        except CancelledError:
            raise
        except WordListError as error:
            if preview is None or choice:
                raise
            raise UnclearColumnsError(error.cause, preview_of(sheet) or preview) from error


def _read_sheet(sheet: Worksheet, choice: ColumnChoice | None, collector: Collector) -> None:
    if choice:
        entries = chosen_entries(sheet, choice, collector)
    elif found := find_header(sheet):
        entries = headed_entries(sheet, *found, collector)
    else:
        entries = list_entries(sheet, collector)
    collect(list(entries), collector)


def _sheets_of_workbook(data: bytes, collector: Collector) -> list[Worksheet]:
    from circline.words.reading.workbook import read_workbook

    tabs = read_workbook(data, collector.progress)
    shown = [tab for tab in tabs if not tab.is_hidden]
    headed = [tab.place for tab in shown if find_header(tab.sheet)]
    # Where some sheets have a header, the rest are notes unless they hold cards.
    wanted = [
        tab.place
        for tab in shown
        if tab.place in headed or holds_cards(tab.sheet) or not (headed or (tab.is_named_as_notes and len(shown) > 1))
    ]
    for tab in tabs:
        if tab.place not in wanted:
            collector.note(ImportProblem.OTHER_SHEET, tab.place)
    return [tab.sheet for tab in tabs if tab.place in wanted]
