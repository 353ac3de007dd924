"""Tickets on disk. Each running Circline claims its own, so two on one laptop never fight over a seat."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from circline.room.client.ticket import Ticket
from circline.room.model.fields import digest
from circline.room.model.scoresheet import Scoresheet
from circline.storage.claims import Claim, unclaimed
from circline.storage.files import FileError, Format
from circline.storage.format_1 import decode_ticket
from circline.storage.gallery import store_game
from circline.storage.updates import modified_at, update

GOOD_FOR = 12 * 60 * 60
"""After this many seconds a party is surely over."""
_SUFFIX = ".ticket"
_FORMAT = Format("ticket", 2, Ticket, decode_older=decode_ticket)


def ticket_path(home: Path, ticket: Ticket) -> Path:
    return home / "rooms" / f"{digest(ticket.token)}{_SUFFIX}"


def save_ticket(path: Path, ticket: Ticket) -> None:
    update(path, _FORMAT, lambda _: ticket)


def unclaimed_tickets(home: Path, within: float = GOOD_FOR) -> Iterator[Ticket]:
    """The unclaimed tickets used in the last `within` seconds, the latest first. Expired ones are deleted."""
    for path in unclaimed(home / "rooms", _SUFFIX):
        age = time.time() - modified_at(path)
        with suppress(FileError):
            ticket = _FORMAT.load(path)
            if age > GOOD_FOR:
                store_uncounted_rounds(home, ticket)
                Claim(path).release(discarding=True)
            elif age <= within:
                yield ticket


def store_uncounted_rounds(home: Path, ticket: Ticket) -> None:
    """A ticket of release 1.0 may hold the only copy of some rounds, so they are saved before it is deleted."""
    if ticket.uncounted and (room_state := ticket.room_state) and room_state.match:
        finished_rounds = {round_.id: round_ for round_ in ticket.uncounted}
        room_state = replace(room_state, match=replace(room_state.match, rounds=tuple(finished_rounds)))
        if (scoresheet := Scoresheet.of(room_state, finished_rounds, ticket.seat)) and scoresheet.is_valid():
            store_game(home, scoresheet)
