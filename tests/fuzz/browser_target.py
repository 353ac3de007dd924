"""One browser's frames to its session, which has the real presenter and tools, in a running room.

A line that is a number is no frame: it lets the game go on, or drops the socket. The next frame then opens another.
"""

from functools import cache

from circline.present.parts.controls import Dialog, Leave, Open, Part, Place, SetName, ShowDialog
from circline.room.ports import Address, join_in_memory
from circline.room.protocol.codec import encode
from circline.web.connection import Connections
from circline.web.messages import Bookmark, Caller, Change, Hello, Look, Seating, SetLanguage, Tap
from tests.fuzz.bare_room import BareRoom
from tests.fuzz.checkpoint import Checkpoint
from tests.fuzz.recordings import moments
from tests.fuzz.scripts import number_in, read_script, script
from tests.rigs.phone import Phone, along, level

_MOST_LINES = 4
_MOVE_ON, _HANG_UP, _WAIT, _DIRECTIONS = range(4)


class _Phone(Phone):
    def __init__(self, room, token):
        super().__init__("Pia")
        self.room, self.token = room, token
        self._connections = Connections(room.clock, self._dial_host)

    def dial(self):
        if socket := self._connections.accept(Caller("10.0.0.3", Address("10.0.0.1", 1))):
            join_in_memory(self.room.clock, self, socket)

    def wait(self, seconds=0.07):
        self.room.clock.run(seconds)

    def opened(self, link):
        self.link = link

    def closed(self):
        self.link = None

    def _dial_host(self, address, session):
        join_in_memory(self.room.clock, self.room.host.accept_browser(address), session)


def feed(data):
    start, lines = read_script(data, _starts(), _MOST_LINES)
    phone = _prepared(start).restore()
    for each in lines:
        if (number := number_in(each)) is None:
            if phone.link is None:
                phone.dial()
            phone.say(each)
        elif number % _DIRECTIONS == _MOVE_ON:
            phone.room.move_on()
        elif number % _DIRECTIONS == _WAIT:
            phone.wait(4)
        elif phone.link is not None:
            phone.sleep()
        phone.wait(0)
    phone.wait()
    for wire in phone.room.wires:
        wire.read()
        assert not wire.is_closed


@cache
def _starts():
    """Each moment with what the player's hand is doing. One recording is enough for the tools."""
    starts = [(moment, "free") for moment in moments()]
    drawing = next(moment for moment in moments() if _phone_at(*moment).mine and moment[1])
    return [*starts, *((drawing, hand) for hand in ("selecting", "drawing"))]


@cache
def _prepared(start):
    moment, hand = _starts()[start]
    phone = _phone_at(*moment)
    if hand != "free":
        phone.draw(level(0))
        phone.draw(level(1))
    if hand == "selecting":
        phone.use("move")
        phone.draw(along((100, 100), (3000, 100), (3000, 900), (100, 900), steps=2))
    elif hand == "drawing":
        phone.press(along((500, 1000), (1500, 1000), (1500, 2000), steps=4))
    for wire in phone.room.wires:
        wire.read()
    phone.frames.clear()
    return Checkpoint(phone)


def _phone_at(recording, entries):
    room = BareRoom(recording.ledger(entries))
    for token in recording.tokens[2:]:
        room.enter(token)
    phone = _Phone(room, recording.tokens[1]).join()
    room.confirm_rounds()
    phone.wait()
    return phone


def seeds():
    return [script(start, *lines) for start in range(len(_starts())) for lines in _what_to_say(start)]


def _what_to_say(start):
    """Every action of the page, a return after sleep, and each tool."""
    phone, hand = _prepared(start).restore(), _starts()[start][1]
    actions = {getattr(part, field, None) for part in phone.parts(Part) for field in ("action", "typing")}
    if hand != "free":
        actions |= {(Open(Place.DRAWINGS), SetName()), (Leave(),), *((ShowDialog(each),) for each in Dialog)}
    for action in sorted(filter(None, actions), key=encode):
        yield [Tap(phone.number + 1, action, "a hunch")]
    yield [_MOVE_ON]
    bookmark = Bookmark(phone.mine.round, 1) if phone.mine else Bookmark()
    hello = Hello(phone.token, "Pia", "", "de", Seating.PLAYER, phone.stream, phone.number + 1, bookmark)
    yield [_HANG_UP, Look("fr"), hello, SetLanguage("ja")]
    if phone.mine:
        yield _inputs(start, "line", [(500, 2500), (900, 2700)])
    if hand != "free":
        for tool in ("pen", "circle", "eraser", "move"):
            yield _inputs(start, tool, [(1000, 200), (1200, 500), (1400, 200)])
        for command in ("duplicate", "mirror", "delete", "undo", "redo", "clear"):
            yield _inputs(start, command)
        yield _inputs(start, None, along((1500, 2000), (500, 2000), (500, 1000), steps=3))
        yield [_HANG_UP, hello, *_inputs(start, None, level(5)[::5])]


def _inputs(start, key, points=()):
    phone = _prepared(start).restore()
    phone.sleep()
    phone.untaken.clear()
    if key:
        phone.use(key)
    if points:
        phone.point([Change.DOWN, *[Change.MOVE] * (len(points) - 2), Change.UP], points)
    return list(phone.untaken)
