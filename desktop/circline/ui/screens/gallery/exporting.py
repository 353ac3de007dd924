"""Asking where an export goes, and making it between frames. The file is written only once it is whole."""

import re
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QRectF, QStandardPaths, QTimer
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFileDialog

from circline.storage.files import FileError, write_atomically
from circline.ui.export.postcard import Export
from circline.ui.kit.box import SPRING, Row
from circline.ui.kit.button import Button
from circline.ui.kit.sheet import Sheet
from circline.ui.kit.window import Screen, Window
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import tr

_SLICE_SECONDS = 0.015


def export(screen: Screen, name: str, suffix: str, start: Callable[[], Export]) -> None:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(screen, tr("Export"), folder, f"*{suffix}", acceptMode=QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(file_name(name) + suffix)
    dialog.fileSelected.connect(lambda chosen: screen.shell.cover(Exporting(screen.shell, Path(chosen), start())))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def file_name(text: str) -> str:
    """Legal on every system. The prefix keeps a word such as “con” from naming one of Windows' devices."""
    words = re.sub(r'[\x00-\x1f<>:"/\\|?*.\u2068\u2069]', " ", text).split()
    return " ".join(["Circline", *words])[:60].rstrip()


class Exporting(Sheet):
    def __init__(self, shell: Window, path: Path, steps: Export) -> None:
        self.bar = _Bar().fixed(height=14)
        super().__init__(tr("Exporting…"), self.bar, Row(SPRING, Button(tr("Cancel"), self.dismiss)), width=480)
        self._shell, self._path, self._steps = shell, path, steps
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        # A minimised window carries on.
        if not event.spontaneous():
            self._timer.stop()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A stray tap beside the sheet does not cancel."""

    def _work(self) -> None:
        # Stopped meanwhile, so that a step that fails is not tried again.
        self._timer.stop()
        deadline = time.monotonic() + _SLICE_SECONDS
        try:
            while time.monotonic() < deadline:
                self.bar.share = next(self._steps)
        except StopIteration as finished:
            self._write(finished.value)
        else:
            self.bar.update()
            self._timer.start()

    def _write(self, content: bytes) -> None:
        self.dismiss()
        try:
            write_atomically(self._path, content)
        except FileError as error:
            self._shell.tell(tr("Could not export"), str(error))
        else:
            self._shell.notify(tr("Saved {name}", name=self._path.name))


class _Bar(Widget):
    share = 0.0

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            radius = self.height() / 2
            fill_rounded(painter, QRectF(self.rect()), theme.NIGHT, radius)
            fill_rounded(painter, QRectF(0, 0, self.width() * self.share, self.height()), theme.ACCENT, radius)
