"""Saved drawings, and the spare copy that lets an unsaved one outlive a crash."""

import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import quote, unquote_to_bytes

from filelock import FileLock, Timeout
from msgspec import Meta, Struct

from circline.geometry.board import Board
from circline.geometry.shapes import MAX_OBJECTS, IllegalDrawingError, Shape
from circline.storage.files import FileError, Format

log = logging.getLogger(__name__)

SUFFIX = ".circline"


class _Drawing(Struct):
    objects: Annotated[tuple[Shape, ...], Meta(max_length=MAX_OBJECTS)]


class _Unsaved(_Drawing):
    origin: str | None
    """The file that it is a change to, percent-encoded, since a file name need not be valid Unicode."""


_DRAWING = Format("drawing", 1, _Drawing)
_UNSAVED = Format("unsaved-drawing", 1, _Unsaved)


def save_drawing(path: Path, board: Board) -> None:
    _DRAWING.save(path, _Drawing(board.shapes))


def load_drawing(path: Path) -> Board:
    return _board_of(_DRAWING.load(path), path)


def _board_of(drawing: _Drawing, path: Path) -> Board:
    try:
        return Board.of(drawing.objects)
    except IllegalDrawingError as error:
        raise FileError(f"{path.name} is damaged: it holds an object that no board can.") from error


class SpareCopy:
    """One open drawing's unsaved state. It is locked while in use, so two windows never share or steal one."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "unsaved"
        self._lock: FileLock | None = None
        self._path = self._folder / f"{os.urandom(8).hex()}.json"

    def recover(self, of: Path | None = None) -> tuple[Board, Path | None] | None:
        """Take over the newest copy that nobody is using, `of` one file or of any: its board, and its file."""
        for path in sorted(self._folder.glob("*.json"), key=_modified, reverse=True):
            try:
                self._claim(path)
                unsaved = _UNSAVED.load(path)
                board = _board_of(unsaved, path)
            except Timeout:
                continue
            except (FileError, OSError) as error:
                log.warning("%s", error)
                self.release()
                continue
            origin = Path(os.fsdecode(unquote_to_bytes(unsaved.origin))) if unsaved.origin else None
            if of is None or origin == of.absolute():
                self._path = path
                return board, origin
            self.release()
        return None

    def keep(self, board: Board, origin: Path | None) -> None:
        if self._lock is None:
            # A folder that cannot be locked may still be written, and if not then saving says why.
            with suppress(OSError):
                self._claim(self._path)
        _UNSAVED.save(self._path, _Unsaved(board.shapes, quote(os.fsencode(origin.absolute())) if origin else None))

    def discard(self) -> None:
        with suppress(OSError):
            self._path.unlink()
        self.release()

    def release(self) -> None:
        """Leave the copy for the next Sketchpad."""
        if self._lock is not None:
            self._lock.release()
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
            self._lock = None

    def _claim(self, path: Path) -> None:
        lock = FileLock(path.with_suffix(".lock"), blocking=False)
        lock.acquire()
        self._lock = lock


def _modified(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
