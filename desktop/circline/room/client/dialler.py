"""A laptop's connections to hosts: several that are being tried, and at most one that is in use."""

import random

from circline.room.client.host_connection import ConnectionListener, HostConnection
from circline.room.model.fields import new_secret
from circline.room.model.limits import HANDSHAKE_SECONDS
from circline.room.ports import Address, Clock, Network

_MAX_CONNECTIONS = 8


class Dialler:
    def __init__(self, listener: ConnectionListener, network: Network, clock: Clock, rng: random.Random) -> None:
        self._listener, self._network, self._clock, self._rng = listener, network, clock, rng
        self._dialled: dict[Address, HostConnection] = {}
        self.current: HostConnection | None = None
        """The connection to the host that has let this laptop in."""
        self.entering: HostConnection | None = None
        """The one connection on which the token has been sent and no answer has come."""

    def dial(self, address: Address, *, is_preferred: bool) -> None:
        """Anyone can answer a search, so only the preferred address is dialled however many others are."""
        if address not in self._dialled and (is_preferred or len(self._dialled) < _MAX_CONNECTIONS):
            connection = self._dialled[address] = HostConnection(self._listener, address, new_secret(self._rng))
            self._clock.call_later(2 * HANDSHAKE_SECONDS, lambda: self._give_up(connection))
            self._network.dial(address, connection)

    def enter(self, connection: HostConnection, hello: bytes) -> None:
        self.entering = connection
        connection.send(hello)

    def switch_to(self, connection: HostConnection | None) -> None:
        """Close every other connection."""
        for other in [*self._dialled.values(), self.current]:
            if other is not None and other is not connection:
                other.close()
        self._dialled, self.current, self.entering = {}, connection, None

    def forget(self, connection: HostConnection) -> None:
        """The connection has ended."""
        self._dialled = {address: each for address, each in self._dialled.items() if each is not connection}
        self.current = None if connection is self.current else self.current
        self.entering = None if connection is self.entering else self.entering

    def _give_up(self, connection: HostConnection) -> None:
        # Once the host has the token, only the link's own check for silence ends the wait for a welcome.
        if connection not in (self.current, self.entering):
            connection.end()
