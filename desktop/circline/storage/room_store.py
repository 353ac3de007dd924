"""All that a laptop keeps of a room. Writing happens on a thread of its own, so no guest waits for the disk."""

import logging
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec

from circline.errors import cause_of
from circline.room.client.ticket import Ticket
from circline.room.model.room_state import Match
from circline.room.model.scoresheet import Scoresheet
from circline.room.protocol.messages import OwnDeck
from circline.storage.claims import Claim
from circline.storage.files import FileError
from circline.storage.gallery import store_game, stored_game
from circline.storage.games import game_path
from circline.storage.journal import JournalFile, forget_room, hosted_before
from circline.storage.journal_lines import Header
from circline.storage.memory import load_memory
from circline.storage.party_decks import party_deck, store_party_deck
from circline.storage.room_warnings import FolderRestored, NotSaving, StorageWarning
from circline.storage.tickets import save_ticket, store_uncounted_rounds, ticket_path, unclaimed_tickets

log = logging.getLogger(__name__)


class _PackedGame:
    """Compressed, as an evening has many games, and their edits take much memory as objects."""

    def __init__(self, scoresheet: Scoresheet) -> None:
        self.rounds = set(scoresheet.match.rounds)
        self._packed = zlib.compress(msgspec.json.encode(scoresheet), level=1)

    def unpacked(self) -> Scoresheet:
        return msgspec.json.decode(zlib.decompress(self._packed), type=Scoresheet)


class DiskRoomStore:
    def __init__(self, home: Path, warn: Callable[[StorageWarning], None], disk: Executor | None = None) -> None:
        self._home, self._on_warning = home, warn
        self._disk = disk or ThreadPoolExecutor(1, "disk")
        self._played: Sequence[str] | None = None
        self._claim: Claim | None = None
        self._journal: JournalFile | None = None
        self._outdated: Path | None = None
        """The journal that a ticket would replace."""
        self._warnings: set[StorageWarning] = set()
        # What has been written or read is also held here, to be written again if the folder vanishes.
        self._games: dict[str, _PackedGame] = {}
        self._deck: OwnDeck | None = None
        self._ticket: Ticket | None = None

    def open_journal(self, room: str, token: str, port: int) -> JournalFile:
        journal = JournalFile(self._home, room, Header(token, port), self._disk, self)
        self._journal, self._outdated = journal, journal.path
        return journal

    def store_game(self, scoresheet: Scoresheet) -> None:
        self.restore_if_vanished()
        self._write(partial(self._save_game, scoresheet))

    def store_game_now(self, scoresheet: Scoresheet) -> None:
        """Raises `FileError`. A game that the player has deleted from the gallery meanwhile is not brought back."""
        kept = self._games.get(scoresheet.match.id)
        is_known = kept is not None and set(scoresheet.match.rounds) <= kept.rounds
        if not is_known or game_path(self._home, scoresheet.match).exists():
            self._save_game(scoresheet)

    def stored_game(self, match: Match) -> Scoresheet | None:
        scoresheet = stored_game(self._home, match)
        if scoresheet and match.id not in self._games:
            # The disk thread may save a newer copy while this one is being packed.
            self._games.setdefault(match.id, _PackedGame(scoresheet))
        return scoresheet

    def best_together(self, key: str) -> int:
        return load_memory(self._home).bests_together.get(key, 0)

    def played_earlier(self) -> Sequence[str]:
        if self._played is None:
            self._played = load_memory(self._home).played
        return self._played

    def store_deck(self, deck: OwnDeck) -> None:
        if deck != self._deck:
            self._deck = deck
            self._write(partial(store_party_deck, self._home, deck))

    def stored_deck(self, digest: str) -> OwnDeck | None:
        return party_deck(self._home, digest)

    def stored_tickets(self, room: str) -> Sequence[Ticket]:
        return [ticket for ticket in unclaimed_tickets(self._home) if ticket.room == room]

    def claim_ticket(self, room: str, name: str, *, watching: bool) -> Ticket | None:
        for ticket in self.stored_tickets(room):
            if ticket.is_for(room, name, watching=watching) and self._hold(ticket):
                self._write(partial(store_uncounted_rounds, self._home, ticket))
                return ticket
        return None if watching else self._ticket_of_old_host(room, name)

    def store_ticket(self, ticket: Ticket) -> None:
        def keep() -> None:
            save_ticket(ticket_path(self._home, ticket), ticket)
            if journal is not None:
                forget_room(self._home, journal)
            # An app that was killed just as it took over has left both a ticket and a journal.
            elif is_first and (old := hosted_before(self._home, ticket.room)) and old.token == ticket.token:
                forget_room(self._home, old.path)

        is_first = self._ticket is None
        self.restore_if_vanished()
        self._hold(ticket)
        self._ticket, journal, self._outdated = ticket, self._outdated, None
        self._write(keep)

    def drop_ticket(self) -> None:
        if (claim := self._claim) is not None:
            self._claim = self._ticket = None
            self._write(lambda: claim.release(discarding=True))

    def restore_if_vanished(self) -> None:
        """A host can tell by its journal, and a guest by its ticket's lock."""
        if self._journal is not None:
            self._journal.check()
        if self._claim is not None and self._claim.is_lost:
            self._claim.renew()
            self.restore_files()

    def close(self) -> None:
        """Returns once everything is written."""
        self.restore_if_vanished()
        self._disk.shutdown()
        if self._claim is not None:
            self._claim.release()

    def warn(self, warning: StorageWarning) -> None:
        if warning not in self._warnings:
            self._warnings.add(warning)
            self._on_warning(warning)

    def failed(self, error: Exception) -> None:
        origin = error.__cause__ or error
        if isinstance(origin, OSError):
            self.warn(NotSaving(cause_of(origin)))
        else:
            self.warn(NotSaving(origin.cause if isinstance(origin, FileError) else str(origin)))

    def restore_files(self) -> None:
        def restore() -> None:
            if ticket is not None:
                save_ticket(ticket_path(self._home, ticket), ticket)
            for game in list(self._games.values()):
                self._save_game(game.unpacked())
            if self._deck is not None:
                store_party_deck(self._home, self._deck)
            self.warn(FolderRestored())

        ticket = self._ticket
        self._write(restore)

    def _save_game(self, scoresheet: Scoresheet) -> None:
        self._games[scoresheet.match.id] = _PackedGame(store_game(self._home, scoresheet))
        self._played = load_memory(self._home).played

    def _ticket_of_old_host(self, room: str, name: str) -> Ticket | None:
        """A host whose room was taken over may join it like any guest, and must get the same seat."""
        if (old := hosted_before(self._home, room)) is not None:
            room_state = old.ledger.room_state
            if (seat := room_state.seat(room_state.host)) and seat.name == name:
                self._outdated = old.path
                # A guest restores its rounds from the saved game, so this cannot wait for the disk thread.
                with suppress(FileError):
                    if scoresheet := old.scoresheet:
                        self._save_game(scoresheet)
                return Ticket(room, room_state.key, old.token, name, seat=seat.id, room_state=room_state)
        return None

    def _hold(self, ticket: Ticket) -> bool:
        path = ticket_path(self._home, ticket)
        if self._claim is None or self._claim.path != path:
            self.drop_ticket()
            if not (claim := Claim(path)).take():
                return False
            self._claim = claim
        return True

    def _write(self, write: Callable[[], object]) -> None:
        def attempt() -> None:
            try:
                write()
            except FileError as error:
                self.failed(error)
            except Exception:
                log.exception("Saving failed")

        self._disk.submit(attempt)
