"""The games of one room that this laptop has, saved and in memory. A game only ever gains rounds here."""

from collections.abc import Iterable
from typing import Protocol

from msgspec.structs import replace

from circline.room.record import MAX_GAMES, MAX_ROUNDS, MAX_SEATS, Match
from circline.room.scoresheet import Scoresheet


class SavedGames(Protocol):
    def keep_game(self, sheet: Scoresheet) -> None:
        """Adds to what is saved of that game, and takes nothing from it."""

    def game_kept(self, match: Match) -> Scoresheet | None: ...


class Archive:
    def __init__(self, saved: SavedGames | None = None) -> None:
        self._saved = saved
        self._sheets: dict[tuple[str, str], Scoresheet] = {}
        self._saved_ids: set[str] = set()

    def get(self, match: Match) -> Scoresheet:
        """A game that this laptop has nothing of has no rounds."""
        key = match.game, match.id
        if key not in self._sheets:
            sheet = self._saved.game_kept(match) if self._saved else None
            self._saved_ids.update([match.id] if sheet else [])
            self._sheets[key] = sheet or Scoresheet(replace(match, rounds=(), over=False), (), ())
            if len(self._sheets) > 4 * MAX_GAMES:
                del self._sheets[next(iter(self._sheets))]
        return self._sheets[key]

    def add(self, sheet: Scoresheet, *, only_relaying: bool = False) -> None:
        """A host that is `only_relaying` a game saves it only if it has saved part of it before."""
        before = self.get(sheet.match)
        after = before.merged(sheet)
        if after != before and len(after.chapters) <= MAX_ROUNDS and len(after.players) <= MAX_SEATS:
            self._sheets[sheet.match.game, sheet.match.id] = after
            if after.chapters and self._saved and (not only_relaying or sheet.match.id in self._saved_ids):
                self._saved_ids.add(sheet.match.id)
                self._saved.keep_game(after)

    def earlier_games(self, listed: Iterable[Match], current: Match | None) -> list[Scoresheet]:
        """The latest games with any round, of those listed and those met before, but for the current one."""
        for match in listed:
            self.get(match)
        games = [sheet for sheet in self._sheets.values() if sheet.chapters]
        return [sheet for sheet in games if current is None or sheet.match.id != current.id][-2 * MAX_GAMES :]
