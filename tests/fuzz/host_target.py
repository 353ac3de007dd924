"""Frames to a running host. A line that is a number is no frame: it picks who speaks next, or lets the game go on."""

from functools import cache

import msgspec
from msgspec.structs import replace

from circline.room.host.ledger import Entry, Ledger
from circline.room.host.validation import validate_ledger
from circline.room.model.corrections import Correction
from circline.room.protocol import commands, messages
from circline.room.protocol.codec import encode
from circline.room.protocol.messages import PROTOCOL
from circline.room.protocol.previews import pack
from tests.fuzz.bare_room import BareRoom
from tests.fuzz.checkpoint import Checkpoint
from tests.fuzz.checks import check_scoresheet, unless_passed
from tests.fuzz.recordings import DECK, moments
from tests.fuzz.scripts import number_in, read_script, script
from tests.rigs.party import MemoryRoomStore, line

_ENTRIES = msgspec.json.Decoder(list[Entry])
_MOST_LINES = 8
_OWNER, _WATCHER, _STRANGER, _MOVE_ON, _WAIT, _WAIT_LONG, _HANG_UP, _DIRECTIONS = 0, *range(4, 11)
"""The numbers between the owner's and the watcher's are the other seats."""


def feed(data):
    start, lines = read_script(data, moments(), _MOST_LINES)
    room, journal, speakers = _prepared(start).restore()
    written, speaker = len(journal.entries), 1
    for each in lines:
        number = number_in(each)
        if number is None:
            if speakers[speaker].is_closed and speaker != _OWNER:
                speakers[speaker] = room.dial()
            speakers[speaker].peer.received(each)
            room.clock.run(0.05)
        elif (number := number % _DIRECTIONS) <= _STRANGER:
            speaker = number
        elif number == _MOVE_ON:
            room.move_on()
        elif number != _HANG_UP:
            room.clock.run(11 if number == _WAIT else 61)
        elif speaker != _OWNER:
            speakers[speaker].close()
            speakers[speaker].peer.closed()
    for index, wire in enumerate(room.wires):
        if wire.frames:
            _check_frames((start, index, wire.frames), wire)
    _check_journal((start, journal.entries[0], journal.entries[written:]), room, journal)


@unless_passed
def _check_frames(wire):
    wire.read()


@unless_passed
def _check_journal(room, journal):
    """The journal gives the same room, its round can be played to the end, and the host can take the next step."""
    room_state, *entries = _ENTRIES.decode(encode(journal.entries))
    validate_ledger(resumed := Ledger(room_state, entries))
    assert (resumed.room_state, resumed.scoresheet) == (room.ledger.room_state, room.ledger.scoresheet)
    room.move_on()
    if (scoresheet := room.ledger.scoresheet) is not None:
        check_scoresheet(scoresheet, scoresheet)


@cache
def _prepared(start):
    recording, entries = moments()[start]
    room = BareRoom(recording.ledger(entries))
    room.ledger.write_to(journal := MemoryRoomStore())
    players = [room.enter(token) for token in recording.tokens[1:]]
    speakers = [room.owner, *(3 * players)[:3], room.enter("ab", watching=True), room.dial()]
    room.confirm_rounds()
    for wire in room.wires:
        wire.read()
    return Checkpoint((room, journal, speakers))


def seeds():
    return [script(start, *lines) for start, moment in enumerate(moments()) for lines in _what_to_say(start, *moment)]


def _what_to_say(start, recording, entries):
    """What the players did say next, and all that is too particular for a mutation to hit upon."""
    room, *_ = _prepared(start).restore()
    ledger, played = room.ledger, recording.scoresheet
    match, first = played.match, played.finished_rounds[0]
    round_id = ledger.round.id if ledger.round else first.id
    numbers = dict(ledger.round.taken) if ledger.round else {}
    said = []
    for _, seat, move in [each for each in recording.moves if each[0] >= entries][:2]:
        numbers[seat] = numbers.get(seat, 0) + 1
        said += [seat, replace(move, number=numbers[seat])]
    yield [messages.Hover(round_id, pack([line(0)])), *said]
    if ledger.round:
        yield [messages.Typing(round_id, "a hunch"), _WAIT_LONG]
        yield [_HANG_UP, _OWNER, commands.StandIn(1), commands.SkipRound(round_id)]
        hello = messages.Hello(recording.tokens[1], "Bob", last_stroke=messages.LastStroke(round_id, 9))
        yield [_STRANGER, messages.Knock(PROTOCOL), hello]
        yield [_WATCHER, messages.TakeSeat(), _MOVE_ON]
        return
    yield [_OWNER, commands.Correct(first.id, 1, 1), commands.ShowBeat(first.id, 0, held=False), _MOVE_ON]
    yield [messages.MissingRound(match.id, replace(first, id="f00d").flattened(), ledger.room_state.seats)]
    yield [messages.MissingCorrections(match.id, (Correction(0, first.id, 1, 2),)), messages.GameEnded(match.id)]
    yield [_OWNER, commands.PassHosting(1), 1, messages.NowHosting(1)]
    yield [_OWNER, commands.Configure(match.game, match.options), messages.AddWord("cat"), messages.TakeWordBack("cat")]
    if ledger.deck:
        yield [messages.SendDeck(ledger.deck.digest, 0), _OWNER, commands.UseDeck(DECK)]
    if not ledger.room_state.is_playing:
        part = replace(played, match=replace(match, rounds=(first.id,)), finished_rounds=(first.flattened(),))
        yield [_OWNER, commands.BackToLobby(), 1, messages.GamesHeld((match,)), messages.EarlierGame(part)]
