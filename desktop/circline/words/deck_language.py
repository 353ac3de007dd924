"""Guessing which language a word list is in, from its script and from how many built-in words it shares."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from circline.words.deck import Deck
from circline.words.lexicon import Lexicon
from circline.words.spelling import identity
from circline.words.term import ENGLISH_CODE, UNKNOWN_LANGUAGE
from circline.words.term_deck import TermDeck

WORDS_SAMPLED = 1000
_LEAST_SHARE = 0.15
"""Any two languages share some words (taxi, pizza), so fewer built-in words than this prove nothing."""
_SCRIPTS = (
    (r"[\u0590-\u05ff]", "he"),
    (r"[\u0370-\u03ff]", "el"),
    (r"[\uac00-\ud7af]", "ko"),
    (r"[\u0600-\u06ff]", "ar"),
    (r"[\u0400-\u04ff]", "ru"),
    (r"[\u3040-\u30ff\u4e00-\u9fff]", "zh"),
)
_TELLING_LETTERS = {"ar": (r"[پچژگکی]", "fa"), "ru": (r"[іїєґ]", "uk"), "zh": (r"[\u3040-\u30ff]", "ja")}
"""Letters that show a list to be in another language of the same script."""


def guess_language(texts: Iterable[str], lexicon: Lexicon) -> str:
    """A language's code, or `UNKNOWN_LANGUAGE` where nothing tells, as in a list of friends' names."""
    words = {identity(text) for text in islice(texts, WORDS_SAMPLED)}
    for script, language in _SCRIPTS:
        if 2 * _count(script, words) > len(words):
            letters, other = _TELLING_LETTERS.get(language, ("(?!)", ""))
            if 20 * _count(letters, words) > len(words):
                return other
            return (_most_shared(words, ("zh", "ja"), lexicon) or language) if language == "zh" else language
    others = (language for language in lexicon.languages if language not in (ENGLISH_CODE, "ru", "ja", "zh"))
    return _most_shared(words, (ENGLISH_CODE, *others), lexicon)


def playable(deck: Deck, lexicon: Lexicon) -> TermDeck:
    """An own deck as it is played, in its language or else in the one that it seems to be in."""
    return TermDeck.own(deck, deck.language or guess_language((word.word for word in deck.vocabulary), lexicon))


def _count(pattern: str, words: Iterable[str]) -> int:
    return sum(bool(re.search(pattern, word)) for word in words)


def _most_shared(words: set[str], languages: Iterable[str], lexicon: Lexicon) -> str:
    shared = Counter({UNKNOWN_LANGUAGE: 0})
    for language in languages:
        shared[language] = len(lexicon.spellings(language) & words)
        if shared[language] > 0.8 * len(words):
            break
    [(language, count)] = shared.most_common(1)
    return language if count >= _LEAST_SHARE * len(words) else UNKNOWN_LANGUAGE
