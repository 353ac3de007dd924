"""The host's journal, which holds the open round's secrets: writing it, and finding the rooms that can be resumed.

No journal is overwritten or deleted before its rounds are in the gallery, nor a damaged one before it is set aside.
"""

import os
import random
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from io import FileIO
from pathlib import Path
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from circline.message import Message
from circline.room.host.ledger import AppliedMove, Entry, Ledger
from circline.room.model.fields import digest, new_secret
from circline.room.model.scoresheet import Scoresheet
from circline.room.protocol.messages import OwnDeck
from circline.storage.claims import Claim, unclaimed
from circline.storage.files import (
    FileError,
    MissingError,
    NewerError,
    UnreadableError,
    move,
    read_bounded,
    write_atomically,
)
from circline.storage.gallery import store_game
from circline.storage.journal_lines import Header, entry_lines, header_line, parse_lines
from circline.storage.recovery import recover
from circline.storage.room_warnings import JournalDamaged, StorageWarning
from circline.storage.tickets import GOOD_FOR
from circline.storage.updates import files_in, modified_at, set_aside

SUFFIX = ".journal"
_EARLIER = "earlier"
"""The folder for the journals of rooms that are no longer offered."""
_MAX_BYTES = 200_000_000

StoreGame = Callable[[Scoresheet], object]


class Resumable(NamedTuple):
    path: Path
    ledger: Ledger
    token: str
    port: int
    is_damaged: bool = False
    is_outdated: bool = False
    """This laptop has since seen the game to its end, under another host."""

    @property
    def scoresheet(self) -> Scoresheet | None:
        """The rounds scored so far, as the host's own gallery would hold them."""
        scoresheet = self.ledger.scoresheet
        return (
            replace(scoresheet, me=self.ledger.room_state.host) if scoresheet and scoresheet.finished_rounds else None
        )


class JournalOwner(Protocol):
    """What a `JournalFile` needs of whoever keeps the room's other files."""

    def store_deck(self, deck: OwnDeck) -> None: ...

    def store_game_now(self, scoresheet: Scoresheet) -> None: ...

    def warn(self, warning: StorageWarning) -> None: ...

    def failed(self, error: Exception) -> None: ...

    def restore_files(self) -> None:
        """The journal had vanished, and so the other files may have too."""


class JournalFile:
    def __init__(self, home: Path, room: str, header: Header, disk: Executor, owner: JournalOwner) -> None:
        self.path, self._home, self._room, self._header = _journal_path(home, room), home, room, header
        self._disk, self._owner = disk, owner
        self._claim = Claim(self.path)
        self._claim.take()
        self._file: FileIO | None = None
        self._entries = 0
        self._syncing = False

    def rewrite(self, entries: Sequence[Entry]) -> None:
        try:
            self._restore_if_vanished()
            self._close_file()
            old = _secure(self._home, self.path, self._owner.store_game_now)
            if old is not None and old.is_damaged and not self._entries:
                self._owner.warn(JournalDamaged(len(old.ledger.finished_rounds)))
            self._entries = 0
            self._open_with(header_line(self._header) + b"".join(map(self._lines, entries)))
            _discard(self._home, _earlier(self.path), self._owner.store_game_now)
        except (FileError, OSError) as error:
            self._fail(error)

    def append(self, entry: Entry) -> bool:
        try:
            self._restore_if_vanished()
            if self._file is None:
                return False
            # Unbuffered, so that the system has the line even if the app is killed the next instant.
            rest = self._lines(entry)
            while rest:
                rest = rest[self._file.write(rest) :]
        except (FileError, OSError) as error:
            self._fail(error)
            return False
        if not self._syncing and not _is_stroke(entry):
            self._syncing = True
            self._disk.submit(self._sync, self._file)
        return True

    def check(self) -> None:
        """Write the journal again if it has vanished, without waiting for its next entry."""
        try:
            self._restore_if_vanished()
        except (FileError, OSError) as error:
            self._fail(error)

    def close(self, *, keep: bool) -> None:
        try:
            self._restore_if_vanished()
            self._close_file()
            if not keep:
                _discard(self._home, self.path, self._owner.store_game_now)
        except (FileError, OSError) as error:
            self._fail(error)
        self._claim.release(discarding=not self.path.exists())

    def _lines(self, entry: Entry) -> bytes:
        if isinstance(entry, OwnDeck):
            # The deck also gets a file of its own, in case this line is damaged.
            self._owner.store_deck(entry)
        self._entries += 1
        return entry_lines(entry, self._entries, self._header)

    def _open_with(self, content: bytes) -> None:
        if not self.path.exists():
            self._claim.renew()
        write_atomically(self.path, content)
        self._file = FileIO(self.path, "a+")

    def _restore_if_vanished(self) -> None:
        """Writing to a deleted file succeeds but is lost. Its content can still be read through the open handle."""
        if self._file is not None and not self.path.exists():
            self._file.seek(0)
            content = self._file.readall()
            self._close_file()
            self._open_with(content)
            self._owner.restore_files()

    def _sync(self, file: FileIO) -> None:
        self._syncing = False
        with suppress(OSError, ValueError):
            os.fsync(file.fileno())

    def _fail(self, error: Exception) -> None:
        self._close_file()
        self._owner.failed(error)

    def _close_file(self) -> None:
        if (file := self._file) is not None:
            self._file = None
            with suppress(OSError):
                file.close()


def resumables(home: Path) -> Iterator[Resumable]:
    """The rooms to offer, the latest first: this laptop hosted them lately, and no running Circline still does.

    A room that is stale, or whose game was finished elsewhere, is retired on the way.
    """
    for path in unclaimed(home / "rooms", SUFFIX):
        if time.time() - modified_at(path) > GOOD_FOR:
            _retire(home, path)
    for path in unclaimed(home / "rooms", SUFFIX):
        with suppress(FileError):
            if (room := read_journal(path, home)).is_outdated:
                _retire(home, path)
            elif time.time() - modified_at(path) <= GOOD_FOR:
                yield room


def journal_problems(home: Path) -> list[tuple[Path, FileError]]:
    """Why each recent journal that is not offered could not be read."""
    problems = []
    for path in unclaimed(home / "rooms", SUFFIX):
        try:
            if time.time() - modified_at(path) <= GOOD_FOR:
                read_journal(path, home)
        except FileError as error:
            problems.append((path, error))
    return problems


def last_unfinished(home: Path) -> Resumable:
    """The room for `--resume`: the latest unfinished game of any age, or else the last room between games."""
    between_games, problem = None, None
    paths = [*unclaimed(home / "rooms", SUFFIX), *files_in(home / "rooms" / _EARLIER, SUFFIX)]
    for path in sorted(paths, key=modified_at, reverse=True):
        is_recent = time.time() - modified_at(path) <= GOOD_FOR
        if between_games and not is_recent:
            break
        try:
            room = read_journal(path, home)
        except FileError as error:
            # An older room must not quietly take the place of the one that was meant.
            if is_recent and not between_games:
                raise
            problem = problem or error
            continue
        if not room.ledger.room_state.is_playing:
            between_games = between_games or room
        elif not room.is_outdated:
            return room
    if between_games is None:
        raise problem or FileError(Message("There is no unfinished game to resume."))
    return between_games


def hosted_before(home: Path, room: str) -> Resumable | None:
    """This laptop's journal of the room, offered or not, unless a running Circline is using it."""
    if not (paths := [path for path in _journal_paths(home, room) if path.exists()]):
        return None
    if (claim := Claim(_journal_path(home, room))).take():
        claim.release()
        with suppress(FileError):
            return read_journal(paths[0], home)
    return None


def forget_room(home: Path, path: Path) -> None:
    """Delete a room's journal, unless it is in use. Raises `FileError`, and keeps it, if its rounds cannot be kept."""
    if (claim := Claim(_journal_path(home, path.stem))).take():
        try:
            for each in _journal_paths(home, path.stem):
                _discard(home, each, partial(store_game, home))
        finally:
            claim.release(discarding=not claim.path.exists())


def read_journal(path: Path, home: Path | None = None) -> Resumable:
    return parse_journal(read_bounded(path, _MAX_BYTES), path, home)


def parse_journal(content: bytes, path: Path, home: Path | None = None) -> Resumable:
    """All that can be recovered from it, and from the saved game in the data folder if that is given."""
    contents = parse_lines(content, path.name)
    if (recovered := recover(contents, home)) is None:
        raise UnreadableError(Message("{file} is damaged, or is not a Circline journal file.", file=path.name))
    ledger, header = recovered.ledger, contents.header
    if header is None:
        header = Header(new_secret(random.SystemRandom()), 0)
        if (host := ledger.room_state.host) is not None:
            ledger.amend(ledger.room_state.with_seat_changed(host, token_hash=digest(header.token)))
    return Resumable(path, ledger, header.token, header.port, recovered.is_damaged, recovered.is_outdated)


def _secure(home: Path, path: Path, keep: StoreGame) -> Resumable | None:
    """Store the journal's rounds, and a copy if it is damaged, before it is replaced. Returns what it held."""
    try:
        room = read_journal(path, home)
    except MissingError:
        return None
    except UnreadableError:
        set_aside(path)
        return None
    if room.is_damaged:
        set_aside(path)
    if scoresheet := room.scoresheet:
        try:
            keep(scoresheet)
        except FileError:
            set_aside(path)
    return room


def _discard(home: Path, path: Path, keep: StoreGame) -> None:
    _secure(home, path, keep)
    with suppress(OSError):
        path.unlink()


def _retire(home: Path, path: Path) -> None:
    """Move the journal to where only `last_unfinished` and `hosted_before` look, unless a newer Circline wrote it."""
    if not (claim := Claim(path)).take():
        return
    with suppress(FileError, OSError):
        try:
            read_journal(path)
        except NewerError:
            raise
        except UnreadableError:
            pass
        _secure(home, path, keep := partial(store_game, home))
        _discard(home, _earlier(path), keep)
        _earlier(path).parent.mkdir(exist_ok=True)
        move(path, _earlier(path))
    claim.release(discarding=not path.exists())


def _journal_path(home: Path, room: str) -> Path:
    return home / "rooms" / f"{room}{SUFFIX}"


def _journal_paths(home: Path, room: str) -> tuple[Path, Path]:
    return (path := _journal_path(home, room)), _earlier(path)


def _earlier(path: Path) -> Path:
    return path.parent / _EARLIER / path.name


def _is_stroke(entry: Entry) -> bool:
    """Strokes are too many to flush one by one. They reach the disk with the next entry that is no stroke."""
    return isinstance(entry, AppliedMove) and not entry.events
