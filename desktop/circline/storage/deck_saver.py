"""Keeping a deck stored while it is being edited, without making the editor wait for the disk."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from circline.errors import CirclineError
from circline.storage.decks import DeckLibrary
from circline.words.deck import Deck


class DeckSaver:
    def __init__(self, home: Path, stored: Deck | None, on_saved: Callable[[], object]) -> None:
        """`stored` is `None` for a new deck, which is first kept when it has a word. `on_saved` runs on a thread."""
        self._library = DeckLibrary(home)
        self._on_saved = on_saved
        self._thread = ThreadPoolExecutor(1, "deck-saver")
        self._wanted = self._saved = stored
        self.stored = stored
        self.problem: CirclineError | None = None
        """Why the latest attempt failed, if it did."""

    def save(self, deck: Deck) -> None:
        self._wanted = deck
        self._thread.submit(self._save_latest)

    def save_and_wait(self, deck: Deck) -> None:
        self._wanted = deck
        self._thread.submit(self._save_latest).result()

    def close(self) -> None:
        self._thread.shutdown()

    def _save_latest(self) -> None:
        deck = self._wanted
        try:
            if deck is not None and deck is not self._saved:
                self._store(deck)
        except CirclineError as error:
            self.problem = error
        else:
            self._saved, self.problem = deck, None
        self._on_saved()

    def _store(self, deck: Deck) -> None:
        # Another window may have deleted or renamed it meanwhile.
        if self.stored is None or self.stored.name not in self._library.names():
            if deck.words or deck.cards:
                self.stored = self._library.add(deck)
            return
        self.stored = self._library.replace(self.stored.name, deck)
        if self._saved is not None and deck.name != self._saved.name:
            self.stored = self._library.rename(self.stored.name, deck.name)
