"""All that a laptop keeps of a room. Writing happens on a thread of its own, so no guest waits for the disk."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path

from circline.room.record import Match
from circline.room.scoresheet import Chapter, Scoresheet
from circline.room.world import Ticket
from circline.storage.claims import Claim
from circline.storage.files import FileError, cause_of
from circline.storage.games import game_path, load_game, save_game
from circline.storage.journal import JournalFile, resumables
from circline.storage.memory import recall, remember
from circline.storage.tickets import save_ticket, spare_tickets, ticket_path

log = logging.getLogger(__name__)


class DiskCupboard:
    def __init__(self, home: Path, warn: Callable[[str], None], disk: Executor | None = None) -> None:
        self._home, self._warn = home, warn
        self._disk = disk or ThreadPoolExecutor(1, "disk")
        self._played: Sequence[str] | None = None
        self._claim: Claim | None = None
        self._outdated: Claim | None = None
        """The journal that a ticket would replace."""
        self._warned = False

    def open_journal(self, room: str, token: str, port: int) -> JournalFile:
        journal = JournalFile(self._home, room, token, port, self._disk, self._report)
        self._outdated = Claim(journal.path)
        return journal

    def keep_game(self, sheet: Scoresheet) -> None:
        def keep() -> None:
            save_game(game_path(self._home, sheet.match), sheet)
            self._played = remember(self._home, sheet).played

        self._write(keep)

    def rounds_kept(self, match: Match) -> Sequence[Chapter]:
        try:
            return load_game(game_path(self._home, match)).chapters
        except FileError:
            return ()

    def played_earlier(self) -> Sequence[str]:
        if self._played is None:
            self._played = recall(self._home).played
        return self._played

    def claim_ticket(self, room: str, name: str, *, watching: bool) -> Ticket | None:
        for ticket in spare_tickets(self._home):
            if ticket.is_for(room, name, watching=watching) and self._hold(ticket):
                return ticket
        return None if watching else self._ticket_of_old_host(room, name)

    def keep_ticket(self, ticket: Ticket) -> None:
        def keep() -> None:
            save_ticket(ticket_path(self._home, ticket), ticket)
            if journal is not None:
                journal.release(discarding=True)

        self._hold(ticket)
        journal, self._outdated = self._outdated, None
        self._write(keep)

    def drop_ticket(self) -> None:
        if (claim := self._claim) is not None:
            self._claim = None
            self._write(lambda: claim.release(discarding=True))

    def close(self) -> None:
        """Returns once everything is written."""
        self._disk.shutdown()
        if self._claim is not None:
            self._claim.release()

    def _ticket_of_old_host(self, room: str, name: str) -> Ticket | None:
        """A host whose room was taken over may join it like any guest, and must get the same seat."""
        for old in resumables(self._home):
            record = old.ledger.record
            if record.id == room and (seat := record.seat(record.host)) and seat.name == name:
                self._outdated = Claim(old.path)
                return Ticket(room, record.key, old.token, name, seat=seat.id, record=record)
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
                self._report(error)
            except Exception:
                log.exception("Saving failed")

        self._disk.submit(attempt)

    def _report(self, error: Exception) -> None:
        if not self._warned:
            self._warned = True
            origin = error.__cause__ or error
            cause = cause_of(origin) if isinstance(origin, OSError) else str(origin)
            self._warn(f"The game goes on, but is not being saved on this laptop: {cause}.")
