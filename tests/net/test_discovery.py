import os
import queue
import socket
from contextlib import ExitStack

import pytest
from msgspec.structs import replace

from circline.net import directory, discovery
from circline.net.directory import RoomDirectory
from circline.net.discovery import QUESTION, RoomSearch, SearchResponder
from circline.net.interfaces import LOOPBACK
from circline.room.protocol.codec import encode
from circline.room.protocol.messages import PROTOCOL, RoomInfo

CARD = RoomInfo(PROTOCOL, "ab", "Ann’s room", "pikto", 3, 5000)


def udp():
    sock = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    sock.bind((LOOPBACK, 0))
    sock.settimeout(10)
    return sock


@pytest.fixture(autouse=True)
def ports(monkeypatch):
    """Ports of this test's own, so that it neither finds nor disturbs any other room."""
    with ExitStack() as held:
        ports = [held.enter_context(udp()).getsockname()[1] for _ in range(4)]
    monkeypatch.setattr(discovery, "PORTS", ports)
    return ports


@pytest.fixture
def opened(network_thread):
    with ExitStack() as stack:

        def open_(kind, callback):
            thing = network_thread.call(lambda: kind(callback, local=True))
            stack.callback(network_thread.call, thing.close)
            return thing

        yield open_


def test_several_rooms_on_one_laptop_are_found_and_nonsense_is_not(opened):
    rival = replace(CARD, port=5001, rank=(2,))
    for answer in (encode(CARD), os.urandom(300), encode(rival), encode(replace(CARD, id="cd", name="Bob’s\x1b\n"))):
        opened(SearchResponder, lambda answer=answer: answer)
    opened(RoomDirectory, (reports := queue.Queue()).put)
    while len(listings := reports.get(timeout=2)) < 2 or listings[0].info != rival:
        pass
    assert [(each.name, each.address) for each in listings] == [
        ("Ann’s room", (LOOPBACK, 5001)),
        ("Bob’s", (LOOPBACK, 5000)),
    ]


def test_a_room_that_opens_later_appears_and_one_that_closes_goes(network_thread, opened, monkeypatch):
    monkeypatch.setattr(directory, "_ASK_EVERY", 0.02)
    monkeypatch.setattr(directory, "_FORGET_AFTER", 0.2)
    opened(RoomDirectory, (reports := queue.Queue()).put)
    beacon = network_thread.call(lambda: SearchResponder(lambda: encode(CARD), local=True))
    assert reports.get(timeout=10)[0].info == CARD
    network_thread.call(beacon.close)
    assert reports.get(timeout=10) == []


def test_a_host_answers_only_the_question(opened, ports):
    answers = iter([b"first", b"second"])
    opened(SearchResponder, lambda: next(answers))
    with udp() as sock:
        for datagram in (b"", QUESTION.strip(), QUESTION * 20, QUESTION):
            sock.sendto(datagram, (LOOPBACK, ports[0]))
        assert sock.recv(100) == b"first"
    assert next(answers) == b"second"


def test_a_beacon_with_every_port_taken_stays_silent(network_thread, opened, ports):
    for number in range(len(ports) + 1):
        opened(SearchResponder, lambda number=number: bytes([number]))
    found = queue.Queue()
    network_thread.call(opened(RoomSearch, lambda host, answer: found.put(answer[0])).ask)
    assert {found.get(timeout=10) for _ in ports} == set(range(len(ports)))


def test_a_flood_of_questions_is_read_at_a_bounded_rate_and_then_served_again(network_thread, opened, ports):
    opened(SearchResponder, lambda: b"%f" % network_thread.loop.time())
    began = network_thread.loop.time()
    with udp() as sock:
        for _ in range(450):
            sock.sendto(QUESTION, (LOOPBACK, ports[0]))
            answered_at = float(sock.recv(100))
    assert answered_at - began > 0.9
