"""A real host whose guests are only the ends of their links."""

import random

from circline.room.client.replica import Replica
from circline.room.host.host import Host
from circline.room.protocol.codec import encode
from circline.room.protocol.commands import MoveOn, Start
from circline.room.protocol.messages import PROTOCOL, Greeting, Hello, Knock, Received, TurnedAway, from_host
from circline.runtime.virtual_time import VirtualClock
from tests.rigs.words import LEXICON


class Wire:
    def __init__(self, peer):
        self.peer, self.frames, self.is_closed, self._replica = peer, [], False, Replica()
        peer.opened(self)

    def send(self, frame):
        self.frames.append(frame)

    def close(self):
        self.is_closed = True

    def say(self, *messages):
        for message in messages:
            self.peer.received(encode(message))

    def read(self):
        """The room as a real guest would have it. Raises `MalformedError` where that guest would hang up."""
        for frame in map(from_host, self.frames):
            if self.peer.admitted and not isinstance(frame[0], Greeting | TurnedAway):
                self._replica = self._replica.after(frame, 0)
        self.frames.clear()
        return self._replica


class BareRoom:
    def __init__(self, ledger):
        self.ledger, self.clock, self.wires = ledger, VirtualClock(), []
        self.host = Host(ledger, self.clock, random.Random(0), self._spawn, LEXICON)
        self.owner = self.link(self.host.accept_inside(owner=True))

    def link(self, peer):
        self.wires.append(wire := Wire(peer))
        return wire

    def dial(self):
        return self.link(self.host.accept("10.0.0.2"))

    def enter(self, token, *, watching=False):
        (wire := self.dial()).say(Knock(PROTOCOL), Hello(token, "Wire", watching), Received(()))
        assert wire.peer.admitted
        return wire

    def fill_seats(self):
        """Without tokens, as the host's computers come."""
        room = self.ledger.room_state
        for seat in room.seated:
            if seat.id != room.host and not seat.played_by_host:
                (peer := self.host.accept_inside(owner=False)).seat = seat.id
                self.link(peer)
        self.clock.run(0)

    def confirm_rounds(self):
        for wire in self.wires:
            if wire.peer.admitted and wire.peer.is_other_laptop:
                wire.say(Received(tuple(self.ledger.finished_rounds)))

    def move_on(self):
        self.confirm_rounds()
        self.owner.say(MoveOn(self.owner.read().scene.step) if self.ledger.room_state.is_playing else Start())

    def _spawn(self, peer, strength):
        self.clock.call_soon(lambda: self.link(peer))
