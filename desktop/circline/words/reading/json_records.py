"""Flattening JSON of any shape into records, which are to JSON what rows are to a sheet.

An object is either a record, whose fields describe one word, or a group, whose keys lead to more. A group's keys may
be levels, topics or the words themselves, so each record remembers the key that it was found under.
"""

import json
from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from circline.words.deck import LEVELS
from circline.words.reading.choice import JsonPart
from circline.words.reading.collector import Collector, answers_in
from circline.words.reading.names import ColumnRole, level_in, named_level, role_of
from circline.words.reading.report import MAX_ROWS, WHOLE_FILE, ImportProblem, TooManyWordsError

Title = str | JsonPart

MOST_FIELDS = 30
"""An object with more keys is a dictionary, in which "word" may be just one of the words."""


class Record(Struct, frozen=True):
    fields: dict[Title, object]
    key: str = ""
    level: str = ""
    """That of the group it is in."""
    is_listed: bool = False
    """Whether it shares its key with others, in a list."""

    def texts(self, title: Title) -> list[str]:
        value = self.key if title is JsonPart.KEYS else self.fields.get(title)
        items = value if isinstance(value, list) else [value]
        return [text for item in items if not is_container(item) and (text := text_of(item))]


def records_in(value: object, collector: Collector) -> list[Record]:
    records = []
    for record in _walk(value, Record({}), collector):
        records.append(record)
        if len(records) > MAX_ROWS:
            raise TooManyWordsError
    return records


def is_container(value: object) -> bool:
    return isinstance(value, list | dict)


def text_of(value: object) -> str:
    return json.dumps(value) if isinstance(value, bool) else str(value or "")


def _walk(value: object, at: Record, collector: Collector, *, is_record: bool = False) -> Iterator[Record]:
    if isinstance(value, list):
        at = replace(at, is_listed=True)
        for item in value:
            if isinstance(item, list) and not any(map(is_container, item)):
                yield replace(at, fields={str(place): cell for place, cell in enumerate(item, 1)})
            else:
                yield from _walk(item, at, collector, is_record=True)
    elif not isinstance(value, dict):
        yield replace(at, fields={JsonPart.VALUES: value})
    elif not _holds_more_words(value) and (is_record or _names_one_word(value)):
        yield replace(at, fields={key.strip().lower(): field for key, field in value.items()})
    else:
        yield from _walk_group(value, at, collector)


def _walk_group(group: dict[str, Any], at: Record, collector: Collector) -> Iterator[Record]:
    members = {key: value for key, value in group.items() if is_container(value)}
    if members:
        # Beside lists, plain values describe the group: its name, its author, its level.
        levels = (
            text_of(value) for key, value in group.items() if key not in members and role_of(key) is ColumnRole.LEVEL
        )
        at = replace(at, level=next(levels, at.level))
        named = {key: value for key, value in members.items() if role_of(key) is ColumnRole.WORD}
        if named and len(members) <= MOST_FIELDS:
            yield from _walk_named(named, members, at, collector)
            return
        if any(role_of(key) is None for key in group.keys() - members.keys()):
            collector.note(ImportProblem.OTHER_KEYS, WHOLE_FILE)
    elif all(isinstance(value, str) and named_level(key) in LEVELS for key, value in group.items()):
        members = {key: answers_in(value) for key, value in group.items()}
    members = members or group
    all_levels = all(level_in(key) in LEVELS and isinstance(value, list) for key, value in members.items())
    are_records = _are_records(list(members.values()))
    for key, value in members.items():
        if all_levels or (isinstance(value, list | dict) and not are_records and named_level(key) in LEVELS):
            inner = replace(at, level=key)
        else:
            inner = replace(at, key=key, is_listed=False)
        yield from _walk(value, inner, collector, is_record=are_records)


def _walk_named(named: dict[str, Any], members: dict[str, Any], at: Record, collector: Collector) -> Iterator[Record]:
    """Where a key is called "words", the others hold none."""
    if any(value for key, value in members.items() if key not in named):
        collector.note(ImportProblem.OTHER_KEYS, WHOLE_FILE)
    for value in named.values():
        yield from _walk(value, replace(at, key=""), collector)


def _holds_more_words(fields: dict[str, Any]) -> bool:
    """Whether the object is a group although it stands among records: `{"topic": "Pets", "words": [...]}`."""
    if _names_one_word(fields):
        return False
    return any(
        (role_of(key) is ColumnRole.WORD and is_container(value))
        or (
            isinstance(value, list)
            and (role_of(key) is ColumnRole.MAYBE_WORD or any(isinstance(item, dict) for item in value))
        )
        for key, value in fields.items()
    )


def _names_one_word(fields: dict[str, Any]) -> bool:
    return len(fields) <= MOST_FIELDS and any(
        role_of(key) is ColumnRole.WORD and not is_container(value) for key, value in fields.items()
    )


def _are_records(values: list[Any]) -> bool:
    """Whether a group's members have fields, by their usual names or by having the same ones."""
    objects = [value for value in values[:MOST_FIELDS] if isinstance(value, dict)]
    if not objects or any(named_level(key) for key in objects[0]):
        return False
    are_alike = len(objects) > 1 and not all(map(is_container, objects[0].values())) and objects[0].keys() & objects[1]
    return bool(are_alike) or 2 * sum(role_of(key) is not None for key in objects[0]) >= len(objects[0])
