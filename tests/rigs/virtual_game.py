"""People and computers round the real host, in virtual time."""

import random
from string import ascii_uppercase

from msgspec.structs import replace

from circline.bots.player import COURTESY, hosted_computer
from circline.geometry.shapes import Segment
from circline.room.client.guest import InProcessGuest
from circline.room.host.host import Host
from circline.room.host.ledger import Ledger
from circline.room.host.lobby_commands import with_computer
from circline.room.model.room_state import RoomState
from circline.room.ports import join_in_memory
from circline.room.protocol.commands import MoveOn, Start, UseDeck
from circline.room.protocol.scene import Playing
from circline.runtime.virtual_time import VirtualClock
from circline.words.deck import Deck, Word
from tests.rigs.words import LEXICON


def plain_list(count, prefix="word"):
    return Deck("Plain", words=tuple(Word(f"{prefix} {n}") for n in range(count)))


class GamePlayer:
    """Each move is delivered before the next is made, unless it is only sent."""

    def __init__(self, virtual_game, seat):
        self.seat, self._game = seat, virtual_game
        self.guest = InProcessGuest(virtual_game.clock, lambda _: None)
        peer = virtual_game.host.accept_inside(owner=False)
        peer.seat = seat
        join_in_memory(virtual_game.clock, self.guest, peer)

    @property
    def snapshot(self):
        return self.guest.snapshot()

    @property
    def stage(self):
        return self.snapshot.scene.stage

    @property
    def view(self):
        return self.stage.view

    def send(self, move):
        self.guest.submit(self.stage.round, move)

    def do(self, move):
        """The host's refusal, if there is one."""
        before = self.snapshot
        self.send(move)
        self._game.wait(0)
        return (note := self.snapshot.new_note(before)) and note.refusal

    def draw(self, *shapes):
        return self.do(self.snapshot.board(self.snapshot.my_board).draw(shapes))

    def draw_lines(self, count):
        drawn = self.snapshot.board(self.snapshot.my_board).count
        return self.draw(*(Segment((100 + 60 * n, 100), (100 + 60 * n, 900)) for n in range(drawn, drawn + count)))

    def leave(self):
        self.guest.link.close()
        self._game.wait(0)


class VirtualGame:
    """The game has started. People are named A, B, C…, and sit before the computers."""

    def __init__(
        self,
        game,
        people,
        *,
        computers=(),
        seed=0,
        deck=None,
        mixed=False,
        earlier=(),
        pace=1,
        courtesy=COURTESY,
        names=ascii_uppercase,
        first_seat=0,
        **fields,
    ):
        self.clock, rng = VirtualClock(), random.Random(seed)
        room_state = replace(RoomState.create("Test", rng, game=game), first_seat=first_seat, **fields)
        for name in names[:people]:
            room_state = room_state.with_new_seat(name, token_hash=name.encode().hex())
        for strength in computers:
            room_state = with_computer(room_state, strength)

        def spawn(seat, strength):
            player = hosted_computer(strength, self.clock, random.Random(rng.random()), pace, courtesy)
            self.clock.call_soon(lambda: join_in_memory(self.clock, player, seat))

        self.ledger = Ledger(room_state)
        self.host = Host(self.ledger, self.clock, rng, spawn, LEXICON, pace=pace, played_earlier=lambda: earlier)
        self.owner = InProcessGuest(self.clock, lambda _: None)
        join_in_memory(self.clock, self.owner, self.host.accept_inside(owner=True))
        self.people = [GamePlayer(self, seat) for seat in range(people)]
        self.wait(0)
        self.command(UseDeck(deck, mixed))
        self.command(Start())

    @property
    def scoresheet(self):
        return self.ledger.scoresheet

    @property
    def state(self):
        """The open round with its secrets, which no player is sent."""
        return self.ledger.round.state

    @property
    def is_in_round(self):
        return isinstance(self.owner.snapshot().scene.stage, Playing)

    @property
    def last_round(self):
        return self.scoresheet.results()["rounds"][-1]

    def wait(self, seconds, until=bool):
        return self.clock.run(seconds, until)

    def command(self, command):
        self.owner.say(command)
        self.wait(0)

    def move_on(self):
        self.command(MoveOn(self.owner.snapshot().scene.step))

    def next_round(self):
        """Hurry to the next deal, and say whether there is one."""
        scored = len(self.scoresheet.finished_rounds) + (self.ledger.round is not None)
        while not self.scoresheet.match.over and (
            len(self.scoresheet.finished_rounds) < scored or self.ledger.round is None
        ):
            self.move_on()
        return not self.scoresheet.match.over

    def deals(self):
        """Hurry through the game, and list what was dealt."""
        while self.next_round():
            pass
        return [round_.deal for round_ in self.scoresheet.finished_rounds]
