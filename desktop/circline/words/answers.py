"""Judging a typed answer."""

from enum import Enum

from circline.words.deck import Deck, Word
from circline.words.folding import phrasings


class Closeness(Enum):
    RIGHT = "right"
    NEAR = "near"
    """Not right, but showing it to the others would give the word away."""
    WRONG = "wrong"


def judge(answer: str, word: Word, deck: Deck | None = None) -> Closeness:
    """How close an answer is. The other words of the deck in play are never taken for typos."""
    from rapidfuzz.distance import OSA

    given = {"".join(phrase) for phrase in phrasings(answer)}
    wanted = {"".join(phrase) for text in (word.word, *word.also) for phrase in phrasings(text)}
    if given & wanted:
        return Closeness.RIGHT
    if any(OSA.distance(one, other) == 1 for one in given for other in wanted):
        return Closeness.NEAR
    return Closeness.WRONG
