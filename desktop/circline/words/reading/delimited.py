"""Splitting text into rows, whatever its separator.

The standard `csv` module would let one stray quote swallow the rest of a list, and drop those of `"Happy" hour`.
"""

import re
from collections.abc import Iterator

from circline.message import Message
from circline.words.reading.header import HEADER_WITHIN, header_in
from circline.words.reading.json_text import ASSIGNMENT
from circline.words.reading.markers import is_heading, unmarked
from circline.words.reading.progress import ReadingProgress
from circline.words.reading.report import WordListError, line_place
from circline.words.reading.worksheet import Worksheet, gather_rows

# In order of preference: a file with tabs or semicolons on every line has commas only inside its cells.
_SEPARATORS = "\t;,，、；،"
_LINE_END = re.compile(r"\r\r?\n|[\r\v\f\x85\u2028\u2029]")
_DECLARATION = re.compile(r'"?sep=([^\w\n"])"?[^\w\n]*(?=\n)', re.IGNORECASE)
_PROGRAMMERS_LIST = re.compile(rf"\s*{ASSIGNMENT}?\[(\s*'.*)\];?\s*", re.DOTALL)
_QUOTED = re.compile(r'"(?:[^"]|"")*+"')
_STRAY_TABS = re.compile(r"(?<=[,;])[ \t]+")
_FRAMED_BY_PIPES = re.compile(r"^ *\|(.+)\| *$", re.MULTILINE)
_WORD_AND_COUNT = re.compile(r"^(?P<word>[^\W\d].{0,59}?)(?:: ?| ++)(?P<count>\d+(?:\.\d+)?) *$", re.MULTILINE)
_COUNT_AND_WORD = re.compile(r"^ *+(?P<count>\d+) (?P<word>[^\W\d].*)$", re.MULTILINE)
_DASH = re.compile(r" [-–—=] |(?<=\D): |[=：]")
_NEARLY_ALL = 0.9
_MANY_LINES = 20
_LINES_SAMPLED = 200
_SAMPLE = 50_000


def with_plain_line_ends(text: str) -> str:
    return _LINE_END.sub("\n", text.replace("\ufeff", ""))


def split_text(text: str, progress: ReadingProgress, *, is_table: bool) -> Worksheet:
    if bracketed := _PROGRAMMERS_LIST.fullmatch(text):
        text = bracketed[1]
    text += "\n"
    unframed, framed_lines = _FRAMED_BY_PIPES.subn(r"\1", text)
    if is_framed := framed_lines > 1:
        text = unframed
    if declared := _DECLARATION.match(text):
        named, text = declared[1], text[declared.end() :]
    else:
        named = _separator_of_header(text[:_SAMPLE])
    separator = named or ("|" if is_framed else _commonest_separator(text[:_SAMPLE]))
    if not named and separator not in text and (tabbed := _with_tabs_beside_counts(text)):
        text, separator = tabbed, "\t"
    # Tabs come from a spreadsheet, even when pasted.
    is_table = is_table or separator == "\t" or (separator == "|" and bool(named or is_framed))
    rows = progress.splitting(_rows(text, separator), text.count("\n"))
    return Worksheet(gather_rows(rows, line_place), is_table, separator)


def split_at_a_dash(text: str, sheet: Worksheet) -> Worksheet | None:
    """The lines in two columns, if nearly all are like "teapot - for tea" and `sheet` has no columns of its own."""
    lines = _first_lines(text)
    if len(lines) < 2 or sum(len(row.cells) > 1 for row in sheet.rows) >= _NEARLY_ALL * len(sheet.rows):
        return None
    if sum(bool(_DASH.search(line)) for line in unmarked(lines)) < _NEARLY_ALL * len(lines):
        return None
    halves = (_DASH.split(line, maxsplit=1) for line in unmarked(text.split("\n")))
    return Worksheet(gather_rows(enumerate(halves, 1), line_place), is_table=True)


def _first_lines(text: str) -> list[str]:
    return [line for line in text[:_SAMPLE].split("\n")[:_LINES_SAMPLED] if line.strip() and not is_heading(line)]


def _with_tabs_beside_counts(text: str) -> str | None:
    """If each line is a different word and its count, with only a space or a colon between them."""
    lines = _first_lines(text)
    is_long = len(lines) >= _MANY_LINES
    for pattern in (_WORD_AND_COUNT, _COUNT_AND_WORD):
        counts = {found["word"]: float(found["count"]) for found in map(pattern.fullmatch, lines) if found}
        numbers = list(counts.values())
        # In a short list, "Apollo 13" and "3 bears" are names. Numbers that only rise are no counts either.
        are_names = not is_long and (pattern is _COUNT_AND_WORD or any(word[0].isupper() for word in counts))
        # Phrases such as "12 angry men" are names in a list of any length, unless it is ranked by the numbers.
        if pattern is _COUNT_AND_WORD and sum(" " in word.strip() for word in counts) > (1 - _NEARLY_ALL) * len(lines):
            are_names |= numbers != sorted(numbers, reverse=True)
        if len(counts) >= max(_NEARLY_ALL * len(lines), 3) and numbers != sorted(numbers) and not are_names:
            return pattern.sub("\\g<word>\t\\g<count>", text)
    return None


def _separator_of_header(sample: str) -> str:
    for line in sample.split("\n")[:HEADER_WITHIN]:
        for separator in _SEPARATORS + "|":
            header = header_in(dict(enumerate(cell.strip('" ') for cell in line.split(separator))))
            if header and header.is_certain:
                return separator
    return ""


def _commonest_separator(sample: str) -> str:
    bare = _STRAY_TABS.sub(" ", _QUOTED.sub("x", sample))
    lines = [line.strip() for line in bare.split("\n") if line.strip()]
    if len(lines) == 1:
        return max("," + _SEPARATORS + "|", key=lines[0].count)
    counts = {separator: sum(separator in line for line in lines) for separator in _SEPARATORS}
    # A pipe on a few short lines is part of their words.
    piped = [line.count("|") for line in lines if "|" in line]
    if 2 * len(piped) > len(lines) or max(piped, default=0) > len(lines):
        counts["|"] = len(piped)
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
                    raise WordListError(
                        Message(
                            "Line {number} opens a quotation mark that is not closed; close or remove it.",
                            number=number,
                        )
                    )
                cells.append(bare if quoted is None else quoted.replace('""', '"'))
                position = cell.end()
                if end == "\n":
                    break
            yield number, cells
        number += text.count("\n", start, position)
