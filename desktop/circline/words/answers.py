"""Judging a typed answer: generous with how a word is written, never with which word it is."""

from collections.abc import Iterable
from enum import Enum
from functools import lru_cache

from circline.words.deck import Deck, Word, built_in_deck
from circline.words.folding import Phrase, phrasings
from circline.words.plurals import is_a_thing_of_its_own, plurals
from circline.words.typos import is_typo

_LONGEST_ANSWER = 200
_SHORTEST_HINT = 4
"""Fewer letters than this give nothing away: a hat does not suggest a cat."""
_ROOM_FOR_TWO_SLIPS = 8
_FIRST_WIDE_LETTER = "\u2e80"
"""From here on, a sign stands for a whole syllable."""


class Closeness(Enum):
    RIGHT = "right"
    NEAR = "near"
    """Not right, but showing it to the others would give the word away."""
    WRONG = "wrong"


def judge(answer: str, word: Word, deck: Deck | None = None) -> Closeness:
    """How close an answer is. The other words of the deck in play are never taken for typos."""
    given = phrasings(answer[:_LONGEST_ANSWER])
    wanted = {phrase for text in (word.word, *word.also) for phrase in phrasings(text)}
    typed, meant = _letters(given), _letters(wanted)
    if typed & meant:
        return Closeness.RIGHT

    wanted_in_plural = _plurals(wanted)
    if several := typed & _letters(wanted_in_plural):
        names_another = any(is_a_thing_of_its_own(letters) and _is_known(letters, deck) for letters in several)
        return Closeness.NEAR if names_another else Closeness.RIGHT
    if several := meant & _letters(_plurals(given)):
        return Closeness.NEAR if all(map(is_a_thing_of_its_own, several)) else Closeness.RIGHT

    slipped = any(is_typo(letters, phrase) for letters in typed for phrase in wanted | wanted_in_plural)
    if slipped and not any(_is_known(letters, deck) for letters in typed):
        return Closeness.RIGHT
    if slipped or any(_gives_away(one, other) for one in given for other in wanted):
        return Closeness.NEAR
    return Closeness.WRONG


def _letters(phrases: Iterable[Phrase]) -> set[str]:
    return set(map("".join, phrases))


def _plurals(phrases: Iterable[Phrase]) -> set[Phrase]:
    return {plural for phrase in phrases for plural in plurals(phrase)}


def _gives_away(given: Phrase, wanted: Phrase) -> bool:
    """Whether the answer is nearly the word, holds it, or is at least half of it."""
    from rapidfuzz.distance import OSA

    typed, meant = "".join(given), "".join(wanted)
    shorter, longer = sorted((typed, meant), key=_length)
    if set(wanted) <= set(given):
        return True
    if _length(shorter) >= _SHORTEST_HINT and shorter in longer:
        return shorter == meant or 2 * _length(typed) >= _length(meant)
    slips = 2 if len(meant) >= _ROOM_FOR_TWO_SLIPS else 1
    return _length(longer) >= _SHORTEST_HINT and OSA.distance(typed, meant, score_cutoff=slips) <= slips


def _length(letters: str) -> int:
    return len(letters) + sum(letter >= _FIRST_WIDE_LETTER for letter in letters)


def _is_known(letters: str, deck: Deck | None) -> bool:
    """Whether the deck in play or the built-in one has this word, or has it in the singular."""
    forms = {letters, letters.removesuffix("s")}
    return any(forms & _vocabulary(source) for source in (built_in_deck(), deck) if source is not None)


@lru_cache(maxsize=4)
def _vocabulary(deck: Deck) -> frozenset[str]:
    texts = {text for word in deck.words for text in (word.word, *word.also)}
    texts.update(text for card in deck.cards for text in card.words)
    return frozenset("".join(phrase) for text in texts for phrase in phrasings(text))
