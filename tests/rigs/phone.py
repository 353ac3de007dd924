"""What a browser's page does with its socket, without the browser: in a virtual party, or over a real WebSocket."""

import time
from collections import defaultdict
from itertools import count, pairwise

from msgspec import json
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from circline.games.registry import GAMES
from circline.geometry.board import Board, Edit
from circline.present.parts.boards import MyBoard
from circline.present.parts.controls import Button, Play
from circline.room.model.fields import digest
from circline.room.ports import join_in_memory
from circline.web import messages
from circline.web.messages import Bookmark, Caller, Change, Pointer, PointerType, Report, Seating, Tap, UseTool
from tests.rigs.page_player import parts_in

_DECODER = json.Decoder(list[messages.ToBrowser])
_BATCH = 8


def along(*corners, steps=20):
    between = (
        (ax + (bx - ax) * n / steps, ay + (by - ay) * n / steps)
        for (ax, ay), (bx, by) in pairwise(corners)
        for n in range(steps)
    )
    return [*between, corners[-1]]


def level(number):
    """Strokes of different numbers never merge or snap."""
    return along((500, 200 + 150 * number), (2500, 200 + 150 * number))


class Phone:
    """A subclass gives it `dial`, `wait` and a link."""

    def __init__(self, name, *, seating=Seating.PLAYER, language="en", pin=""):
        self.name, self.seating, self.language, self.pin = name, seating, language, pin
        self.token, self.link, self.seconds = digest(name), None, 0.0
        self._streams = count()
        self.frames = []
        self.reload()

    def reload(self):
        """Forget all but the token."""
        self.stream, self.number, self.untaken, self.bookmark = str(next(self._streams)), 0, [], Bookmark()
        self.explained = tuple(GAMES)
        self.boards, self.heard = {}, defaultdict(list)

    def join(self):
        if self.link is None:
            self.dial()
        last = self.untaken[-1].number if self.untaken else 0
        who = self.token, self.name, self.pin, self.language, self.seating
        self.say(messages.Hello(*who, self.stream, last, self.bookmark, self.explained), *self.untaken)
        self.wait()
        return self

    def look(self):
        if self.link is None:
            self.dial()
        self.say(messages.Look(self.language))
        self.wait()
        return self.form

    def sleep(self):
        link, self.link = self.link, None
        link.close()
        self.wait()

    def say(self, *said):
        for message in said if self.link else ():
            self.link.send(message if isinstance(message, bytes) else json.encode(message))

    def enter(self, kind, *fields, **named):
        self.number += 1
        self.untaken.append(kind(self.number, *fields, **named))
        self.say(self.untaken[-1])

    def do(self, action, text=None):
        self.enter(Tap, action, text)
        self.wait()

    def tap(self, key):
        self.do(self.button(key).action)

    def use(self, key):
        self.enter(UseTool, self.mine.round, messages.ToolKey(key), self.mine.number)
        self.wait()

    def point(self, changes, points, device="touch", buttons=1, **named):
        reports = []
        for change, (x, y) in zip(changes, points, strict=True):
            self.seconds += 0.008
            is_down = change in (Change.DOWN, Change.MOVE)
            reports.append(Report(change, x, y, self.seconds, 0.5 * is_down, buttons * is_down))
        for start in range(0, len(reports), _BATCH):
            self.enter(
                Pointer,
                self.mine.round,
                PointerType(device),
                8,
                tuple(reports[start : start + _BATCH]),
                board=self.mine.number,
                **named,
            )

    def press(self, points, **how):
        self.point([Change.DOWN, *[Change.MOVE] * (len(points) - 1)], points, **how)

    def lift(self, point, **how):
        self.point([Change.UP], [point], **how)

    def draw(self, points, **how):
        self.press(points, **how)
        self.lift(points[-1], **how)
        self.wait()

    def received(self, frame):
        self.frames.append(frame)
        for message in _DECODER.decode(frame):
            self.heard[type(message)].append(message)
            match message:
                case messages.Ink(ref, afresh, removed, added):
                    self.boards[ref] = (Board() if afresh else self.boards[ref]).apply(Edit(removed, added))
                case messages.Taken(number, bookmark):
                    self.bookmark = bookmark
                    self.untaken = [each for each in self.untaken if each.number > number]

    def last(self, kind):
        return self.heard[kind][-1] if self.heard[kind] else None

    def parts(self, kind):
        return list(parts_in(self.page, kind))

    def button(self, key):
        return next((each for each in self.parts(Button) if each.key == key), None)

    page = property(lambda self: (shown := self.last(messages.ShowPage)) and shown.page)
    form = property(lambda self: self.last(messages.JoinForm))
    tools = property(lambda self: self.last(messages.Tools))
    drafting = property(lambda self: self.last(messages.Drafting))
    notes = property(lambda self: [note.text for note in self.heard[messages.Notify]])
    mine = property(lambda self: next((part.board for part in self.parts(MyBoard)), None))
    board = property(lambda self: self.boards[self.mine])


class VirtualPhone(Phone):
    def __init__(self, party, name, *, at=None, **how):
        super().__init__(name, **how)
        self.timed_frames = []
        self.party, self.ip, self.at = party, party.new_ip(), at or party.host
        self.is_deaf = False
        """Its link is dying: what it says arrives, and the answers do not."""

    def dial(self):
        self.is_deaf = False
        if far := self.at.browsers.accept(Caller(self.ip, self.at.address)):
            join_in_memory(self.at.process, _End(self), far)

    def wait(self, seconds=0.1):
        self.party.wait(seconds)

    seat = property(lambda self: next(s.id for s in self.party.host.room_state.seated if s.name == self.name))


class PhonePerson:
    """Someone on a phone who stands where a test expects a `Person`. Their moves go through the page's socket."""

    def __init__(self, party, name, *, watching=False):
        self.phone = VirtualPhone(party, name, seating=Seating.WATCHER if watching else Seating.PLAYER).join()

    def do(self, move):
        self.phone.do((Play(self.stage.round, move),))

    def draw(self, *lines):
        self.sketch(*lines)
        self.phone.wait()

    def sketch(self, *lines):
        for line in lines:
            self._press(line)
            self.phone.lift(line.b, free=True)

    def hover(self, line):
        self._press(line)
        self.phone.wait()
        self.phone.point([Change.CANCEL], [line.b])

    def _press(self, line):
        self.phone.enter(UseTool, self.stage.round, messages.ToolKey.LINE, self.stage.board_number)
        self.phone.press([line.a, line.b], free=True)

    # The tests steer by what the host would send this seat.
    seat = property(lambda self: self.phone.seat)
    stage = property(lambda self: self.phone.at.session.host._referee.stage(self.seat))
    phase = property(lambda self: self.stage.phase)
    view = property(lambda self: self.stage.view)


class _End:
    def __init__(self, phone):
        self._phone = phone

    def opened(self, link):
        self._link = self._phone.link = link

    def received(self, frame):
        if self._phone.link is self._link and not self._phone.is_deaf:
            self._phone.timed_frames.append((self._phone.party.clock.time(), frame))
            self._phone.received(frame)

    def closed(self):
        if self._phone.link is self._link:
            self._phone.link = None


class SocketPhone(Phone):
    def __init__(self, address, name, **how):
        super().__init__(name, **how)
        self.address = address

    def dial(self):
        self.link = connect(f"ws://{self.address}/socket", origin=self.address.url, proxy=None, max_queue=None)
        self.link.__enter__()

    def wait(self):
        """Tests wait with `until`."""

    def hear(self, seconds):
        try:
            self.received(self.link.recv(seconds, decode=False))
        except ConnectionClosed:
            self.link = None

    def until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert self.link is not None, "The socket has closed."
            self.hear(max(deadline - time.monotonic(), 0))
        return result
