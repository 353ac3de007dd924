"""One seeded game in which everything goes wrong, and what must hold at its end all the same."""

import random
from collections import Counter, defaultdict

from circline.room.commands import AddComputer
from circline.room.record import Strength
from circline.room.snapshot import Connection
from tests.rigs.party import NAMES, Party

_STORM_SECONDS = 900
_CALM_SECONDS = 2 * 60 * 60


class Mayhem:
    def __init__(self, game, seed):
        self._rng = rng = random.Random(f"{game} {seed}")
        self._party = party = Party(rng.random())
        self.tally = Counter()
        self._scored, self._seats, self._lost_for_good = {}, {}, None
        self._holders = defaultdict(set)
        party.on_change = self._note
        party.gather(rng.choice([4, 4, 4, 5, 7]), game)
        if rng.random() < 0.1:
            party.host.say(AddComputer(Strength.RANDOM))
        if rng.random() < 0.2:
            party.join("Screen", watching=True)
        party.start()
        for person in party.people:
            person.play_by_whim()

    def play(self):
        """Returns how often each thing happened."""
        party, rng = self._party, self._rng
        party.wifi.delay = lambda: rng.uniform(0.5, 3) if rng.random() < 0.03 else rng.uniform(0.001, 0.05)
        party.wifi.repeats = self._repeats
        end = party.clock.time() + _STORM_SECONDS
        while party.clock.time() < end and not all(person.is_finished for person in self._running()):
            self._pass(rng.expovariate(1 / 20))
            party.until(self._running, 200)
            faults = self._drop, self._cut, self._split, self._kill_guest, self._kill_host, self._arrive_late
            rng.choices(faults, [4, 2, 2, 2, 3, 1])[0]()
        end = party.clock.time() + _CALM_SECONDS
        while not self._is_settled():
            assert party.clock.time() < end, f"The game did not end: {party.people}"
            self._pass(5)
            # A dead host's links look alive for a while, and rounds may be on their way to the new one.
            if self._is_settled():
                party.wait(30)
        self._check()
        return self.tally

    def _check(self):
        first, *others = [person.sheet for person in self._running()]
        assert all(sheet.results() == first.results() for sheet in others)
        points = {chapter.id: chapter.outcome.points for chapter in first.chapters}
        assert {id_: points.get(id_) for id_ in self._scored} == self._scored
        assert first.is_sound()
        self.tally.update(games=1, rounds=len(points))

    def _note(self, person):
        if person.is_online and person.snapshot:
            assert self._seats.setdefault(person, person.seat) == person.seat
            for chapter in person.sheet.chapters[-1:] if person.sheet else ():
                assert self._scored.setdefault(chapter.id, chapter.outcome.points) == chapter.outcome.points
            for id_ in person.laptop.guest.chapters:
                self._holders[id_].add(person)
        assert person.status.connection is not Connection.ENDED or not person.snapshot, person.status

    def _running(self):
        return [p for p in self._party.people if p.process.alive and p.status.connection is not Connection.ENDED]

    def _hosts(self):
        return [person for person in self._running() if person.is_hosting]

    def _is_settled(self):
        killed = [person for person in self._party.people if not person.process.alive]
        is_over = all(person.is_online and person.is_finished for person in self._running())
        is_calm = not self._party.wifi.islands and set(killed) <= {self._lost_for_good}
        return is_over and is_calm and len(self._hosts()) == 1

    def _pass(self, seconds):
        """Whoever is offered to take over may do so, sometimes several at once."""
        while seconds > 0:
            stop_early = self._rng.random() < 0.1
            scored = len(self._scored)
            # The instant in which a round is on its way to the guests is the worst for a fault.
            if self._party.clock.run(min(seconds, 4), lambda: stop_early and len(self._scored) > scored):  # noqa: B023
                self._party.wait(self._rng.uniform(0, 0.04))
                return
            seconds -= 4
            for person in self._running():
                if person.status.may_take_over and self._rng.random() < 0.25:
                    person.laptop.take_over()
                    self.tally["takeovers"] += 1

    def _repeats(self, frame):
        repeats = frame.startswith((b'{"type":"act"', b'{"type":"draw"')) and self._rng.random() < 0.05
        self.tally["repeated actions"] += repeats
        return repeats

    def _drop(self):
        self._rng.choice(self._running()).adapter.drop_links()
        self.tally["dropped links"] += 1

    def _cut(self):
        self._cut_off([self._rng.choice(self._running())])

    def _split(self):
        running = self._running()
        self._cut_off(self._rng.sample(running, self._rng.randint(1, len(running))))

    def _cut_off(self, people):
        wifi, ips = self._party.wifi, [person.ip for person in people]
        wifi.cut_off(*ips)
        wifi.clock.call_later(self._rng.choice([3, 15, 60, 180]), lambda: wifi.mend(*ips))
        self.tally["network cuts"] += 1

    def _kill_guest(self):
        if guests := [person for person in self._running() if person.cupboard.ticket]:
            self._kill(self._rng.choice(guests), self._rng.choice([1, 20]))
            self.tally["killed guests"] += 1

    def _kill_host(self):
        if hosts := self._hosts():
            for_good = self._lost_for_good is None and self._rng.random() < 0.2
            self._kill(self._rng.choice(hosts), None if for_good else self._rng.choice([1, 20, 60, 150]))
            self.tally["killed hosts"] += 1

    def _kill(self, person, seconds):
        person.kill(silently=self._rng.random() < 0.5)
        if seconds is None:
            self._lost_for_good = person
            self._forgive_what_never_left(person)
        else:
            self._party.clock.call_later(seconds, person.restart)
        self._party.until(self._running, 200)

    def _forgive_what_never_left(self, host):
        """A round that no other laptop has received cannot outlive a host that never comes back."""
        for id_ in [id_ for id_ in self._scored if self._holders[id_] == {host}]:
            del self._scored[id_]
            self.tally["rounds that never left a host that died for good"] += 1

    def _arrive_late(self):
        if (hosts := self._hosts()) and self.tally["latecomers"] < 2:
            self._party.join(NAMES[len(self._party.people)], at=self._rng.choice(hosts)).play_by_whim()
            self.tally["latecomers"] += 1
