"""What a host's laptop offers beside the room itself: a big screen, and installers for guests who have none."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from circline.errors import CirclineError
from circline.net.interfaces import LOOPBACK
from circline.ui.kit.window import Screen, Window
from circline.ui.paint.text import tr
from circline.ui.room.handle import MirroredRoom, RoomHandle
from circline.ui.system.desktop import full_screen_key_name

if TYPE_CHECKING:
    from circline.net.share import InstallerServer


class Hosting:
    def __init__(self, room: RoomHandle, screen_for: Callable[[RoomHandle], Screen]) -> None:
        self._room, self._screen_for = room, screen_for
        self._share: InstallerServer | None = None
        self.big_screen: Window | None = None

    @property
    def share_folder(self) -> Path:
        return self._room.run_options.home / "share"

    def set_sharing(self, sharing: bool) -> None:
        from circline.net.share import InstallerServer

        self._stop_sharing()
        if sharing:
            share = InstallerServer(self.share_folder, LOOPBACK if self._room.run_options.local else "")
            try:
                self._room.share_port, self._share = share.start(), share
            except CirclineError as error:
                self._room.shell.notify(str(error))
        self._room.session.announce_share(self._room.share_port)

    def open_big_screen(self) -> None:
        """Full screen on another display if there is one, and otherwise as a window to drag there."""
        self._close_big_screen()
        main = self._room.shell
        self.big_screen = window = Window(main.home, main)
        window.setWindowTitle(tr("Circline big screen"))
        window.open(self._screen_for(MirroredRoom(window, self._room)))
        if display := next((each for each in QGuiApplication.screens() if each is not main.screen()), None):
            window.setScreen(display)
            window.setGeometry(display.geometry())
            window.showFullScreen()
        else:
            window.showNormal()
            window.notify(tr("Drag this window to the TV, and press {key} to fill it.", key=full_screen_key_name()))

    def close(self) -> None:
        self._stop_sharing()
        self._close_big_screen()

    def _stop_sharing(self) -> None:
        if self._share is not None:
            self._share.stop()
        self._share, self._room.share_port = None, 0

    def _close_big_screen(self) -> None:
        if (window := self.big_screen) is not None:
            self.big_screen = None
            window.close_now()
            window.deleteLater()
