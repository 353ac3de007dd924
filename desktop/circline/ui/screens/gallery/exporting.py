"""Asking where an export goes, and making it between frames. The file is written only once it is whole."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent

from circline.storage.files import FileError, write_atomically
from circline.ui.export.postcard import Export
from circline.ui.kit.file_dialogs import ask_where_to_save
from circline.ui.kit.progress import ProgressSheet
from circline.ui.kit.window import Screen, Window
from circline.ui.paint.text import tr

_SLICE_SECONDS = 0.015


def export(screen: Screen, name: str, suffix: str, start: Callable[[], Export]) -> None:
    def begin(path: Path) -> None:
        screen.app_window.cover(Exporting(screen.app_window, path, start()))

    ask_where_to_save(screen, tr("Export"), f"Circline {name}", suffix, begin)


class Exporting(ProgressSheet):
    def __init__(self, app_window: Window, path: Path, steps: Export) -> None:
        super().__init__(tr("Exporting…"))
        self._app_window, self._path, self._steps = app_window, path, steps
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        # A minimised window carries on.
        if not event.spontaneous():
            self._timer.stop()

    def _work(self) -> None:
        # Stopped meanwhile, so that a step that fails is not tried again.
        self._timer.stop()
        deadline = time.monotonic() + _SLICE_SECONDS
        try:
            while time.monotonic() < deadline:
                self.bar.show_share(next(self._steps))
        except StopIteration as finished:
            self._write(finished.value)
        else:
            self._timer.start()

    def _write(self, content: bytes) -> None:
        self.dismiss()
        try:
            write_atomically(self._path, content)
        except FileError as error:
            self._app_window.tell(tr("Could not export"), error.translated(tr))
        else:
            self._app_window.notify(tr("Saved {name}", name=self._path.name))
