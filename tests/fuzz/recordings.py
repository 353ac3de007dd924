"""Real traffic and real files to start from."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from circline.room.host.ledger import Dealt, Ledger
from circline.room.model.avatar import avatar_of
from circline.room.model.scoresheet import FinishedRound
from circline.room.protocol.codec import encode
from circline.room.protocol.commands import Correct, UseDeck
from circline.room.protocol.messages import Act, AddWord, Draw, SetAvatar
from circline.room.protocol.reactions import Feeling, React
from circline.words.deck import Deck, Word
from tests.rigs.party import Party, line

JOURNAL_HEADER = b'{"format":"circline-journal","version":1,"token":"ab","port":47800}\n'
GAME_HEADER = {"format": "circline-game", "version": 1, "saved": 0, "me": 0, "winners": [], "cover": []}
DECK = Deck(
    "Ours", words=tuple(Word(f"{first}{last}") for first in "bcdfghj" for last in ("ab", "ed", "in", "og", "um", "yx"))
)


class Recording(NamedTuple):
    """A short game, as the host kept it, as it heard it, and as one guest did."""

    entries: list
    tokens: list
    """By seat. The first is the host's."""
    moves: list
    """How many entries there were when it was made, the seat, and the move."""
    to_guest: list
    info: bytes
    scoresheet: object

    @property
    def last_deal(self):
        return max(index for index, entry in enumerate(self.entries) if isinstance(entry, Dealt))

    @property
    def saved_game(self):
        summary = GAME_HEADER | {"match": self.scoresheet.match, "players": self.scoresheet.players}
        return b"".join(encode(each) + b"\n" for each in (summary, *self.scoresheet.finished_rounds))

    def journal(self, entries):
        return JOURNAL_HEADER + b"".join(encode(entry) + b"\n" for entry in self.entries[:entries])

    def ledger(self, entries):
        """With no entries, the room is in its lobby."""
        room_state, *rest = self.entries[:entries] or [replace(self.entries[0], match=None)]
        return Ledger(room_state, rest)


@cache
def recordings():
    return [
        _record("pictomania", 3, rounds=2),
        _record("pikto", 3, rounds=2),
        _record("kontour", 3, rounds=2, deck=DECK),
        _record("whispers", 4, options={"whispers.clock": 45}),
        _record("pikto", 4, options={"pikto.teams": 2}),
        _record("kontour", 2, options={"kontour.teams": 1}),
    ]


@cache
def moments():
    """Each recording with the number of its entries: in the lobby, and then whenever play looks different."""
    found = []
    for recording in recordings():
        looks = {_look_of(recording, count): count for count in reversed(range(len(recording.entries) + 1))}
        found += [(recording, count) for count in sorted(looks.values())]
    return found


def _look_of(recording, entries):
    ledger = recording.ledger(entries)
    if (open_round := ledger.round) is None:
        return ledger.room_state.match is None, ledger.room_state.is_playing, len(ledger.finished_rounds)
    if isinstance(recording.entries[entries], FinishedRound):
        return "reveal", open_round.id
    rules, state = open_round.rules, open_round.state
    views = tuple(type(rules.view(state, seat)) for seat in open_round.players)
    return views, rules.waiting(state).phase.split()[0], len(open_round.histories) > 1, len(ledger.finished_rounds)


def _record(game, players, *, rounds=1, deck=None, **settings):
    party, moves = Party(), []
    ann, bob, *_ = people = party.gather(players, game, round_limit=rounds, browsers=True, **settings)
    ann.say(UseDeck(deck))
    ann.say(React(next(iter(Feeling))))
    bob.say(SetAvatar(avatar_of([line(0)])))
    if deck:
        bob.say(AddWord("teapot"))
    party.start()

    def overhear(person, say):
        def note_and_say(message):
            if isinstance(message, Act | Draw):
                moves.append((len(ann.store.entries), person.seat, message))
            say(message)

        return note_and_say

    for person in people:
        person.session.guest.say = overhear(person, person.session.guest.say)
    party.play_out(*people)
    if deck:
        ann.say(Correct(ann.rounds[-1], bob.seat, 1))
    return Recording(
        ann.store.entries,
        [ann.store.token, *(person.store.ticket.token for person in people[1:])],
        moves,
        [frame for _, frame in bob.adapter.heard],
        encode(ann.session.host.info),
        ann.scoresheet,
    )
