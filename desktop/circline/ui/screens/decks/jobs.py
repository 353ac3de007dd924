"""Sheets that cover the screen while a thread reads or keeps a word list."""

from collections.abc import Callable
from threading import Event, Thread
from typing import Generic, TypeVar

from PySide6.QtGui import QHideEvent

from circline.errors import CirclineError
from circline.ui.kit.progress import ProgressSheet
from circline.ui.paint.text import tr
from circline.ui.system.threads import OnMainThread
from circline.words.reading import CancelledError, ImportedDeck, OnProgress

T = TypeVar("T")


class _JobSheet(ProgressSheet, Generic[T]):
    def __init__(self, title: str, job: Callable[[], T], on_end: Callable[[T | CirclineError], object]) -> None:
        super().__init__(title)
        self._on_end = on_end
        self._thread = Thread(target=_run, args=(job, OnMainThread(self._end)), name="word-list")

    def _end(self, outcome: T | Exception) -> None:
        self.dismissed.emit()
        if isinstance(outcome, Exception) and not isinstance(outcome, CirclineError):
            raise outcome
        self._on_end(outcome)


class ReadingSheet(_JobSheet[ImportedDeck]):
    """The reading stops when the sheet goes, for whatever reason."""

    def __init__(
        self, read: Callable[[OnProgress], ImportedDeck], on_end: Callable[[ImportedDeck | CirclineError], object]
    ) -> None:
        self._stopped = stopped = Event()

        def report(share: float) -> None:
            if stopped.is_set():
                raise CancelledError
            show_share(share)

        super().__init__(tr("Reading the words…"), lambda: read(report), on_end)
        show_share = OnMainThread(self.bar.show_share)
        self._thread.daemon = True
        self._thread.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._stopped.set()


class KeepingSheet(_JobSheet[T]):
    """The job may change a file, so it cannot be cancelled, and it finishes even if the app is closed."""

    def __init__(self, keep: Callable[[], T], on_end: Callable[[T | CirclineError], object]) -> None:
        super().__init__(tr("Keeping the words…"), keep, on_end)
        self.bar.show_share(1)
        self.setEnabled(False)
        self._thread.start()


def _run(job: Callable[[], T], on_end: Callable[[T | Exception], object]) -> None:
    try:
        on_end(job())
    except Exception as error:
        on_end(error)
