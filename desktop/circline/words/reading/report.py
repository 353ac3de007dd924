"""What the host is told about a word list. It names places and never words, since the host plays too."""

from enum import Enum

from msgspec import Struct

from circline.errors import CirclineError
from circline.message import Message
from circline.words.deck import CARD_SIZE, LEVELS, MAX_WORD_LENGTH, Deck
from circline.words.reading.choice import ColumnsPreview

MAX_BYTES = 5_000_000
MAX_WORDS = 50_000
MAX_ANSWERS = 30
MAX_ROWS = MAX_WORDS + 1_000
"""Leaves room for titles and headers."""
WHOLE_FILE = Message("the whole file")
_PLACES_NAMED = 4


def line_place(number: int) -> Message:
    return Message("line {number}", number=number)


class WordListError(CirclineError):
    """A word list was refused whole."""


class UnclearColumnsError(WordListError):
    """The list may well be read once the host has chosen its columns."""

    def __init__(self, cause: Message | str, preview: ColumnsPreview) -> None:
        super().__init__(cause)
        self.preview = preview


class TooManyWordsError(WordListError):
    def __init__(self) -> None:
        super().__init__(
            Message("The list has more than {most:,} words, which is the most that a deck can hold.", most=MAX_WORDS)
        )


class ImportProblem(Enum):
    REPEAT = Message("Skipped as a repeat")
    TOO_LONG = Message("Skipped as longer than {most} characters", most=MAX_WORD_LENGTH)
    NO_WORD = Message("Skipped for having no word")
    HEADING = Message("Skipped as a title or heading")
    OTHER_SHEET = Message("Skipped as a hidden sheet or one of notes")
    OTHER_KEYS = Message("Keys that seem to describe the list were left out")
    NUMBERS = Message("A column of numbers was left out")
    KEYS_ARE_TOPICS = Message("The keys were taken for topics, and the lists under them for the words")
    MAYBE_COLUMNS = Message("Everything was taken for words, though the lines look like columns with no known header")
    ALSO_TOO_LONG = Message("Kept without another answer that is longer than {most} characters", most=MAX_WORD_LENGTH)
    MANY_ANSWERS = Message("Kept with only the first {most} other answers", most=MAX_ANSWERS)
    ODD_LEVEL = Message("Kept, though the level is not {least} to {most}", least=LEVELS[0], most=LEVELS[-1])
    NOT_A_CARD = Message("Kept as single words, since a card needs {count} different ones", count=CARD_SIZE)
    PHRASE = Message("Kept as one phrase despite a comma or semicolon")
    OLD_ENCODING = Message("Read in an old encoding, so look at the words or save the file as UTF-8")


class ImportNote(Struct, frozen=True):
    reason: ImportProblem
    places: tuple[Message, ...]
    """One for each time it happened, such as "line 4"."""

    def describe(self) -> Message:
        first, *others = dict.fromkeys(self.places)
        if first == WHOLE_FILE:
            return Message("{what}.", what=self.reason.value)
        for place in others[: _PLACES_NAMED - 1]:
            first = Message("{first}, {next}", first=first, next=place)
        if more := len(others[_PLACES_NAMED - 1 :]):
            first = Message("{places} and {more:,} more", places=first, more=more)
        if len(self.places) > 1:
            return Message(
                "{what} ({count:,}): {places}.", what=self.reason.value, count=len(self.places), places=first
            )
        return Message("{what}: {places}.", what=self.reason.value, places=first)


class ImportedDeck(Struct, frozen=True):
    deck: Deck
    notes: tuple[ImportNote, ...] = ()
    preview: ColumnsPreview | None = None
    """If the list has several columns to choose from."""

    def has(self, reason: ImportProblem) -> bool:
        return any(note.reason is reason for note in self.notes)

    @property
    def is_in_doubt(self) -> bool:
        """Whether the host should be asked for the columns before the deck is kept."""
        return self.preview is not None and self.has(ImportProblem.MAYBE_COLUMNS)
