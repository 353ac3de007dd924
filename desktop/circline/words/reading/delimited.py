"""Splitting text into rows, whatever its separator.

The standard `csv` module would let one stray quote swallow the rest of a list, and drop those of `"Happy" hour`.
"""

import re
from collections.abc import Iterator

from circline.words.reading.header import header_in
from circline.words.reading.report import WordListError
from circline.words.reading.sheet import Sheet, gather_rows

# In order of preference: a file with tabs or semicolons on every line has commas only inside its cells.
_SEPARATORS = "\t;,，、；،"
_LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_DECLARATION = re.compile(r'"?sep=([^\w\n"])"?[^\w\n]*(?=\n)', re.IGNORECASE)
_PROGRAMMERS_LIST = re.compile(r"\s*\[(\s*'.*)\]\s*", re.DOTALL)
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_STRAY_TABS = re.compile(r"(?<=[,;])[ \t]+")
_SAMPLE = 50_000
_HEADER_WITHIN = 30


def split_text(text: str, *, is_table: bool) -> Sheet:
    if bracketed := _PROGRAMMERS_LIST.fullmatch(text):
        text = bracketed[1]
    text = _LINE_END.sub("\n", text.replace("\ufeff", "")) + "\n"
    if declared := _DECLARATION.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _separator_of(text[:_SAMPLE])
    # Tabs come from a spreadsheet, even when pasted.
    return Sheet(gather_rows(_rows(text, separator), "line"), is_table or separator in "\t|", separator)


def _separator_of(sample: str) -> str:
    for line in sample.split("\n")[:_HEADER_WITHIN]:
        for separator in _SEPARATORS + "|":
            header = header_in(dict(enumerate(cell.strip('" ') for cell in line.split(separator))))
            if header and header.is_certain:
                return separator
    bare = _STRAY_TABS.sub(" ", _QUOTED.sub("x", sample))
    lines = [line.strip() for line in bare.split("\n") if line.strip()]
    if len(lines) == 1:
        return max("," + _SEPARATORS, key=lines[0].count)
    counts = {separator: sum(separator in line for line in lines) for separator in _SEPARATORS}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else ","


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    sign = re.escape(separator)
    blank = rf"[^\S\n{sign}]*+"
    quoted_or_bare = re.compile(rf'(?:{blank}=?"((?:[^"]|"")*+)"{blank}|([^\n{sign}]*+))([\n{sign}])')
    empty_lines = re.compile(rf"[\s{sign}]*\n")
    number, position = 1, 0
    while position < len(text):
        start = position
        line = text[position : text.index("\n", position)]
        if empty := empty_lines.match(text, position):
            position = empty.end()
        elif '"' not in line:
            yield number, line.split(separator)
            position += len(line) + 1
        else:
            cells = []
            for cell in quoted_or_bare.finditer(text, position):
                quoted, bare, end = cell.groups()
                if bare and bare.lstrip().startswith('"') and bare.count('"') % 2:
                    raise WordListError(f"Line {number} opens a quotation mark that is not closed; close or remove it.")
                cells.append(bare if quoted is None else quoted.replace('""', '"'))
                position = cell.end()
                if end == "\n":
                    break
            yield number, cells
        number += text.count("\n", start, position)
