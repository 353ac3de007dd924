"""Reading JSON: Circline's own decks exactly, and any other shape as a table of its keys and fields."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from circline.message import Message
from circline.words.deck import CARD_SIZE, LEVELS
from circline.words.reading.choice import (
    COLUMNS_SHOWN,
    ROWS_SHOWN,
    ColumnChoice,
    ColumnsPreview,
    JsonPart,
    PreviewColumn,
)
from circline.words.reading.collector import Collector, answers_in
from circline.words.reading.columns import check_columns_exist
from circline.words.reading.json_records import MOST_FIELDS, Record, Title, is_container, records_in, text_of
from circline.words.reading.json_text import parse_json
from circline.words.reading.names import ColumnRole, level_in, role_of
from circline.words.reading.report import WHOLE_FILE, ImportProblem, UnclearColumnsError, WordListError
from circline.words.reading.shape import is_number
from circline.words.spelling import tidy

_VERSION = "1"
_LANGUAGE = re.compile(r"([A-Za-z]{2,3})(?:[-_][\w-]+)?")
_TOPICS_OFFERED = 12
_SAMPLE = 200


def read_json(text: str, choice: ColumnChoice | None, collector: Collector) -> str:
    """Collect the cards and words, and return the deck's name if it has one."""
    try:
        content = parse_json(text)
        deck = _lower_keys(content) if isinstance(content, dict) and len(content) <= MOST_FIELDS else {}
        _check_format(text_of(deck.get("format")), text_of(deck.get("version")))
        if isinstance(words := deck.get("words"), str):
            deck["words"] = answers_in(words)
        if has_cards := _are_cards(deck.get("cards")):
            _collect_cards(deck.pop("cards"), collector)
        if has_cards or "words" in deck:
            content = deck if is_container(deck.get("words")) else []
        records = records_in(content, collector)
    except RecursionError as error:
        raise WordListError(Message("This JSON is nested too deeply to be a deck.")) from error
    if records:
        _Table(records).collect(choice, collector)
    if code := _LANGUAGE.fullmatch(text_of(deck.get("language"))):
        collector.language = code[1].lower()
    name = deck.get("name")
    return name if isinstance(name, str) else ""


def _check_format(kind: str, version: str) -> None:
    if kind == "circline-deck" and version not in ("", _VERSION):
        raise WordListError(Message("This deck was saved by a newer Circline; update this one to open it."))
    if kind != "circline-deck" and kind.startswith("circline-"):
        raise WordListError(Message("This file is Circline's, but it is not a deck."))


def _lower_keys(fields: dict[str, object]) -> dict[str, object]:
    return {key.strip().lower(): field for key, field in fields.items()}


def _are_cards(cards: object) -> bool:
    """Other games have "cards" too, each with one word and its clues."""
    return isinstance(cards, list) and all(not isinstance(card, dict) or "words" in _lower_keys(card) for card in cards)


def _collect_cards(cards: object, collector: Collector) -> None:
    for number, card in enumerate(cards if isinstance(cards, list) else [], 1):
        record = Record(dict(_lower_keys(card).items()) if isinstance(card, dict) else {"words": card})
        collector.add_card(Message("card {number}", number=number), _listed(record, "words"), _own_level(record))


def _listed(record: Record, title: Title) -> list[str]:
    """A field that is a list, or text with separators."""
    texts = record.texts(title)
    return texts if isinstance(record.fields.get(title), list) or not texts else answers_in(texts[0])


def _having(role: ColumnRole, titles: Sequence[Title]) -> list[Title]:
    """Circline's own name for the role comes first."""
    found = [title for title in titles if isinstance(title, str) and role_of(title) is role]
    return [*sorted(found, key=lambda title: title != role.name.lower())]


def _own_level(record: Record) -> str:
    return next((text for title in _having(ColumnRole.LEVEL, list(record.fields)) for text in record.texts(title)), "")


class _Table:
    """Records as columns: their keys, their bare values, each named field, and then each topic by itself."""

    def __init__(self, records: list[Record]) -> None:
        self._records = records
        keys = list(dict.fromkeys(record.key for record in records if record.key))
        self._titles: list[Title] = [JsonPart.KEYS] if keys else []
        self._titles += dict.fromkeys(title for record in records for title in record.fields)
        self._is_listed = any(record.is_listed for record in records)
        are_topics = self._is_listed and self._titles == list(JsonPart) and 1 < len(keys) <= _TOPICS_OFFERED
        self._topics = keys if are_topics else []

    def collect(self, choice: ColumnChoice | None, collector: Collector) -> None:
        columns = choice.columns if choice else tuple(map(self._titles.index, self._word_titles(collector)))
        check_columns_exist(ColumnChoice(columns), len(self._titles) + len(self._topics))
        collector.preview = self._preview(columns)
        if not columns:
            cause = Message('This JSON does not say which of its keys hold the words; call that key "word" or "words".')
            raise UnclearColumnsError(cause, collector.preview) if collector.preview else WordListError(cause)
        by_key = [self._titles[column] for column in columns if column < len(self._titles)] == [JsonPart.KEYS]
        values_are_levels = by_key and self._all_levels(JsonPart.VALUES)
        also_titles = _having(ColumnRole.ALSO, self._titles) if len(columns) == 1 or not choice else []
        rows = self._rows(columns)
        for number, (record, words) in enumerate(collector.progress.collecting(rows, len(self._records)), 1):
            level = "".join(record.texts(JsonPart.VALUES)) if values_are_levels else _own_level(record) or record.level
            also = [answer for title in also_titles for answer in _listed(record, title)]
            if not choice and len(words) == len(record.fields) == CARD_SIZE:
                collector.add_card(Message("card {number}", number=number), words, level)
                continue
            for word in words or [""]:
                collector.add_word(Message("word {number}", number=number), word, also, level)

    def _word_titles(self, collector: Collector) -> list[Title]:
        """The columns that hold the words, or none if that is unclear."""
        has_keys, has_values = (part in self._titles for part in JsonPart)
        values: list[Title] = [JsonPart.VALUES] if has_values else []
        if named := _having(ColumnRole.WORD, self._titles):
            return values + named[:1]
        if has_values and self._is_listed:
            if has_keys:
                collector.note(ImportProblem.KEYS_ARE_TOPICS, WHOLE_FILE)
            return values + _having(ColumnRole.MAYBE_WORD, self._titles)[:1]
        if len(maybe := _having(ColumnRole.MAYBE_WORD, self._titles)) == 1 and self._is_listed:
            return maybe
        if self._titles == [str(place + 1) for place in range(CARD_SIZE)]:
            return self._titles
        textual = [title for title in self._titles if self._holds_text(title)]
        unknown = [
            title for title in textual if not isinstance(title, str) or role_of(title) in (None, ColumnRole.MAYBE_WORD)
        ]
        if len(words := unknown or textual) != 1:
            return []
        if any(title not in textual and not self._all_levels(title) for title in self._titles):
            collector.note(ImportProblem.NUMBERS, WHOLE_FILE)
        return words

    def _rows(self, columns: Sequence[int]) -> Iterator[tuple[Record, list[str]]]:
        """Each record with its words in those columns. A key counts once, however many records it has."""
        titles = [self._titles[column] for column in dict.fromkeys(columns) if column < len(self._titles)]
        topics = {self._topics[column - len(self._titles)] for column in columns if column >= len(self._titles)}
        previous = None
        for record in self._records:
            wanted = [title for title in titles if title is not JsonPart.KEYS or record.key != previous]
            if record.key in topics and JsonPart.VALUES not in wanted:
                wanted.append(JsonPart.VALUES)
            previous = record.key
            if wanted:
                yield record, [text for title in wanted for text in record.texts(title)]

    def _preview(self, suggested: tuple[int, ...]) -> ColumnsPreview | None:
        columns = []
        for index, title in enumerate([*self._titles, *self._topics][:COLUMNS_SHOWN]):
            cells = (tidy(", ".join(words)) for _, words in self._rows([index]))
            columns.append(PreviewColumn(index, tuple(islice(cells, ROWS_SHOWN)), title))
        return ColumnsPreview(tuple(columns), ColumnChoice(suggested)) if len(columns) > 1 else None

    def _sample(self, title: Title) -> list[str]:
        return [text for record in self._records[:_SAMPLE] for text in record.texts(title)]

    def _holds_text(self, title: Title) -> bool:
        return not all(is_number(text) or text in ("true", "false") for text in self._sample(title))

    def _all_levels(self, title: Title) -> bool:
        texts = [text for record in self._records for text in record.texts(title)]
        return title is not JsonPart.KEYS and bool(texts) and all(level_in(text) in LEVELS for text in texts)
