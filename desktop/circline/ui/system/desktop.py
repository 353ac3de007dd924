"""Asking the desktop around Circline to open a file or a folder."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QProcess, QProcessEnvironment, QUrl
from PySide6.QtGui import QDesktopServices


def open_path(path: Path) -> bool:
    """Open a file or a folder in the program that the desktop has for it. Returns whether a program started."""
    bundle = getattr(sys, "_MEIPASS", "")
    if sys.platform != "linux" or not bundle:
        return QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    environment = QProcessEnvironment()
    for name, value in _without_bundle(os.environ, Path(bundle)).items():
        environment.insert(name, value)
    opener = QProcess()
    opener.setProcessEnvironment(environment)
    opener.setProgram("xdg-open")
    opener.setArguments([str(path.absolute())])
    return bool(opener.startDetached())


def _without_bundle(environment: Mapping[str, str], bundle: Path) -> dict[str, str]:
    """The Linux installer's search paths name its own Qt and libraries, which crash other programs."""
    clean = {}
    for name, value in environment.items():
        kept = [entry for entry in value.split(os.pathsep) if not Path(entry).is_relative_to(bundle)]
        if kept and not name.startswith("_PYI_") and name != "LD_LIBRARY_PATH_ORIG":
            clean[name] = os.pathsep.join(kept)
    return clean
