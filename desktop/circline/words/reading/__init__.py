"""Reading word lists as people save them. Any file gives an `ImportedDeck` or a `WordListError`.

Text and workbooks become sheets of rows, and JSON becomes records. The words' columns are those that the host chose,
or else those that a header names, or else what the rows' shape shows. Where that is in doubt, the reading has a note
or the error is an `UnclearColumnsError`, and either carries a `ColumnsPreview` to choose from.
"""

from circline.words.reading.choice import ColumnChoice, ColumnsPreview, JsonPart, PreviewColumn
from circline.words.reading.progress import CancelledError
from circline.words.reading.reader import SUFFIXES, OnProgress, read_file, read_text
from circline.words.reading.report import ImportedDeck, ImportNote, ImportProblem, UnclearColumnsError, WordListError

__all__ = [
    "SUFFIXES",
    "CancelledError",
    "ColumnChoice",
    "ColumnsPreview",
    "ImportNote",
    "ImportProblem",
    "ImportedDeck",
    "JsonPart",
    "OnProgress",
    "PreviewColumn",
    "UnclearColumnsError",
    "WordListError",
    "read_file",
    "read_text",
]
