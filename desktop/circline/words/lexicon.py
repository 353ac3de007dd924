"""The built-in words in every language. Each file is read when it is first needed, and then kept."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, cached_property
from typing import Protocol

import msgspec

from circline.words import english
from circline.words.concepts import Concept, ConceptDeck, Wording, content_lines, parse_concepts, parse_wordings
from circline.words.deck import Card, Deck, Word
from circline.words.folding import unaccented
from circline.words.grammar import grammar_of
from circline.words.language_tags import primary_language
from circline.words.term import ENGLISH_CODE, Term
from circline.words.term_deck import DeckWord, TermCard, TermDeck


class WordFiles(Protocol):
    def languages(self) -> Collection[str]: ...

    def read(self, name: str) -> str:
        """Empty if there is no such file."""


class KnownWords:
    """The real words of one language that Circline knows of, by their letters as `Grammar.letters` gives them."""

    def __init__(self, language: str, wordings: Mapping[int, Wording], lookalikes: str) -> None:
        grammar = grammar_of(language)
        shown: defaultdict[str, list[int]] = defaultdict(list)
        accepted: defaultdict[str, list[int]] = defaultdict(list)
        for number, wording in wordings.items():
            shown[grammar.letters(wording.shown)].append(number)
            for form in wording.forms[1:]:
                accepted[grammar.letters(form)].append(number)
        self.concepts: Mapping[str, Sequence[int]] = accepted | shown
        """What the letters are shown for, or failing that, what they are accepted for."""
        listed = {grammar.letters(word) for _, line in content_lines(lookalikes) for word in line.split()}
        self.lookalikes = frozenset(listed.union(*map(english.inflections, listed)) if grammar.is_english else listed)
        self.unaccented = frozenset(map(unaccented, (*self.concepts, *self.lookalikes)))

    def __contains__(self, letters: str) -> bool:
        return letters in self.concepts or letters in self.lookalikes


class Lexicon:
    def __init__(self, files: WordFiles) -> None:
        self._files = files
        self._wordings: Callable[[str], Mapping[int, Wording]] = cache(self._read_wordings)
        self._phrases: Callable[[str], Mapping[int, Wording]] = cache(self._read_phrases)
        self._known: Callable[[str], KnownWords] = cache(self._index)
        self.spellings: Callable[[str], frozenset[str]] = cache(self._list_spellings)
        """Every form of every concept in a language, case-folded."""
        self._deck: Callable[[str], TermDeck] = cache(self._read_deck)

    @cached_property
    def languages(self) -> tuple[str, ...]:
        return tuple(self._files.languages())

    @cached_property
    def concepts(self) -> Mapping[int, Concept]:
        return parse_concepts(self._files.read("words/concepts.txt"))

    @cached_property
    def themes(self) -> tuple[str, ...]:
        return tuple(sorted({theme for concept in self.concepts.values() for theme in concept.themes}))

    def spoken(self, tag: str) -> str:
        """The language of a tag such as pt-BR, or English if there are no words in it."""
        return language if (language := primary_language(tag)) in self.languages else ENGLISH_CODE

    def show(self, term: Term, language: str) -> str:
        """A dealt word or a typed guess, for a reader of this language."""
        wording = None if language == term.language else self.wording(term.concept, language)
        return wording.shown if wording else term.text

    def travels(self, term: Term, language: str) -> bool:
        """Whether it can be dealt to a reader of this language."""
        return term.concept is None or bool(self.wording(term.concept, language))

    def wording(self, concept: int | None, language: str) -> Wording | None:
        return None if concept is None else self.wordings(language).get(concept) or self._phrases(language).get(concept)

    def wordings(self, language: str) -> Mapping[int, Wording]:
        return self._wordings(language) if language in self.languages else {}

    def known_words(self, language: str) -> KnownWords:
        language = language or ENGLISH_CODE
        return self._known(language) if language in self.languages else KnownWords(language, {}, "")

    def built_in(self, theme: str = "") -> TermDeck:
        """The built-in deck. A theme keeps its own words, and the cards that hold nothing else."""
        deck = self._deck("built-in")
        if not theme or theme not in self.themes:
            return deck
        ids = {str(number) for number, concept in self.concepts.items() if theme in concept.themes}
        cards = tuple(card for card in deck.cards if all(term.id in ids for term in card.terms))
        return TermDeck(cards, tuple(word for word in deck.words if word.term.id in ids))

    def computer_deck(self, *, lines_only: bool = False) -> TermDeck:
        """The cards and words that computer players can both draw and recognise."""
        return self._deck("computer-lines" if lines_only else "computer")

    def phrases(self) -> tuple[DeckWord, ...]:
        """Little scenes to draw. They are shown like concepts, but are in no deck."""
        return tuple(DeckWord(Term(str(number), each.shown)) for number, each in self._phrases(ENGLISH_CODE).items())

    def deck_in(self, language: str, theme: str = "") -> Deck:
        """The built-in deck written out. A concept that does not travel keeps its place, in English."""

        def written(word: DeckWord) -> Word:
            wording = self.wording(word.term.concept, language) or self.wording(word.term.concept, ENGLISH_CODE)
            return Word(self.show(word.term, language), wording.forms[1:] if wording else (), word.level)

        deck = self.built_in(theme)
        cards = tuple(Card(card.level, tuple(self.show(term, language) for term in card.terms)) for card in deck.cards)
        return Deck(self.concept_deck("built-in").name, cards, tuple(map(written, deck.words)), language)

    def concept_deck(self, name: str) -> ConceptDeck:
        return msgspec.json.decode(self._files.read(f"decks/{name}.json"), type=ConceptDeck)

    def _read_wordings(self, language: str) -> Mapping[int, Wording]:
        return parse_wordings(self._files.read(f"words/languages/{language}.txt"))

    def _list_spellings(self, language: str) -> frozenset[str]:
        return frozenset(form.casefold() for wording in self.wordings(language).values() for form in wording.forms)

    def _read_phrases(self, language: str) -> Mapping[int, Wording]:
        return parse_wordings(self._files.read(f"words/phrases/{language}.txt")) if language in self.languages else {}

    def _index(self, language: str) -> KnownWords:
        return KnownWords(language, self.wordings(language), self._files.read(f"words/lookalikes/{language}.txt"))

    def _read_deck(self, name: str) -> TermDeck:
        deck, wordings = self.concept_deck(name), self.wordings(ENGLISH_CODE)
        labels = {word.concept: word.label for word in deck.words}

        def term(number: int) -> Term:
            return Term(str(number), labels.get(number) or wordings[number].shown)

        return TermDeck(
            tuple(TermCard(card.level, tuple(map(term, card.concepts))) for card in deck.cards),
            tuple(DeckWord(term(word.concept), (), word.level, word.also) for word in deck.words),
        )
