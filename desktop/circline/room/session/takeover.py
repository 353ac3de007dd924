"""The ledger with which a guest starts hosting, after a takeover or a hand-over."""

import random
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from circline.games.rules import SeatId
from circline.room.client.replica import Replica
from circline.room.host.ledger import AppliedMove, Dealt, Entry, Ledger
from circline.room.host.lobby_commands import vacate
from circline.room.host.validation import validate_ledger
from circline.room.model.fields import new_id
from circline.room.model.room_state import RoomState
from circline.room.protocol.codec import MalformedError
from circline.room.protocol.messages import BecomeHost


def ledger_after_takeover(replica: Replica, room: RoomState, seat: SeatId, rng: random.Random) -> Ledger:
    """Phones cannot bring their tokens to another address, so their seats are released, unless the room is locked."""
    return _ledger_from(replica, room if room.locked else room.with_browser_seats_released(), seat, rng)


def _ledger_from(replica: Replica, room: RoomState, seat: SeatId, rng: random.Random) -> Ledger:
    """All that the guest knows of the room, with itself as the host."""
    room = room.taken_over_by(seat, rng).with_seats_from_rival(replica.known_seats.values())
    has_deck = replica.deck is not None and room.deck is not None and replica.deck.digest == room.deck.digest
    seats = [each.id for each in room.seats]
    finished_rounds = [round_ for round_ in replica.finished_rounds.values() if round_.is_valid(room.rules, seats)]
    return Ledger(room if has_deck else replace(room, deck=None), [*filter(None, [replica.deck]), *finished_rounds])


def ledger_after_handover(
    replica: Replica, room: RoomState, seat: SeatId, rng: random.Random, request: BecomeHost
) -> Ledger:
    """A takeover's ledger, with the open round and without the old host. An invalid open round is dealt again."""
    ledger = _ledger_from(replica, room, seat, rng)
    with suppress(ValueError, LookupError, TypeError, AttributeError, StopIteration, RecursionError, MalformedError):
        match msgspec.json.decode(request.open_round, type=list[Dealt | AppliedMove]):
            case [Dealt() as dealt, *moves]:
                # If the answer is lost the old host plays this round too, and two results must not share an id.
                known: list[Entry] = [*filter(None, [ledger.deck]), *ledger.finished_rounds.values()]
                with_round = Ledger(ledger.room_state, [*known, replace(dealt, id=new_id(rng)), *moves])
                validate_ledger(with_round)
                ledger = with_round
    if room.host is not None and room.host != seat:
        ledger.amend(vacate(ledger, room.host))
    return ledger
