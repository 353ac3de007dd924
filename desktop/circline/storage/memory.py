"""What this laptop remembers from game to game, even of games that have been deleted."""

from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct

from circline.games.rules import TOGETHER
from circline.geometry.shapes import Shape
from circline.room.model.fields import Count
from circline.room.model.scoresheet import Scoresheet
from circline.room.model.teams import best_score_key
from circline.storage.files import FileError, Format
from circline.storage.format_1 import upgraded_played, upgraded_word
from circline.storage.games import game_paths, load_game
from circline.storage.updates import update
from circline.words.term import Term

_REMEMBERED = 12_000


class Best(Struct, frozen=True):
    """The drawing of the fewest objects with which this laptop's player got a word guessed."""

    word: Term
    shapes: tuple[Shape, ...]


class Memory(Struct, frozen=True):
    played: tuple[str, ...] = ()
    """The keys of cards and the ids of words, the oldest first."""
    bests: tuple[Best, ...] = ()
    bests_together: dict[str, Count] = {}
    """By `best_score_key`."""

    def after(self, scoresheet: Scoresheet) -> Self:
        rules = scoresheet.match.rules
        spent = [key for round_ in scoresheet.finished_rounds for key in rules.spent(round_.deal)]
        latest_first = list(dict.fromkeys(reversed([*self.played, *spent])))[:_REMEMBERED]
        bests = {best.word.id: best for best in self.bests}
        for round_ in scoresheet.finished_rounds:
            for board_result in round_.board_results(rules):
                is_mine = board_result.seat == scoresheet.me and board_result.seat not in round_.stand_ins
                if is_mine and board_result.guessed_by and (shapes := round_.board(board_result.board).shapes):
                    old = bests.get(board_result.word.id)
                    if old is None or len(shapes) < len(old.shapes):
                        bests[board_result.word.id] = Best(board_result.word, shapes)
        together = dict(self.bests_together)
        if scoresheet.match.over and scoresheet.match.teams == TOGETHER:
            key = best_score_key(scoresheet.match, scoresheet.players)
            together[key] = max(together.get(key, 0), scoresheet.team_totals().get(TOGETHER, 0))
        return type(self)(tuple(reversed(latest_first)), tuple(bests.values()), together)


class _Best1(Struct):
    word: str
    shapes: tuple[Shape, ...]


class _Memory1(Struct):
    played: tuple[str, ...] = ()
    bests: tuple[_Best1, ...] = ()


def _decode_format_1(data: bytes) -> Memory:
    """Two texts may be one concept, such as the computers' airplane and the aeroplane. The better drawing stays."""
    old = msgspec.json.decode(data, type=_Memory1)
    bests: dict[str, Best] = {}
    for best in (Best(upgraded_word(each.word), each.shapes) for each in old.bests):
        bests[best.word.id] = min(bests.get(best.word.id, best), best, key=lambda each: len(each.shapes))
    return Memory(tuple(upgraded_played(old.played)), tuple(bests.values()))


_FORMAT = Format("memory", 2, Memory, max_bytes=50_000_000, decode_older=_decode_format_1)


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
