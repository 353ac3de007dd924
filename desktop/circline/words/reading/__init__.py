"""Reading word lists as people save them. Whatever a file holds, the result is a `Reading` or a `WordListError`."""

from circline.words.reading.reader import SUFFIXES, read_file, read_text
from circline.words.reading.report import Note, Reading, Reason, WordListError

__all__ = ["SUFFIXES", "Note", "Reading", "Reason", "WordListError", "read_file", "read_text"]
