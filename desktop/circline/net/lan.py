"""The real network, as a room sees it. Everything here runs on one asyncio loop."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable, Iterable

from circline.errors import CirclineError
from circline.message import Message
from circline.net.discovery import RoomSearch, SearchResponder
from circline.net.http import Site
from circline.net.interfaces import LOOPBACK
from circline.net.join_code import PORTS
from circline.net.websocket import Incoming, Outgoing, WebSocket
from circline.room.ports import Address, Receiver

MAX_CONNECTIONS = 200
"""A browser opens up to six while its page loads. macOS allows a process 256 open files."""
MAX_CONNECTIONS_PER_ADDRESS = 48
_DIAL_SECONDS = 4


class Lan:
    def __init__(self, *, local: bool, site: Site | None = None) -> None:
        """With `local`, it listens and searches on this laptop alone. Without a `site`, browsers are refused."""
        self._local, self._site = local, site
        self._server: asyncio.Task[asyncio.Server] | None = None
        self._responder: SearchResponder | None = None
        self._search: RoomSearch | None = None
        self._dialling: set[asyncio.Task[None]] = set()
        self._links: dict[WebSocket, str] = {}

    def listen(self, accept: Callable[[str], Receiver], describe: Callable[[], bytes], port: int | None) -> int:
        def admit(connection: Incoming, address: str) -> Receiver | None:
            addresses = list(self._links.values())
            if len(addresses) >= MAX_CONNECTIONS or addresses.count(address) >= MAX_CONNECTIONS_PER_ADDRESS:
                return None
            self._track(connection, address)
            return accept(address)

        listener = self._bind(port)
        loop = asyncio.get_running_loop()
        self._server = loop.create_task(loop.create_server(lambda: Incoming(admit, self._site), sock=listener))
        self._responder = SearchResponder(describe, local=self._local)
        return int(listener.getsockname()[1])

    def stop_listening(self) -> None:
        if self._server is not None:
            self._server.add_done_callback(lambda started: started.result().close())
        if self._responder is not None:
            self._responder.close()
        self._server = self._responder = None

    def dial(self, address: Address, receiver: Receiver) -> None:
        task = asyncio.get_running_loop().create_task(self._connect(address, receiver))
        self._dialling.add(task)
        task.add_done_callback(self._dialling.discard)

    def search(self, found: Callable[[str, bytes], None], hosts: Iterable[str]) -> None:
        if self._search is None:
            self._search = RoomSearch(found, local=self._local)
        self._search.ask(hosts)

    async def close(self, grace: float) -> None:
        """Links get `grace` seconds to deliver their last frames."""
        if self._server is not None:
            await self._server
        self.stop_listening()
        for task in self._dialling:
            task.cancel()
        if self._search is not None:
            self._search.close()
        await asyncio.gather(*self._dialling, asyncio.sleep(0), return_exceptions=True)
        if self._links:
            await asyncio.wait([link.gone for link in self._links], timeout=grace)
        for link in self._links:
            link.abort()
        await asyncio.gather(*(link.gone for link in self._links))

    def _track(self, link: WebSocket, address: str = "") -> None:
        self._links[link] = address
        link.gone.add_done_callback(lambda _: self._links.pop(link))

    def _bind(self, port: int | None) -> socket.socket:
        cause: Message | str = ""
        for candidate in [*PORTS, 0] if port is None else [port]:
            try:
                return socket.create_server((LOOPBACK if self._local else "", candidate))
            except OSError as error:
                is_taken = error.errno == errno.EADDRINUSE
                cause = Message("another program is using it") if is_taken else os.strerror(error.errno or 0).lower()
        raise CirclineError(Message("Port {port} could not be opened: {cause}.", port=port or PORTS[0], cause=cause))

    async def _connect(self, address: Address, receiver: Receiver) -> None:
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(_DIAL_SECONDS):
                _, link = await loop.create_connection(lambda: Outgoing(address, receiver), *address)
        except (OSError, ValueError):
            receiver.closed()
        else:
            self._track(link)
