"""Taking off what a list puts around its words: bullets, numbers and quotation marks."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

from circline.words.spelling import tidy

_BULLET_SIGNS = "•◦▪▫■□●○‣⁃∙·・☐☑✓✔➢➤►\uf0a7\uf0b7"
_BULLET = re.compile(rf"(?:[{_BULLET_SIGNS}] ?|[-–—*+] )(?:\[[ xX]?\] )?|\[[ xX]?\] ")
_TIGHT_BULLET = re.compile(r"[-–*](?=[^\W\d])")
_NUMBER = re.compile(r"[(#]?(\d{1,6})(?:(?:\.?\)|[.．、:]| [-–])(?: |(?=[^\d ])))")
_BARE_NUMBER = re.compile(r"#?(\d{1,6}) ")
_LETTER = re.compile(r"\(?([a-zA-Z])[.)] ")
_MARKER_ALONE = re.compile(rf"[{_BULLET_SIGNS}–*-]|\(?(?:\d+|[a-z])[.)]")
_QUOTED = re.compile(r"""["“„«]([^"“”„«»]+)["”“»]|['‘]([^'‘’]+)['’]""")
_HEADING = re.compile(r"#+ \D.*|.*\w ?[:：]")


def unmarked(texts: Sequence[str]) -> list[str]:
    """The bare words. A number is a marker only where the list counts, so "1. FC Köln" can be a word."""
    words = [_without(_BULLET, tidy(text)) for text in texts]
    if 2 * sum(bool(_TIGHT_BULLET.match(word)) for word in words) > max(len(words), 2):
        words = [_without(_TIGHT_BULLET, word) for word in words]
    for style in (_NUMBER, _LETTER, _BARE_NUMBER):
        if _counts(style, words):
            words = [_without(style, word) for word in words]
            break
    return [(quoted[1] or quoted[2]) if (quoted := _QUOTED.fullmatch(word)) else word for word in words]


def is_marker(text: str) -> bool:
    """Word processors put a tab after a bullet or number, which makes it a cell of its own."""
    return bool(_MARKER_ALONE.fullmatch(tidy(text)))


def is_heading(text: str) -> bool:
    return bool(_HEADING.fullmatch(tidy(text)))


def opens_with_a_title(texts: Sequence[str], bare: Sequence[str]) -> bool:
    """Whether every line but the first has a bullet or a number."""
    marked = (tidy(text)[1:].endswith(word) for text, word in zip(texts, bare, strict=True))
    return len(texts) > 2 and tidy(texts[0]) == bare[0] and all(islice(marked, 1, None))


def _counts(style: re.Pattern[str], words: Sequence[str]) -> bool:
    numbers = [int(mark[1]) if mark[1].isdecimal() else ord(mark[1]) for mark in map(style.match, words) if mark]
    steps = sum(later == earlier + 1 for earlier, later in pairwise(numbers))
    if style is _NUMBER:
        return steps > 0 or numbers.count(1) >= min(2, len(words))
    # "3 little pigs" and "T. rex" look numbered too, so these styles must run through nearly the whole list.
    return steps >= max(2, 0.7 * (len(words) - 1))


def _without(marker: re.Pattern[str], word: str) -> str:
    found = marker.match(word)
    return (word[found.end() :] if found else "") or word
