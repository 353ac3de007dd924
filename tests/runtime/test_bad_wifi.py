"""Real processes on laptops made of network namespaces. These take minutes, so they run only when asked for:

python run.py test -m slow tests/runtime/test_bad_wifi.py
"""

import json
import sys
import time

import pytest

from tests.rigs.command import CIRCLINE
from tests.rigs.processes import Processes
from tests.rigs.virtual_lan import needs_namespaces, virtual_lan

pytestmark = [
    needs_namespaces,
    pytest.mark.slow,
    pytest.mark.timeout(600),
]

NAMES = "ABC"
ROUNDS = 5


class Room:
    """A headless host and three guests. They play at a pace that leaves time for things to go wrong."""

    def __init__(self, machines, processes):
        self.machines, self._processes = dict(zip(("host", *NAMES), machines, strict=True)), processes

    def run(self, name, words, program=CIRCLINE):
        return self._processes.start(name, *self.machines[name].run, *program, *words.split())

    def open(self):
        self.host = self.run("host", "host --headless --game pictomania --players 3 --pace 0.1")
        self.code = self.host.hear(r"join code (\S+)")[1]

    def join(self, name):
        eager_guest = [sys.executable, "-m", "tests.rigs.takeover_guest"]
        return self.run(name, f"join {self.code} --bot --name {name} --pace 0.1", eager_guest)

    def play_a_round(self):
        """Returns the results so far."""
        self.open()
        self.guests = {name: self.join(name) for name in NAMES}
        for guest in self.guests.values():
            guest.hear("round 1 scored", 180)
        (journal,) = self.host.home.glob("rooms/*.journal")
        self.before = self.run("host", f"results {journal}").results()
        assert not self.before["finished"]

    def check_the_end(self, *also):
        first, *others = [each.results() for each in (*self.guests.values(), *also)]
        assert all(results == first for results in others)
        assert (first["finished"], sorted(first["players"]), len(first["rounds"])) == (True, list(NAMES), ROUNDS)
        assert first["rounds"][: len(self.before["rounds"])] == self.before["rounds"]


@pytest.fixture
def room(tmp_path):
    with virtual_lan(4) as machines, Processes(tmp_path) as processes:
        yield Room(machines, processes)


def test_a_room_is_found_within_two_seconds_with_no_default_route(room):
    room.open()
    # The command listens for 1.2 seconds.
    (found,) = json.loads(room.run("A", "find --json").finish()[1])
    assert (found["address"], found["code"]) == ("10.77.0.1:47800", room.code)


def test_a_fifth_of_all_packets_is_lost_each_way(room):
    for machine in room.machines.values():
        machine.lose_packets(20)
    room.play_a_round()
    room.check_the_end(room.host)


@pytest.mark.parametrize("name", ["A", "host"])
def test_a_laptop_is_cut_off_for_thirty_seconds(room, name):
    room.play_a_round()
    room.machines[name].set_link(up=False)
    time.sleep(30)
    room.guests["A"].hear("lost the host")
    room.host.hear("paused")
    room.machines[name].set_link(up=True)
    room.check_the_end(room.host)


@pytest.mark.parametrize("name", ["A", "host"])
def test_a_laptop_changes_its_address(room, name):
    room.play_a_round()
    room.machines[name].move_to("10.77.0.99")
    room.guests["A"].hear("lost the host")
    room.check_the_end(room.host)


def test_a_guest_is_killed_and_started_again(room):
    room.play_a_round()
    room.guests["B"].kill()
    room.host.hear("B left")
    room.guests["B"] = room.run("B", f"join {room.code} --bot --name B --pace 0.1")
    room.check_the_end(room.host)


def test_the_host_is_killed_and_resumed(room):
    room.play_a_round()
    room.host.kill()
    room.guests["A"].hear("lost the host")
    room.check_the_end(room.run("host", "host --headless --resume --pace 0.1"))


def test_two_guests_take_over_and_the_old_host_comes_back(room):
    room.play_a_round()
    room.machines["host"].set_link(up=False)
    room.host.kill()
    for name in "AB":
        room.guests[name].tell("take over")
    room.guests["C"].hear(r"(?s)lost the host.*joined", 90)
    room.machines["host"].set_link(up=True)
    room.check_the_end(old_host := room.run("host", "host --headless --resume --pace 0.1"))
    old_host.hear("gave way to another host")
