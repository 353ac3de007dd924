"""A `RoomSession` on the network thread, with real sockets and files.

Any one thread may call its methods. Its callbacks come on the network thread.
"""

import asyncio
import random
from collections.abc import Callable
from functools import partial

from circline.bots.player import COURTESY, PRACTICE_COURTESY
from circline.games.rules import Action, SeatId
from circline.geometry.board import Edit
from circline.geometry.preview import Preview
from circline.net.http import Site
from circline.net.lan import Lan
from circline.room.client.guest import InProcessGuest
from circline.room.client.join_request import JoinRequest
from circline.room.client.snapshot import ConnectionState, OnChange, Snapshot, Status
from circline.room.client.ticket import Ticket
from circline.room.host.host import Host
from circline.room.model.room_state import RoomState
from circline.room.ports import Address, join_in_memory
from circline.room.protocol.messages import FromGuest
from circline.room.session.room_session import RoomSession
from circline.room.session.services import Services
from circline.runtime.computers import Computers
from circline.runtime.installer_sharing import InstallerSharing
from circline.runtime.network_thread import NetworkThread
from circline.runtime.run_options import RunOptions
from circline.runtime.sleep_inhibitor import SleepInhibitor
from circline.storage.journal import Resumable
from circline.storage.room_store import DiskRoomStore
from circline.storage.room_warnings import StorageWarning
from circline.words.packaged import packaged_lexicon

_CLOSING_SECONDS = 0.5

MakeSite = Callable[[asyncio.AbstractEventLoop, RunOptions, Callable[[], Host | None]], Site]
"""Makes what answers browsers on the room's port, whenever this laptop is the host."""


class ThreadedSession:
    def __init__(
        self,
        run_options: RunOptions,
        join_request: JoinRequest,
        on_change: OnChange,
        on_warning: Callable[[StorageWarning], None],
        *,
        practice: bool = False,
        site: MakeSite | None = None,
    ) -> None:
        self._on_change, self._practice = on_change, practice
        self.network_thread = NetworkThread()
        self._site = site(self.network_thread.loop, run_options, lambda: self.inner.host) if site else None
        self._lan = Lan(local=run_options.local, site=self._site)
        self._store = DiskRoomStore(run_options.home, on_warning)
        courtesy = PRACTICE_COURTESY if practice else COURTESY * run_options.pace
        self._computers = Computers(self.network_thread.loop, run_options, courtesy)
        self.sharing = InstallerSharing(run_options)
        self._sleep_inhibitor = SleepInhibitor()
        rng = random.SystemRandom()
        services = Services(
            self.network_thread.loop,
            self._lan,
            self._store,
            self._computers.spawn,
            rng,
            packaged_lexicon(),
            run_options.pace,
        )
        self.inner = RoomSession(services, join_request, self._changed)

    def host(self, room_state: RoomState, port: int | None = None) -> None:
        """Raises `CirclineError` if no port can be opened. Practice opens none."""
        self.network_thread.call(lambda: self.inner.open_room(room_state, port=port, listening=not self._practice))

    def resume(self, room: Resumable, port: int | None = None) -> None:
        self.network_thread.call(lambda: self.inner.resume(room.ledger, room.token, port or room.port))

    def join(self, address: Address) -> None:
        self.network_thread.post(lambda: self.inner.join(address))

    def come_back(self, ticket: Ticket) -> None:
        self.network_thread.post(lambda: self.inner.come_back(ticket))

    def take_over(self) -> None:
        self.network_thread.call(self.inner.take_over)

    def hand_over(self, seat: SeatId) -> None:
        """The session ends once that player is hosting. If their laptop does not answer, a note says so."""
        self.network_thread.post(lambda: self.inner.hand_over(seat))

    def set_language(self, language: str) -> None:
        self.network_thread.post(lambda: self.inner.set_language(language))

    def submit(self, round_id: str, move: Action | Edit, serial: int = 0) -> None:
        self.network_thread.post(lambda: self.inner.submit(round_id, move, serial))

    def hover(self, preview: Preview) -> None:
        self.network_thread.post(lambda: self.inner.guest.hover(preview))

    def say(self, message: FromGuest) -> None:
        self.network_thread.post(lambda: self.inner.guest.say(message))

    def share_installers(self, wanted: bool) -> None:
        """Raises `CirclineError` if no port can be opened."""

        def announce(port: int) -> None:
            if self.inner.host is not None:
                self.inner.host.announce_share(port)

        try:
            (self.sharing.start if wanted else self.sharing.stop)()
        finally:
            self.network_thread.post(partial(announce, self.sharing.port))

    def watch(self, on_change: Callable[[Snapshot | None], None]) -> Callable[[], None]:
        """Follow this laptop's own room as a watcher, who is sent no secret. Returns how to stop."""
        watcher = InProcessGuest(self.network_thread.loop, on_change)

        def attach() -> None:
            if self.inner.host is not None:
                join_in_memory(self.network_thread.loop, watcher, self.inner.host.accept_inside(owner=False))

        def detach() -> None:
            if watcher.link is not None:
                watcher.link.close()

        self.network_thread.post(attach)
        return lambda: self.network_thread.post(detach)

    def close_room(self) -> None:
        """A host closes the room for everybody, also in mid-game."""
        self.network_thread.post(self.inner.close_room)
        self.close()

    def close(self, *, for_good: bool = True) -> None:
        if self.network_thread.loop.is_closed():
            return
        self.sharing.stop()
        self.network_thread.call(lambda: self.inner.leave(for_good=for_good))
        asyncio.run_coroutine_threadsafe(self._lan.close(_CLOSING_SECONDS), self.network_thread.loop).result()
        self.network_thread.call(self._computers.close)
        if self._site is not None:
            self.network_thread.call(self._site.close)
        self.network_thread.stop()
        self._sleep_inhibitor.set_needed(False)
        self._store.close()

    def _changed(self, status: Status, snapshot: Snapshot | None) -> None:
        # A TV's laptop, or a host's in the lobby, may go untouched for long enough to fall asleep.
        self._sleep_inhibitor.set_needed(not self._practice and status.connection is not ConnectionState.ENDED)
        self._on_change(status, snapshot)
