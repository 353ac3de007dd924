"""Saved drawings, and the spare copy that lets an unsaved one outlive a crash."""

import logging
import os
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

from msgspec import Struct

from circline.geometry.board import Board
from circline.geometry.shapes import MAX_OBJECTS, IllegalDrawingError, Shape
from circline.message import Message
from circline.storage.claims import Claim, unclaimed
from circline.storage.files import FileError, Format

log = logging.getLogger(__name__)

SUFFIX = ".circline"


class _Drawing(Struct):
    objects: tuple[Shape, ...]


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
    if (objects := len(drawing.objects)) > MAX_OBJECTS:
        raise FileError(
            Message(
                "{file} has {n:,} objects, and a board holds {most} at most.",
                file=path.name,
                n=objects,
                most=MAX_OBJECTS,
            )
        )
    try:
        return Board.of(drawing.objects)
    except IllegalDrawingError as error:
        raise FileError(Message("{file} is damaged: it holds an object that no board can.", file=path.name)) from error


class SpareCopy:
    """One open drawing's unsaved state. It is claimed while in use, so two windows never share or steal one."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "unsaved"
        self._claim: Claim | None = None

    def recover(self, of: Path | None = None) -> tuple[Board, Path | None] | None:
        """Take over the newest copy that nobody is using, `of` one file or of any: its board, and its file."""
        for path in unclaimed(self._folder, ".json"):
            try:
                unsaved = _UNSAVED.load(path)
                board = _board_of(unsaved, path)
            except FileError as error:
                log.warning("%s", error)
                continue
            origin = Path(os.fsdecode(unquote_to_bytes(unsaved.origin))) if unsaved.origin else None
            if (of is None or origin == of.absolute()) and (claim := Claim(path)).take():
                self._claim = claim
                return board, origin
        return None

    def keep(self, board: Board, origin: Path | None) -> None:
        if self._claim is None:
            self._claim = Claim(self._folder / f"{os.urandom(8).hex()}.json")
            # A folder that cannot be locked may still be writable. If it is not, saving reports the cause.
            self._claim.take()
        unsaved = _Unsaved(board.shapes, quote(os.fsencode(origin.absolute())) if origin else None)
        _UNSAVED.save(self._claim.path, unsaved)

    def release(self, *, discarding: bool = False) -> None:
        """Unless it is discarded, the copy is left for the next Sketchpad."""
        if (claim := self._claim) is not None:
            self._claim = None
            claim.release(discarding=discarding)
