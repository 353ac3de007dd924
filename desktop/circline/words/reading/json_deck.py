"""A deck as JSON, read forgivingly since people edit it by hand."""

import json
import re
from collections.abc import Iterator

import msgspec

from circline.words.deck import Card, Deck, Word
from circline.words.reading.collector import Collector, answers_in
from circline.words.reading.report import MAX_BYTES, WordListError

_OPENING = re.compile(r'\s*(?:```\w*\s*)?(?://[^\n]*\s*)*+(?:\{\s*["}]|\[\s*["{\]])')
_FENCE_OR_COMMENT = re.compile(r"^```\w*|^[ \t]*+//[^\r\n]*", re.MULTILINE)
_VERSION = "1"


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def read_json(text: str, collector: Collector) -> str:
    """Collect the deck's cards and words, and return its name if it has one."""
    deck = _fields(_parse(text), "words")
    if _text(deck.get("version"), "the version") not in ("", _VERSION) and deck.get("format") == "circline-deck":
        raise WordListError("This deck was saved by a newer Circline; update this one to open it.")
    if "cards" not in deck and "words" not in deck:
        raise WordListError('This JSON is not a deck, as it has neither "words" nor "cards".')
    for place, card in _entries(deck, "card", "words"):
        collector.add_card(place, _texts(card.get("words"), place), _text(card.get("level"), place))
    for place, word in _entries(deck, "word", "word"):
        also = _texts(word.get("also"), place)
        collector.add_word(place, _text(word.get("word"), place), also, _text(word.get("level"), place))
    return _text(deck.get("name"), "the name")


def write_json(deck: Deck) -> str:
    """One card or word a line, unless only a tighter form is small enough to be read again."""

    def listed(entries: tuple[Card, ...] | tuple[Word, ...]) -> str:
        return "[" + ",".join(f"\n    {_one_line(entry)}" for entry in entries) + ("\n  ]" if entries else "]")

    text = (
        f'{{\n  "name": {_one_line(deck.name)},\n  "cards": {listed(deck.cards)},\n  "words": {listed(deck.words)}\n}}'
    )
    return text if len(text.encode()) < MAX_BYTES else msgspec.json.encode(deck).decode()


def _one_line(value: object) -> str:
    return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()


def _parse(text: str) -> object:
    try:
        # Numbers stay as they were written, because 1.10 may be a word.
        return json.loads(
            _FENCE_OR_COMMENT.sub("", text), parse_int=str, parse_float=str, parse_constant=str, strict=False
        )
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise WordListError(f"Line {error.lineno} is not valid JSON: {cause[0].lower()}{cause[1:]}.") from error
    except RecursionError as error:
        raise WordListError("This JSON is nested too deeply to be a deck.") from error


def _fields(value: object, only_field: str) -> dict[str, object]:
    """An object's fields. Anything else is short for an object with only that field."""
    return (
        {key.strip().lower(): field for key, field in value.items()} if isinstance(value, dict) else {only_field: value}
    )


def _entries(deck: dict[str, object], noun: str, only_field: str) -> Iterator[tuple[str, dict[str, object]]]:
    entries = deck.get(f"{noun}s") or []
    if isinstance(entries, str):
        entries = answers_in(entries)
    if not isinstance(entries, list):
        raise WordListError(f'The deck\'s "{noun}s" must be a list.')
    return ((f"{noun} {number}", _fields(entry, only_field)) for number, entry in enumerate(entries, 1))


def _texts(value: object, place: str) -> list[str]:
    return [_text(item, place) for item in value] if isinstance(value, list) else answers_in(_text(value, place))


def _text(value: object, place: str) -> str:
    if isinstance(value, list | dict):
        raise WordListError(f"{place.capitalize()} has a list or an object where text belongs.")
    return json.dumps(value) if isinstance(value, bool) else str(value or "")
