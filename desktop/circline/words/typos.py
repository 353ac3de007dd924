"""Telling a slip of the fingers from a different word.

A typo is one slip, of a kind that people make, in a word long enough to stay recognisable. The first letter is
never one: monkey and donkey. English has a long list of the slips that spell another word. Other languages have not,
so only those slips are forgiven there that seldom do.
"""

import re
from collections.abc import Iterator

from circline.words.folding import Phrase

_SHORTEST_ANSWER = 6
_SHORTEST_WORD = 5
"""From this length, letters may be swapped, doubled or left single."""
_LONG_WORD = 7
"""From this length, not counting an ending, a letter may also be missing, extra or mistaken."""
_VERY_LONG_WORD = 13
_ENDING_LENGTH = 3
_DOUBLED = re.compile(r"(.)\1")
_ENDING = re.compile(r"(?:ing|i?ed|i?er|i?est|ness|i?ly|able)?(?:i?es|s)?$")

# In a script that writes a syllable or leaves out vowels, one changed sign is nearly always another word.
_ALPHABETIC = re.compile(r"[a-zα-ωа-џґ]+")
_KEY_LINES = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "qaz", "wsx", "edc", "rfv", "tgb", "yhn", "ujm", "ik", "ol")
_SOUND_ALIKE = ("aeiou", "iy", "ck", "cs", "sz", "gj", "mn", "ао", "еи")


def slips(typed: str, meant: Phrase) -> Iterator[tuple[str, str]]:
    """If the letters, typed without spaces, are the phrase with one slip in one word: that word as typed and meant."""
    if len("".join(meant)) < _SHORTEST_ANSWER:
        return
    for place, word in enumerate(meant):
        before, after = "".join(meant[:place]), "".join(meant[place + 1 :])
        if typed.startswith(before) and typed.endswith(after):
            slip = typed[len(before) : len(typed) - len(after)]
            if is_slip(slip, word):
                yield slip, word


def is_seldom_a_word(slip: str, meant: str, *, is_built_in: bool) -> bool:
    """For languages other than English, whose lists of lookalikes cover only the built-in words."""
    from rapidfuzz.distance import Prefix

    if sorted(slip) == sorted(meant):
        return len(meant) >= _LONG_WORD
    if _DOUBLED.sub(r"\1", slip) == _DOUBLED.sub(r"\1", meant):
        return len(meant) > _LONG_WORD
    # An ending carries gender and case: cuchillo and cuchilla.
    in_ending = Prefix.similarity(slip, meant) >= len(meant) - _ENDING_LENGTH
    return not in_ending and len(meant) >= (_LONG_WORD + 1 if is_built_in else _VERY_LONG_WORD)


def is_slip(typed: str, meant: str) -> bool:
    from rapidfuzz.distance import Prefix

    if len(meant) < _SHORTEST_WORD or typed == meant or typed[:1] != meant[0]:
        return False
    if not _ALPHABETIC.fullmatch(typed + meant):
        return False
    at = Prefix.similarity(typed, meant)
    got, wanted = typed[at:], meant[at:]
    # Skating is as close to slating as skate is to slate, so an ending adds no length unless the slip is in it.
    stem = len(_ENDING.sub("", meant))
    is_long = stem >= _LONG_WORD or (len(meant) >= _LONG_WORD and (at > stem or len(meant) > _LONG_WORD + 1))
    if got == wanted[1:] or wanted == got[1:]:
        longer = max(typed, meant, key=len)
        # These last letters make new words of old: computer, skated, Indian, bakery.
        derives = longer[at:].removesuffix("s") in ("d", "l", "n", "r", "y")
        # So does a second opening consonant: cackle and crackle, backboard and blackboard.
        derives |= at == 1 and longer[at] in "hlr"
        return longer[at] == longer[at - 1] or (is_long and not derives)
    if got[1:] == wanted[1:]:
        return is_long and {got, wanted} != {"d", "s"} and _easily_mistaken(got[0], wanted[0])
    return got == wanted[1::-1] + wanted[2:] or (is_long and typed.replace("ph", "f") == meant.replace("ph", "f"))


def _easily_mistaken(one: str, other: str) -> bool:
    neighbours = any(one + other in keys or other + one in keys for keys in _KEY_LINES)
    return neighbours or any(one in group and other in group for group in _SOUND_ALIKE)
