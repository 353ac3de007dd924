"""Frames to a guest, who shows each change as a page. Its host then dies, and the guest takes over."""

import random
from functools import cache

from msgspec.structs import replace

from circline.i18n import ENGLISH
from circline.present.presenter import present
from circline.present.viewer import Device, Selection, Viewer
from circline.room.client.join_request import JoinRequest
from circline.room.client.snapshot import ConnectionState
from circline.room.ports import Address
from circline.room.protocol import messages
from circline.room.protocol.codec import encode
from circline.room.protocol.previews import pack
from circline.room.protocol.scene import Playing
from circline.room.session.room_session import RoomSession
from circline.room.session.services import Services
from circline.room.session.takeover import ledger_after_takeover
from circline.runtime.virtual_time import VirtualClock
from tests.fuzz.checkpoint import Checkpoint
from tests.fuzz.checks import check_hosting, check_scoresheet, unless_passed
from tests.fuzz.recordings import recordings
from tests.fuzz.scripts import read_script, script
from tests.rigs.party import MemoryRoomStore, line
from tests.rigs.words import LEXICON

_MOST_FRAMES = 3


class _Laptop:
    """It is its session's network too, and the link to the host."""

    def __init__(self):
        self.clock, self.store, self.connection, self.said = VirtualClock(), MemoryRoomStore(), None, []
        services = Services(self.clock, self, self.store, lambda *_: None, random.Random(0), LEXICON)
        self.session = RoomSession(services, JoinRequest("Bob"), lambda *_: None)
        self.session.join(Address("10.0.0.1", 1))
        self.connection.opened(self)

    def hear(self, frame):
        self.connection.received(frame)
        self.clock.run(0)

    def dial(self, address, receiver):
        self.connection = self.connection or receiver

    def listen(self, accept, describe, port):
        return 1

    def send(self, frame):
        self.said.append(frame)

    close = search = stop_listening = lambda *_: None


def feed(data):
    start, frames = read_script(data, _starts(), _MOST_FRAMES)
    laptop = _prepared(start).restore()
    session = laptop.session
    before = shown = session.guest.replica
    for frame in frames:
        laptop.hear(frame)
        if session.guest.replica is not shown and (snapshot := session.guest.snapshot()):
            shown = session.guest.replica
            _check_page(snapshot, session.status, snapshot)
    laptop.connection.closed()
    assert session.host or session.status.connection is not ConnectionState.ONLINE
    for frame in laptop.said:
        messages.from_guest(frame)
    for scoresheet in laptop.store.games.values():
        check_scoresheet(scoresheet, scoresheet)
    now = session.guest.replica
    if now.seat is not None and (now.room_state is not before.room_state or now.deck is not before.deck):
        _check_takeover((now.seat, now.room_state, now.deck, now.finished_rounds), now)


@unless_passed
def _check_page(status, snapshot):
    assert encode(present(Viewer(status, snapshot, ENGLISH, Selection(), Device())))


@unless_passed
def _check_takeover(replica):
    check_hosting(ledger_after_takeover(replica, replica.room_state, replica.seat, random.Random(0)))


@cache
def _starts():
    """Each recording with the number of its frames that have been heard."""
    return [(recording, heard) for recording in recordings() for heard in range(len(recording.to_guest))]


@cache
def _prepared(start):
    recording, heard = _starts()[start]
    laptop = _Laptop()
    for frame in recording.to_guest[:heard]:
        laptop.hear(frame)
    laptop.said.clear()
    return Checkpoint(laptop)


def seeds():
    return [script(start, *frames) for start, each in enumerate(_starts()) for frames in _what_to_say(*each)]


def _what_to_say(recording, heard):
    """What the host did say next, and what it says only when something unusual happens."""
    yield recording.to_guest[heard : heard + (1 if heard else 2)]
    played, last = recording.scoresheet, messages.from_host(recording.to_guest[heard - 1])
    stage = next((each.stage for each in last if isinstance(each, messages.Scene)), None)
    if heard % 5 == 0 and isinstance(stage, Playing):
        dealt = next(n for n, each in enumerate(recording.entries) if getattr(each, "id", "") == stage.round)
        yield [[messages.BecomeHost(encode(recording.ledger(dealt + 3).open_entries))]]
        yield [[messages.Hovered(board, pack([line(0)])) for board in stage.boards]]
        yield [[messages.Welcome(1, stage.round, 0), *last]]
    if heard == len(recording.to_guest) - 1:
        yield [[messages.SendGame(replace(played.match, rounds=())), messages.EarlierGame(played)]]
