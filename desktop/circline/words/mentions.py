"""Finding a word inside a phrase."""

import re
from collections.abc import Mapping

_UNSPACED = re.compile("[\u3040-\u9fff]")
_SHORT_KANA = re.compile("[\u3040-\u309f]{1,2}|[\u30a0-\u30ff]")
"""These occur inside too many other words."""


def first_named(phrase: str, names: Mapping[str, int]) -> int | None:
    """The value of the name that comes first in the phrase, and of the longest where several begin there."""
    phrase, found = phrase.casefold(), []
    for name, value in names.items():
        if (folded := name.casefold()) in phrase and not _SHORT_KANA.fullmatch(folded):
            edge = "" if _UNSPACED.search(folded) else r"\b"
            if match := re.search(edge + re.escape(folded) + edge, phrase):
                found.append((match.start(), -len(folded), value))
    return min(found)[-1] if found else None
