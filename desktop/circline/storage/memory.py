"""What this laptop remembers from game to game, even of games that have been deleted."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec import Struct

from circline.geometry.shapes import Shape
from circline.room.model.scoresheet import Scoresheet
from circline.storage.files import FileError, Format
from circline.storage.games import game_paths, load_game
from circline.storage.updates import update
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

    def after(self, scoresheet: Scoresheet) -> Self:
        rules = scoresheet.match.rules
        spent = [key for round_ in scoresheet.finished_rounds for key in rules.spent(round_.deal)]
        latest_first = list(dict.fromkeys(reversed([*self.played, *spent])))[:_REMEMBERED]
        bests = {identity(best.word): best for best in self.bests}
        for round_ in scoresheet.finished_rounds:
            for board_result in round_.board_results(rules):
                is_mine = board_result.seat == scoresheet.me and board_result.seat not in round_.stand_ins
                if is_mine and board_result.guessed_by and (shapes := round_.board(board_result.seat).shapes):
                    old = bests.get(identity(board_result.word))
                    if old is None or len(shapes) < len(old.shapes):
                        bests[identity(board_result.word)] = Best(board_result.word, shapes)
        return type(self)(tuple(reversed(latest_first)), tuple(bests.values()))


_FORMAT = Format("memory", 1, Memory, max_bytes=50_000_000)


def load_memory(home: Path) -> Memory:
    with suppress(FileError):
        return _FORMAT.load(home / "memory.json")
    return Memory()


def update_memory(home: Path, scoresheet: Scoresheet) -> None:
    def revise(stored: Memory | None) -> Memory:
        memory = (stored or Memory()).after(scoresheet)
        return stored if stored is not None and memory == stored else memory

    update(home / "memory.json", _FORMAT, revise, lambda: _from_gallery(home))


def _from_gallery(home: Path) -> Memory:
    """All that the saved games can tell, for a memory that has become unreadable."""
    memory = Memory()
    for path in reversed(game_paths(home)):
        with suppress(FileError):
            memory = memory.after(load_game(path))
    return memory
