"""Visiting the room as a browser would: fetching the page, and then drawing through its socket."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from secrets import token_hex
from urllib.parse import urljoin

from msgspec import json
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from circline.games.registry import GAMES
from circline.room.ports import Address
from circline.ui.app.self_test.expecting import PATIENCE, expect, failed
from circline.web.files import listing
from circline.web.messages import Change, Hello, Pointer, PointerType, Report, ToBrowser, Tools
from circline.web.site import SOCKET_PATH

# How each kind of file names those that a browser fetches next.
_LINKS = {
    "html": r'(?:src|href)="([^"]+)"',
    "css": r'url\("([^"]+)"\)',
    "js": r'(?:from|import) ?"(\.[^"]+)"',
}


def fetch_page(address: Address) -> None:
    """Every file that the host lists, and all that those link to, which shows one that is missing from the list."""
    wanted = ["/", "/strings.json", *listing()]
    seen = set(wanted)
    while wanted:
        path = wanted.pop()
        content = _fetch(address, path)
        if pattern := _LINKS.get(path.rpartition(".")[2]):
            links = {urljoin(path, link) for link in re.findall(pattern, content.decode())}
            wanted += links - seen
            seen |= links


def _fetch(address: Address, path: str) -> bytes:
    try:
        with closing(HTTPConnection(address.host, address.port, PATIENCE)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            expect(response.status == HTTPStatus.OK, f"the page for browsers lacks {path}")
            return response.read()
    except (OSError, HTTPException) as error:
        raise failed(f"the page for browsers was not served ({error})") from error


class BrowserGuest:
    """The host runs its tools in a child process, which a frozen app starts in a way of its own."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._tools: Tools | None = None
        socket.send(json.encode(Hello(token_hex(16), "Browser", explained=tuple(GAMES))))

    def tools(self) -> Tools | None:
        """The latest, with the count of its board. There are none until it may draw."""
        with suppress(TimeoutError):
            while True:
                for message in json.decode(self._socket.recv(0), type=list[ToBrowser]):
                    if isinstance(message, Tools):
                        self._tools = message
        return self._tools

    def trace(self, round_id: str, path: Sequence[tuple[float, float]]) -> None:
        changes = [(Change.DOWN, path[0], 1), *((Change.MOVE, point, 1) for point in path), (Change.UP, path[-1], 0)]
        reports = (Report(change, x, y, n / 100, held / 2, held) for n, (change, (x, y), held) in enumerate(changes))
        self._socket.send(json.encode(Pointer(1, round_id, PointerType.TOUCH, 8, tuple(reports))))


@contextmanager
def browser_guest(address: Address) -> Iterator[BrowserGuest]:
    headers = {"Origin": address.url}
    try:
        with connect(f"ws://{address}{SOCKET_PATH}", additional_headers=headers, proxy=None, max_queue=None) as socket:
            yield BrowserGuest(socket)
    except WebSocketException as error:
        raise failed(f"the browser's socket was closed ({error})") from error
