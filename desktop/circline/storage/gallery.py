"""Adding to this laptop's saved games. Rounds, players and corrections are only added, and no game is reopened."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from circline.message import Message
from circline.room.model.players import Player
from circline.room.model.room_state import MAX_ROUNDS, MAX_SEATS, Match
from circline.room.model.scoresheet import Scoresheet
from circline.storage.files import FileError, NewerError, UnreadableError
from circline.storage.games import game_path, load_game, read_header, readable_rounds, save_game
from circline.storage.memory import update_memory
from circline.storage.updates import locked, set_aside, update


class _GameFile:
    """The file of one match."""

    def __init__(self, match: Match) -> None:
        self._match = match

    def load(self, path: Path) -> Scoresheet:
        scoresheet = load_game(path)
        if (scoresheet.match.game, scoresheet.match.id) != (self._match.game, self._match.id):
            raise UnreadableError(Message("{file} holds another game than its name says.", file=path.name))
        return scoresheet

    def save(self, path: Path, value: Scoresheet) -> None:
        save_game(path, value)

    save_over = save


def store_game(home: Path, scoresheet: Scoresheet) -> Scoresheet:
    """Add the scoresheet to the saved game and to the memory. Returns the game as it is now stored."""
    path = game_path(home, scoresheet.match)

    def revise(stored: Scoresheet | None) -> Scoresheet:
        both = scoresheet if stored is None else stored.merged(scoresheet)
        if len(both.finished_rounds) > MAX_ROUNDS or len(both.players) > MAX_SEATS:
            # No Circline would open a game that long, so the two parts stay in two files.
            set_aside(path)
            return scoresheet
        return stored if stored is not None and both == stored else both

    with locked(home, "games"):
        kept = update(
            path, _GameFile(scoresheet.match), revise, lambda: _salvaged(path, scoresheet.match, scoresheet.players)
        )
        update_memory(home, scoresheet)
    return kept


def stored_game(home: Path, match: Match, players: Iterable[Player] = ()) -> Scoresheet | None:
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
            header = read_header(path)
        except NewerError:
            return None
        if header.match.id != match.id:
            return None
        players, me, over = header.players, header.me, header.match.over
        match = match.with_corrections(header.match.corrections)
    seats = {player.id for player in players}
    finished_rounds = {each.id: each for each in readable_rounds(path) if each.is_valid(match.rules, seats)}
    played = {seat for round_ in finished_rounds.values() for seat in round_.scored_seats}
    players = tuple(each.public() for each in players if each.id in played)
    scoresheet = Scoresheet(
        replace(match, rounds=tuple(finished_rounds), over=over), players, tuple(finished_rounds.values()), me
    )
    return scoresheet if scoresheet.is_valid() else None
