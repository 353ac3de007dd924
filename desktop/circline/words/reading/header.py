"""Recognising the row that names a table's columns."""

import re
from collections.abc import Mapping

from msgspec import Struct

from circline.words.deck import CARD_SIZE
from circline.words.folding import fold

_WORD = re.compile(r"words?|word ?list|word (?:or )?phrase|terms?|phrases?|wort|worter|mots?|palabras?")
_FIRST_OF_A_CARD = re.compile(rf"((?:{_WORD.pattern}|item|option|column)?[ #]*)1")
_ALSO = re.compile(
    r"(?:also(?: accept(?:ed)?)?|(?:other|accepted|other accepted) answers?|alternat(?:iv)?es?|synonym[se]?"
    r"|alias(?:es)?|auch|aussi|tambien)(?: ?\d+)?"
)
_LEVEL = re.compile(r"level|difficulty|stufe|schwierigkeit|niveau|nivel")
_HINT = re.compile(r"\([^()]*\)")
_LONGEST_TITLE = 60
_MOST_COLUMNS = 200


class Header(Struct, frozen=True):
    words: tuple[int, ...]
    also: tuple[int, ...]
    level: int | None
    others: tuple[int, ...]
    """Named columns that mean nothing to a deck."""

    @property
    def is_certain(self) -> bool:
        """One such name may be a word to draw. Two of different kinds, or a row full of them, are not."""
        kinds = bool(self.words) + bool(self.also) + (self.level is not None)
        return kinds > 1 or len(self.words) > max(1, len(self.others))


def header_in(cells: Mapping[int, str]) -> Header | None:
    """What the cells would mean as a header, if any of them names a column."""
    if len(cells) > _MOST_COLUMNS:
        return None
    names = {column: _name(text) for column, text in cells.items() if text}
    words, also, levels = (
        tuple(column for column, name in names.items() if pattern.fullmatch(name)) for pattern in (_WORD, _ALSO, _LEVEL)
    )
    words = words or _numbered_like_a_card(names)
    if not (words or also or levels):
        return None
    others = tuple(column for column in names if column not in (*words, *also, *levels))
    return Header(words, also, next(iter(levels), None), others)


def _name(text: str) -> str:
    """A header's cell without its case, punctuation and hints such as "(1 to 4)"."""
    return " ".join(fold(_HINT.sub("", text))) if len(text) <= _LONGEST_TITLE else ""


def _numbered_like_a_card(names: Mapping[int, str]) -> tuple[int, ...]:
    """Columns called "Word 1" to "Word 7"."""
    if len(names) < CARD_SIZE:
        return ()
    columns = {name: column for column, name in names.items()}
    for first in filter(None, map(_FIRST_OF_A_CARD.fullmatch, columns)):
        series = [f"{first[1]}{number}" for number in range(1, CARD_SIZE + 1)]
        if all(name in columns for name in series):
            return tuple(columns[name] for name in series)
    return ()
