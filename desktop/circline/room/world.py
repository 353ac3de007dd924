"""Everything outside that a laptop depends on, in one value."""

import random
from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from circline.games.rules import SeatId
from circline.room.archive import SavedGames
from circline.room.host import Summon
from circline.room.ledger import Journal
from circline.room.messages import Act, Draw, OwnDeck
from circline.room.ports import Address, Clock, Network
from circline.room.record import Id, Record, Short
from circline.room.scoresheet import Chapter


class Ticket(Struct, frozen=True):
    """What brings a guest back to the same seat after the app restarts."""

    room: Id
    key: Id
    token: Id
    name: Short
    address: Address | None = None
    watching: bool = False
    computer: bool = False
    pending: tuple[Act | Draw, ...] = ()
    seat: SeatId | None = None
    record: Record | None = None
    """With the saved game, this lets it hand rounds over, or take over, as if it had never stopped."""
    uncounted: tuple[Chapter, ...] = ()
    """Rounds scored under another host, which the present one's game does not have yet."""
    dormant: bool = False
    """The app goes back only when asked to, as it was closed between games or has left."""
    left: bool = False
    """The stay is over. The ticket is kept so that the room knows this laptop again."""

    @property
    def name_at_the_table(self) -> str:
        seat = self.record and self.record.seat(self.seat)
        return seat.name if seat else self.name

    def is_for(self, room: str, name: str, *, watching: bool) -> bool:
        """Its holder may come back under the name they joined with, or the one they took in the lobby."""
        return (room, watching) == (self.room, self.watching) and name in (self.name, self.name_at_the_table)


class Cupboard(SavedGames, Protocol):
    """What a laptop keeps. Nothing here raises, and no move waits for a write to reach the disk."""

    def open_journal(self, room: str, token: str, port: int) -> Journal: ...

    def keep_deck(self, deck: OwnDeck) -> None: ...

    def deck_kept(self, digest: str) -> OwnDeck | None: ...

    def played_earlier(self) -> Sequence[str]:
        """Cards and words from earlier games, the oldest first."""

    def tickets_kept(self, room: str) -> Sequence[Ticket]:
        """Those that no running app is using, the latest first."""

    def claim_ticket(self, room: str, name: str, *, watching: bool) -> Ticket | None: ...

    def keep_ticket(self, ticket: Ticket) -> None:
        """Once it is written, the journal of a room that this laptop has stopped hosting is deleted."""

    def drop_ticket(self) -> None: ...

    def restore_if_vanished(self) -> None:
        """Write the room's files again, if their folder has been deleted."""


class World(Struct, frozen=True):
    clock: Clock
    network: Network
    cupboard: Cupboard
    summon: Summon
    rng: random.Random
    pace: float = 1
