"""The log of unexpected errors."""

import logging
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_MAX_BYTES = 1_000_000


def log_path(home: Path) -> Path:
    return home / "circline.log"


class _Handler(logging.Handler):
    def __init__(self, path: Path, on_error: Callable[[], None]) -> None:
        super().__init__(logging.WARNING)
        self._path, self._on_error = path, on_error
        self.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        # Opened for each entry, since several Circlines may share the file.
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.exists() and self._path.stat().st_size > _MAX_BYTES:
                self._path.replace(self._path.with_suffix(".old.log"))
            with self._path.open("a", encoding="utf-8", errors="replace") as file:
                file.write(self.format(record) + "\n")
        if record.levelno >= logging.ERROR:
            self._on_error()


def start_log(home: Path, on_error: Callable[[], None]) -> None:
    """From now on, an error that nothing catches is logged and reported, on whichever thread it happens."""
    root = logging.getLogger()
    root.addHandler(_Handler(log_path(home), on_error))
    sys.excepthook = lambda *error: root.error("Unexpected error", exc_info=error)
    threading.excepthook = lambda args: root.error("Unexpected error", exc_info=args.exc_value)
