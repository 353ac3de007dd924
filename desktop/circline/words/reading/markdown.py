"""Taking Markdown's markup off a list. Every line keeps its number, so that notes can name it."""

import html
import re

from circline.words.reading.collector import Collector
from circline.words.reading.report import ImportProblem, line_place

SUFFIXES = (".md", ".markdown")

_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+)[ \t]*\n\w[\w-]* ?[:=] *\S.*\n(?:\w[\w-]* ?[:=].*\n|[ \t#-].*\n|\n){0,99}?\1[ \t]*$", re.MULTILINE
)
_BLOCK_OF_TEXT = re.compile(r"^<pre>[ \t]*$", re.MULTILINE)
_UNSEEN = re.compile(
    r"<!--(?:(?!<!--).)*?-->"
    r"|!\[[^\[\]\n]*\]\([^()\n]*\)"  # a picture
    r"|^\[[^\[\]\n]+\]: \S+$"  # a link's address
    r"|^ *\|[|: -]+$",  # the rule under a table's header
    re.DOTALL | re.MULTILINE,
)
_TAG = re.compile(r"</?(?:a|b|br|code|details|div|em|i|li|ol|p|pre|span|strong|summary|ul)\b[^<>]*>")
_LINK = re.compile(r"\[([^\[\]]+)\]\((?:[^()]|\([^()]*\))*\)")
_EMPHASIS = re.compile(r"(?<![\w\\*])(\*{1,3}|_{1,3}|`|~~)(?=[^\s*_])([^*_`~]+)(?<=\S)\1(?!\w)")
_QUOTATION = re.compile(r"^(?: *> ?)+")
_ESCAPE = re.compile(r"\\([^\w\s])|\\$")
_ITEM = re.compile(r"\s*(?:[-*+] |\d+[.)] |\|)")
_HEADING = re.compile(r"#{1,6} ")
_UNDERLINE = re.compile(r"={3,}\s*")
_SENTENCE = re.compile(r"[.!?。]\s*$|(?:\S+ ){5}")
_LONGEST_LINE = 2_000
_SAMPLE = 200


def looks_like_markdown(text: str) -> bool:
    """One word in asterisks may be meant so, but not most of them."""
    lines = [line[:_LONGEST_LINE] for line in text.split("\n", _SAMPLE)[:_SAMPLE] if line.strip()]
    marked = sum(bool(_LINK.search(line) or ("**" in line and _EMPHASIS.search(line))) for line in lines)
    return 2 * marked > len(lines) > 1 or bool(_FRONT_MATTER.match(text) or _BLOCK_OF_TEXT.search(text))


def without_markup(text: str, collector: Collector) -> str:
    """Bullets, numbers, headings and tables stay, since plain lists have those too."""
    if front := _FRONT_MATTER.match(text):
        collector.note(ImportProblem.HEADING, line_place(1))
        text = _blanked(front) + text[front.end() :]
    lines = [_plain(line) for line in _UNSEEN.sub(_blanked, text).split("\n")]
    has_list = sum(bool(_ITEM.match(line)) for line in lines) > 1
    for index, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True)):
        is_heading = bool(_HEADING.match(line))
        is_prose = has_list and not (is_heading or _ITEM.match(line)) and _SENTENCE.search(line[:_LONGEST_LINE])
        # A heading with a comma would be split like a line of words.
        if is_prose or (is_heading and "," in line) or (line.strip() and _UNDERLINE.fullmatch(below)):
            collector.note(ImportProblem.HEADING, line_place(index + 1))
            lines[index] = ""
    return "\n".join(lines)


def _plain(line: str) -> str:
    line = _LINK.sub(r"\1", _TAG.sub("", _QUOTATION.sub("", line)))
    line = _EMPHASIS.sub(r"\2", _EMPHASIS.sub(r"\2", line))
    return html.unescape(_ESCAPE.sub(r"\1", line)) if ";" in line else _ESCAPE.sub(r"\1", line)


def _blanked(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")
