"""One seeded evening of several games in which everything goes wrong, on laptops that keep real files."""

import logging
import random
import shutil
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from circline.games.registry import GAMES
from circline.room.client.join_request import JoinRequest
from circline.room.client.snapshot import ConnectionState
from circline.room.model.room_state import RoomState, Strength
from circline.room.protocol.commands import AddComputer, BackToLobby, Configure, Remove, StandIn, Start, UseDeck
from circline.room.protocol.messages import RejectReason
from circline.room.protocol.scene import Hold
from tests.fuzz.recordings import DECK
from tests.rigs.evening_auditor import EveningAuditor, is_connected
from tests.rigs.on_disk import PersonOnDisk, set_age
from tests.rigs.party import NAMES, Party

_HOUR = 60 * 60
_SECONDS_BETWEEN_FAULTS = 25
_STORM_SECONDS = 900
_CALM_SECONDS = _HOUR
_GLANCE_SECONDS = 4
"""How often people look at their screens, and act on what they see."""
_DELIVERY_SECONDS = 7
"""A frame may wait for the one before it, and each may take three seconds."""


class Evening:
    def __init__(self, seed, folder, tell=lambda line: None):
        """`tell` is given the evening's story, line by line."""
        self._rng = random.Random(f"evening {seed}")
        self._party, self._folder, self._tell = Party(self._rng.random()), folder, tell
        self.tally = Counter()
        self._auditor = EveningAuditor(self._party, self.tally)
        self._games_left = self._rng.choice([2, 2, 3])
        self._away = {}
        """When each person whose app is not in a room will try to get back. None is never."""
        self._lost = None
        """The one host that is gone for the evening."""
        self._has_own_deck = self._rng.random() < 0.3
        self._states = {}

    def play(self):
        """Returns how often each thing happened."""
        self._party.on_change = self._see
        try:
            with _failing_on_logged_errors():
                self._gather()
                self._storm()
                self._calm()
                self._auditor.check_end(self._running(), self._lost)
                self._close()
                self._return_hours_later()
        finally:
            for person in self._party.people:
                person.store.die()
        self.tally["evenings"] += 1
        return self.tally

    # The course of the evening

    def _gather(self):
        party, rng = self._party, self._rng
        ann = self._new_person()
        ann.session.open_room(RoomState.create("Room", party.rng))
        party.wait()
        for _ in range(rng.choice([3, 3, 3, 4, 5])):
            self._new_person().session.join(ann.address)
        if rng.random() < 0.15:
            self._new_person(watching=True).session.join(ann.address)
        if self._has_own_deck:
            ann.say(UseDeck(DECK))
        party.wait()
        self._start_game(ann)
        party.wifi.delay = lambda: rng.uniform(0.5, 3) if rng.random() < 0.03 else rng.uniform(0.001, 0.05)
        party.wifi.repeats = self._repeats

    def _storm(self):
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
        end = self._now + _STORM_SECONDS
        while self._now < end and (self._games_left or not all(each.is_finished for each in self._running())):
            self._pass(self._rng.expovariate(1 / _SECONDS_BETWEEN_FAULTS))
            if self._running():
                self._rng.choices(list(faults), list(faults.values()))[0]()

    def _calm(self):
        end = self._now + _CALM_SECONDS
        settled_at = None
        # A dead host's links look alive for a while, and rounds may be on their way to the new one.
        while settled_at is None or self._now < settled_at + 30:
            assert self._now < end, f"The evening did not end: {self._party.people}"
            self._pass(_GLANCE_SECONDS)
            settled_at = (settled_at or self._now) if self._is_settled() else None

    def _is_settled(self):
        is_over = all(person.is_online and person.is_finished for person in self._running())
        is_calm = not self._party.wifi.islands and not any(self._away.values())
        return is_over and is_calm and len(self._hosts()) == 1 and not self._games_left

    def _close(self):
        self._note("rooms closed", host := self._party.host)
        host.session.close_room()
        self._party.wait(_DELIVERY_SECONDS)
        assert not self._running(), f"{self._running()} are still in a room that is closed"
        self._let_ended_apps_go()
        self._away = dict.fromkeys(self._away)

    def _return_hours_later(self):
        """The lost host resumes its old game if it is offered, and friends who saw the evening out join it."""
        if (stale := self._lost) is None:
            return
        self._party.wait(self._rng.choice([0.1, 2, 6, 24, 365 * 24]) * _HOUR)
        self._launch(stale)
        if not self._resume(stale):
            self._note("stale rooms not offered", stale)
            self._auditor.check_retired(stale)
            return
        self._note("stale hosts back after the room closed", stale)
        for friend in self._rng.sample([each for each in self._party.people if each is not stale], 2):
            self._launch(friend)
            friend.session.join(stale.address)
            self._auditor.forget_window(friend)
        self._pass(40)

    def _pass(self, seconds):
        while seconds > 0:
            # The instant in which a round is on its way to the guests is the worst for a fault.
            if self._run(min(seconds, _GLANCE_SECONDS), until_a_round_ends=self._rng.random() < 0.1):
                self._party.wait(self._rng.uniform(0, 0.04))
                return
            seconds -= _GLANCE_SECONDS
            self._auditor.check_disks(self._running())
            self._glance()

    def _run(self, seconds, *, until_a_round_ends):
        ledgers = [(host.session.host.ledger, len(host.session.host.ledger.finished_rounds)) for host in self._hosts()]
        if not until_a_round_ends:
            return self._party.clock.run(seconds)
        return self._party.clock.run(
            seconds, lambda: any(len(each.finished_rounds) > rounds for each, rounds in ledgers)
        )

    # What people do when they look at their screens

    def _glance(self):
        self._let_ended_apps_go()
        for person in [each for each, at in self._away.items() if at and at <= self._now]:
            self._get_back(person)
        for person in self._running():
            if person.status.may_take_over and self._rng.random() < 0.25:
                self._take_over(person)
            elif person.is_hosting and person.is_online:
                self._look_after_room(person)

    def _take_over(self, person):
        self._note("takeovers", person)
        deck = person.session.guest.replica.room_state.deck
        person.session.take_over()
        if person.is_hosting and person not in self._auditor.wiped:
            assert person.session.host.ledger.room_state.deck == deck, f"{person} took over without the party's deck"

    def _look_after_room(self, host):
        is_short = len(host.scene.present) < 3
        if is_short and len(self._hosts()) == 1 and all(each.is_online for each in self._running()):
            if not any(self._away.values()) and (host.scene.hold is Hold.TOO_FEW or not host.room_state.is_playing):
                host.session.guest.say(AddComputer(Strength.RANDOM))
        elif not (is_short or host.room_state.is_playing) and (self._games_left or not host.room_state.match):
            self._start_game(host)

    def _start_game(self, host):
        self._games_left, say = max(self._games_left - 1, 0), host.session.guest.say
        self._say(f"{host.join_request.name} starts a game")
        if self._rng.random() < 0.5:
            say(BackToLobby())
        games = [name for name, rules in GAMES.items() if rules.players_needed({}) <= len(host.scene.present)]
        say(Configure(self._rng.choice(games), {}, self._rng.choice([2, 3, 3, 4])))
        say(Start())

    def _let_ended_apps_go(self):
        for person in self._party.people:
            if person not in self._away and person.status.connection is ConnectionState.ENDED:
                self._say(f"{person.join_request.name} is out of the room: {person.reason}")
                self._quit(person, None if person.reason is RejectReason.REMOVED else 5)

    def _get_back(self, person):
        hosts = self._hosts()
        self._launch(person)
        prefers_to_join = hosts and self._rng.random() < 0.2
        if person.come_back():
            self._say(f"{person.join_request.name} comes back by its ticket")
        elif not prefers_to_join and self._resume(person):
            self._say(f"{person.join_request.name} resumes")
        elif hosts:
            self._say(f"{person.join_request.name} joins {(host := self._rng.choice(hosts)).join_request.name}")
            person.session.join(host.address)
            self._auditor.forget_window(person)
        else:
            self._quit(person, 10)

    def _resume(self, person):
        warned = len(person.warnings)
        if room := person.resume():
            self._auditor.check_resume(person, room, person.warnings[warned:])
        self._auditor.disks[person].check()
        return room

    # Faults of the network

    def _repeats(self, frame):
        repeats = frame.startswith((b'{"type":"act"', b'{"type":"draw"')) and self._rng.random() < 0.05
        self.tally["repeated actions"] += repeats
        return repeats

    def _drop_links(self):
        self._note("dropped links", person := self._rng.choice(self._running()))
        person.adapter.drop_links()

    def _cut_off_one(self):
        self._cut_off([self._rng.choice(self._hosts() * 2 + self._running())])

    def _split(self):
        running = self._running()
        self._cut_off(self._rng.sample(running, self._rng.randint(1, len(running))))

    def _cut_off(self, people):
        wifi, ips, seconds = self._party.wifi, [each.ip for each in people], self._rng.choice([3, 20, 60, 120, 300])
        self._note("network cuts", *people, f"for {seconds} s")
        wifi.cut_off(*ips)
        wifi.clock.call_later(seconds, lambda: wifi.mend(*ips))

    # Apps that stop

    def _kill_guest(self):
        if guests := [person for person in self._running() if not person.is_hosting]:
            self._kill(self._rng.choice(guests), self._rng.choice([1, 20, 120]), "killed guests")

    def _kill_host(self):
        if hosts := self._hosts():
            host = self._rng.choice(hosts)
            if self._lost is None and self._can_spare(host) and self._has_heir(host) and self._rng.random() < 0.4:
                self._lost = host
                self._kill(host, None, "hosts lost for the evening")
            else:
                self._kill(host, self._rng.choice([1, 20, 60, 300]), "killed hosts")

    def _kill(self, person, seconds, what):
        self._note(what, person, f"for {seconds} s")
        person.kill(silently=self._rng.random() < 0.5)
        self._away[person] = seconds and self._now + seconds

    def _close_app(self):
        self._note("closed apps", person := self._rng.choice(self._running()))
        if person.is_hosting and not (person.snapshot and person.room_state.is_playing):
            self._kill(person, 20, "killed hosts")
        else:
            person.session.leave(for_good=False)
            self._quit(person, self._rng.choice([5, 60]))

    # Coming and going

    def _arrive_late(self):
        if (hosts := self._hosts()) and len(self._party.people) < 8:
            self._note("latecomers", person := self._new_person())
            person.session.join(self._rng.choice(hosts).address)

    def _leave(self):
        if not (pairs := self._connected_pairs()):
            return
        guest, host = self._rng.choice(pairs)
        seat, seconds = guest.seat, self._rng.choice([10, 60, 200, None if self._can_spare(guest) else 30])
        self._note("leavers", guest, f"for {seconds} s")
        guest.session.leave()
        self._quit(guest, seconds)
        room = host.session.host
        self._party.wait(_DELIVERY_SECONDS)
        if host.session.host is room and self._party.wifi.reaches(guest.adapter, host.adapter):
            assert all(each.id != seat for each in room.ledger.room_state.seated), f"{guest} has left, but holds a seat"

    def _host_leaves(self):
        if pairs := self._connected_pairs():
            heir, host = self._rng.choice(pairs)
            self._note("hand-overs", host, "to", heir)
            host.session.hand_over(heir.seat)
            self._party.wait(_DELIVERY_SECONDS)
            if host.status.connection is ConnectionState.ENDED:
                self._quit(host, self._rng.choice([20, 100, None if self._can_spare(host) else 30]))

    def _remove(self):
        if not (pairs := [(guest, host) for guest, host in self._connected_pairs() if self._can_spare(guest)]):
            return
        guest, host = self._rng.choice(pairs)
        self._note("removals", guest)
        room = host.session.host
        host.session.guest.say(Remove(guest.seat))
        self._party.wait(_DELIVERY_SECONDS)
        if guest.reason is RejectReason.REMOVED:
            self._quit(guest, None)
            self._launch(guest)
            guest.session.join(host.address)
            self._party.wait(2 * _DELIVERY_SECONDS)
            is_inside = guest.is_online and guest.status.address == host.address and host.session.host is room
            assert not is_inside, f"{guest} was removed, but got back in"

    def _stand_in(self):
        for host in self._hosts():
            absent = (
                [seat for seat in host.room_state.seated if seat.id not in host.scene.present] if host.is_online else []
            )
            if absent := [seat for seat in absent if not seat.played_by_host]:
                self._note("stand-ins", (seat := self._rng.choice(absent)).name, "at", host)
                host.session.guest.say(StandIn(seat.id))

    # Faults of the disk

    def _damage_journal(self):
        """One byte goes bad, and the host must start from that journal."""
        if hosts := self._hosts():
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
            self._note("damaged games and memories", person, path.name)
            self._auditor.note_harm(person)
            self._auditor.disks[person].damage(path, self._rng.randrange(path.stat().st_size), 0)

    def _delete_folder(self):
        person = self._rng.choice(self._hosts() * 2 + self._running())
        if not (person.is_online and person.room_state.is_playing):
            return
        self._note("deleted folders", person)
        self._auditor.note_wipe(person)
        shutil.rmtree(person.home, ignore_errors=True)
        rounds, room = person.rounds, person.session.host
        if self._party.clock.run(60, lambda: person.rounds != rounds) and room and person.session.host is room:
            self._party.wait()
            assert person.store.journal.path.exists(), f"{person} has not written its journal again"
            assert any("data folder" in text for text in person.warnings), f"{person} was not warned"

    # The people

    def _new_person(self, *, watching=False):
        name = NAMES[len(self._party.people)]
        self._auditor.follow(person := PersonOnDisk(self._party, JoinRequest(name, watching), self._folder / name))
        self._auditor.note_moves(person)
        person.play_at_random()
        return person

    def _launch(self, person):
        (disk := self._auditor.disks[person]).check()
        for path, at in disk.written_at.items():
            if Path(path).exists():
                set_age(path, self._now - at)
        del self._away[person]
        person.launch()
        self._auditor.note_moves(person)

    def _quit(self, person, seconds):
        """The app leaves the room's screen. Its last frames still go out."""
        person.store.close()
        person.snapshot, self._away[person] = None, seconds and self._now + seconds

    def _running(self):
        people = (person for person in self._party.people if person not in self._away)
        return [person for person in people if person.status.connection is not ConnectionState.ENDED]

    def _hosts(self):
        return [person for person in self._running() if person.is_hosting]

    def _connected_pairs(self):
        hosts = [host for host in self._hosts() if host.is_online]
        return [(guest, host) for host in hosts for guest in self._running() if is_connected(guest, host)]

    def _has_heir(self, host):
        return any(pair[1] is host for pair in self._connected_pairs())

    def _can_spare(self, person):
        staying = [each for each in self._party.people if self._away.get(each, True) and not each.join_request.watching]
        return len([each for each in staying if each is not person]) >= 3

    @property
    def _now(self):
        return self._party.clock.time()

    # The story

    def _see(self, person):
        status, match = person.status, person.scoresheet and person.scoresheet.match
        where = "hosting" if person.is_hosting else f"at {status.address and status.address.host}"
        state = status.connection.name, where, match and (match.id, len(match.rounds), "over" * match.over)
        if state != self._states.get(person):
            self._states[person] = state
            self._say(f"    {person.join_request.name} ({person.ip}): {' '.join(map(str, state))}")
        self._auditor.check_window(person)

    def _note(self, what, *details):
        self.tally[what] += 1
        self._say(f"{what}: {' '.join(each if isinstance(each, str) else each.join_request.name for each in details)}")

    def _say(self, line):
        self._tell(f"{self._now:8.2f} {line}")


@contextmanager
def _failing_on_logged_errors():
    """The disk thread logs what it did not expect, and carries on."""
    errors, handler = [], logging.Handler(logging.ERROR)
    handler.emit = lambda room_state: errors.append(handler.format(room_state))
    logging.getLogger().addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
    assert not errors, errors[0]
