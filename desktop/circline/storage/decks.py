"""The decks that the host has imported: one file each, so that damage to one never touches another."""

import logging
import os
from pathlib import Path

from msgspec.structs import replace

from circline.errors import CirclineError, cause_of
from circline.message import Message
from circline.storage.files import FileError, Format
from circline.words.deck import Deck
from circline.words.spelling import LONGEST_NAME, deck_name, identity, numbered_if_taken, tidy

log = logging.getLogger(__name__)

# A list of 5 MB grows as JSON, most of all from an encoding with one byte a letter.
_FORMAT = Format("deck", 1, Deck, max_bytes=60_000_000)


class DeckLibraryError(CirclineError):
    """The decks are left as they were."""


class DeckLibrary:
    """Decks by name, in any case. Files have random names, so a deck's own may hold any character."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "decks"
        self._read: dict[Path, tuple[tuple[int, int, int], Deck | FileError]] = {}

    def names(self) -> list[str]:
        return sorted(self._kept(), key=identity)

    def problems(self) -> list[FileError]:
        """Why each file that is not listed could not be read. Such files are never changed."""
        return [content for content in self._contents().values() if isinstance(content, FileError)]

    def free_name(self, wanted: str) -> str:
        """With a number after it, if it is taken."""
        return _free_name(wanted, self.names())

    def load(self, name: str) -> Deck:
        return self._find(name)[1]

    def add(self, deck: Deck) -> Deck:
        """Keep a deck, and return it under a name that was free."""
        deck = replace(deck, name=self.free_name(deck.name))
        self._save(self._folder / f"{os.urandom(8).hex()}.json", deck)
        return deck

    def replace(self, name: str, deck: Deck) -> Deck:
        """Give a kept deck new words. It keeps its name."""
        path, old = self._find(name)
        deck = replace(deck, name=old.name)
        self._save(path, deck)
        return deck

    def rename(self, name: str, new_name: str) -> Deck:
        path, deck = self._find(name)
        if not tidy(new_name):
            raise DeckLibraryError(Message("A deck needs a name."))
        new_name = deck_name(new_name)
        if identity(new_name) in {identity(other) for other in self.names() if other != deck.name}:
            raise DeckLibraryError(Message("Another deck already has that name."))
        deck = replace(deck, name=new_name)
        self._save(path, deck)
        return deck

    def delete(self, name: str) -> None:
        try:
            self._find(name)[0].unlink()
        except OSError as error:
            raise FileError(Message("The deck could not be deleted: {cause}.", cause=cause_of(error))) from error

    def _save(self, path: Path, deck: Deck) -> None:
        _FORMAT.save(path, deck)
        if stamp := _stamp(path):
            self._read[path] = stamp, deck

    def _find(self, name: str) -> tuple[Path, Deck]:
        for kept, found in self._kept().items():
            if identity(kept) == identity(name):
                return found
        raise DeckLibraryError(Message("There is no deck called {name} on this laptop.", name=name))

    def _kept(self) -> dict[str, tuple[Path, Deck]]:
        found: dict[str, tuple[Path, Deck]] = {}
        for path, content in self._contents().items():
            if isinstance(content, Deck):
                # A file copied in by hand may repeat a name.
                name = _free_name(content.name, list(found))
                found[name] = path, content if name == content.name else replace(content, name=name)
        return found

    def _contents(self) -> dict[Path, Deck | FileError]:
        """Every file's deck, read again only when the file has changed."""
        read = {}
        for path in sorted(self._folder.glob("[!.]*.json")):
            if stamp := _stamp(path):
                known = self._read.get(path)
                read[path] = known if known and known[0] == stamp else (stamp, _load(path))
        self._read = read
        return {path: content for path, (_, content) in read.items()}


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def _load(path: Path) -> Deck | FileError:
    try:
        return _FORMAT.load(path)
    except FileError as error:
        log.warning("%s", error)
        return error


def _free_name(wanted: str, names: list[str]) -> str:
    return numbered_if_taken(deck_name(wanted), names, LONGEST_NAME)
