"""Tickets on disk. Each running Circline claims its own, so two on one laptop never fight over a seat."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from circline.room.record import digest
from circline.room.world import Ticket
from circline.storage.claims import Claim, modified_at, unclaimed
from circline.storage.files import FileError, Format

_SUFFIX = ".ticket"
_GOOD_FOR = 12 * 60 * 60
_FORMAT = Format("ticket", 1, Ticket)


def ticket_path(home: Path, ticket: Ticket) -> Path:
    return home / "rooms" / f"{digest(ticket.token)}{_SUFFIX}"


def save_ticket(path: Path, ticket: Ticket) -> None:
    _FORMAT.save(path, ticket)


def spare_tickets(home: Path, within: float = _GOOD_FOR) -> Iterator[Ticket]:
    """Those used in the last `within` seconds, the latest first."""
    for path in unclaimed(home / "rooms", _SUFFIX):
        age = time.time() - modified_at(path)
        if age > _GOOD_FOR:
            Claim(path).release(discarding=True)
        elif age <= within:
            with suppress(FileError):
                yield _FORMAT.load(path)
