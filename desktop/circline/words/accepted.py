"""Which answers a word has in each language: its own, its deck's, and those of the lexicon."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from circline.words.concepts import Spellings
from circline.words.grammar import grammar_of
from circline.words.lexicon import Lexicon
from circline.words.term_deck import DeckWord

_HINT = re.compile(r"[(\[（【][^()\[\]（）【】]*[)\]）】]")
_SLASH = re.compile(r"[/／]")
_A_WHOLE_WORD = re.compile(r"[^\W\d]{3}|[\u2e80-\U0010ffff]")


class Accepted(Struct, frozen=True):
    language: str
    names: Sequence[str]
    """The word as it is read. No other word of the deck can take these from it."""
    synonyms: Sequence[Spellings]
    """Every answer, the names too, each with the forms that are listed for it."""


def names_in(text: str) -> list[str]:
    """The ways to say a deck's word: "bat (animal)" is also bat, and "sofa/couch" either. AC/DC stays whole."""
    bare = _HINT.sub(" ", text).strip() or text
    parts = [part.strip() for part in _SLASH.split(bare)]
    is_choice = any(map(_A_WHOLE_WORD.search, parts)) and all(len(part) > 1 or not part.isascii() for part in parts)
    return list(dict.fromkeys([text, bare, *(parts if is_choice else ())]))


def accepted(word: DeckWord, languages: Sequence[str], lexicon: Lexicon) -> Iterator[Accepted]:
    """A concept is answered in the room's languages, and a word of the players' own also in its deck's."""
    term = word.term
    if term.concept is None:
        yield from _for_own_word(word, languages, lexicon)
        return
    # Whoever has no word for the concept reads its English.
    for language in dict.fromkeys(each if lexicon.wording(term.concept, each) else term.language for each in languages):
        name = lexicon.show(term, language)
        synonyms = _synonyms((term.concept, *word.also_concepts), language, lexicon)
        written = [(text,) for text in (name, *word.also)] if language == term.language else []
        yield Accepted(language, [name], [*written, *synonyms])


def _for_own_word(word: DeckWord, languages: Sequence[str], lexicon: Lexicon) -> Iterator[Accepted]:
    language, names = word.term.language, names_in(word.term.text)
    grammar, known = grammar_of(language), lexicon.known_words(language)
    synonyms: list[Spellings] = []
    concepts: list[int] = []
    for text in (*names, *word.also):
        letters = set(map("".join, grammar.phrasings(text)))
        meanings = [concept for each in sorted(letters) for concept in known.concepts.get(each, ())]
        listed = (each for each in _synonyms(meanings, language, lexicon) if letters & set(map(grammar.letters, each)))
        forms = (form for spellings in listed for form in spellings)
        synonyms.append((text, *(form for form in forms if grammar.letters(form) not in letters)))
        # A hint may well say that another sense is meant than the lexicon's.
        if text in names and not _HINT.search(word.term.text):
            concepts += meanings
    yield Accepted(language, names, synonyms + _synonyms(concepts, language, lexicon))
    for other in languages:
        if other != language:
            yield Accepted(other, (), _synonyms(concepts, other, lexicon))


def _synonyms(concepts: Sequence[int], language: str, lexicon: Lexicon) -> list[Spellings]:
    wordings = (lexicon.wording(concept, language) for concept in concepts)
    return [spellings for wording in wordings if wording for spellings in wording.synonyms]
