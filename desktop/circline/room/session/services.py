"""Everything outside that a laptop depends on, in one value."""

import random
from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from circline.room.client.ticket import Ticket
from circline.room.host.computers import SpawnComputer
from circline.room.host.ledger import Journal
from circline.room.model.archive import SavedGames
from circline.room.ports import Clock, Network
from circline.room.protocol.messages import OwnDeck
from circline.words.lexicon import Lexicon


class RoomStore(SavedGames, Protocol):
    """A laptop's storage. No method raises, and no move waits for a write to reach the disk."""

    def open_journal(self, room: str, token: str, port: int) -> Journal: ...

    def store_deck(self, deck: OwnDeck) -> None: ...

    def stored_deck(self, digest: str) -> OwnDeck | None: ...

    def played_earlier(self) -> Sequence[str]:
        """Cards and words from earlier games, the oldest first."""

    def stored_tickets(self, room: str) -> Sequence[Ticket]:
        """The room's tickets that no running app is using, the latest first."""

    def claim_ticket(self, room: str, name: str, *, watching: bool) -> Ticket | None: ...

    def store_ticket(self, ticket: Ticket) -> None:
        """Once the ticket is written, the journal of a room that this laptop has stopped hosting is deleted."""

    def drop_ticket(self) -> None: ...

    def restore_if_vanished(self) -> None:
        """Write the room's files again, if their folder has been deleted."""


class Services(Struct, frozen=True):
    clock: Clock
    network: Network
    store: RoomStore
    spawn: SpawnComputer
    rng: random.Random
    lexicon: Lexicon
    pace: float = 1
