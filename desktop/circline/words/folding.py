"""Reducing an answer to the letters that tell words apart.

`fold` drops what never makes another word: case, punctuation, and the marks that a script's own writers leave out.
Accents often do make one (Bar, Bär), so `unaccented` is a step of its own. Nothing is transliterated from one script
to another, so Chinese homophones, Japanese voicing marks, Indic vowel signs and the Cyrillic й all stay distinct.
"""

import re
import unicodedata
from itertools import zip_longest

from circline.words.spelling import identity

Phrase = tuple[str, ...]
"""The folded words of one answer."""

_PLAIN = re.compile(r"[a-z0-9 ]*")
_OPTIONAL_MARKS = re.compile(
    r"(?<=е)\u0308|(?<=[аеиоуыэюяі])\u0301"  # the dots of ё, and Cyrillic stress
    r"|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]"  # Hebrew points
    r"|(?<=ا)[\u064b-\u0655]+|[\u064b-\u0652\u0670\u0640]"  # Arabic short vowels, hamza on alef, and stretching
)
_ACCENTS = re.compile(r"(?<=[a-z\xdf-\u024f\u0370-\u03ff])[\u0300-\u036f]+")
_LATIN_WITHOUT_PARTS = re.compile(r"[\xe6\xf0\xf8\xfe\u0100-\u024f]")
_KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_SAME_LETTER = _KATAKANA_AS_HIRAGANA | str.maketrans(
    {"ی": "ي", "ى": "ي", "ة": "ه", "ک": "ك", "œ": "oe", "'": "", "ʼ": "", "`": ""}
)
_V_AS_B = {"ゔぁ": "ば", "ゔぃ": "び", "ゔぇ": "べ", "ゔぉ": "ぼ", "ゔ": "ぶ"}
# The last long vowel of a long loanword is optional (コンピュータ), while that of a short one is not (スキー, すき).
_JAPANESE_VARIANTS = re.compile(r"ゔ[ぁぃぇぉ]?|(?<=[ぁ-ゖー]{3})ー$")


def fold(text: str) -> Phrase:
    text = identity(text)
    if _PLAIN.fullmatch(text):
        return tuple(text.split())
    if not text.isascii():
        text = unicodedata.normalize("NFC", _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", text)))
    letters = "".join(" " if _separates(letter) else letter for letter in text.translate(_SAME_LETTER))
    letters = _JAPANESE_VARIANTS.sub(lambda variant: _V_AS_B.get(variant[0], ""), letters.strip())
    # A word made of punctuation, such as ":-)", has nothing else to be known by.
    return tuple(letters.split() or text.split())


def unaccented(letters: str) -> str:
    if letters.isascii():
        return letters
    letters = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", letters)))
    return _LATIN_WITHOUT_PARTS.sub(_plain_latin, letters)


def only_lacks_accents(typed: str, meant: str) -> bool:
    """Whether the letters are those meant, as typed without some accents and with no other accent instead."""
    if unaccented(typed) != unaccented(meant):
        return False
    return typed == unaccented(typed) or all(
        one in (other, unaccented(other)) for one, other in zip_longest(typed, meant, fillvalue="")
    )


def _separates(letter: str) -> bool:
    return letter not in "#%@" and unicodedata.category(letter).startswith("P")


def _plain_latin(letter: re.Match[str]) -> str:
    from anyascii import anyascii

    return anyascii(letter[0]).lower()
