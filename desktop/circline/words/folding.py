"""Reducing an answer to the letters that tell words apart.

Each script loses only what its own writers leave out. Nothing is transliterated from one script to another,
so Chinese homophones, Japanese voicing marks, Indic vowel signs and the Cyrillic й all stay distinct.
"""

import re
import unicodedata

from circline.words.spelling import identity

Phrase = tuple[str, ...]
"""The folded words of one answer."""

_PLAIN = re.compile(r"[a-z0-9 ]*")
_ARTICLE = re.compile(
    r"(?:an?|the|der|die|das|eine?|l[aeo]s?|un[aeo]?|el|il|uma?|het|een) |l'|ال(?=\w\w)",
)
_OPTIONAL_MARKS = re.compile(
    r"(?<=[a-z\xdf-\u024f\u0370-\u03ff])[\u0300-\u036f]+"  # Latin and Greek accents
    r"|(?<=е)\u0308|(?<=[аеиоуыэюяі])\u0301"  # the dots of ё, and Cyrillic stress
    r"|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]"  # Hebrew points
    r"|(?<=ا)[\u064b-\u0655]+|[\u064b-\u0652\u0670\u0640]"  # Arabic short vowels, hamza on alef, and stretching
)
_LATIN_WITHOUT_PARTS = re.compile(r"[\xe6\xf0\xf8\xfe\u0100-\u024f]")
_KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_SAME_LETTER = _KATAKANA_AS_HIRAGANA | str.maketrans({"ی": "ي", "ک": "ك", "&": " and ", "'": "", "ʼ": "", "`": ""})
_WITHOUT_THE_KEY = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})


def fold(text: str) -> Phrase:
    text = identity(text)
    if _PLAIN.fullmatch(text):
        return tuple(text.split())
    if not text.isascii():
        text = unicodedata.normalize("NFC", _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", text)))
        text = _LATIN_WITHOUT_PARTS.sub(_plain_latin, text)
    letters = "".join(" " if _separates(letter) else letter for letter in text.translate(_SAME_LETTER))
    # A word made of punctuation, such as ":-)", has nothing else to be known by.
    return tuple(letters.split() or text.split())


def phrasings(text: str) -> set[Phrase]:
    """The text folded, with and without its article, and with ä as both a and ae."""
    text = identity(text)
    spellings = {text}
    if article := _ARTICLE.match(text):
        spellings.add(text[article.end() :])
    if not text.isascii():
        spellings |= {spelling.translate(_WITHOUT_THE_KEY) for spelling in spellings}
    return {phrase for spelling in spellings if (phrase := fold(spelling))}


def _separates(letter: str) -> bool:
    return letter not in "#%@" and unicodedata.category(letter).startswith("P")


def _plain_latin(letter: re.Match[str]) -> str:
    from anyascii import anyascii

    return anyascii(letter[0]).lower()
