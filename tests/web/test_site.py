"""The room's port, over real sockets and with the real child process."""

import gzip
import io
import multiprocessing
import random
import socket
import wave
from contextlib import closing, suppress
from http.client import HTTPConnection
from xml.etree import ElementTree

import pytest
from msgspec import json
from msgspec.structs import replace
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from circline.present.parts.page import Cue
from circline.room.model import limits
from circline.room.model.players import Strength
from circline.room.model.room_state import RoomState
from circline.room.protocol.commands import AddComputer, AllowBrowsers, MoveOn, Start
from circline.room.protocol.scene import Playing
from circline.web import files, messages
from tests.rigs.phone import SocketPhone, level
from tests.rigs.sessions import SessionObserver


@pytest.fixture
def host(tmp_path):
    host = SessionObserver(tmp_path, "Ann")
    host.session.host(replace(RoomState.create("Room", random.Random(0)), browsers=True), 0)
    host.until_online()
    yield host
    host.session.close()


@pytest.fixture
def phone(host):
    phones = []

    def join(name):
        phones.append(phone := SocketPhone(host.address, name).join())
        phone.until(lambda: phone.page)
        return phone

    yield join
    for each in phones:
        if each.link:
            each.link.close()


def get(host, path, **headers):
    with closing(HTTPConnection(*host.address, timeout=30)) as connection:
        connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        response = connection.getresponse()
        return response, response.read()


def test_a_phone_plays_comes_back_after_the_child_has_died_and_hears_the_room_close(host, phone):
    bob = phone("Bob")
    (child,) = multiprocessing.active_children()
    host.session.say(AddComputer(Strength.RANDOM))
    host.until(lambda: len(host.snapshot.scene.present) == 3)
    host.session.say(Start())
    host.until(lambda: isinstance(host.stage, Playing))
    host.session.say(MoveOn(host.snapshot.scene.step))
    bob.until(lambda: bob.mine)
    bob.draw(level(0))
    host.until(lambda: host.snapshot.board(bob.mine.seat).count == 1)

    child.kill()
    bob.until(lambda: bob.link is None)
    bob.draw(level(1))
    bob.join().until(lambda: not bob.untaken)
    host.until(lambda: host.snapshot.board(bob.mine.seat).count == 2)
    assert bob.board == host.snapshot.board(bob.mine.seat)

    host.session.close_room()
    assert bob.until(lambda: bob.form).problem == "The host has closed the room."
    assert multiprocessing.active_children() == []


def test_every_listed_file_is_served_with_its_type_and_a_strict_policy(host):
    for path in files.listing():
        response, content = get(host, path, Accept_Encoding="gzip, deflate")
        assert (response.status, gzip.decompress(content)) == (200, files.listing()[path]())
        policy = response.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy
        assert path.endswith(".js") == response.headers["Content-Type"].startswith("text/javascript")
        assert get(host, path, If_None_Match=response.headers["ETag"])[0].status == 304


def test_the_look_and_the_sounds_are_the_desktops(host):
    assert b"--paper:#" in get(host, "/theme.css")[1]
    assert json.decode(get(host, "/assets.json")[1])["icons"]["circle"].startswith("M3.5,12a8.5,8.5")
    assert ElementTree.fromstring(get(host, "/icon.svg")[1]).tag.endswith("svg")
    with wave.open(io.BytesIO(get(host, f"/sounds/{Cue.WIN}.wav")[1])) as sound:
        assert 1 < sound.getnframes() / sound.getframerate() < 2


def test_the_language_is_the_first_wish_that_can_be_met(host):
    def language(path, wishes):
        return json.decode(get(host, path, Accept_Language=wishes)[1])["language"]

    assert language("/strings.json", "gsw, de-CH;q=0.9, en;q=0.8") == "de"
    assert language("/strings.json?language=xx%2Cja-JP", "de") == "ja"
    assert language("/strings.json?language=../..", "de") == "en"


def test_nothing_else_is_served(host):
    paths = "/../icons.txt /%2e%2e/icons.txt /font/../icons.txt /font/LICENCE.txt /font/ //etc/passwd /socket /a%00"
    assert {get(host, path)[0].status for path in paths.split()} == {404}


def test_another_sites_page_is_refused_even_if_its_name_leads_here(host):
    port = host.address.port
    for name in (f"evil.example:{port}", "127.0.0.1", f"127.0.0.1:{port}.evil.example", ""):
        assert get(host, "/theme.css", Host=name)[0].status == 403
    assert get(host, "/theme.css", Origin="http://evil.example")[0].status == 403
    assert get(host, "/theme.css", Host=f"localhost:{port}")[0].status == 200
    for name, origin in [("127.0.0.1", "null"), ("127.0.0.1", "http://127.0.0.1"), ("evil.example", None)]:
        with socket.create_connection(host.address) as sock, pytest.raises(InvalidStatus, match="403"):
            connect(f"ws://{name}:{port}/socket", sock=sock, origin=origin or f"http://{name}:{port}").__enter__()


@pytest.mark.parametrize("request_", [b"POST /theme.css HTTP/1.1\r\nHost: %b\r\n\r\n", b"\x16\x03\x01%b\r\n\r\n"])
def test_what_is_no_get_is_ended_at_once(host, request_):
    with socket.create_connection(host.address, timeout=5) as sock:
        sock.sendall(request_ % str(host.address).encode())
        assert not sock.recv(100).startswith(b"HTTP/1.1 200")


def test_switching_browsers_off_ends_their_stay_and_the_page(host, phone):
    bob = phone("Bob")
    host.session.say(AllowBrowsers(False))
    told = bob.until(lambda: bob.form).problem
    response, text = get(host, "/")
    assert (response.status, text.decode().strip()) == (403, told)
    assert told == "The host has switched off joining from a browser."


def test_a_socket_past_a_limit_is_closed_and_the_others_go_on(host, phone, monkeypatch):
    bob = phone("Bob")
    monkeypatch.setattr(limits, "BROWSER_BURST", 50)
    chat = json.encode(messages.SetLanguage("en"))
    for name, frames in {
        "Big": [chat + b" " * limits.MAX_BROWSER_MESSAGE],
        "Fast": [chat] * 2000,
        "Odd": [b"{"],
    }.items():
        rogue = phone(name)
        with suppress(ConnectionClosed):
            rogue.say(*frames)
        rogue.until(lambda rogue=rogue: rogue.link is None, 5)
    bob.tap("go")
    host.until(lambda: len(host.stage.ready) == 1 and len(host.snapshot.scene.present) == 2)


def test_requests_are_limited(host, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_BURST", 5)
    monkeypatch.setattr(limits, "MESSAGES_PER_SECOND", 0)
    assert [get(host, "/nothing")[0].status for _ in range(6)] == [404] * 5 + [429]


def test_no_child_runs_until_a_browser_has_come(host):
    assert multiprocessing.active_children() == []
    get(host, "/theme.css")
    assert len(multiprocessing.active_children()) == 1
