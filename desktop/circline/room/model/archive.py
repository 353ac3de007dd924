"""The games of one room that this laptop has, saved and in memory. A game only gains rounds and corrections."""

from collections.abc import Iterable
from typing import Protocol

from msgspec.structs import replace

from circline.games.rules import TOGETHER
from circline.room.model.room_state import MAX_GAMES, MAX_ROUNDS, MAX_SEATS, Match, RoomState
from circline.room.model.scoresheet import Scoresheet
from circline.room.model.teams import best_score_key

_MOST_OFFERED = 2 * MAX_GAMES
"""Of the games before the current one."""


class SavedGames(Protocol):
    def store_game(self, scoresheet: Scoresheet) -> None:
        """Adds to what is saved of that game, and takes nothing from it."""

    def stored_game(self, match: Match) -> Scoresheet | None: ...

    def best_together(self, key: str) -> int:
        """The best score under a `best_score_key`, or 0."""


class Archive:
    def __init__(self, saved: SavedGames | None = None) -> None:
        self._saved = saved
        self._scoresheets: dict[tuple[str, str], Scoresheet] = {}
        self._saved_ids: set[str] = set()

    def get(self, match: Match) -> Scoresheet:
        """All that this laptop has of the game, which may be a scoresheet without rounds."""
        key = match.game, match.id
        if key not in self._scoresheets:
            scoresheet = self._saved.stored_game(match) if self._saved else None
            self._saved_ids.update([match.id] if scoresheet else [])
            self._scoresheets[key] = scoresheet or Scoresheet(
                replace(match, rounds=(), over=False, corrections=()), (), ()
            )
            if len(self._scoresheets) > 2 * _MOST_OFFERED:
                del self._scoresheets[next(iter(self._scoresheets))]
        return self._scoresheets[key]

    def add(self, scoresheet: Scoresheet, *, only_relaying: bool = False) -> None:
        """A host that is `only_relaying` a game saves it only if it has saved part of it before."""
        before = self.get(scoresheet.match)
        after = before.merged(scoresheet)
        if after != before and len(after.finished_rounds) <= MAX_ROUNDS and len(after.players) <= MAX_SEATS:
            self._scoresheets[scoresheet.match.game, scoresheet.match.id] = after
            if after.finished_rounds and self._saved and (not only_relaying or scoresheet.match.id in self._saved_ids):
                self._saved_ids.add(scoresheet.match.id)
                self._saved.store_game(after)
            # Their edits are what makes a long evening take memory. `get` would read them from the disk again.
            for old in self._with_rounds()[: -_MOST_OFFERED - 1]:
                del self._scoresheets[old.match.game, old.match.id]

    def with_score_to_beat(self, room: RoomState) -> RoomState:
        if self._saved is None or room.match is None or room.match.teams != TOGETHER:
            return room
        best = self._saved.best_together(best_score_key(room.match, room.seated))
        return replace(room, match=replace(room.match, to_beat=best))

    def earlier_games(self, listed: Iterable[Match], current: Match | None) -> list[Scoresheet]:
        """The latest games that have a round, among those listed and those seen before, except the current game."""
        for match in listed:
            self.get(match)
        return [each for each in self._with_rounds() if current is None or each.match.id != current.id][-_MOST_OFFERED:]

    def _with_rounds(self) -> list[Scoresheet]:
        return [scoresheet for scoresheet in self._scoresheets.values() if scoresheet.finished_rounds]
