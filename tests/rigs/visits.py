"""Real visits on loopback: their own threads, sockets, files and computers."""

import threading

from circline.net.interfaces import LOOPBACK
from circline.party.venue import Venue
from circline.party.visit import Visit
from circline.room.laptop import Visitor
from circline.room.ports import Address
from circline.room.snapshot import Connection


class Window:
    """Stands where the app's window would."""

    def __init__(self, home, name, **visitor):
        self._changed = threading.Condition()
        self.status = self.snapshot = None
        self.home, self.warnings = home, []
        self.visit = Visit(Venue(home, local=True), Visitor(name, **visitor), self._see, self._warn)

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
        self.until(lambda: self.status.connection is Connection.ONLINE)

    def _see(self, status, snapshot):
        with self._changed:
            self.status, self.snapshot = status, snapshot
            self._changed.notify_all()

    def _warn(self, warning):
        with self._changed:
            self.warnings.append(warning)
            self._changed.notify_all()
