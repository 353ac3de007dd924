"""Serving installers from the data folder to guests who have none, for as long as the host wants it."""

from typing import TYPE_CHECKING

from circline.net.interfaces import LOOPBACK
from circline.runtime.run_options import RunOptions

if TYPE_CHECKING:
    from circline.net.share import InstallerServer


class InstallerSharing:
    def __init__(self, run_options: RunOptions) -> None:
        self.folder = run_options.home / "share"
        self._interface = LOOPBACK if run_options.local else ""
        self._server: InstallerServer | None = None
        self.port = 0
        """0 while nothing is shared."""

    def start(self) -> None:
        """Raises `CirclineError` if no port can be opened."""
        # Most rooms never share, so they are spared the loading of Python's HTTP server.
        from circline.net.share import InstallerServer

        self.stop()
        server = InstallerServer(self.folder, self._interface)
        self.port, self._server = server.start(), server

    def stop(self) -> None:
        if self._server is not None:
            self._server.stop()
        self.port, self._server = 0, None
