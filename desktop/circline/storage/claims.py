"""Telling a file that a running Circline is using from one left behind. A claim ends when its process does."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path


class Claim:
    def __init__(self, path: Path) -> None:
        from filelock import FileLock

        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), thread_local=False)

    def take(self) -> bool:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except OSError:
            return False
        return True

    def release(self, *, discarding: bool = False) -> None:
        with suppress(OSError):
            if discarding:
                self.path.unlink(missing_ok=True)
        self._lock.release()
        with suppress(OSError):
            if discarding:
                Path(self._lock.lock_file).unlink()


def unclaimed(folder: Path, suffix: str) -> Iterator[Path]:
    """The latest first."""
    for path in sorted(folder.glob(f"*{suffix}"), key=modified_at, reverse=True):
        if (claim := Claim(path)).take():
            claim.release()
            yield path


def modified_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
