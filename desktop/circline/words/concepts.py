"""The forms of the files that hold the built-in words: the concepts, each language's wording of them, and the decks.

A concept is one meaning, with a number that never changes. The decks list only these numbers, so a deck is the same
in every language. `docs/developers/words.md` describes the files.
"""

from collections.abc import Iterator

from msgspec import Struct

DOES_NOT_TRAVEL = "-"

Spellings = tuple[str, ...]
"""A word, and then its other forms: plurals, a kana reading, traditional characters."""


class Concept(Struct, frozen=True):
    themes: frozenset[str]
    sense: str
    """Empty where the English cannot be misread."""


class Wording(Struct, frozen=True):
    """How one language says a concept: the word that is shown, and then its synonyms."""

    synonyms: tuple[Spellings, ...]

    @property
    def shown(self) -> str:
        return self.synonyms[0][0]

    @property
    def forms(self) -> tuple[str, ...]:
        """Every accepted answer, the shown word first."""
        return tuple(form for spellings in self.synonyms for form in spellings)


class ConceptCard(Struct, frozen=True):
    level: int
    concepts: tuple[int, ...]


class ConceptWord(Struct, frozen=True):
    concept: int
    level: int
    label: str = ""
    """What the computer players' model and pictograms call it. English readers of this deck see that."""
    also: tuple[int, ...] = ()
    """Concepts that this deck is too small to tell from the word, and so accepts: a kitten for a cat."""


class ConceptDeck(Struct, frozen=True):
    name: str
    words: tuple[ConceptWord, ...]
    cards: tuple[ConceptCard, ...] = ()


def parse_concepts(text: str) -> dict[int, Concept]:
    rows = (line.split("|") for _, line in content_lines(text))
    return {int(number): Concept(frozenset(themes.split()), sense.strip()) for number, themes, sense in rows}


def parse_wordings(text: str) -> dict[int, Wording]:
    """The concepts that travel to a language."""
    return {number: wording for number, wording in (parse_wording(line) for _, line in content_lines(text)) if wording}


def parse_wording(line: str) -> tuple[int, Wording | None]:
    """Reads `15 Katze, Katzen; Mieze`. Raises ValueError for a line that is not of this form."""
    number, rest = line.split(maxsplit=1)
    if rest == DOES_NOT_TRAVEL:
        return int(number), None
    synonyms = tuple(tuple(map(str.strip, synonym.split(","))) for synonym in rest.split(";"))
    if not all(map(all, synonyms)):
        raise ValueError("a form is empty")
    return int(number), Wording(synonyms)


def content_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are neither empty nor comments, with their numbers."""
    for number, line in enumerate(map(str.strip, text.splitlines()), start=1):
        if line and not line.startswith("#"):
            yield number, line
