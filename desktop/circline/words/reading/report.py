"""What the host is told about a word list. It names places and never words, since the host plays too."""

from collections.abc import Callable
from enum import Enum

from msgspec import Struct

from circline.errors import CirclineError
from circline.words.deck import CARD_SIZE, LEVELS, MAX_WORD_LENGTH, Deck
from circline.words.reading.choice import Preview

MAX_BYTES = 5_000_000
MAX_WORDS = 50_000
MAX_ANSWERS = 30
MAX_ROWS = MAX_WORDS + 1_000
"""Leaves room for titles and headers."""
_PLACES_NAMED = 4


class WordListError(CirclineError):
    """A word list was refused whole."""


class UnclearColumnsError(WordListError):
    """The list may well be read once the host has chosen its columns."""

    def __init__(self, cause: str, preview: Preview) -> None:
        super().__init__(cause)
        self.preview = preview


class TooManyWordsError(WordListError):
    def __init__(self) -> None:
        super().__init__(f"The list has more than {MAX_WORDS:,} words, which is the most that a deck can hold.")


class ImportProblem(Enum):
    REPEAT = "Skipped as a repeat"
    TOO_LONG = f"Skipped as longer than {MAX_WORD_LENGTH} characters"
    NO_WORD = "Skipped for having no word"
    HEADING = "Skipped as a title or heading"
    OTHER_SHEET = "Skipped as a hidden sheet or one of notes"
    OTHER_KEYS = "Skipped keys that seem to describe the list"
    NUMBERS = "A column of numbers was left out"
    KEYS_ARE_TOPICS = "The keys were taken for topics, and the lists under them for the words"
    MAYBE_COLUMNS = "Everything was taken for words, though the lines look like columns with no known header"
    ALSO_TOO_LONG = f"Kept without another answer that is longer than {MAX_WORD_LENGTH} characters"
    MANY_ANSWERS = f"Kept with only the first {MAX_ANSWERS} other answers"
    ODD_LEVEL = f"Kept, though the level is not {LEVELS[0]} to {LEVELS[-1]}"
    NOT_A_CARD = f"Kept as single words, since a card needs {CARD_SIZE} different ones"
    PHRASE = "Kept as one phrase despite a comma or semicolon"
    OLD_ENCODING = "Read in an old encoding, so look at the words or save the file as UTF-8"

    @property
    def skips(self) -> bool:
        return self.value.startswith("Skipped") or self is ImportProblem.NUMBERS


class ImportNote(Struct, frozen=True):
    reason: ImportProblem
    places: tuple[str, ...]
    """One for each time it happened, such as "line 4"."""

    def describe(self, translate: Callable[[str], str] = str) -> str:
        places = list(dict.fromkeys(self.places))
        named = ", ".join(places[:_PLACES_NAMED])
        if more := len(places[_PLACES_NAMED:]):
            named = translate("{places} and {more:,} more").format(places=named, more=more)
        count = f" ({len(self.places):,})" if len(self.places) > 1 else ""
        return f"{translate(self.reason.value)}{count}: {named}."


class ImportedDeck(Struct, frozen=True):
    deck: Deck
    notes: tuple[ImportNote, ...] = ()
    preview: Preview | None = None
    """If the list has several columns to choose from."""

    def has(self, reason: ImportProblem) -> bool:
        return any(note.reason is reason for note in self.notes)

    @property
    def is_in_doubt(self) -> bool:
        """Whether the host should be asked for the columns before the deck is kept."""
        return self.preview is not None and self.has(ImportProblem.MAYBE_COLUMNS)
