import http.client
import os
import re
import socket
from contextlib import ExitStack, closing, suppress

import pytest

from circline.errors import CirclineError
from circline.net import share
from circline.net.share import InstallerServer, installers_in

HOST = "127.0.0.1"
SETUP = "Circline-1.0.0-windows-setup.exe"
CONTENT = bytes(range(256)) * 1000


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "share"
    (folder / "inner").mkdir(parents=True)
    (folder / SETUP).write_bytes(CONTENT)
    for private in ("notes.txt", "._Circline.dmg", "circline-main.zip", "inner/a.exe", "../outside.exe"):
        (folder / private).write_text("private")
    return folder


@pytest.fixture
def server(folder, monkeypatch):
    monkeypatch.setattr(share, "PORTS", (0,))
    server = InstallerServer(folder, HOST)
    yield server
    server.stop()


def ask(port, path, method="GET", headers=None):
    with closing(http.client.HTTPConnection(HOST, port, timeout=20)) as connection:
        connection.request(method, path, headers=headers or {})
        response = connection.getresponse()
        return response.status, response.read(), response.headers


def connect(port):
    return socket.create_connection((HOST, port), timeout=20)


def bytes_until_closed(connection):
    total = 0
    with suppress(ConnectionError):
        while chunk := connection.recv(1 << 20):
            total += len(chunk)
    return total


def test_installers_are_sorted_by_system_with_archives_last(folder):
    for name in ("Circline-1.0.0-linux-x86_64.tar.gz", "circline_1.0.0_amd64.deb", "circline-1.0.0.tar.gz"):
        (folder / name).touch()
    (folder / "folder.dmg").mkdir()
    assert {system: [path.name for path in paths] for system, paths in installers_in(folder).items()} == {
        "Windows": [SETUP],
        "macOS": [],
        "Linux": ["circline_1.0.0_amd64.deb", "Circline-1.0.0-linux-x86_64.tar.gz"],
    }


def test_a_missing_folder_has_no_installers(tmp_path):
    assert installers_in(tmp_path / "nowhere") == {"Windows": [], "macOS": [], "Linux": []}


def test_every_link_on_the_page_downloads_its_installer(server, folder):
    port = server.start()
    (folder / "Zoë & co #1 (100%).deb").write_bytes(b"added while sharing")
    page = ask(port, "/")[1].decode()
    assert "Zoë &amp; co" in page
    assert "no installer for macOS" in page
    assert [ask(port, link)[1] for link in re.findall('href="(.*?)"', page)] == [CONTENT, b"added while sharing"]


def test_nothing_else_is_served(server, folder):
    if os.name != "nt":
        (folder / "link.exe").symlink_to(folder / "notes.txt")
    port = server.start()
    paths = ["/notes.txt", "/._Circline.dmg", "/circline-main.zip", "/inner/", "/inner/a.exe", "/link.exe"]
    paths += ["/../outside.exe", "/%2e%2e%2foutside.exe", "/..\\outside.exe", f"/{SETUP}%00"]
    assert {path: ask(port, path)[0] for path in paths} == dict.fromkeys(paths, 404)
    assert ask(port, f"/{SETUP}", "DELETE")[0] == 501


def test_a_broken_download_resumes_unless_the_file_has_changed(server, folder):
    port = server.start()
    rest = {"Range": "bytes=1000-", "If-Range": ask(port, f"/{SETUP}", "HEAD")[2]["ETag"]}
    assert ask(port, f"/{SETUP}", headers=rest)[:2] == (206, CONTENT[1000:])
    (folder / SETUP).write_bytes(CONTENT * 2)
    assert ask(port, f"/{SETUP}", headers=rest)[:2] == (200, CONTENT * 2)


def test_a_taken_port_is_passed_over_and_none_at_all_is_an_error(server, monkeypatch):
    with socket.create_server((HOST, 0)) as other:
        taken = other.getsockname()[1]
        monkeypatch.setattr(share, "PORTS", (taken,))
        with pytest.raises(CirclineError, match="port"):
            server.start()
        monkeypatch.setattr(share, "PORTS", (taken, 0))
        assert ask(server.start(), "/")[0] == 200


def test_a_request_that_never_ends_is_cut_off(server, monkeypatch):
    monkeypatch.setattr(share, "REQUEST_SECONDS", 0.2)
    with connect(server.start()) as connection:
        connection.sendall(b"GET /" + SETUP.encode() + b" HTTP/1.1\r\n")
        assert bytes_until_closed(connection) == 0


@pytest.mark.parametrize("limit", ["MOST_CONNECTIONS", "MOST_PER_GUEST"])
def test_connections_beyond_the_limit_are_closed_and_the_rest_served(server, monkeypatch, limit):
    monkeypatch.setattr(share, limit, 2)
    monkeypatch.setattr(share, "REQUEST_SECONDS", 60)
    port = server.start()
    with ExitStack() as stack:
        first, _, third = (stack.enter_context(connect(port)) for _ in range(3))
        assert bytes_until_closed(third) == 0
        first.sendall(b"GET / HTTP/1.1\r\n\r\n")
        assert first.recv(15) == b"HTTP/1.0 200 OK"


def test_stopping_ends_downloads_and_sharing_can_start_again(server, folder):
    size = 64 << 20
    os.truncate(folder / SETUP, size)
    port = server.start()
    with connect(port) as connection:
        connection.sendall(f"GET /{SETUP} HTTP/1.1\r\n\r\n".encode())
        assert connection.recv(15) == b"HTTP/1.0 200 OK"
        server.stop()
        assert bytes_until_closed(connection) < size
    with pytest.raises(ConnectionRefusedError):
        connect(port)
    assert ask(server.start(), "/")[0] == 200
