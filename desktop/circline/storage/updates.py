"""The rule for every file in the data folder: what is stored is never replaced by less.

Such a file is written only by `update`, which starts from what is on disk and not from what the caller last saw.
What cannot be read may be a newer Circline's, or may yet be mended by hand, so a copy of it is kept.
"""

import filecmp
import logging
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Protocol, TypeVar

from circline.errors import cause_of
from circline.message import Message
from circline.storage.files import FileError, MissingError, UnreadableError

log = logging.getLogger(__name__)

T = TypeVar("T")

_SET_ASIDE = ".unreadable"
_LOCK_SECONDS = 3


class FileKind(Protocol[T]):
    def load(self, path: Path) -> T: ...

    def save(self, path: Path, value: T) -> None: ...

    def save_over(self, path: Path, value: T) -> None:
        """Save over a file that could be read."""


def update(
    path: Path, kind: FileKind[T], revise: Callable[[T | None], T], salvage: Callable[[], T | None] = lambda: None
) -> T:
    """Store what `revise` makes of the file's content, or of what `salvage` finds if that cannot be read.

    If `revise` returns the very value that the file holds, the file is not touched.
    """
    try:
        stored: T | None = kind.load(path)
    except MissingError:
        stored = None
    except UnreadableError as error:
        log.warning("%s It is kept as %s.", error, set_aside(path).name)
        kind.save(path, revised := revise(salvage()))
        return revised
    if (revised := revise(stored)) is not stored:
        kind.save_over(path, revised)
    return revised


def set_aside(path: Path) -> Path:
    """Copy a file that is about to be overwritten or deleted. No earlier copy is overwritten in its turn."""
    names = (f"{path.stem}{_SET_ASIDE}{f'-{number}' if number > 1 else ''}{path.suffix}" for number in count(1))
    try:
        copies = map(path.with_name, names)
        copy = next(each for each in copies if not each.exists() or filecmp.cmp(path, each, shallow=False))
        if not copy.exists():
            shutil.copy(path, copy)
    except OSError as error:
        raise FileError(
            Message("{file} could not be set aside: {cause}.", file=path.name, cause=cause_of(error))
        ) from error
    return copy


def files_in(folder: Path, suffix: str) -> list[Path]:
    """The folder's files, the latest first, without the copies that were set aside."""
    paths = (path for path in folder.glob(f"*{suffix}") if _SET_ASIDE not in path.name)
    return sorted(paths, key=modified_at, reverse=True)


def modified_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


@contextmanager
def locked(home: Path, subject: str) -> Iterator[None]:
    """Keeps two Circlines that share a folder from both starting an `update` from the same content."""
    from filelock import FileLock

    with ExitStack() as stack:
        # If the folder cannot be locked, or the other Circline is frozen, saving is still better than not saving.
        with suppress(OSError):
            stack.enter_context(FileLock(home / f".{subject}.lock").acquire(_LOCK_SECONDS, poll_interval=0.005))
        yield
