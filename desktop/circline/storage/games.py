"""Saved games: a header on the first line, so that a gallery need read no further, then a line for each round."""

import time
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import replace

from circline.errors import could_not_open
from circline.games.boards import BoardId
from circline.games.rules import SeatId
from circline.geometry.shapes import MAX_OBJECTS, Shape, flaw_of
from circline.message import Message
from circline.room.model.players import Player
from circline.room.model.room_state import MAX_SEATS, GameResult, Match
from circline.room.model.scoresheet import BoardHistory, FinishedRound, Scoresheet, is_drawable
from circline.room.protocol.codec import encode
from circline.steps import CountedSteps, finished
from circline.storage.files import FileError, Format, UnreadableError, read_bounded, write_atomically
from circline.storage.format_1 import decode_line
from circline.storage.updates import files_in

SUFFIX = ".circline-game"
_MAX_BYTES = 100_000_000
_MAX_HEADER_BYTES = 200_000
_LARGE_BYTES = 400_000


class GameHeader(Struct, frozen=True):
    saved: Annotated[int, Meta(ge=0, lt=2**34)]
    """Seconds since 1970."""
    match: Match
    players: Annotated[tuple[Player, ...], Meta(max_length=MAX_SEATS)]
    me: SeatId | None
    winners: tuple[SeatId, ...]
    cover: Annotated[tuple[Shape, ...], Meta(max_length=MAX_OBJECTS)]
    """One of the game's drawings."""

    def __post_init__(self) -> None:
        if any(map(flaw_of, self.cover)):
            raise ValueError("the cover is not a legal drawing")


_FORMAT = Format("game", 2, GameHeader)
_ROUND = msgspec.json.Decoder(FinishedRound)
_FIELDS = msgspec.json.Decoder(dict[str, Raw])
_BOARDS = msgspec.json.Decoder(dict[BoardId, Raw])
_HISTORY = msgspec.json.Decoder(BoardHistory)


def game_path(home: Path, match: Match) -> Path:
    return _path(home, match.game, match.id)


def saved_game(home: Path, result: GameResult) -> Scoresheet | None:
    """None if this laptop does not have it, or it cannot be read."""
    try:
        return load_game(_path(home, result.game, result.match))
    except FileError:
        return None


def game_paths(home: Path) -> list[Path]:
    """The latest first."""
    return files_in(home / "games", SUFFIX)


def save_game(path: Path, scoresheet: Scoresheet) -> None:
    winners = tuple(player.id for player in scoresheet.winners())
    header = GameHeader(
        int(time.time()), scoresheet.match, scoresheet.players, scoresheet.me, winners, _cover(scoresheet)
    )
    write_atomically(
        path, _FORMAT.encode(header) + b"".join(encode(round_) + b"\n" for round_ in scoresheet.finished_rounds)
    )


def read_header(path: Path) -> GameHeader:
    try:
        with path.open("rb") as file:
            return _FORMAT.decode(file.readline(_MAX_HEADER_BYTES), path.name)
    except OSError as error:
        raise FileError(could_not_open(path, error)) from error


def is_large(path: Path) -> bool:
    """Whether reading it whole would take longer than a frame or two. Nearly all of a large game is edits."""
    try:
        return path.stat().st_size > _LARGE_BYTES
    except OSError:
        return False


def load_game(path: Path) -> Scoresheet:
    return finished(game_in_steps(path))


def game_in_steps(path: Path) -> CountedSteps[Scoresheet]:
    """A board at a time."""
    return (yield from _parse_in_steps(read_bounded(path, _MAX_BYTES), path.name))


def parse_game(content: bytes, file_name: str) -> Scoresheet:
    return finished(_parse_in_steps(content, file_name))


def _parse_in_steps(content: bytes, file_name: str) -> CountedSteps[Scoresheet]:
    lines = BytesIO(content)
    header = _FORMAT.decode(lines.readline(), file_name)
    blank_rounds, finished_rounds = [], []
    try:
        for line in filter(bytes.strip, lines):
            blank, undecoded = _blank_round(line)
            boards = {}
            for board, edits in undecoded.items():
                boards[board] = _HISTORY.decode(edits)
                if not is_drawable(boards[board]):
                    raise ValueError("a board is not a legal drawing")
                yield (lines.tell() - len(line) * (1 - len(boards) / len(undecoded))) / len(content)
            blank_rounds.append(blank)
            finished_rounds.append(replace(blank, boards=boards))
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise UnreadableError(Message("{file} is damaged.", file=file_name)) from error
    scoresheet = Scoresheet(header.match, header.players, tuple(blank_rounds), header.me)
    if not scoresheet.is_valid():
        raise UnreadableError(Message("{file} is damaged.", file=file_name))
    return replace(scoresheet, finished_rounds=tuple(finished_rounds))


def _blank_round(line: bytes) -> tuple[FinishedRound, dict[BoardId, Raw]]:
    """The round with nothing drawn on its boards, and their edits as they stand in the line."""
    fields = _FIELDS.decode(line)
    undecoded = _BOARDS.decode(fields.get("boards", b""))
    return decode_line(_ROUND, msgspec.json.encode(fields | {"boards": dict.fromkeys(undecoded, ())})), undecoded


def readable_rounds(path: Path) -> Iterator[FinishedRound]:
    """The lines of a damaged game that are still rounds. They are not checked against its players."""
    with suppress(FileError):
        for line in read_bounded(path, _MAX_BYTES).split(b"\n")[1:]:
            with suppress(ValueError, RecursionError, msgspec.DecodeError):
                yield decode_line(_ROUND, line)


def _path(home: Path, game: str, match_id: str) -> Path:
    return home / "games" / f"{game}-{match_id}{SUFFIX}"


def _cover(scoresheet: Scoresheet) -> tuple[Shape, ...]:
    """The drawing to show for the game: this player's own if there is one, and the one that most people guessed."""

    def candidates() -> Iterator[tuple[tuple[bool, bool, int], FinishedRound, BoardId]]:
        for round_ in scoresheet.finished_rounds:
            for each in round_.board_results(scoresheet.match.rules):
                yield (
                    (each.board in round_.boards, each.seat == scoresheet.me, len(each.guessed_by)),
                    round_,
                    each.board,
                )

    best = max(candidates(), key=lambda candidate: candidate[0], default=None)
    return best[1].board(best[2]).shapes if best else ()
