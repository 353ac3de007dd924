"""Text as players should see it, and when two spellings are the same word of a deck."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Literal

LONGEST_NAME = 60
_FAR_TOO_LONG = 1_000

_BLANKS = re.compile(r"[\s\u2800\u3164\uffa0]+")
_INVISIBLE = re.compile(
    r"\x1b\[[0-9;]*m|"  # a terminal's colours
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f"  # controls, but for those that are spaces
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f"  # these would reorder the text around a word
    r"\xad\u200b\u2060-\u2064\ufeff\ufff9-\ufffc"  # hints for layout
    r"\ud800-\udfff\ufffe\uffff]"  # not characters at all
)
# Persian, Indic scripts and emoji need their joiners, which never follow a space or a plain Latin letter.
_STRAY_JOINERS = re.compile(r"(?<![^\x00-\x7f])[\u200c\u200d]+")
_BLANK_SYMBOLS = re.compile("[\u115f\u1160\u2065\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]")
_PRESENTATION = re.compile(r"[\u200c\u200d\ufe0e\ufe0f]")


def tidy(text: str) -> str:
    """One composed line, with single plain spaces and nothing invisible that its script does not need."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    text = _normalise("NFC", _BLANKS.sub(" ", _INVISIBLE.sub("", text)))
    return _normalise("NFC", " ".join(_STRAY_JOINERS.sub("", text).split()))


def identity(text: str) -> str:
    """Equal for spellings that differ only in case or encoding. Accents count: rose is not rosé."""
    text = tidy(text)
    if text.isascii():
        return text.lower()
    text = _normalise("NFKD", _PRESENTATION.sub("", text)).casefold()
    # The Turkish capital İ folds to an i with a second dot.
    return _normalise("NFKC", text.replace("i\u0307", "i").replace("’", "'"))


def is_visible(text: str) -> bool:
    """Whether tidy text has a visible character. Combining marks, joiners and fillers are not visible alone."""
    if text[:1].isalnum() and text[:1].isascii():
        return True
    unseen = ("Cc", "Cf", "Mn", "Me", "Zs", "Zl", "Zp")
    return any(unicodedata.category(each) not in unseen for each in _BLANK_SYMBOLS.sub("", text))


def deck_name(text: str) -> str:
    """A tidy name of a length that screens can show."""
    return tidy(tidy(text)[:LONGEST_NAME]) or "My words"


def numbered_if_taken(name: str, others: Iterable[str], longest: int) -> str:
    """The name, or else the first of “name 2”, “name 3” and so on that is free, cut to fit."""
    taken, candidate, numbers = set(map(identity, others)), name, count(2)
    while identity(candidate) in taken:
        suffix = f" {next(numbers)}"
        candidate = name[: longest - len(suffix)].rstrip() + suffix
    return candidate


def _normalise(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Sorting a pile of accents takes quadratic time, which text too long to be a word is not worth."""
    return text if len(text) > _FAR_TOO_LONG else unicodedata.normalize(form, text)
