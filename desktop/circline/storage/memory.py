"""What this laptop remembers from game to game, even of games that have been deleted."""

import logging
from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec import Struct

from circline.geometry.shapes import Shape
from circline.room.scoresheet import Scoresheet
from circline.storage.files import FileError, Format
from circline.words.spelling import identity

log = logging.getLogger(__name__)

_REMEMBERED = 8000


class Best(Struct, frozen=True):
    """The drawing of the fewest objects with which I got a word guessed."""

    word: str
    shapes: tuple[Shape, ...]


class Memory(Struct, frozen=True):
    played: tuple[str, ...] = ()
    """Cards and words, the oldest first."""
    bests: tuple[Best, ...] = ()

    def after(self, sheet: Scoresheet) -> Self:
        rules = sheet.match.rules
        spent = [key for chapter in sheet.chapters for key in rules.spent(chapter.deal)]
        latest_first = list(dict.fromkeys(reversed([*self.played, *spent])))[:_REMEMBERED]
        bests = {identity(best.word): best for best in self.bests}
        for chapter in sheet.chapters:
            for picture in chapter.pictures(rules):
                if picture.seat == sheet.me and picture.guessed_by and (shapes := chapter.board(picture.seat).shapes):
                    old = bests.get(identity(picture.word))
                    if old is None or len(shapes) < len(old.shapes):
                        bests[identity(picture.word)] = Best(picture.word, shapes)
        return type(self)(tuple(reversed(latest_first)), tuple(bests.values()))


_FORMAT = Format("memory", 1, Memory, max_bytes=50_000_000)


def recall(home: Path) -> Memory:
    with suppress(FileError):
        return _FORMAT.load(home / "memory.json")
    return Memory()


def remember(home: Path, sheet: Scoresheet) -> Memory:
    path, memory = home / "memory.json", Memory()
    try:
        memory = _FORMAT.load(path) if path.exists() else memory
    except FileError as error:
        if isinstance(error.__cause__, OSError):
            raise
        # It may be a newer Circline's, so it is set aside and not overwritten.
        log.warning("%s", error)
        with suppress(OSError):
            path.replace(path.with_suffix(".unreadable.json"))
    memory = memory.after(sheet)
    _FORMAT.save(path, memory)
    return memory
