"""Writing a file whole or not at all, and reading one that may be damaged, foreign or newer."""

import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Generic, TypeVar

import msgspec
from msgspec import Struct

from circline.errors import CirclineError, cause_of, could_not_open
from circline.message import Message

T = TypeVar("T", bound=Struct)

_HELD_BY_ANOTHER_PROGRAM = (5, 32, 33)
"""Windows' errors for a file that a virus scanner or an indexer has open, which is seldom for long."""
_RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)


class FileError(CirclineError):
    """A file could not be read or written. It is left as it was."""


class MissingError(FileError):
    """There is no such file."""


class UnreadableError(FileError):
    """The file is there, but what it holds is damaged, foreign or newer."""


class NewerError(UnreadableError):
    """A later version of Circline wrote the file."""


def write_atomically(path: Path, content: bytes) -> None:
    """A symbolic link stays a link, and a file keeps its mode and its owner."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            old = path.stat()
        except FileNotFoundError:
            old = None
        if old is None or stat.S_ISREG(old.st_mode):
            _replace(path.resolve() if path.is_symlink() else path, content, old)
        else:
            # A device or a pipe is written to, never replaced.
            path.write_bytes(content)
    except OSError as error:
        raise FileError(
            Message("{file} could not be saved: {cause}.", file=path.name or str(path), cause=cause_of(error))
        ) from error


def _replace(path: Path, content: bytes, old: os.stat_result | None) -> None:
    if old is not None and not os.access(path, os.W_OK):
        raise PermissionError("it is read-only")
    draft = path.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        with draft.open("wb") as file:
            if old is not None:
                _copy_permissions(old, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        move(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise


def _copy_permissions(old: os.stat_result, path: Path) -> None:
    # Memory sticks have neither owners nor modes, and only root may give a file away.
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(path, old.st_uid, old.st_gid)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(old.st_mode))


def move(source: Path, target: Path) -> None:
    """Like `Path.replace`, but it waits briefly for another program to let go of either file."""
    for pause in _RETRY_PAUSES:
        try:
            source.replace(target)
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD_BY_ANOTHER_PROGRAM:
                raise
            time.sleep(pause)
        else:
            return
    source.replace(target)


def _open_to_read(path: Path) -> BinaryIO:
    """Windows refuses to open a file while it is being replaced or scanned, and only says that access is denied."""
    for pause in _RETRY_PAUSES:
        try:
            return path.open("rb")
        except PermissionError:
            if sys.platform != "win32" or path.is_dir():
                raise
            time.sleep(pause)
    return path.open("rb")


def read_bounded(path: Path, max_bytes: int) -> bytes:
    try:
        with _open_to_read(path) as file:
            # Asking for all that is allowed at once would allocate that much, however small the file is.
            content = file.read(min(size := os.fstat(file.fileno()).st_size, max_bytes) + 1)
            if size < len(content) <= max_bytes:
                content += file.read(max_bytes + 1 - len(content))
    except OSError as error:
        kind = MissingError if isinstance(error, FileNotFoundError) else FileError
        raise kind(could_not_open(path, error)) from error
    if len(content) > max_bytes:
        raise UnreadableError(
            Message(
                "{file} is larger than {megabytes:.0f} MB, which is too large to open.",
                file=path.name,
                megabytes=max_bytes / 1e6,
            )
        )
    return content


_KINDS_THAT_PEOPLE_OPEN = {"game": Message("game"), "drawing": Message("drawing"), "deck": Message("deck")}


class _Stamp(Struct):
    format: str
    version: int


class Format(Generic[T]):
    """A JSON object stamped `"format": "circline-<noun>", "version": N`, beside the fields of its content."""

    def __init__(
        self,
        noun: str,
        version: int,
        content: type[T],
        *,
        max_bytes: int = 5_000_000,
        decode_older: Callable[[bytes], T] | None = None,
    ) -> None:
        """Without `decode_older`, earlier versions have the same fields."""
        self._decode_older = decode_older
        self._kind = _KINDS_THAT_PEOPLE_OPEN.get(noun, noun)
        self._stamp = _Stamp(f"circline-{noun}", version)
        self._content = content
        self._max_bytes = max_bytes

    def encode(self, value: T) -> bytes:
        return msgspec.json.encode(msgspec.to_builtins(self._stamp) | msgspec.to_builtins(value)) + b"\n"

    def decode(self, data: bytes, file_name: str) -> T:
        data = data.removeprefix(b"\xef\xbb\xbf")
        try:
            stamp = msgspec.json.decode(data, type=_Stamp)
            if stamp.format != self._stamp.format:
                raise UnreadableError(Message("{file} is not a Circline {kind} file.", file=file_name, kind=self._kind))
            if stamp.version > self._stamp.version:
                raise NewerError(
                    Message("{file} was saved by a newer Circline; update this one to open it.", file=file_name)
                )
            if stamp.version < self._stamp.version and self._decode_older is not None:
                return self._decode_older(data)
            return msgspec.json.decode(data, type=self._content)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            raise UnreadableError(
                Message("{file} is damaged, or is not a Circline {kind} file.", file=file_name, kind=self._kind)
            ) from error

    def save(self, path: Path, value: T) -> None:
        write_atomically(path, self.encode(value))

    def save_over(self, path: Path, value: T) -> None:
        """Fields of the old file that only a later release knows are carried along."""
        known = {*self._content.__struct_encode_fields__, *_Stamp.__struct_encode_fields__}
        unknown = {}
        with suppress(FileError, ValueError, RecursionError, msgspec.DecodeError):
            old = msgspec.json.decode(read_bounded(path, self._max_bytes), type=dict[str, msgspec.Raw])
            unknown = {name: raw for name, raw in old.items() if name not in known}
        content = msgspec.to_builtins(self._stamp) | msgspec.to_builtins(value) | unknown
        write_atomically(path, msgspec.json.encode(content) + b"\n")

    def load(self, path: Path) -> T:
        return self.decode(read_bounded(path, self._max_bytes), path.name)
