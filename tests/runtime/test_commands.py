"""`host --headless`, `join --bot` and `find`, as real processes on loopback."""

import json
import socket
import threading
from contextlib import ExitStack, closing

import pytest
from websockets.sync.client import connect
from websockets.sync.server import serve

from circline.app import main
from circline.net.interfaces import LOOPBACK
from circline.net.join_code import address_in
from circline.room.protocol.codec import encode
from circline.room.protocol.messages import PROTOCOL, Hello, Knock, RejectReason, TurnedAway
from tests.rigs.command import CIRCLINE, circline
from tests.rigs.phone import SocketPhone
from tests.rigs.processes import Processes


@pytest.fixture
def start(tmp_path):
    with Processes(tmp_path) as processes:
        yield lambda name, words: processes.start(name, *CIRCLINE, *words.split(), "--local")


def refusal(*words):
    done = circline(*words)
    assert (done.returncode, done.stdout) == (1, "")
    return done.stderr


def test_a_headless_host_lets_browsers_in_and_is_found_with_its_page(start):
    host = start("host", "host --headless --browsers --name Web --bots 2 --port 0")
    url = host.hear(r"browsers join at (\S+)")[1]
    (room,) = (room for room in json.loads(circline("find", "--json").stdout) if room["url"] == url)
    phone = SocketPhone(address_in(room["address"]), "Pia").join()
    with closing(phone.link):
        assert phone.until(lambda: phone.page)
        host.hear("Pia joined")


def test_a_game_is_found_joined_interrupted_resumed_and_finished(start):
    host = start("host", "host --headless --name Zed --game pikto --players 3 --bots 1 --rounds 3 --pace 0 --port 0")
    address, code = host.hear(r"at (\S+), join code (\S+)").groups()
    guests = [start("A", f"join {code.lower()} --bot --name A --pace 0")]
    host.hear("A joined")
    rooms = json.loads(circline("find", "--json").stdout)
    assert {"name": "Zed’s room", "game": "pikto", "players": 2, "address": address, "code": code, "url": None} in rooms
    guests.append(start("B", f"join {address} --bot --name B --pace 0.03"))
    host.hear("round 1 scored")
    host.kill()
    (journal,) = host.home.glob("rooms/*.journal")
    before = json.loads(circline("results", journal).stdout)
    assert not before["finished"]

    lobby = start("host", "host --headless --port 0")
    lobby.hear("join code")
    lobby.kill()
    (newer,) = set(host.home.glob("rooms/*.journal")) - {journal}

    results = start("host", "host --headless --resume --pace 0").results()
    newer.unlink()
    assert [guest.results() for guest in guests] == [results] * 2
    assert (len(results["rounds"]), results["rounds"][0]) == (3, before["rounds"][0])
    assert json.loads(circline("results", *guests[0].home.glob("games/*")).stdout) == results
    again = start("host", "host --headless --resume")
    assert (again.finish(), again.log) == ((1, ""), "There is no unfinished game to resume.\n")


def test_both_sides_hear_of_a_wrong_pin_a_full_room_and_another_protocol(start):
    host = start("host", "host --headless --players 24 --port 0 --pin 1234")
    address = host.hear(r"at (\S+),")[1]
    assert refusal("join", address, "--bot", "--name", "Max", "--pin", "4321") == "That PIN is wrong.\n"
    host.hear("Max typed a wrong PIN")
    with ExitStack() as stack:
        for number, protocol in enumerate([PROTOCOL] * 24 + [PROTOCOL + 1]):
            client = stack.enter_context(connect(f"ws://{address}", proxy=None, max_queue=None))
            client.send(encode(Knock(protocol)))
            client.recv()
            if protocol == PROTOCOL:
                client.send(encode(Hello(f"{number:x}", "Guest", pin="1234")))
                client.recv()
        host.hear("runs a newer version of Circline. Update this one")
        assert "room is full" in refusal("join", address, "--bot", "--name", "Max", "--pin", "1234")
        host.hear("Max could not join: the room is full")


def test_a_host_of_another_protocol_is_named_with_where_to_get_it():
    def turn_away(client):
        client.recv()
        client.send(encode([TurnedAway(RejectReason.INCOMPATIBLE, 8000)]))

    with serve(turn_away, LOOPBACK, 0) as server:
        threading.Thread(target=server.serve_forever).start()
        said = refusal("join", f"{LOOPBACK}:{server.socket.getsockname()[1]}", "--bot")
    assert "The host runs an older version of Circline, and must update" in said
    assert said.endswith(f"http://{LOOPBACK}:8000\n")


def test_an_unreachable_host_is_named(monkeypatch, capsys):
    monkeypatch.setattr("circline.room.session.room_session._JOINING_SECONDS", 0.1)
    monkeypatch.setattr("circline.cli.headless.start_log", lambda *_: None)
    with socket.socket() as deaf:
        deaf.bind((LOOPBACK, 0))
        address = f"{LOOPBACK}:{deaf.getsockname()[1]}"
        assert main(["join", address, "--bot", "--local"]) == 1
    assert capsys.readouterr().err.startswith(f"No room answered at {address};")


def test_a_wrong_code_and_a_taken_port_are_named():
    assert refusal("join", "ACDEFH", "--bot") == "That join code has a typo; check it against the host's screen.\n"
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        assert refusal("host", "--headless", "--port", port).endswith("another program is using it.\n")
