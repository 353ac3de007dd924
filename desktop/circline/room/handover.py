"""Another laptop becomes the host: by the old host's choice, or by taking over from one that has vanished.

A host that hands over holds the game, sends `BecomeHost`, and leaves only once it has heard `NowHosting`.
If no answer comes it goes on hosting, so the room is never left without a host.
"""

import random
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from circline.games.rules import SeatId
from circline.room.arranging import vacate
from circline.room.guest import Guest
from circline.room.ledger import Dealt, Entry, Ledger, Step
from circline.room.messages import BecomeHost, MalformedError, encode
from circline.room.peer import Peer
from circline.room.ports import Clock, Timer
from circline.room.record import Record, new_id
from circline.room.rehearsal import rehearse

_ANSWER_SECONDS = 6


class Handover:
    """The old host's side."""

    def __init__(self, ledger: Ledger, clock: Clock, on_failure: Callable[[SeatId], None]) -> None:
        self._ledger, self._clock, self._on_failure = ledger, clock, on_failure
        self._timer: Timer | None = None
        self.successor: Peer | None = None

    def begin(self, successor: Peer, seat: SeatId) -> None:
        def fail() -> None:
            self.successor = None
            self._on_failure(seat)

        self.successor, self._timer = successor, self._clock.call_later(_ANSWER_SECONDS, fail)
        ledger = self._ledger
        lacks_deck = ledger.record.deck is not None and ledger.record.deck.digest != successor.deck
        successor.say([*filter(None, [ledger.deck if lacks_deck else None]), BecomeHost(encode(ledger.open_entries))])

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()


def ledger_after_takeover(guest: Guest, record: Record, seat: SeatId, rng: random.Random) -> Ledger:
    """All that the guest knows of the room, with itself as the host."""
    record = record.taken_over_by(seat, rng).with_seats_from_rival(guest.cast.values())
    has_deck = guest.deck is not None and record.deck is not None and guest.deck.digest == record.deck.digest
    seats = [each.id for each in record.seats]
    chapters = [chapter for chapter in guest.chapters.values() if chapter.is_sound(record.rules, seats)]
    return Ledger(record if has_deck else replace(record, deck=None), [*filter(None, [guest.deck]), *chapters])


def ledger_after_handover(
    guest: Guest, record: Record, seat: SeatId, rng: random.Random, request: BecomeHost
) -> Ledger:
    """The same, with the open round and without the old host. A round that makes no sense is dealt again."""
    ledger = ledger_after_takeover(guest, record, seat, rng)
    with suppress(ValueError, LookupError, TypeError, AttributeError, StopIteration, RecursionError, MalformedError):
        match msgspec.json.decode(request.open_round, type=list[Dealt | Step]):
            case [Dealt() as dealt, *steps]:
                # If the answer is lost the old host plays this round too, and two results must not share an id.
                known: list[Entry] = [*filter(None, [ledger.deck]), *ledger.chapters.values()]
                with_round = Ledger(ledger.record, [*known, replace(dealt, id=new_id(rng)), *steps])
                rehearse(with_round)
                ledger = with_round
    if record.host is not None and record.host != seat:
        ledger.amend(vacate(ledger, record.host))
    return ledger
