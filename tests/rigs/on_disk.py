"""A person of a `Party` whose laptop keeps real files, through the app's own storage."""

import os
import time
from collections import deque
from concurrent.futures import Executor

from circline.i18n import ENGLISH
from circline.present.storage_warnings import warning_text
from circline.storage.journal import resumables
from circline.storage.room_store import DiskRoomStore
from circline.storage.tickets import unclaimed_tickets
from tests.rigs.party import Person

_REJOIN_WITHIN = 30 * 60
_DISK_SECONDS = 0.01


class AtOnce(Executor):
    """Stands for the disk thread where no time passes."""

    def submit(self, work, /, *arguments):
        work(*arguments)


class _DiskThread(Executor):
    """Works a moment later in virtual time, so an app that is killed loses what it had not written yet."""

    def __init__(self, person):
        self._person, self.jobs = person, deque()

    def submit(self, work, /, *arguments):
        if not self.jobs:
            self._person.process.call_later(_DISK_SECONDS, self.shutdown)
        self.jobs.append((work, arguments))

    def shutdown(self):
        while self.jobs:
            work, arguments = self.jobs.popleft()
            work(*arguments)
            self._person.on_written()


class _RoomStore(DiskRoomStore):
    journal = property(lambda self: self._journal)

    def die(self):
        """The system closes a dead app's files, and nothing else happens."""
        for claim in filter(None, [self._claim, self.journal and self.journal._claim]):
            claim.release()
        if self.journal:
            self.journal._close_file()


class PersonOnDisk(Person):
    def __init__(self, party, join_request, home):
        self.home, self.warnings, self.on_written = home, [], lambda: None
        super().__init__(party, join_request)
        party.people.append(self)

    is_writing = property(lambda self: bool(self._disk.jobs))

    def launch(self):
        self._disk = _DiskThread(self)
        self.store = _RoomStore(self.home, lambda each: self.warnings.append(warning_text(each, ENGLISH)), self._disk)
        super().launch()

    def kill(self, *, silently=False):
        super().kill(silently=silently)
        self.store.die()
        self._disk.jobs.clear()

    def restart(self):
        self.launch()
        assert self.come_back() or self.resume(), "The app offers no way back."

    def come_back(self):
        """As the app does by itself when it starts."""
        ticket = next((each for each in unclaimed_tickets(self.home, _REJOIN_WITHIN) if not each.dormant), None)
        if ticket is not None:
            self.session.come_back(ticket)
        return ticket

    def resume(self):
        """As a tap on Resume does, if that is offered."""
        if room := next(resumables(self.home), None):
            self.session.resume(room.ledger, room.token, room.port)
        return room


def set_age(path, seconds):
    os.utime(path, (time.time() - seconds,) * 2)
