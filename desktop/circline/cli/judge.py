"""`circline judge`."""

from argparse import Namespace
from functools import lru_cache

from msgspec import Struct

from circline.cli.json_lines import serve
from circline.words.answers import Judge
from circline.words.deck import Deck, Text, Word
from circline.words.deck_language import playable
from circline.words.language_tags import primary_language
from circline.words.packaged import packaged_lexicon
from circline.words.spelling import tidy
from circline.words.term import ENGLISH_CODE
from circline.words.term_deck import DeckWord


class Question(Struct):
    word: Text
    guess: str
    language: str | None = None
    """Without it, the language is guessed as an imported deck's is."""
    deck: tuple[Text, ...] | None = None
    """The words in play."""


def run(arguments: Namespace) -> int:
    lexicon = packaged_lexicon()

    @lru_cache(maxsize=8)
    def in_play(texts: frozenset[str], language: str) -> tuple[Judge, dict[str, DeckWord]]:
        deck = playable(Deck("", words=tuple(Word(tidy(text)) for text in sorted(texts)), language=language), lexicon)
        return Judge(lexicon, deck), {word.term.text: word for word in deck.words}

    def verdict(question: Question) -> object:
        language = primary_language(question.language or arguments.language or "")
        judge, words = in_play(frozenset((question.word, *(question.deck or ()))), language)
        word = words[tidy(question.word)]
        return {"verdict": judge.closeness(question.guess, word, [word.term.language or ENGLISH_CODE]).value}

    return serve(arguments.file, Question, verdict)
