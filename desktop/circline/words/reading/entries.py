"""What a row turned out to be. A sheet's entries are handed over together, as numbering shows only in the whole."""

import re
from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from circline.words.reading.collector import Collector
from circline.words.reading.markers import is_heading, opens_with_a_title, unmarked
from circline.words.reading.report import MAX_ROWS, Reason, TooManyWordsError

_FAILED_FORMULA = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)")


class Entry(Struct, frozen=True):
    place: str
    texts: Sequence[str]
    also: Sequence[str] = ()
    level: str = ""
    is_card: bool = False


def collect(entries: Sequence[Entry], collector: Collector) -> None:
    texts = [text for entry in entries for text in entry.texts]
    if len(texts) > MAX_ROWS:
        raise TooManyWordsError
    bare = ["" if _FAILED_FORMULA.fullmatch(word) else word for word in unmarked(texts)]
    title = entries[0] if opens_with_a_title(texts, bare) else None
    remaining = iter(bare)
    for entry in entries:
        words = list(islice(remaining, len(entry.texts)))
        if entry.is_card:
            collector.add_card(entry.place, words, entry.level)
        elif len(words) == 1 and not (entry.also or entry.level) and (entry is title or is_heading(words[0])):
            collector.note(Reason.HEADING, entry.place)
        else:
            for word in words or [""]:
                collector.add_word(entry.place, word, entry.also, entry.level)
