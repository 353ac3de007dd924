"""The interface's handle on a room. It holds the latest snapshot, and skips any that it was too busy to show."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from circline.errors import CirclineError
from circline.games.rules import Action, SeatId
from circline.geometry.board import Edit
from circline.net.own_address import OwnAddress
from circline.present.parts.page import Cue
from circline.present.pen_feedback import PREVIEW_MS
from circline.present.storage_warnings import warning_text
from circline.room.client.join_request import JoinRequest
from circline.room.client.move_sender import MoveSender
from circline.room.client.snapshot import ConnectionState, Snapshot, Status
from circline.room.ports import Address
from circline.room.protocol.commands import Command
from circline.room.protocol.messages import Request
from circline.runtime.run_options import RunOptions
from circline.runtime.threaded_session import ThreadedSession
from circline.storage.room_warnings import StorageWarning
from circline.tools.gesture import Tool
from circline.ui.canvas.beat import Chores
from circline.ui.kit.window import Window
from circline.ui.paint.text import current_language, tr
from circline.ui.system.sound import Sounds
from circline.ui.system.threads import OnMainThread
from circline.web.site import BrowserSite


class _LatestState:
    """The latest status and snapshot. The network's thread holds this, and nothing of Qt."""

    def __init__(self, announce: Callable[[], None]) -> None:
        self._announce, self._is_announced = announce, False
        self._latest: tuple[Status, Snapshot | None] = Status(ConnectionState.JOINING), None

    def put(self, status: Status, snapshot: Snapshot | None) -> None:
        self._latest = status, snapshot
        if not self._is_announced:
            self._is_announced = True
            self._announce()

    def put_watched(self, snapshot: Snapshot | None) -> None:
        self.put(Status(ConnectionState.ONLINE if snapshot else ConnectionState.ENDED), snapshot)

    def take(self) -> tuple[Status, Snapshot | None]:
        self._is_announced = False
        return self._latest


class RoomHandle(QObject):
    changed = Signal()
    address_changed = Signal()
    warned = Signal()

    session: ThreadedSession
    moves: MoveSender

    def __init__(self, app_window: Window, run_options: RunOptions, *, practice: bool = False) -> None:
        super().__init__()
        self.is_big_screen = False
        self.app_window, self.run_options, self.practice = app_window, run_options, practice
        self.status = Status(ConnectionState.JOINING)
        self.latest: Snapshot | None = None
        self.tool = Tool.PEN
        """Someone who draws with a trackpad keeps the Line tool from round to round."""
        self._own_address: OwnAddress | None = None
        self.warnings: list[str] = []
        """About this laptop's files. A toast is easily missed, so the bar keeps them."""
        self.chores = Chores(self, PREVIEW_MS)
        self._latest_state = _LatestState(OnMainThread(self._hear_of_change))

    @property
    def snapshot(self) -> Snapshot:
        assert self.latest is not None
        return self.latest

    @property
    def me(self) -> SeatId | None:
        return self.snapshot.me

    @property
    def is_host(self) -> bool:
        return self.status.is_host

    def own_address(self) -> OwnAddress | None:
        """This laptop's, while friends can join here."""
        if not self.status.hosting_port:
            return None
        if self._own_address is None:
            self._own_address = OwnAddress(OnMainThread(self._address_changed), local=self.run_options.local)
        return self._own_address

    def address(self) -> Address | None:
        """Where friends can join. Practice has no such place."""
        own, port = self.own_address(), self.status.hosting_port
        return Address(own.host, port) if own and port else self.status.address

    def share_url(self) -> str:
        """Where friends can fetch an installer. Empty while nothing is shared."""
        port = self.session.sharing.port
        return f"http://{own.host}:{port}" if port and (own := self.own_address()) else ""

    def say(self, message: Command | Request) -> None:
        self.session.say(message)

    def submit(self, round_id: str, move: Action | Edit) -> None:
        self.moves.submit(round_id, move)

    def share_installers(self, wanted: bool) -> None:
        try:
            self.session.share_installers(wanted)
        except CirclineError as error:
            self.app_window.notify(error.translated(tr))

    def take_over(self) -> None:
        try:
            self.session.take_over()
        except CirclineError as error:
            self.app_window.notify(error.translated(tr))

    def play(self, cue: Cue) -> None:
        raise NotImplementedError

    def close(self, *, for_good: bool) -> None:
        raise NotImplementedError

    def _address_changed(self, _: OwnAddress) -> None:
        self.address_changed.emit()

    def _hear_of_change(self) -> None:
        self.chores.do(self, self._take_latest)

    def _take_latest(self) -> None:
        self.status, snapshot = self._latest_state.take()
        # A page stays up after the connection has ended, and still needs a snapshot to show.
        self.latest = snapshot or self.latest
        self.changed.emit()


class OwnRoom(RoomHandle):
    """The room as this laptop's player has it."""

    def __init__(
        self, app_window: Window, run_options: RunOptions, join_request: JoinRequest, *, practice: bool = False
    ) -> None:
        super().__init__(app_window, run_options, practice=practice)
        self.session = ThreadedSession(
            run_options,
            join_request,
            self._latest_state.put,
            OnMainThread(self._warn),
            practice=practice,
            site=BrowserSite,
        )
        self.moves = MoveSender(self.session.submit)
        self._sounds = Sounds(app_window.settings)
        self.changed.connect(self._share_only_as_host)

    def play(self, cue: Cue) -> None:
        self._sounds.play(cue)

    def close(self, *, for_good: bool) -> None:
        self._sounds.close()
        if self._own_address is not None:
            self._own_address.close()
        self.session.close(for_good=for_good)

    def _share_only_as_host(self) -> None:
        if self.session.sharing.port and not self.is_host:
            self.session.share_installers(False)

    def _warn(self, warning: StorageWarning) -> None:
        text = warning_text(warning, current_language())
        self.app_window.notify(text)
        if text not in self.warnings:
            self.warnings.append(text)
            self.warned.emit()


class MirroredRoom(RoomHandle):
    """The host's room as a watcher has it, for a second display. It is sent no secret, and commands nothing."""

    def __init__(self, app_window: Window, original: RoomHandle) -> None:
        super().__init__(app_window, original.run_options)
        self.is_big_screen = True
        self.session, self.moves, self._original = original.session, original.moves, original
        self._stop: Callable[[], None] = self.session.watch(self._latest_state.put_watched)
        original.address_changed.connect(self.address_changed)

    def address(self) -> Address | None:
        return self._original.address()

    def share_url(self) -> str:
        return self._original.share_url()

    def play(self, cue: Cue) -> None:
        """The host's own window plays it already."""

    def close(self, *, for_good: bool) -> None:
        self._stop()
