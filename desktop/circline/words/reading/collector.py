"""Gathering a deck. Every format ends here, so all share one set of limits."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from circline.message import Message
from circline.words.deck import CARD_SIZE, LEVELS, MAX_WORD_LENGTH, Card, Deck, Word
from circline.words.reading.choice import ColumnsPreview
from circline.words.reading.literal import BETWEEN_ANSWERS, is_literal
from circline.words.reading.names import level_in
from circline.words.reading.progress import ReadingProgress
from circline.words.reading.report import (
    MAX_ANSWERS,
    MAX_WORDS,
    ImportedDeck,
    ImportNote,
    ImportProblem,
    TooManyWordsError,
    WordListError,
)
from circline.words.spelling import deck_name, identity, is_visible, tidy
from circline.words.term import UNKNOWN_LANGUAGE

# A slash separates in "bike/cycle", but not in "AC/DC" or "24/7".
_BETWEEN_ANSWERS = re.compile(r"[;|\n\t、，；،]|,(?!\d{3}\b)|(?<![A-Z0-9])/")
_COMMA = re.compile(r"[;，、；]|,(?!\d{3}\b)")


def answers_in(cell: str) -> list[str]:
    return cell.split(BETWEEN_ANSWERS) if is_literal(cell) else _BETWEEN_ANSWERS.split(cell)


def may_list_answers(cell: str) -> bool:
    """Whether a cell that is taken for one word has a comma, as if it held that word's other answers too."""
    return not is_literal(cell) and bool(_COMMA.search(cell))


class Collector:
    def __init__(self, progress: ReadingProgress) -> None:
        self.progress = progress
        self.language = UNKNOWN_LANGUAGE
        self.preview: ColumnsPreview | None = None
        self._words: dict[str, Word] = {}
        self._cards: dict[frozenset[str], Card] = {}
        self._places: dict[ImportProblem, list[Message]] = defaultdict(list)
        self._offered = 0

    def note(self, reason: ImportProblem, place: Message) -> None:
        self._places[reason].append(place)

    def add_word(self, place: Message, text: str, also: Iterable[str] = (), level: str = "") -> None:
        self._count(1)
        text = tidy(text)
        key = identity(text)
        if not is_visible(text):
            self.note(ImportProblem.NO_WORD, place)
        elif len(text) > MAX_WORD_LENGTH:
            self.note(ImportProblem.TOO_LONG, place)
        elif key in self._words:
            self.note(ImportProblem.REPEAT, place)
        else:
            self._words[key] = Word(text, self._other_answers(place, key, also), self._level(place, level))

    def add_card(self, place: Message, texts: Sequence[str], level: str = "") -> None:
        """Words that make no card are kept as single words."""
        words = tuple(map(tidy, texts))
        key = frozenset(identity(word) for word in words if len(word) <= MAX_WORD_LENGTH and is_visible(word))
        if not len(key) == len(words) == CARD_SIZE:
            self.note(ImportProblem.NOT_A_CARD if words else ImportProblem.NO_WORD, place)
            for word in words:
                self.add_word(place, word, level=level)
            return
        self._count(CARD_SIZE)
        if key in self._cards:
            self.note(ImportProblem.REPEAT, place)
        else:
            self._cards[key] = Card(self._level(place, level), words)

    def finish(self, name: str) -> ImportedDeck:
        notes = tuple(
            ImportNote(reason, tuple(self._places[reason])) for reason in ImportProblem if reason in self._places
        )
        if not self._words and not self._cards:
            if too_long := self._places.get(ImportProblem.TOO_LONG):
                raise WordListError(
                    Message(
                        "The list has no word of at most {most} characters (see {place}); "
                        "put one word on each line, or commas between them.",
                        most=MAX_WORD_LENGTH,
                        place=too_long[0],
                    )
                )
            raise WordListError(Message("The list has no words in it."))
        deck = Deck(deck_name(name), tuple(self._cards.values()), tuple(self._words.values()), self.language)
        return ImportedDeck(deck, notes, self.preview)

    def _count(self, words: int) -> None:
        self._offered += words
        if self._offered > MAX_WORDS:
            raise TooManyWordsError

    def _other_answers(self, place: Message, own_key: str, texts: Iterable[str]) -> tuple[str, ...]:
        answers: dict[str, str] = {}
        for text in map(tidy, texts):
            if len(text) > MAX_WORD_LENGTH:
                self.note(ImportProblem.ALSO_TOO_LONG, place)
            elif (key := identity(text)) not in ("", own_key):
                answers.setdefault(key, text)
            if len(answers) > MAX_ANSWERS:
                self.note(ImportProblem.MANY_ANSWERS, place)
                break
        return tuple(answers.values())[:MAX_ANSWERS]

    def _level(self, place: Message, text: str) -> int:
        given = level_in(text) if tidy(text) else LEVELS[0]
        if given not in LEVELS:
            self.note(ImportProblem.ODD_LEVEL, place)
        return min(max(round(given or 0), LEVELS[0]), LEVELS[-1])
