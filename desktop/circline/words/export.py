"""Writing a deck as JSON, CSV or text. Each reads back as the same cards and words."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress

import msgspec

from circline.message import Message
from circline.words.deck import CARD_SIZE, Card, Deck, Word
from circline.words.reading import WordListError, read_text
from circline.words.reading.literal import BETWEEN_ANSWERS, MARK
from circline.words.reading.names import named_level, role_of
from circline.words.reading.report import MAX_BYTES

_ONLY_LETTERS = re.compile(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*")
_TRUE_OR_FALSE = re.compile(
    r"true|false|wahr|falsch|verdad(?:ero|eiro)|falso|vrai|faux|vero|prawda|fałsz|истина|ложь", re.IGNORECASE
)


def write_json(deck: Deck) -> str:
    """One card or word a line, unless only a tighter form is small enough to be read again."""

    def listed(entries: tuple[Card, ...] | tuple[Word, ...]) -> str:
        return "[" + ",".join(f"\n    {_one_line(entry)}" for entry in entries) + ("\n  ]" if entries else "]")

    fields = {"name": _one_line(deck.name)} | ({"language": _one_line(deck.language)} if deck.language else {})
    fields |= {"cards": listed(deck.cards), "words": listed(deck.words)}
    text = "{\n" + ",\n".join(f'  "{name}": {value}' for name, value in fields.items()) + "\n}"
    return text if len(text.encode()) < MAX_BYTES else msgspec.json.encode(deck).decode()


def write_csv(deck: Deck) -> str:
    """With the byte-order mark by which Excel knows UTF-8."""
    return "\ufeff" + _table(deck, ",", "\r\n")


def write_text(deck: Deck) -> str:
    """One word a line if that says everything, and otherwise a table with tabs."""
    if not deck.cards and all(word.level == 1 and not word.also for word in deck.words):
        lines = "".join(f"{word.word}\n" for word in deck.words)
        with suppress(WordListError):
            if (reading := read_text(lines, deck.name)).deck.words == deck.words and not reading.is_in_doubt:
                return lines
    return _table(deck, "\t", "\n")


WRITERS: Mapping[str, Callable[[Deck], str]] = {".json": write_json, ".csv": write_csv, ".txt": write_text}


def exported(deck: Deck, suffix: str) -> bytes:
    """The content of a file with one of the suffixes in `WRITERS`."""
    content = WRITERS[suffix](deck).encode()
    if len(content) > MAX_BYTES:
        raise WordListError(
            Message(
                "The file would be larger than {most} MB, which is too large to read again; "
                "try another form, or fewer words.",
                most=MAX_BYTES // 1_000_000,
            )
        )
    return content


def _one_line(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def _table(deck: Deck, separator: str, line_end: str) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(_rows(deck))
    return text.getvalue()


def _rows(deck: Deck) -> Iterator[Sequence[object]]:
    """The words under one header, and the cards under another."""
    if deck.words:
        yield "word", "also", "level"
        yield from ((_cell([word.word]), _cell(word.also), word.level) for word in deck.words)
    if deck.words and deck.cards:
        yield ()
    if deck.cards:
        yield *(f"word {number + 1}" for number in range(CARD_SIZE)), "level"
        yield from ((*(_cell([text]) for text in card.words), card.level) for card in deck.cards)


def _cell(texts: Sequence[str]) -> str:
    return "; ".join(texts) if all(map(_is_plainly_a_word, texts)) else MARK + BETWEEN_ANSWERS.join(texts)


def _is_plainly_a_word(text: str) -> bool:
    """Whether neither a spreadsheet nor the reader could take it for anything else."""
    return bool(_ONLY_LETTERS.fullmatch(text)) and not (
        _TRUE_OR_FALSE.fullmatch(text) or role_of(text) or named_level(text)
    )
