"""What a row turned out to be. A sheet's entries are handed over together, as numbering shows only in the whole."""

import re
from collections.abc import Sequence
from itertools import islice

from msgspec import Struct

from circline.message import Message
from circline.words.deck import LEVELS
from circline.words.reading.collector import Collector
from circline.words.reading.literal import is_literal
from circline.words.reading.markers import is_heading, opens_with_a_title, unmarked
from circline.words.reading.names import named_level
from circline.words.reading.report import MAX_ROWS, ImportProblem, TooManyWordsError

_FAILED_FORMULA = re.compile(r"#(?:N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!)")


class RowEntry(Struct, frozen=True):
    place: Message
    texts: Sequence[str]
    also: Sequence[str] = ()
    level: str = ""
    is_card: bool = False


def collect(entries: Sequence[RowEntry], collector: Collector) -> None:
    texts = [text for entry in entries for text in entry.texts]
    if len(texts) > MAX_ROWS:
        raise TooManyWordsError
    bare = [_word(text, word) for text, word in zip(texts, unmarked(texts), strict=True)]
    title = entries[0] if opens_with_a_title(texts, bare) else None
    remaining, level_of_heading = iter(bare), ""
    for entry in collector.progress.collecting(entries, len(entries)):
        words = list(islice(remaining, len(entry.texts)))
        is_alone = len(words) == 1 and not (entry.also or entry.level or is_literal(entry.texts[0]))
        if entry.is_card:
            collector.add_card(entry.place, words, entry.level or level_of_heading)
        elif is_alone and (entry is title or is_heading(words[0])):
            collector.note(ImportProblem.HEADING, entry.place)
            heading = words[0].lstrip("# ")
            level_of_heading = heading if named_level(heading) in LEVELS else ""
        else:
            for word in words or [""]:
                collector.add_word(entry.place, word, entry.also, entry.level or level_of_heading)


def _word(cell: str, unmarked_word: str) -> str:
    if is_literal(cell):
        return cell
    return "" if _FAILED_FORMULA.fullmatch(unmarked_word) else unmarked_word
