"""The clock and network that a room needs. The app provides real ones, and simulations provide fakes."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """An asyncio loop fits this protocol."""

    def time(self) -> float: ...

    def call_soon(self, callback: Callable[[], object]) -> Timer: ...

    def call_later(self, delay: float, callback: Callable[[], object]) -> Timer: ...


class Link(Protocol):
    """Carries whole frames in order. Neither method waits, raises or calls back."""

    def send(self, frame: bytes) -> None: ...

    def close(self) -> None: ...


class Receiver(Protocol):
    def opened(self, link: Link) -> None: ...

    def received(self, frame: bytes) -> None: ...

    def closed(self) -> None:
        """Called once, also for a link that never opened."""


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return f"http://{self}"


class Network(Protocol):
    def listen(self, accept: Callable[[str], Receiver], describe: Callable[[], bytes], port: int | None) -> int:
        """Accept links, and answer searches with a description. Returns the port, or raises `CirclineError`."""

    def stop_listening(self) -> None: ...

    def dial(self, address: Address, receiver: Receiver) -> None: ...

    def search(self, found: Callable[[str, bytes], None], hosts: Iterable[str]) -> None:
        """Ask once for descriptions, by broadcast and of the given hosts."""


class _MemoryLink:
    def __init__(self, clock: Clock, near: Receiver, far: Receiver, closed: list[bool]) -> None:
        self._clock, self._near, self._far, self._closed = clock, near, far, closed

    def send(self, frame: bytes) -> None:
        if not self._closed:
            self._clock.call_soon(lambda: self._far.received(frame))

    def close(self) -> None:
        if not self._closed:
            self._closed.append(True)
            self._clock.call_soon(self._far.closed)
            self._clock.call_soon(self._near.closed)


def join_in_memory(clock: Clock, one: Receiver, other: Receiver) -> None:
    closed: list[bool] = []
    one.opened(_MemoryLink(clock, one, other, closed))
    other.opened(_MemoryLink(clock, other, one, closed))
