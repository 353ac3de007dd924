"""Real traffic and real files to start from."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from circline.room.host.ledger import Dealt
from circline.room.protocol.codec import encode
from circline.room.protocol.commands import Pause, Remove, SetAccess, SkipRound, StandIn, UseDeck
from circline.room.protocol.messages import PROTOCOL, Act, Draw, Hello, Hover, Knock, Leave, MissingRound, Rename
from circline.room.protocol.previews import pack
from circline.words.deck import Deck, Word
from tests.rigs.party import GAMES, Party, line

JOURNAL_HEADER = b'{"format":"circline-journal","version":1,"token":"ab","port":47800}\n'
GAME_HEADER = {"format": "circline-game", "version": 1, "saved": 0, "me": 0, "winners": [], "cover": []}
DECK = Deck(
    "Ours", words=tuple(Word(f"{first}{last}") for first in "bcdfghj" for last in ("ab", "ed", "in", "og", "um", "yx"))
)


class Recording(NamedTuple):
    """A game of two rounds, as the host kept it, as it heard it, and as one guest did."""

    entries: list
    tokens: list
    second_deal: int
    to_host: bytes
    to_guest: bytes
    info: bytes
    scoresheet: object

    def journal(self, entries):
        return JOURNAL_HEADER + b"".join(encode(entry) + b"\n" for entry in self.entries[:entries])

    @property
    def saved_game(self):
        summary = GAME_HEADER | {"match": self.scoresheet.match, "players": self.scoresheet.players}
        return b"".join(encode(each) + b"\n" for each in (summary, *self.scoresheet.finished_rounds))


@cache
def recordings():
    return [_room_state(game) for game in GAMES]


def _room_state(game):
    party, said = Party(), []
    ann, bob, _ = people = party.gather(3, game, round_limit=2)
    ann.say(UseDeck(DECK))
    party.start()
    for person in people:
        guest = person.session.guest
        guest.say = lambda message, seat=person.seat, say=guest.say: (said.append((seat, message)), say(message))
    party.play_out(*people)
    first, second = ann.scoresheet.finished_rounds
    said = [
        (1, Hover(second.id, pack([line(0)]))),
        *((seat, message) for seat, message in said if isinstance(message, Act | Draw) and message.round == second.id),
        (2, MissingRound(ann.scoresheet.match.id, replace(first, id="f00d").flattened(), ann.room_state.seats)),
        *((3, each) for each in (Knock(PROTOCOL), Hello("ab", "Di", seat=7), Rename("Ed"), Leave())),
        *((0, each) for each in (Pause(False), SetAccess(True, "1"), StandIn(1), SkipRound(second.id), Remove(2))),
    ]
    entries = ann.store.entries
    return Recording(
        entries,
        [ann.store.token, *(person.store.ticket.token for person in people[1:])],
        max(index for index, entry in enumerate(entries) if isinstance(entry, Dealt)),
        b"\n".join(map(encode, [GAMES.index(game), *(part for pair in said for part in pair)])),
        b"\n".join(frame for _, frame in bob.adapter.heard),
        encode(ann.session.host.info),
        ann.scoresheet,
    )
