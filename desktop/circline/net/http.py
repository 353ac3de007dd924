"""What a room's port needs in order to answer browsers as well as laptops."""

from http import HTTPStatus
from typing import Protocol

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from circline.room.ports import Address, Receiver


class Site(Protocol):
    def answer(self, request: Request, address: str, own: Address) -> Response | Receiver:
        """A response, or the receiver of the WebSocket that is asked for. `own` is the address that was dialled."""

    def close(self) -> None: ...


def is_from_laptop(request: Request) -> bool:
    """Any web page can open a WebSocket to a LAN address, but it cannot hide its origin."""
    return "Upgrade" in request.headers and "Origin" not in request.headers


def response(status: HTTPStatus, body: bytes, headers: dict[str, str]) -> Response:
    fixed = {"Content-Length": str(len(body)), "Connection": "close", "X-Content-Type-Options": "nosniff"}
    return Response(status.value, status.phrase, Headers(fixed | headers), body)


def refusal(status: HTTPStatus, text: str = "") -> Response:
    headers = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}
    return response(status, f"{text or status.phrase}\n".encode(), headers)
