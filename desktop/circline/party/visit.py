"""A real laptop's stay in a room, safe to drive from any one thread. Its callbacks come on the network's thread."""

import asyncio
import random
from collections.abc import Callable

from circline.bots.player import COURTESY, PRACTICE_COURTESY
from circline.games.rules import Action, SeatId
from circline.geometry.board import Edit
from circline.geometry.preview import Preview
from circline.net.lan import Lan
from circline.party.computers import Computers
from circline.party.engine import Engine
from circline.party.venue import Venue
from circline.party.wakefulness import Wakefulness
from circline.room.guest import InsideGuest
from circline.room.laptop import Laptop, Visitor
from circline.room.messages import FromGuest
from circline.room.ports import Address, join_in_memory
from circline.room.record import Record
from circline.room.snapshot import Connection, Snapshot, Status
from circline.room.world import Ticket, World
from circline.storage.cupboard import DiskCupboard
from circline.storage.journal import Resumable

_FAREWELL_SECONDS = 0.5


class Visit:
    def __init__(
        self,
        venue: Venue,
        visitor: Visitor,
        on_change: Callable[[Status, Snapshot | None], None],
        on_warning: Callable[[str], None],
        *,
        practice: bool = False,
    ) -> None:
        self._on_change, self._practice = on_change, practice
        self.engine = Engine()
        self._lan = Lan(local=venue.local)
        self._cupboard = DiskCupboard(venue.home, on_warning)
        courtesy = PRACTICE_COURTESY if practice else COURTESY * venue.pace
        self._computers = Computers(self.engine.loop, venue, courtesy)
        self._wakefulness = Wakefulness()
        rng = random.SystemRandom()
        world = World(self.engine.loop, self._lan, self._cupboard, self._computers.summon, rng, venue.pace)
        self.laptop = Laptop(world, visitor, self._changed)

    def host(self, record: Record, port: int | None = None) -> None:
        """Raises `CirclineError` if no port can be opened. Practice opens none."""
        self.engine.call(lambda: self.laptop.open_room(record, port=port, listening=not self._practice))

    def resume(self, room: Resumable, port: int | None = None) -> None:
        self.engine.call(lambda: self.laptop.resume(room.ledger, room.token, port or room.port))

    def join(self, address: Address) -> None:
        self.engine.post(lambda: self.laptop.join(address))

    def come_back(self, ticket: Ticket) -> None:
        self.engine.post(lambda: self.laptop.come_back(ticket))

    def take_over(self) -> None:
        self.engine.call(self.laptop.take_over)

    def hand_over(self, seat: SeatId) -> None:
        """The stay ends, with no farewell, once that player is hosting. If they do not answer, a note says so."""
        self.engine.post(lambda: self.laptop.hand_over(seat))

    def submit(self, round_id: str, move: Action | Edit) -> None:
        self.engine.post(lambda: self.laptop.submit(round_id, move))

    def hover(self, preview: Preview) -> None:
        self.engine.post(lambda: self.laptop.guest.hover(preview))

    def say(self, message: FromGuest) -> None:
        self.engine.post(lambda: self.laptop.guest.say(message))

    def announce_share(self, port: int) -> None:
        def announce() -> None:
            if self.laptop.host is not None:
                self.laptop.host.share_port = port

        self.engine.post(announce)

    def watch(self, on_change: Callable[[Snapshot | None], None]) -> Callable[[], None]:
        """Follow this laptop's own room as a watcher, who is sent no secret. Returns how to stop."""
        watcher = InsideGuest(self.engine.loop, on_change)

        def attach() -> None:
            if self.laptop.host is not None:
                join_in_memory(self.engine.loop, watcher, self.laptop.host.accept_inside(owner=False))

        def detach() -> None:
            if watcher.link is not None:
                watcher.link.close()

        self.engine.post(attach)
        return lambda: self.engine.post(detach)

    def close_room(self) -> None:
        """A host closes the room for everybody, also in mid-game."""
        self.engine.post(self.laptop.close_room)
        self.close()

    def close(self, *, for_good: bool = True) -> None:
        if self.engine.loop.is_closed():
            return
        self.engine.call(lambda: self.laptop.leave(for_good=for_good))
        asyncio.run_coroutine_threadsafe(self._lan.close(_FAREWELL_SECONDS), self.engine.loop).result()
        self.engine.call(self._computers.close)
        self.engine.stop()
        self._wakefulness.set_needed(False)
        self._cupboard.close()

    def _changed(self, status: Status, snapshot: Snapshot | None) -> None:
        # Nobody touches the TV's laptop, or a host's that waits in the lobby.
        self._wakefulness.set_needed(not self._practice and status.connection is not Connection.ENDED)
        self._on_change(status, snapshot)
