"""What this laptop remembers from game to game, even of games that have been deleted."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec import Struct

from circline.geometry.shapes import Shape
from circline.room.scoresheet import Scoresheet
from circline.storage.files import FileError, Format
from circline.storage.games import game_paths, load_game
from circline.storage.keeping import update
from circline.words.spelling import identity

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
                is_mine = picture.seat == sheet.me and picture.seat not in chapter.stand_ins
                if is_mine and picture.guessed_by and (shapes := chapter.board(picture.seat).shapes):
                    old = bests.get(identity(picture.word))
                    if old is None or len(shapes) < len(old.shapes):
                        bests[identity(picture.word)] = Best(picture.word, shapes)
        return type(self)(tuple(reversed(latest_first)), tuple(bests.values()))


_FORMAT = Format("memory", 1, Memory, max_bytes=50_000_000)


def recall(home: Path) -> Memory:
    with suppress(FileError):
        return _FORMAT.load(home / "memory.json")
    return Memory()


def remember(home: Path, sheet: Scoresheet) -> None:
    def revise(stored: Memory | None) -> Memory:
        memory = (stored or Memory()).after(sheet)
        return stored if stored is not None and memory == stored else memory

    update(home / "memory.json", _FORMAT, revise, lambda: _from_gallery(home))


def _from_gallery(home: Path) -> Memory:
    """All that the saved games can tell, for a memory that has become unreadable."""
    memory = Memory()
    for path in reversed(game_paths(home)):
        with suppress(FileError):
            memory = memory.after(load_game(path))
    return memory
