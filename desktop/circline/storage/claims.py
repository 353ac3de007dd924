"""Telling a file that a running Circline is using from one left behind. A claim ends when its process does."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from circline.storage.updates import files_in


class Claim:
    def __init__(self, path: Path) -> None:
        from filelock import FileLock

        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), thread_local=False)

    @property
    def is_lost(self) -> bool:
        return not Path(self._lock.lock_file).exists()

    def take(self) -> bool:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except OSError:
            return False
        return True

    def renew(self) -> None:
        """Take the claim again, after its folder has been deleted with the lock in it."""
        self._lock.release(force=True)
        self.take()

    def release(self, *, discarding: bool = False) -> None:
        with suppress(OSError):
            if discarding:
                self.path.unlink(missing_ok=True)
        self._lock.release()
        with suppress(OSError):
            if discarding:
                Path(self._lock.lock_file).unlink()


def unclaimed(folder: Path, suffix: str) -> Iterator[Path]:
    """The files that no running Circline is using, the latest first."""
    for path in files_in(folder, suffix):
        if (claim := Claim(path)).take():
            claim.release()
            yield path
