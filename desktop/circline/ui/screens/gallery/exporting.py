"""Asking where an export goes, and making it between frames. The file is written only once it is whole."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QHideEvent

from circline.storage.files import FileError, write_atomically
from circline.ui.export.postcard import Export
from circline.ui.kit.file_dialogs import ask_where_to_save
from circline.ui.kit.progress import ProgressSheet
from circline.ui.kit.slices import SlicedWork
from circline.ui.kit.window import Screen, Window
from circline.ui.paint.text import tr


def export(screen: Screen, name: str, suffix: str, start: Callable[[], Export]) -> None:
    def begin(path: Path) -> None:
        screen.app_window.cover(Exporting(screen.app_window, path, start()))

    ask_where_to_save(screen, tr("Export"), f"Circline {name}", suffix, begin)


class Exporting(ProgressSheet):
    def __init__(self, app_window: Window, path: Path, steps: Export) -> None:
        super().__init__(tr("Exporting…"))
        self._app_window, self._path = app_window, path
        self._work = SlicedWork(self, steps, self.bar.show_share, self._write)
        self._work.start()

    def hideEvent(self, event: QHideEvent) -> None:
        # A minimised window carries on.
        if not event.spontaneous():
            self._work.stop()

    def _write(self, content: bytes) -> None:
        self.dismiss()
        try:
            write_atomically(self._path, content)
        except FileError as error:
            self._app_window.tell(tr("Could not export"), error.translated(tr))
        else:
            self._app_window.notify(tr("Saved {name}", name=self._path.name))
