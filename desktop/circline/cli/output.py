"""Standard output that may be full, closed or abandoned by its reader."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import TextIO, cast

from circline.errors import CirclineError, cause_of


class OutputError(CirclineError):
    """What a command printed did not arrive."""


class _CheckedOutput:
    """Raises `OutputError`, which no library mistakes for a fault of its own, as argparse does an `OSError`."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._checked():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._checked():
            self._stream.flush()

    @contextmanager
    def _checked(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python would try again, and complain, when it flushes on exit.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())
            cause = "its reader has closed it" if isinstance(error, BrokenPipeError) else cause_of(error)
            raise OutputError(f"The output could not be written: {cause}.") from error


@contextmanager
def checked_output() -> Iterator[None]:
    """Within it, both streams are UTF-8, and output that cannot be written raises `OutputError`."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # An app that was started without a console has no standard output, and Python then prints nothing.
    if not sys.stdout:
        yield
        return
    with redirect_stdout(output := cast("TextIO", _CheckedOutput(sys.stdout))):
        try:
            yield
        finally:
            output.flush()
