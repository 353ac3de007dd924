"""All that goes wrong in a simulated evening: the network, the apps, the disks, and people who come and go."""

import shutil

from circline.room.client.snapshot import ConnectionState
from circline.room.protocol.commands import Remove, StandIn
from circline.room.protocol.messages import RejectReason

DELIVERY_SECONDS = 7
"""A frame may wait for the one before it, and each may take three seconds."""


class Faults:
    def __init__(self, people, rng, most_people):
        self._people, self._rng, self._most_people = people, rng, most_people
        self._party, self._auditor = people.party, people.auditor

    def cause_one(self):
        faults = {
            self._drop_links: 3,
            self._cut_off_one: 2,
            self._split: 2,
            self._kill_guest: 2,
            self._kill_host: 3,
            self._close_app: 1,
            self._arrive_late: 0.5,
            self._leave: 2,
            self._host_leaves: 1,
            self._remove: 0.7,
            self._stand_in: 2,
            self._damage_journal: 1,
            self._damage_other_file: 0.7,
            self._delete_folder: 0.5,
        }
        self._rng.choices(list(faults), list(faults.values()))[0]()

    # Faults of the network

    def repeats(self, frame):
        repeats = frame.startswith((b'{"type":"act"', b'{"type":"draw"')) and self._rng.random() < 0.05
        self._people.tally["repeated actions"] += repeats
        return repeats

    def _drop_links(self):
        self._people.note("dropped links", person := self._rng.choice(self._people.running()))
        person.adapter.drop_links()

    def _cut_off_one(self):
        self._cut_off([self._rng.choice(self._people.hosts() * 2 + self._people.running())])

    def _split(self):
        running = self._people.running()
        self._cut_off(self._rng.sample(running, self._rng.randint(1, len(running))))

    def _cut_off(self, people):
        wifi, ips, seconds = self._party.wifi, [each.ip for each in people], self._rng.choice([3, 20, 60, 120, 300])
        self._people.note("network cuts", *people, f"for {seconds} s")
        wifi.cut_off(*ips)
        wifi.clock.call_later(seconds, lambda: wifi.mend(*ips))

    # Apps that stop

    def _kill_guest(self):
        if guests := [person for person in self._people.running() if not person.is_hosting]:
            self._kill(self._rng.choice(guests), self._rng.choice([1, 20, 120]), "killed guests")

    def _kill_host(self):
        if hosts := self._people.hosts():
            host = self._rng.choice(hosts)
            if (
                self._people.lost is None
                and self._people.can_spare(host)
                and self._people.has_heir(host)
                and self._rng.random() < 0.4
            ):
                self._people.lost = host
                self._kill(host, None, "hosts lost for the evening")
            else:
                self._kill(host, self._rng.choice([1, 20, 60, 300]), "killed hosts")

    def _kill(self, person, seconds, what):
        self._people.note(what, person, f"for {seconds} s")
        person.kill(silently=self._rng.random() < 0.5)
        self._people.away[person] = seconds and self._people.now + seconds

    def _close_app(self):
        person = self._rng.choice(self._people.running())
        players = [each for each in self._people.running() if not each.join_request.watching]
        # A finished game's room ends with its last player's laptop, and the evening could not go on.
        if players == [person] and person.is_finished and self._people.lost and not person.is_hosting:
            return
        self._people.note("closed apps", person)
        if person.is_hosting and not (person.snapshot and person.room_state.is_playing):
            self._kill(person, 20, "killed hosts")
        else:
            person.session.leave(for_good=False)
            self._people.quit(person, self._rng.choice([5, 60]))

    # Coming and going

    def _arrive_late(self):
        if (hosts := self._people.hosts()) and len(self._party.people) < self._most_people:
            self._people.note("latecomers", person := self._people.new_person())
            person.session.join(self._rng.choice(hosts).address)

    def _leave(self):
        if not (pairs := self._people.connected_pairs()):
            return
        guest, host = self._rng.choice(pairs)
        seat, seconds = guest.seat, self._rng.choice([10, 60, 200, None if self._people.can_spare(guest) else 30])
        self._people.note("leavers", guest, f"for {seconds} s")
        guest.session.leave()
        self._people.quit(guest, seconds)
        room = host.session.host
        self._party.wait(DELIVERY_SECONDS)
        if host.session.host is room and self._party.wifi.reaches(guest.adapter, host.adapter):
            assert all(each.id != seat for each in room.ledger.room_state.seated), f"{guest} has left, but holds a seat"

    def _host_leaves(self):
        if pairs := self._people.connected_pairs():
            heir, host = self._rng.choice(pairs)
            self._people.note("hand-overs", host, "to", heir)
            host.session.hand_over(heir.seat)
            self._party.wait(DELIVERY_SECONDS)
            if host.status.connection is ConnectionState.ENDED:
                self._people.quit(host, self._rng.choice([20, 100, None if self._people.can_spare(host) else 30]))

    def _remove(self):
        if not (
            pairs := [(guest, host) for guest, host in self._people.connected_pairs() if self._people.can_spare(guest)]
        ):
            return
        guest, host = self._rng.choice(pairs)
        self._people.note("removals", guest)
        room = host.session.host
        host.session.guest.say(Remove(guest.seat))
        self._party.wait(DELIVERY_SECONDS)
        if guest.reason is RejectReason.REMOVED:
            self._people.quit(guest, None)
            self._people.launch(guest)
            guest.session.join(host.address)
            self._party.wait(2 * DELIVERY_SECONDS)
            is_inside = guest.is_online and guest.status.address == host.address and host.session.host is room
            assert not is_inside, f"{guest} was removed, but got back in"

    def _stand_in(self):
        for host in self._people.hosts():
            absent = (
                [seat for seat in host.room_state.seated if seat.id not in host.scene.present] if host.is_online else []
            )
            if absent := [seat for seat in absent if not seat.played_by_host]:
                self._people.note("stand-ins", (seat := self._rng.choice(absent)).name, "at", host)
                host.session.guest.say(StandIn(seat.id))

    # Faults of the disk

    def _damage_journal(self):
        """One byte goes bad, and the host must start from that journal."""
        if hosts := self._people.hosts():
            self._kill(host := self._rng.choice(hosts), self._rng.choice([1, 20]), "damaged journals")
            if (path := host.store.journal.path).exists():
                content = path.read_bytes()
                # Most digits can change and leave valid JSON. The format's own version is left alone.
                position = self._rng.randrange(content.index(b'"token"'), len(content))
                byte = self._rng.choice([each for each in b'0123456789\n\0"x' if each != content[position]])
                self._auditor.disks[host].damage(path, position, byte)

    def _damage_other_file(self):
        person = self._rng.choice(self._party.people)
        if paths := sorted([*person.home.glob("games/*[0-9a-f].circline-game"), *person.home.glob("memory.json")]):
            path = self._rng.choice([each for each in paths if ".unreadable" not in each.name])
            self._people.note("damaged games and memories", person, path.name)
            self._auditor.note_harm(person)
            self._auditor.disks[person].damage(path, self._rng.randrange(path.stat().st_size), 0)

    def _delete_folder(self):
        person = self._rng.choice(self._people.hosts() * 2 + self._people.running())
        if not (person.is_online and person.room_state.is_playing):
            return
        self._people.note("deleted folders", person)
        self._auditor.note_wipe(person)
        shutil.rmtree(person.home, ignore_errors=True)
        rounds, room = person.rounds, person.session.host
        if self._party.clock.run(60, lambda: person.rounds != rounds) and room and person.session.host is room:
            self._party.wait()
            assert person.store.journal.path.exists(), f"{person} has not written its journal again"
            assert any("data folder" in text for text in person.warnings), f"{person} was not warned"
