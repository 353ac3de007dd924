"""Telling how far a reading has come, and stopping it."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from circline.words.reading.report import WordListError

T = TypeVar("T")

_ITEMS_BETWEEN_REPORTS = 250
_SPLITTING = 0.4
"""About this share of the time goes on finding the rows, and the rest on their words."""


class CancelledError(WordListError):
    """Raised by whoever listens to a reading's progress, to stop it."""


class ReadingProgress:
    def __init__(self, on_change: Callable[[float], object] | None = None) -> None:
        """`on_change` is given the share that is done, which never falls."""
        self._on_change = on_change
        self._done = 0.0

    def splitting(self, rows: Iterable[T], count: int) -> Iterator[T]:
        return self._through(rows, count, 0, _SPLITTING)

    def collecting(self, entries: Iterable[T], count: int) -> Iterator[T]:
        return self._through(entries, count, _SPLITTING, 1)

    def _through(self, items: Iterable[T], count: int, start: float, end: float) -> Iterator[T]:
        for index, item in enumerate(items):
            if self._on_change is not None and index % _ITEMS_BETWEEN_REPORTS == 0:
                self._done = max(self._done, start + (end - start) * index / max(count, index + 1))
                self._on_change(self._done)
            yield item
