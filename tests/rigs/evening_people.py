"""Who is at a simulated evening, whose app is in the room, and the story of what happens to them."""

from collections import Counter
from pathlib import Path

from circline.room.client.join_request import JoinRequest
from circline.room.client.snapshot import ConnectionState
from tests.rigs.evening_auditor import EveningAuditor, is_connected
from tests.rigs.on_disk import PersonOnDisk, set_age
from tests.rigs.party import NAMES


class People:
    def __init__(self, party, folder, tell):
        self.party, self._folder, self._tell = party, folder, tell
        self.tally = Counter()
        self.auditor = EveningAuditor(party, self.tally)
        self.away = {}
        """When each person whose app is not in a room will try to get back. None is never."""
        self.lost = None
        """The one host that is gone for the evening."""
        self._states = {}

    def new_person(self, *, watching=False):
        name = NAMES[len(self.party.people)]
        self.auditor.follow(person := PersonOnDisk(self.party, JoinRequest(name, watching), self._folder / name))
        self.auditor.note_moves(person)
        person.play_at_random()
        return person

    def launch(self, person):
        (disk := self.auditor.disks[person]).check()
        for path, at in disk.written_at.items():
            if Path(path).exists():
                set_age(path, self.now - at)
        del self.away[person]
        person.launch()
        self.auditor.note_moves(person)

    def quit(self, person, seconds):
        """The app leaves the room's screen. Its last frames still go out."""
        person.store.close()
        person.snapshot, self.away[person] = None, seconds and self.now + seconds

    def running(self):
        people = (person for person in self.party.people if person not in self.away)
        return [person for person in people if person.status.connection is not ConnectionState.ENDED]

    def hosts(self):
        return [person for person in self.running() if person.is_hosting]

    def connected_pairs(self):
        hosts = [host for host in self.hosts() if host.is_online]
        return [(guest, host) for host in hosts for guest in self.running() if is_connected(guest, host)]

    def has_heir(self, host):
        return any(pair[1] is host for pair in self.connected_pairs())

    def can_spare(self, person):
        staying = [each for each in self.party.people if self.away.get(each, True) and not each.join_request.watching]
        return len([each for each in staying if each is not person]) >= 3

    @property
    def now(self):
        return self.party.clock.time()

    # The story

    def see(self, person):
        status, match = person.status, person.scoresheet and person.scoresheet.match
        where = "hosting" if person.is_hosting else f"at {status.address and status.address.host}"
        state = status.connection.name, where, match and (match.id, len(match.rounds), "over" * match.over)
        if state != self._states.get(person):
            self._states[person] = state
            self.say(f"    {person.join_request.name} ({person.ip}): {' '.join(map(str, state))}")
        self.auditor.check_window(person)

    def note(self, what, *details):
        self.tally[what] += 1
        self.say(f"{what}: {' '.join(each if isinstance(each, str) else each.join_request.name for each in details)}")

    def say(self, line):
        self._tell(f"{self.now:8.2f} {line}")
