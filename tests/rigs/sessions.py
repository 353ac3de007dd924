"""Real visits on loopback: their own threads, sockets, files and computers."""

import threading

from circline.i18n import ENGLISH
from circline.net.interfaces import LOOPBACK
from circline.present.storage_warnings import warning_text
from circline.room.client.join_request import JoinRequest
from circline.room.client.snapshot import ConnectionState
from circline.room.ports import Address
from circline.runtime.run_options import RunOptions
from circline.runtime.threaded_session import ThreadedSession
from circline.web.site import BrowserSite


class SessionObserver:
    """Stands where the app's window would."""

    def __init__(self, home, name, **join_request):
        self._changed = threading.Condition()
        self.status = self.snapshot = None
        self.home, self.warnings = home, []
        self.session = ThreadedSession(
            RunOptions(home, local=True), JoinRequest(name, **join_request), self._see, self._warn, site=BrowserSite
        )

    @property
    def address(self):
        return Address(LOOPBACK, self.status.hosting_port)

    @property
    def stage(self):
        return self.snapshot.scene.stage

    def until(self, condition, seconds=30):
        with self._changed:
            assert self._changed.wait_for(lambda: self.status and condition(), seconds), self.status

    def until_online(self):
        self.until(lambda: self.status.connection is ConnectionState.ONLINE)

    def _see(self, status, snapshot):
        with self._changed:
            self.status, self.snapshot = status, snapshot
            self._changed.notify_all()

    def _warn(self, warning):
        with self._changed:
            self.warnings.append(warning_text(warning, ENGLISH))
            self._changed.notify_all()
