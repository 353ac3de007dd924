"""The host's journal: a header, then one line of JSON for each entry. It holds the open round's secrets."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from circline.room.ledger import Entry, Ledger, Step
from circline.room.messages import MalformedError, Port, encode
from circline.room.record import Id, Record
from circline.room.rehearsal import rehearse
from circline.storage.claims import Claim, unclaimed
from circline.storage.files import FileError, Format, read_bounded, write_atomically

SUFFIX = ".journal"
_MAX_BYTES = 200_000_000


class _Header(Struct):
    token: Id
    """The host's own, for the day that it gives way to another."""
    port: Port


_FORMAT = Format("journal", 1, _Header)


class Resumable(NamedTuple):
    path: Path
    ledger: Ledger
    token: str
    port: int


class JournalFile:
    def __init__(
        self, home: Path, room: str, token: str, port: int, disk: Executor, on_failure: Callable[[Exception], None]
    ) -> None:
        self.path, self._header = home / "rooms" / f"{room}{SUFFIX}", _Header(token, port)
        self._disk, self._on_failure = disk, on_failure
        self._claim = Claim(self.path)
        self._claim.take()
        self._file: FileIO | None = None
        self._syncing = False

    def rewrite(self, entries: Sequence[Entry]) -> None:
        self._close_file()
        try:
            write_atomically(self.path, _FORMAT.encode(self._header) + b"".join(map(_line, entries)))
            self._file = FileIO(self.path, "a")
        except (FileError, OSError) as error:
            self._fail(error)

    def append(self, entry: Entry) -> bool:
        if self._file is None:
            return False
        # Unbuffered, so that the system has the line even if the app is killed the next instant.
        rest = _line(entry)
        try:
            while rest:
                rest = rest[self._file.write(rest) :]
        except OSError as error:
            self._fail(error)
            return False
        if not self._syncing and not _is_stroke(entry):
            self._syncing = True
            self._disk.submit(self._sync, self._file)
        return True

    def close(self, *, keep: bool) -> None:
        self._close_file()
        self._claim.release(discarding=not keep)

    def _sync(self, file: FileIO) -> None:
        self._syncing = False
        with suppress(OSError, ValueError):
            os.fsync(file.fileno())

    def _fail(self, error: Exception) -> None:
        self._close_file()
        self._on_failure(error)

    def _close_file(self) -> None:
        if (file := self._file) is not None:
            self._file = None
            with suppress(OSError):
                file.close()


def resumables(home: Path) -> Iterator[Resumable]:
    """The rooms that this laptop was hosting and no running Circline still is, the latest first."""
    for path in unclaimed(home / "rooms", SUFFIX):
        with suppress(FileError):
            yield read_journal(path)


def read_journal(path: Path) -> Resumable:
    return parse_journal(read_bounded(path, _MAX_BYTES), path)


def parse_journal(content: bytes, path: Path) -> Resumable:
    """Everything up to the last whole entry."""
    first, *lines = content.split(b"\n")
    header = _FORMAT.decode(first, path.name)
    decoder = msgspec.json.Decoder(Entry)
    entries: list[Entry] = []
    with suppress(ValueError, RecursionError, msgspec.DecodeError):
        for line in lines[:-1]:
            entries.append(decoder.decode(line))  # noqa: PERF401  # What was read before a torn line is kept.
    try:
        if not isinstance(record := entries[0], Record):
            raise ValueError(record)
        ledger = Ledger(record, entries[1:])
        rehearse(ledger)
    except (ValueError, LookupError, TypeError, AttributeError, StopIteration, MalformedError) as error:
        raise FileError(f"{path.name} is damaged.") from error
    return Resumable(path, ledger, header.token, header.port)


def _line(entry: Entry) -> bytes:
    return encode(entry) + b"\n"


def _is_stroke(entry: Entry) -> bool:
    """Strokes are too many to flush one by one. They reach the disk with the next guess."""
    return isinstance(entry, Step) and not entry.events
