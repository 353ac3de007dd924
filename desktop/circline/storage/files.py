"""Writing a file whole or not at all, and reading one that may be damaged, foreign or newer."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from circline.errors import CirclineError

T = TypeVar("T", bound=Struct)


class FileError(CirclineError):
    """A file could not be read or written. It is left as it was."""


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError(f"{path.name or path} could not be saved: {cause_of(error)}.") from error


def read_bounded(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise FileError(f"{path.name or path} could not be opened: {cause_of(error)}.") from error
    if len(content) > max_bytes:
        raise FileError(f"{path.name} is larger than {max_bytes / 1e6:.0f} MB, which is too large to open.")
    return content


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


class _Stamp(Struct):
    format: str
    version: int


class Format(Generic[T]):
    """A JSON object stamped `"format": "circline-<noun>", "version": N`, beside the fields of its content."""

    def __init__(self, noun: str, version: int, content: type[T], *, max_bytes: int = 5_000_000) -> None:
        self._noun = noun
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
                raise FileError(f"{file_name} is not a Circline {self._noun} file.")
            if stamp.version > self._stamp.version:
                raise FileError(f"{file_name} was saved by a newer Circline; update this one to open it.")
            return msgspec.json.decode(data, type=self._content)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            raise FileError(f"{file_name} is damaged, or is not a Circline {self._noun} file.") from error

    def save(self, path: Path, value: T) -> None:
        write_atomically(path, self.encode(value))

    def load(self, path: Path) -> T:
        return self.decode(read_bounded(path, self._max_bytes), path.name)
