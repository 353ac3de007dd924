"""A whole party in memory and in virtual time: real laptops, on a made-up network with made-up disks.

party = Party()
ann, bob, cy = party.gather(3, "pikto")
party.start()
bob.cut_off()
party.until(lambda: bob.is_offline)
"""

import random
from functools import reduce

import msgspec

from circline.bots.player import hosted_computer
from circline.games.moves import Ready
from circline.geometry.preview import Preview
from circline.geometry.shapes import Segment
from circline.room.client.join_request import JoinRequest
from circline.room.client.snapshot import ConnectionState
from circline.room.host.ledger import Entry, Ledger
from circline.room.model.players import Strength
from circline.room.model.room_state import RoomState
from circline.room.ports import Address, join_in_memory
from circline.room.protocol.codec import encode
from circline.room.protocol.commands import MoveOn, Start
from circline.room.protocol.messages import PROTOCOL, Hello, Knock, TurnedAway, from_host
from circline.room.protocol.scene import Playing
from circline.room.session.room_session import RoomSession
from circline.room.session.services import Services
from circline.runtime.virtual_time import VirtualClock
from circline.storage.memory import Memory
from circline.web.connection import Connections
from tests.rigs.random_player import RandomPlayer
from tests.rigs.wifi import PORT, Adapter, Process, Wifi
from tests.rigs.words import LEXICON

NAMES = (
    "Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou",
    "Mo", "Nia", "Oli", "Pam", "Quin", "Roy", "Sue", "Tom", "Una", "Vic", "Win", "Xia",
)  # fmt: skip
GAMES = ("pictomania", "pikto", "kontour")

_MOMENT = 0.1


def line(number):
    """Lines of different numbers never merge."""
    return Segment((100, 100 + 14 * number), (900, 100 + 14 * number))


class MemoryRoomStore:
    """It is also its own journal."""

    def __init__(self):
        self.ticket = self.token = self.entries = None
        self.games, self.decks = {}, {}

    def open_journal(self, room, token, port):
        self.token = token
        return self

    def rewrite(self, entries):
        self.entries = list(entries)

    def append(self, entry):
        self.entries.append(entry)
        return True

    def close(self, *, keep):
        self.entries = self.entries if keep else None

    def ledger(self):
        room_state, *entries = msgspec.json.decode(encode(self.entries), type=list[Entry])
        return Ledger(room_state, entries)

    def store_game(self, scoresheet):
        key = scoresheet.match.game, scoresheet.match.id
        self.games[key] = self.games.get(key, scoresheet).merged(scoresheet)

    def best_together(self, key):
        return reduce(Memory.after, self.games.values(), Memory()).bests_together.get(key, 0)

    def stored_game(self, match):
        return self.games.get((match.game, match.id))

    def store_deck(self, deck):
        self.decks[deck.digest] = deck

    def stored_deck(self, digest):
        return self.decks.get(digest)

    def stored_tickets(self, room):
        return [self.ticket] if self.ticket and self.ticket.room == room else []

    def played_earlier(self):
        return ()

    def claim_ticket(self, room, name, *, watching):
        ticket = self.ticket
        return ticket if ticket and ticket.is_for(room, name, watching=watching) else None

    def store_ticket(self, ticket):
        self.ticket, self.entries = ticket, None

    def drop_ticket(self):
        self.ticket = None

    def restore_if_vanished(self):
        pass


class Person:
    """Someone with a laptop. Its disk outlives its app."""

    def __init__(self, party, join_request):
        self.party, self.join_request, self.store = party, join_request, MemoryRoomStore()
        self.ip, self.random_player = party.new_ip(), None
        self.launch()

    def __repr__(self):
        return f"<{self.join_request.name} {self.status.connection.name}>"

    def launch(self):
        party = self.party
        self.process, self.snapshot = Process(party.clock), None
        self.adapter = Adapter(party.wifi, self.ip, self.process)
        rng = random.Random(party.rng.random())
        services = Services(self.process, self.adapter, self.store, self._spawn, rng, LEXICON)
        self.session = RoomSession(services, self.join_request, self._see)
        self.browsers = Connections(self.process, self._link_browser)

    def kill(self, *, silently=False):
        """A laptop that dies `silently` leaves the others to notice by themselves."""
        if not silently:
            self.adapter.drop_links()
        self.process.alive = False
        self.party.wifi.watch()

    def restart(self):
        """As the app does: by its journal if it was hosting, or else by its ticket."""
        self.launch()
        if self.store.entries:
            self.session.resume(self.store.ledger(), self.store.token, PORT)
        else:
            self.session.come_back(self.store.ticket)

    def cut_off(self):
        self.party.wifi.cut_off(self.ip)

    def freeze(self, seconds):
        """The app neither runs nor answers, as when its laptop sleeps. Returns as it wakes."""
        self.process.frozen_until = self.party.clock.time() + seconds
        self.cut_off()
        self.party.wait(seconds)
        self.party.wifi.mend(self.ip)

    def rejoin(self, **join_request):
        """Start the app again and join the host, perhaps under another name."""
        self.join_request = msgspec.structs.replace(self.join_request, **join_request)
        self.launch()
        self.session.join(self.party.host.address)
        self.party.wait()

    def take_over(self):
        self.party.until(lambda: self.status.may_take_over, 45)
        self.session.take_over()
        self.party.wait()

    def say(self, message):
        self.session.guest.say(message)
        self.party.wait()

    def do(self, move):
        self.session.submit(self.stage.round, move)
        self.party.wait()

    def draw(self, *shapes):
        self.do(self.board.draw(shapes))

    def sketch(self, *shapes):
        """Preview and draw each, with no time passing."""
        for shape in shapes:
            self.session.guest.hover(Preview((shape,)))
            self.session.submit(self.stage.round, self.board.draw([shape]))

    def hover(self, *shapes):
        self.session.guest.hover(Preview(shapes))
        self.party.wait()

    def play_at_random(self):
        self.random_player = RandomPlayer(self, random.Random(self.party.rng.random()))
        self.random_player.wake()

    address = property(lambda self: Address(self.ip, PORT))
    status = property(lambda self: self.session.status)
    is_online = property(lambda self: self.process.alive and self.status.connection is ConnectionState.ONLINE)
    is_offline = property(lambda self: self.status.connection is ConnectionState.OFFLINE)
    is_hosting = property(lambda self: self.process.alive and self.session.host is not None)
    reason = property(lambda self: self.status.rejection and self.status.rejection.reason)
    seat = property(lambda self: self.snapshot.me)
    room_state = property(lambda self: self.snapshot.room_state)
    scene = property(lambda self: self.snapshot.scene)
    stage = property(lambda self: self.scene.stage)
    phase = property(lambda self: self.stage.phase if isinstance(self.stage, Playing) else None)
    view = property(lambda self: self.stage.view)
    board = property(lambda self: self.snapshot.board(self.snapshot.my_board))
    scoresheet = property(lambda self: self.snapshot and self.snapshot.scoresheet)
    rounds = property(lambda self: self.scoresheet.match.rounds if self.scoresheet else ())
    is_finished = property(lambda self: bool(self.scoresheet and self.scoresheet.match.over))
    names = property(lambda self: [seat.name for seat in self.room_state.seated])

    def _see(self, status, snapshot):
        self.snapshot = snapshot
        self.party.on_change(self)
        if self.random_player:
            self.random_player.wake()

    def _link_browser(self, address, session):
        if self.session.host is None:
            self.process.call_soon(session.closed)
        else:
            join_in_memory(self.process, self.session.host.accept_browser(address), session)

    def _spawn(self, seat, strength):
        rng = random.Random(self.party.rng.random())
        computer = hosted_computer(Strength.RANDOM, self.process, rng, pace=1, courtesy=0)
        self.process.call_later(self.party.seconds_to_spawn, lambda: join_in_memory(self.process, computer, seat))


class ScriptedLink:
    """A link that says whatever a test tells it to."""

    def __init__(self, party, to, ip=None):
        self.party, self.messages, self.is_closed = party, [], False
        Adapter(party.wifi, ip or party.new_ip(), Process(party.clock)).dial(to.address, self)
        party.wait()

    def opened(self, link):
        self.link = link

    def received(self, frame):
        self.messages += from_host(frame)

    def closed(self):
        self.is_closed = True

    def say(self, *messages):
        for message in messages:
            self.link.send(message if isinstance(message, bytes) else encode(message))
        self.party.wait()
        return self

    def enter(self, token=None, name="Wire", **hello):
        return self.say(Knock(PROTOCOL), Hello(token or self.party.rng.randbytes(16).hex(), name, **hello))

    def last(self, kind):
        return next((message for message in reversed(self.messages) if isinstance(message, kind)), None)

    @property
    def reason(self):
        return (rejection := self.last(TurnedAway)) and rejection.reason


class Party:
    def __init__(self, seed=0):
        self.clock, self.rng = VirtualClock(), random.Random(seed)
        self.wifi = Wifi(self.clock)
        self.people = []
        self.seconds_to_spawn = 0
        self.on_change = lambda person: None
        self._addresses = 0

    def new_ip(self):
        self._addresses += 1
        return f"10.0.0.{self._addresses}"

    @property
    def host(self):
        (host,) = (person for person in self.people if person.is_hosting)
        return host

    def open_room(self, name="Ann", game="pictomania", *, watching=False, first_seat=0, **fields):
        self.people.append(person := Person(self, JoinRequest(name, watching)))
        room_state = RoomState.create("Room", self.rng, game=game)
        person.session.open_room(msgspec.structs.replace(room_state, first_seat=first_seat, **fields))
        self.wait()
        return person

    def join(self, name, *, at=None, **join_request):
        address = (at or self.host).address
        self.people.append(person := Person(self, JoinRequest(name, **join_request)))
        person.session.join(address)
        self.wait()
        return person

    def gather(self, count, game="pictomania", **fields):
        return [self.open_room(NAMES[0], game, **fields), *map(self.join, NAMES[1:count])]

    def start(self):
        self.host.say(Start())
        assert isinstance(self.host.stage, Playing)

    def move_on(self, host=None):
        host = host or self.host
        host.say(MoveOn(host.scene.step))

    def start_drawing(self):
        """Ann draws in Pictomania and Kontour, and guesses in Pikto."""
        self.start()
        while self.host.phase not in ("racing", "drawing"):
            self.move_on()

    def score_round(self, host=None):
        host = host or self.host
        scored = len(host.rounds)
        for _ in range(40):
            if len(host.session.host.ledger.finished_rounds) > scored:
                self.until(lambda: len(host.rounds) > scored, 11)
                return
            self.move_on(host)
        raise AssertionError("The round did not end.")

    def until_dealt(self, host=None):
        host = host or self.host
        self.until(lambda: isinstance(host.stage, Playing), 120)
        self.wait()

    def settle(self, *people):
        """Until they are all in one room."""

        def is_one_room():
            hosts = sum(person.is_hosting for person in self.people)
            return hosts == 1 and all(each.is_online and len(each.scene.present) >= len(people) for each in people)

        self.until(is_one_room, 20)
        self.wait(1)

    def ready(self, *people):
        for person in people:
            person.do(Ready())

    def play_out(self, *people):
        """They play at random until all of them have seen the end."""
        for person in people:
            person.play_at_random()
        self.until(lambda: all(person.is_finished for person in people), 4 * 60 * 60)
        self.wait()

    def wait(self, seconds=_MOMENT):
        self.clock.run(seconds)

    def until(self, condition, seconds=60):
        assert self.clock.run(seconds, condition), f"Not within {seconds} s: {self.people}"

    def wire(self, ip=None):
        return ScriptedLink(self, self.host, ip)
