"""How a typed answer compares with one word, in one language. It knows nothing of other words."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from circline.words import english
from circline.words.concepts import Spellings
from circline.words.folding import Phrase, only_lacks_accents, unaccented
from circline.words.grammar import Grammar
from circline.words.typos import is_seldom_a_word, slips

_SHORTEST_HINT = 4
"""Fewer letters than this give nothing away: a hat does not suggest a cat."""
_ROOM_FOR_TWO_SLIPS = 8
_ROOM_FOR_A_WRONG_ACCENT = 7
_FIRST_WIDE_LETTER = "\u2e80"
"""From here on, a sign stands for a whole syllable."""


class Likeness(Enum):
    SAME = auto()
    VARIANT = auto()
    """A plural by rule, or the word without its accents. It may also be another word of the language."""
    SLIP = auto()
    DOUBTFUL = auto()
    """As likely to be another word as this one."""


class Resemblance(NamedTuple):
    likeness: Likeness
    letters: str
    """What would have to be another word, for the answer to be one."""


def matches(given: set[Phrase], spellings: Spellings, grammar: Grammar, *, is_built_in: bool) -> Iterator[Resemblance]:
    """Every way in which the answer could be this word. Rules make plurals only for a word that lists no forms."""
    wanted = {phrase for text in spellings for phrase in grammar.phrasings(text)}
    by_rule = len(spellings) == 1
    plurals = {plural for phrase in wanted if by_rule for plural in grammar.plurals(phrase)}
    meant, several = letters_of(wanted), letters_of(plurals)
    may_slip = wanted | plurals if grammar.is_english else grammar.phrasings(spellings[0])
    for phrase in given:
        typed = "".join(phrase)
        if typed in meant:
            yield Resemblance(Likeness.SAME, typed)
        elif typed in several and grammar.is_english:
            yield Resemblance(Likeness.VARIANT if english.is_a_thing_of_its_own(typed) else Likeness.SAME, typed)
        elif by_rule and (in_plural := meant & letters_of(grammar.plurals(phrase))):
            yield Resemblance(_likeness_of_singular(in_plural, grammar, is_built_in=is_built_in), typed)
        plain = unaccented(typed)
        for letters in meant | several:
            if unaccented(letters) == plain:
                yield Resemblance(_likeness_of_accents(typed, letters, grammar), typed)
        for slip, word in (each for other in may_slip for each in slips(plain, _plain(other))):
            if grammar.is_english or is_seldom_a_word(slip, word, is_built_in=is_built_in):
                yield Resemblance(Likeness.SLIP, slip)


def gives_away(given: Phrase, wanted: Phrase) -> bool:
    """Whether the answer is nearly the word, holds it, or is at least half of it."""
    from rapidfuzz.distance import OSA

    given, wanted = _plain(given), _plain(wanted)
    typed, meant = "".join(given), "".join(wanted)
    shorter, longer = sorted((typed, meant), key=_length)
    if set(wanted) <= set(given):
        return True
    if _length(shorter) >= _SHORTEST_HINT and shorter in longer:
        return shorter == meant or 2 * _length(typed) >= _length(meant)
    most = 2 if len(meant) >= _ROOM_FOR_TWO_SLIPS else 1
    return _length(longer) >= _SHORTEST_HINT and OSA.distance(typed, meant, score_cutoff=most) <= most


def letters_of(phrases: Iterable[Phrase]) -> set[str]:
    return set(map("".join, phrases))


def _likeness_of_singular(plurals: set[str], grammar: Grammar, *, is_built_in: bool) -> Likeness:
    """For an answer whose plural would be the word. The lexicon lists the singular of a word that has one."""
    if grammar.is_english:
        return Likeness.DOUBTFUL if all(map(english.is_a_thing_of_its_own, plurals)) else Likeness.SAME
    return Likeness.VARIANT if not is_built_in and any(map(grammar.looks_plural, plurals)) else Likeness.DOUBTFUL


def _likeness_of_accents(typed: str, meant: str, grammar: Grammar) -> Likeness:
    """Many keyboards lack accents, but whoever types one where the word has none has usually meant it."""
    is_forgiven = only_lacks_accents(typed, meant) or (grammar.is_english and only_lacks_accents(meant, typed))
    is_one_for_another = all(one == other or not other.isascii() for one, other in zip(typed, meant, strict=False))
    is_forgiven |= is_one_for_another and len(meant) >= _ROOM_FOR_A_WRONG_ACCENT
    return Likeness.VARIANT if is_forgiven else Likeness.DOUBTFUL


def _plain(phrase: Phrase) -> Phrase:
    return tuple(map(unaccented, phrase))


def _length(letters: str) -> int:
    return len(letters) + sum(letter >= _FIRST_WIDE_LETTER for letter in letters)
