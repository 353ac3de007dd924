"""The decks that rooms have played with, so that a laptop that restarts and takes over still deals from one."""

import time
from contextlib import suppress
from pathlib import Path

from circline.room.protocol.messages import OwnDeck
from circline.storage.files import FileError, Format
from circline.storage.updates import files_in, modified_at, update

_SUFFIX = ".deck"
_KEPT_FOR = 7 * 24 * 60 * 60
_FORMAT = Format("party-deck", 1, OwnDeck, max_bytes=60_000_000)


def store_party_deck(home: Path, deck: OwnDeck) -> None:
    """Decks that no room has used for a week are deleted. Whoever brought a deck still has it in their library."""
    path = _path(home, deck.digest)
    update(path, _FORMAT, lambda stored: stored if stored is not None and stored == deck else deck)
    with suppress(OSError):
        path.touch()
        for other in files_in(path.parent, _SUFFIX):
            if time.time() - modified_at(other) > _KEPT_FOR:
                other.unlink()


def party_deck(home: Path, digest: str) -> OwnDeck | None:
    with suppress(FileError):
        if (deck := _FORMAT.load(_path(home, digest))).digest == digest:
            return deck
    return None


def _path(home: Path, digest: str) -> Path:
    return home / "rooms" / f"{digest}{_SUFFIX}"
