"""Judging a typed answer: generous with how a word is written, never with which word it is.

An answer is tried against the word's accepted forms in each language of the room, and the best verdict stands.
A listed form is right. So is an unlisted plural, a missing accent or a slip, unless it spells another word
that Circline knows. Another word of the deck in play is never right.
"""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from circline.words.accepted import Accepted, accepted, names_in
from circline.words.folding import Phrase, unaccented
from circline.words.grammar import grammar_of
from circline.words.lexicon import Lexicon
from circline.words.matching import Likeness, Resemblance, gives_away, letters_of, matches
from circline.words.spelling import tidy
from circline.words.term import Term
from circline.words.term_deck import DeckWord, TermDeck

_LONGEST_ANSWER = 200


class Closeness(Enum):
    RIGHT = "right"
    NEAR = "near"
    """Not right, but showing it to the others would give the word away."""
    WRONG = "wrong"


class Judgement(NamedTuple):
    closeness: Closeness
    known: Term | None = None
    """The answer as a term that can be shown in any language, if it is a concept."""


class _WordsInPlay:
    """The decks' words as readers of one language see them."""

    def __init__(self, decks: Iterable[TermDeck], language: str, lexicon: Lexicon) -> None:
        grammar = grammar_of(language)
        self.written: dict[str, Term] = {}
        self.letters: set[str] = set()
        self.others: set[str] = set()
        """Their other answers, and the words that are only on cards."""
        for deck in decks:
            for word in dict.fromkeys((*deck.words, *deck.singles)):
                for name in names_in(lexicon.show(word.term, language)):
                    self.written.setdefault(name.lower(), word.term)
                    self.letters.add(grammar.letters(name))
                self.others.update(map(grammar.letters, word.also))
            self.others.update(grammar.letters(lexicon.show(t, language)) for card in deck.cards for t in card.terms)
        self.unaccented = set(map(unaccented, self.letters | self.others))


class Judge:
    """Judges for the decks in play, which it indexes when it first needs to."""

    def __init__(self, lexicon: Lexicon, *decks: TermDeck) -> None:
        self._lexicon = lexicon
        self._in_play: Callable[[str], _WordsInPlay] = cache(lambda language: _WordsInPlay(decks, language, lexicon))

    def judge(self, answer: str, word: DeckWord, languages: Sequence[str]) -> Judgement:
        """The languages are the room's, with the guesser's own first."""
        if (closeness := self.closeness(answer, word, languages)) is Closeness.RIGHT:
            return Judgement(closeness, None if word.term.concept is None else Term(word.term.id, answer, languages[0]))
        known = self.recognise(answer, languages)
        # The others read the answer in their own languages, where it may give the word away.
        shown = {self._lexicon.show(known, language) for language in languages} - {answer} if known else ()
        if any(self.closeness(text, word, languages) is not Closeness.WRONG for text in shown):
            return Judgement(closeness)
        return Judgement(closeness, known)

    def closeness(self, answer: str, word: DeckWord, languages: Sequence[str]) -> Closeness:
        answer = tidy(answer[:_LONGEST_ANSWER])
        verdicts = set()
        for each in accepted(word, languages, self._lexicon):
            if (verdict := self._in_language(answer, each, languages)) is Closeness.RIGHT:
                return verdict
            verdicts.add(verdict)
        return Closeness.NEAR if Closeness.NEAR in verdicts else Closeness.WRONG

    def recognise(self, answer: str, languages: Sequence[str]) -> Term | None:
        for language in languages:
            if (term := self._in_play(language).written.get(answer.lower())) is not None:
                return None if term.concept is None else Term(term.id, answer, language)
            known = self._lexicon.known_words(language).concepts
            for letters in sorted(
                letters_of(grammar_of(language).phrasings(answer)), key=lambda each: (-len(each), each)
            ):
                if letters in known:
                    return Term(str(known[letters][0]), answer, language)
        return None

    def _in_language(self, answer: str, word: Accepted, languages: Sequence[str]) -> Closeness:
        if answer.lower() in map(str.lower, word.names):
            return Closeness.RIGHT
        grammar = grammar_of(word.language)
        given = grammar.phrasings(answer)
        built_in = self._lexicon.known_words(word.language).concepts
        found = [
            (spellings[0], match)
            for spellings in word.synonyms
            for match in matches(given, spellings, grammar, is_built_in=grammar.letters(spellings[0]) in built_in)
        ]
        if not found:
            wanted = (phrase for each in word.synonyms for text in each for phrase in grammar.phrasings(text))
            is_near = any(gives_away(one, other) for other in wanted for one in given)
            return Closeness.NEAR if is_near else Closeness.WRONG
        if answer.lower() in self._in_play(word.language).written or self._is_another_in_play(answer, word):
            return Closeness.NEAR
        for synonym, match in found:
            if not self._is_another_in_play(synonym, word) and self._is_trusted(match, given, word.language, languages):
                return Closeness.RIGHT
        return Closeness.NEAR

    def _is_another_in_play(self, text: str, word: Accepted) -> bool:
        phrasings = grammar_of(word.language).phrasings
        letters = letters_of(phrasings(text))
        is_this_word = any(letters & letters_of(phrasings(name)) for name in word.names)
        return not is_this_word and not letters.isdisjoint(self._in_play(word.language).letters)

    def _is_trusted(self, match: Resemblance, given: set[Phrase], language: str, languages: Sequence[str]) -> bool:
        if match.likeness is Likeness.VARIANT:
            known = self._lexicon.known_words(language)
            return match.letters not in known and match.letters not in self._in_play(language).others
        if match.likeness is Likeness.SLIP:
            typed = {match.letters, *map(unaccented, letters_of(given))}
            typed |= {letters.removesuffix("s") for letters in typed}
            return not any(
                typed & self._lexicon.known_words(each).unaccented or typed & self._in_play(each).unaccented
                for each in {language, *languages}
            )
        return match.likeness is Likeness.SAME
