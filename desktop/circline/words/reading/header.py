"""Recognising the row that names a table's columns."""

import re
from collections.abc import Mapping

from msgspec import Struct

from circline.words.deck import CARD_SIZE
from circline.words.reading.literal import is_literal
from circline.words.reading.names import ColumnRole, in_one_language, plain_name, role_of

_FIRST_OF_A_CARD = re.compile(r"(\D*?)[ #]*1")
_MOST_COLUMNS = 200
HEADER_WITHIN = 30
"""A header is looked for among this many of the first rows."""


class Header(Struct, frozen=True):
    words: tuple[int, ...]
    also: tuple[int, ...]
    level: int | None
    others: tuple[int, ...]
    """Named columns that mean nothing to a deck."""
    knows_the_others: bool = False
    """Whether there are such columns, and all have usual names such as "category"."""

    @property
    def is_certain(self) -> bool:
        """One such name may be a word to draw. Two of different kinds, or a row full of them, are not."""
        kinds = bool(self.words) + bool(self.also) + (self.level is not None) + self.knows_the_others
        return kinds > 1 or len(self.words) > max(1, len(self.others))


def header_in(cells: Mapping[int, str]) -> Header | None:
    """What the cells would mean as a header, if any of them names a column."""
    if len(cells) > _MOST_COLUMNS:
        return None
    titles = {column: text for column, text in cells.items() if text}
    roles = {column: None if is_literal(text) else role_of(text) for column, text in titles.items()}
    words, maybe_words, also, levels = (
        tuple(column for column in roles if roles[column] is role)
        for role in (ColumnRole.WORD, ColumnRole.MAYBE_WORD, ColumnRole.ALSO, ColumnRole.LEVEL)
    )
    words = tuple(in_one_language({column: titles[column] for column in words})) or _numbered_like_a_card(titles)
    if not words and len(maybe_words) == 1 < len(roles) and (levels or also or all(roles.values())):
        words = maybe_words
    if not (words or also or levels):
        return None
    others = tuple(column for column in roles if column not in (*words, *also, *levels))
    known = bool(words and others) and all(roles[column] for column in others)
    return Header(words, also, next(iter(levels), None), others, known)


def _numbered_like_a_card(titles: Mapping[int, str]) -> tuple[int, ...]:
    """Columns called "Word 1" to "Word 7"."""
    if len(titles) < CARD_SIZE:
        return ()
    columns = {plain_name(title): column for column, title in titles.items() if not is_literal(title)}
    for first in filter(None, map(_FIRST_OF_A_CARD.fullmatch, columns)):
        series = [f"{first[0][:-1]}{number}" for number in range(1, CARD_SIZE + 1)]
        names_words = first[1] in ("", "item", "option", "column") or role_of(first[1]) is ColumnRole.WORD
        if names_words and all(name in columns for name in series):
            return tuple(columns[name] for name in series)
    return ()
