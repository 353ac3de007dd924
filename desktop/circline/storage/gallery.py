"""Adding to this laptop's saved games. Rounds and players are only ever added, and a finished game stays finished."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from circline.room.record import MAX_ROUNDS, MAX_SEATS, Match, Player
from circline.room.scoresheet import Scoresheet
from circline.storage.files import FileError, NewerError, UnreadableError
from circline.storage.games import game_path, load_game, read_summary, readable_rounds, save_game
from circline.storage.keeping import locked, set_aside, update
from circline.storage.memory import remember


class _GameFile:
    """The file of one match."""

    def __init__(self, match: Match) -> None:
        self._match = match

    def load(self, path: Path) -> Scoresheet:
        sheet = load_game(path)
        if (sheet.match.game, sheet.match.id) != (self._match.game, self._match.id):
            raise UnreadableError(f"{path.name} holds another game than its name says.")
        return sheet

    def save(self, path: Path, value: Scoresheet) -> None:
        save_game(path, value)

    save_over = save


def keep_game(home: Path, sheet: Scoresheet) -> Scoresheet:
    """Add the sheet to the saved game and to the memory. Returns the game as it is now stored."""
    path = game_path(home, sheet.match)

    def revise(stored: Scoresheet | None) -> Scoresheet:
        both = sheet if stored is None else stored.merged(sheet)
        if len(both.chapters) > MAX_ROUNDS or len(both.players) > MAX_SEATS:
            # No Circline would open a game that long, so the two parts stay in two files.
            set_aside(path)
            return sheet
        return stored if stored is not None and both == stored else both

    with locked(home, "games"):
        kept = update(path, _GameFile(sheet.match), revise, lambda: _salvaged(path, sheet.match, sheet.players))
        remember(home, sheet)
    return kept


def game_kept(home: Path, match: Match, players: Iterable[Player] = ()) -> Scoresheet | None:
    """As much of the saved game as can be read. The `players` serve if its own list of them is damaged."""
    path = game_path(home, match)
    try:
        return _GameFile(match).load(path)
    except UnreadableError:
        return _salvaged(path, match, players)
    except FileError:
        return None


def _salvaged(path: Path, match: Match, known: Iterable[Player]) -> Scoresheet | None:
    players, me, over = tuple(known), None, False
    with suppress(FileError):
        try:
            summary = read_summary(path)
        except NewerError:
            return None
        if summary.match.id != match.id:
            return None
        players, me, over = summary.players, summary.me, summary.match.over
    seats = {player.id for player in players}
    chapters = {each.id: each for each in readable_rounds(path) if each.is_sound(match.rules, seats)}
    played = {seat for chapter in chapters.values() for seat in chapter.players}
    players = tuple(Player(each.id, each.name, each.mark, each.computer) for each in players if each.id in played)
    sheet = Scoresheet(replace(match, rounds=tuple(chapters), over=over), players, tuple(chapters.values()), me)
    return sheet if sheet.is_sound() else None
