"""The room's port as a browser finds it. This runs beside the host's pen, so it checks and forwards, and no more."""

import asyncio
import gc
from collections.abc import Callable
from http import HTTPStatus
from urllib.parse import unquote

from websockets.http11 import Request, Response

from circline.i18n import Language
from circline.net.http import refusal, response
from circline.net.interfaces import LOOPBACK
from circline.present.rejections import browsers_off_text
from circline.room.host.host import Host
from circline.room.model import limits
from circline.room.model.rate_limit import RateLimit, cost_of
from circline.room.ports import Address, Clock, Link, Receiver
from circline.runtime.child_process import Accept, ChildProcess, Dial
from circline.runtime.run_options import RunOptions
from circline.web.files import File, file_at
from circline.web.languages import preferred_language
from circline.web.messages import Caller

SOCKET_PATH = "/socket"

_HTTP_PORT = 80
_SOCKET_COST = 10
"""Opening a socket counts as this many requests."""
_ADDRESSES_REMEMBERED = 1000
# Safari does not count a WebSocket to the page's own host as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; media-src 'self'; manifest-src 'self'; "
    "img-src 'self' blob: data:; connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)


class BrowserSite:
    def __init__(
        self, loop: asyncio.AbstractEventLoop, run_options: RunOptions, host: Callable[[], Host | None]
    ) -> None:
        self._loop, self._host = loop, host
        self._process = ChildProcess(loop, run_options.home, _serve_browsers, self._link_to_host)
        self._request_rates: dict[str, RateLimit] = {}

    def answer(self, request: Request, address: str, own: Address) -> Response | Receiver:
        path, _, query = request.path.partition("?")
        headers, host = request.headers, self._host()
        if not self._request_rate(address).allows(_SOCKET_COST if path == SOCKET_PATH else 1):
            return refusal(HTTPStatus.TOO_MANY_REQUESTS)
        if not _is_ours(request, own):
            return refusal(HTTPStatus.FORBIDDEN)
        if getattr(request, "method", "GET") != "GET":
            return refusal(HTTPStatus.METHOD_NOT_ALLOWED)
        language = _language_of(request, query)
        if host is None or not host.ledger.room_state.browsers:
            return refusal(HTTPStatus.FORBIDDEN, browsers_off_text(language))
        if path == SOCKET_PATH and "Origin" in headers:
            return _Socket(self._loop, lambda end: self._process.dial(Caller(address, own), end))
        if (file := file_at(path, language)) is None:
            return refusal(HTTPStatus.NOT_FOUND)
        # The child is then ready by the time that the guest has typed a name.
        self._process.start()
        return _file_response(request, file)

    def close(self) -> None:
        self._process.close()

    def _link_to_host(self, address: str) -> Receiver | None:
        return host.accept_browser(address) if (host := self._host()) else None

    def _request_rate(self, address: str) -> RateLimit:
        if address not in self._request_rates:
            if len(self._request_rates) >= _ADDRESSES_REMEMBERED:
                del self._request_rates[next(iter(self._request_rates))]
            self._request_rates[address] = RateLimit(self._loop.time)
        return self._request_rates[address]


class _Socket:
    """Passes a browser's frames to the child, for as long as they keep to the limits."""

    def __init__(self, clock: Clock, dial_child: Callable[[Receiver], None]) -> None:
        self._dial_child = dial_child
        self._rate = RateLimit(clock.time, limits.BROWSER_BURST)
        self._child: _Forwarder | None = None

    def opened(self, link: Link) -> None:
        self._child = _Forwarder(link)
        self._dial_child(self._child)

    def received(self, frame: bytes) -> None:
        if self._child is None or self._child.link is None:
            return
        if len(frame) <= limits.MAX_BROWSER_MESSAGE and self._rate.allows(cost_of(frame)):
            self._child.link.send(frame)
        else:
            self._child.closed()
            self.closed()

    def closed(self) -> None:
        child, self._child = self._child, None
        if child is not None and child.link is not None:
            child.link.close()


class _Forwarder:
    """Passes the child's frames to a browser."""

    def __init__(self, browser: Link) -> None:
        self._browser = browser
        self.link: Link | None = None

    def opened(self, link: Link) -> None:
        self.link = link

    def received(self, frame: bytes) -> None:
        self._browser.send(frame)

    def closed(self) -> None:
        self._browser.close()


def _is_ours(request: Request, own: Address) -> bool:
    """Another site's page, even one whose name has been pointed at this laptop, gives itself away in these headers."""
    names = [own.host, "localhost"] if own.host == LOOPBACK else [own.host]
    ours = [[name if own.port == _HTTP_PORT else f"{name}:{own.port}"] for name in names]
    hosts = request.headers.get_all("Host")
    return hosts in ours and request.headers.get_all("Origin") in ([], [f"http://{hosts[0]}"])


def _language_of(request: Request, query: str) -> Language:
    name, _, wishes = query.partition("=")
    return preferred_language(unquote(wishes) if name == "language" else _header(request, "Accept-Language"))


def _file_response(request: Request, file: File) -> Response:
    headers = {
        "Content-Type": file.type,
        "Content-Security-Policy": _POLICY.format(host=request.headers["Host"]),
        "Cross-Origin-Resource-Policy": "same-origin",
        "Referrer-Policy": "no-referrer",
        # The next host at this address may run another version.
        "Cache-Control": "no-cache",
        "ETag": file.version,
        "Vary": "Accept-Encoding, Accept-Language",
    }
    if _header(request, "If-None-Match") == file.version:
        return response(HTTPStatus.NOT_MODIFIED, b"", headers)
    if "gzip" in _header(request, "Accept-Encoding"):
        return response(HTTPStatus.OK, file.gzipped, headers | {"Content-Encoding": "gzip"})
    return response(HTTPStatus.OK, file.content, headers)


def _header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))


def _serve_browsers(clock: Clock, dial_host: Dial) -> Accept:
    """This runs in the child. The host's own process is spared the loading of the tools."""
    from circline.web.connection import Connections

    gc.freeze()
    return Connections(clock, dial_host).accept
