"""A guest's end of one link, from dialling to closing."""

import hmac
from collections.abc import Sequence
from typing import Protocol

from circline.room.ports import Address, Link
from circline.room.protocol.codec import MalformedError, encode
from circline.room.protocol.messages import PROTOCOL, FromHost, Greeting, Knock, TurnedAway, from_host


class ConnectionListener(Protocol):
    def greeted(self, connection: "HostConnection", greeting: Greeting) -> None: ...

    def heard(self, connection: "HostConnection", frame: Sequence[FromHost]) -> None: ...

    def ended(self, connection: "HostConnection", rejection: TurnedAway | None) -> None: ...


class HostConnection:
    def __init__(self, listener: ConnectionListener, address: Address | None, nonce: str = "") -> None:
        """A connection with no address goes to this laptop's own host."""
        self._listener, self.address, self._nonce = listener, address, nonce
        self._link: Link | None = None
        self._over = False
        self.greeted = address is None

    def opened(self, link: Link) -> None:
        self._link = link
        if self._over:
            link.close()
        elif not self.greeted:
            link.send(encode(Knock(PROTOCOL, self._nonce)))

    def received(self, frame: bytes) -> None:
        if self._over:
            return
        try:
            match messages := from_host(frame):
                case [TurnedAway() as rejection]:
                    self.end(rejection)
                case [Greeting() as greeting] if not self.greeted:
                    self.greeted = True
                    self._listener.greeted(self, greeting)
                case [_, *_] if self.greeted:
                    self._listener.heard(self, messages)
                case _:
                    self.end()
        except MalformedError:
            self.end()

    def closed(self) -> None:
        self.end()

    def is_proven(self, greeting: Greeting, key: str) -> bool:
        """Whether the host has proved that it knows the key, which is the room's or the one that watchers have."""
        expected = Greeting.prove(key, self._nonce, greeting.info).encode()
        return any(hmac.compare_digest(each.encode(), expected) for each in (greeting.proof, greeting.watchers_proof))

    def send(self, frame: bytes) -> None:
        if self._link is not None:
            self._link.send(frame)

    def close(self) -> None:
        """Close it without telling the listener."""
        self._over = True
        if self._link is not None:
            self._link.close()

    def end(self, rejection: TurnedAway | None = None) -> None:
        if not self._over:
            self.close()
            self._listener.ended(self, rejection)
