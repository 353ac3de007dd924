"""Asking for a file's name. The dialog runs no event loop of its own, so a game goes on underneath."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

_ILLEGAL = re.compile(r'[\x00-\x1f<>:"/\\|?*.\u2068\u2069]')
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d", re.IGNORECASE)
_LONGEST_NAME = 60


def ask_which_to_open(
    parent: QWidget, title: str, filters: list[str], use: Callable[[Path], object], *, beside: Path | None = None
) -> None:
    dialog = _dialog(parent, title, use, beside)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(filters)
    dialog.open()


def ask_where_to_save(
    parent: QWidget, title: str, name: str, suffix: str, use: Callable[[Path], object], *, beside: Path | None = None
) -> None:
    """`beside` is a file whose folder and name are offered in place of the usual ones."""
    dialog = _dialog(parent, title, use, beside)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"*{suffix}")
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile((beside.stem if beside else file_name(name)) + suffix)
    dialog.open()


def file_name(text: str) -> str:
    """Legal on every system."""
    name = " ".join(_ILLEGAL.sub(" ", text).split())[:_LONGEST_NAME].rstrip()
    return name if name and not _WINDOWS_DEVICE.fullmatch(name) else f"Circline {name}".rstrip()


def _dialog(parent: QWidget, title: str, use: Callable[[Path], object], beside: Path | None) -> QFileDialog:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent, title, str(beside.parent) if beside else documents)
    dialog.fileSelected.connect(lambda chosen: use(Path(chosen)))
    dialog.finished.connect(dialog.deleteLater)
    return dialog
