"""Handing the installers to a guest who has a browser and no internet.

A request never becomes a path: its name is only compared with those of the installers found in the folder.
"""

import html
import logging
import re
import selectors
import socket
import threading
import time
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from circline.errors import CirclineError
from circline.message import Message

log = logging.getLogger(__name__)

# Easy to read out across a room. The last asks the system for any free port.
PORTS = (8800, 8801, 8802, 8803, 0)
MOST_CONNECTIONS = 32
MOST_PER_GUEST = 8
REQUEST_SECONDS = 10.0
STALL_SECONDS = 30.0
DOWNLOAD_SECONDS = 30 * 60.0

# An archive's name must include its system, or the source archive would be taken for an installer.
_INSTALLERS = {
    "Windows": r".+\.exe|circline.*windows.*\.zip",
    "macOS": r".+\.dmg",
    "Linux": r".+\.deb|circline.*linux.*\.tar\.gz",
}
_ADVICE = {
    "Windows": "Keep the file if the browser asks, and open it. If Windows warns, choose More info, then Run anyway.",
    "macOS": "Take arm64 for Apple silicon and x86_64 for Intel. Drag Circline to Applications. If it will not open, "
    "choose Open Anyway under System Settings, Privacy & Security.",
    "Linux": "Install the .deb on Debian, Ubuntu or Mint. Elsewhere, unpack the .tar.gz and run circline.",
}
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Get Circline</title>
<style>
body {{ font: 18px/1.5 system-ui, sans-serif; max-width: 36em; margin: 1em auto; padding: 0 1em }}
h2 {{ margin: 1em 0 0 }} p {{ margin: .3em 0 }}
a {{ display: inline-block; padding: .5em 0; overflow-wrap: anywhere }}
</style>
<h1>Get Circline</h1>
<p>Install it and open it, and the room will appear.</p>
{sections}
</html>
"""


def installers_in(folder: Path) -> dict[str, list[Path]]:
    """The installers for each system, portable archives last. Links and hidden files do not count."""
    try:
        files = [path for path in folder.iterdir() if path.is_file() and not path.is_symlink()]
    except OSError:
        files = []
    files = [path for path in files if path.name.isprintable() and not path.name.startswith(".")]
    files.sort(key=lambda path: (path.suffix.lower() in (".zip", ".gz"), path.name))
    return {
        system: [path for path in files if re.fullmatch(pattern, path.name, re.IGNORECASE)]
        for system, pattern in _INSTALLERS.items()
    }


class InstallerServer:
    """Serves a page of the installers in `folder`, as it is at each request, and those files."""

    def __init__(self, folder: Path, host: str) -> None:
        self.folder = folder
        self._host = host
        self._port = 0
        self._thread: threading.Thread | None = None
        self._stopping = threading.Event()

    def start(self) -> int:
        """Start serving, unless already doing so, and return the port."""
        if self._thread is None:
            listener = self._listen()
            self._port = listener.getsockname()[1]
            self._stopping.clear()
            self._thread = threading.Thread(target=self._serve, args=[listener], name="share", daemon=True)
            self._thread.start()
        return self._port

    def stop(self) -> None:
        """Free the port and cut off the downloads under way."""
        if self._thread is not None:
            self._stopping.set()
            self._thread.join()
            self._thread = None

    def _listen(self) -> socket.socket:
        for port in PORTS:
            try:
                return socket.create_server((self._host, port))
            except OSError as error:
                log.info("Cannot share on port %d: %s", port, error)
        raise CirclineError(
            Message("The installers cannot be shared, because this laptop would not open a port for them.")
        )

    def _serve(self, listener: socket.socket) -> None:
        connections: list[_Connection] = []
        listener.setblocking(False)
        with listener, selectors.DefaultSelector() as selector:
            selector.register(listener, selectors.EVENT_READ)
            while not self._stopping.is_set():
                is_called = selector.select(timeout=0.1)
                connections = [connection for connection in connections if connection.is_alive()]
                for connection in connections:
                    if time.monotonic() > connection.deadline:
                        connection.cut_off()
                if is_called:
                    with suppress(OSError):  # The guest gave up first.
                        self._admit(listener, connections)
        for connection in connections:
            connection.cut_off()

    def _admit(self, listener: socket.socket, connections: "list[_Connection]") -> None:
        sock, (guest, _) = listener.accept()
        if (
            len(connections) >= MOST_CONNECTIONS
            or sum(connection.guest == guest for connection in connections) >= MOST_PER_GUEST
        ):
            sock.close()
            return
        connections.append(_Connection(sock, guest, self.folder))
        connections[-1].start()


class _Connection(threading.Thread):
    """One connection, which carries one request."""

    def __init__(self, connection: socket.socket, guest: str, folder: Path) -> None:
        super().__init__(name="share-download", daemon=True)
        self.guest, self.folder = guest, folder
        self.deadline = time.monotonic() + REQUEST_SECONDS
        self._connection = connection

    def run(self) -> None:
        with self._connection, suppress(OSError):
            self._connection.settimeout(STALL_SECONDS)
            _Handler(self._connection, (self.guest, 0), self)  # type: ignore[arg-type]

    def cut_off(self) -> None:
        with suppress(OSError):
            self._connection.shutdown(socket.SHUT_RDWR)


class _Handler(BaseHTTPRequestHandler):
    server: _Connection  # type: ignore[assignment]

    def do_GET(self) -> None:
        installers = installers_in(self.server.folder)
        by_name = {f"/{path.name}": path for paths in installers.values() for path in paths}
        wanted = unquote(self.path.partition("?")[0])
        if wanted == "/":
            self._send_page(installers)
        elif wanted in by_name:
            self._send_file(by_name[wanted])
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def do_HEAD(self) -> None:
        self.do_GET()

    def version_string(self) -> str:
        return "Circline"

    def log_message(self, template: str, *values: Any) -> None:
        log.debug("%s: %r", self.server.guest, template % values)

    def _send_page(self, installers: dict[str, list[Path]]) -> None:
        page = _PAGE.format(sections="\n".join(_section(*entry) for entry in installers.items())).encode()
        headers = {"Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store"}
        if self._begin(HTTPStatus.OK, len(page), headers):
            self.wfile.write(page)

    def _send_file(self, path: Path) -> None:
        self.server.deadline = time.monotonic() + DOWNLOAD_SECONDS
        with path.open("rb") as file:
            details = path.stat()
            size, version = details.st_size, f'"{details.st_size}-{details.st_mtime_ns}"'
            headers = {
                "Content-Type": "application/octet-stream",
                "Content-Disposition": f"attachment; filename*=UTF-8''{quote(path.name)}",
                "Accept-Ranges": "bytes",
                "ETag": version,
            }
            # A browser resumes a broken download by asking for the rest. Any other range gets the whole file.
            rest = re.fullmatch(r"bytes=([0-9]{1,15})-", self.headers.get("Range", ""))
            start, status = 0, HTTPStatus.OK
            if rest and int(rest[1]) < size and self.headers.get("If-Range", version) == version:
                start, status = int(rest[1]), HTTPStatus.PARTIAL_CONTENT
                headers["Content-Range"] = f"bytes {start}-{size - 1}/{size}"
            if self._begin(status, size - start, headers):
                self.connection.sendfile(file, start)

    def _begin(self, status: HTTPStatus, length: int, headers: dict[str, str]) -> bool:
        """Send the headers, and say whether a body should follow."""
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(length), "X-Content-Type-Options": "nosniff"}.items():
            self.send_header(name, value)
        self.end_headers()
        return self.command == "GET"


def _section(system: str, paths: list[Path]) -> str:
    links = "".join(f'<p><a href="/{quote(path.name)}">{html.escape(path.name)}</a></p>' for path in paths)
    advice = _ADVICE[system] if paths else f"The host has no installer for {system}."
    return f"<h2>{system}</h2>{links}<p>{html.escape(advice)}</p>"
