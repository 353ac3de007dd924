"""The host's changes to the room itself: its game, its deck, its door and its seats."""

from collections.abc import Collection

from msgspec.structs import replace

from circline.games.registry import GAMES
from circline.games.rules import SeatId
from circline.room.commands import (
    AddComputer,
    Arrangement,
    Configure,
    Guard,
    LetBack,
    Remove,
    RemoveWatcher,
    StandIn,
    UseDeck,
)
from circline.room.ledger import Ledger
from circline.room.messages import OwnDeck, encode
from circline.room.record import DeckNote, NamedGuest, Record, Strength, digest
from circline.words.dealer import vocabulary

_COMPUTER_NAMES = (
    "Compass", "Ruler", "Stencil", "Chalk", "Crayon", "Quill",
    "Pastel", "Marker", "Easel", "Palette", "Charcoal", "Protractor",
)  # fmt: skip


def arrange(
    ledger: Ledger, arrangement: Arrangement, present: Collection[SeatId], watchers: Collection[NamedGuest]
) -> None:
    record = ledger.record
    match arrangement:
        case Configure(game, options, round_limit) if game in GAMES and not record.is_playing:
            record = replace(record, game=game, options=options, round_limit=round_limit)
        case UseDeck(None) if not record.is_playing:
            record = replace(record, deck=None)
        case UseDeck(deck, mixed) if deck and not record.is_playing:
            note = DeckNote(deck.name[:100], digest(encode(deck)), len(vocabulary(deck)), mixed)
            if ledger.deck is None or ledger.deck.digest != note.digest:
                ledger.commit(OwnDeck(note.digest, deck))
            record = replace(record, deck=note)
        case Guard(locked, pin):
            record = replace(record, locked=locked, pin=pin.strip())
        case AddComputer(strength):
            record = with_computer(record, strength)
        case StandIn(id_) if id_ not in present and (seat := record.seat(id_)) and not seat.played_by_host:
            record = record.with_seat_changed(id_, stand_in=True, computer=Strength.KEEN)
        case Remove(id_) if id_ != record.host and (seat := record.seat(id_)):
            record = vacate(ledger, id_)
            record = record.with_token_dead(NamedGuest(seat.token_hash, seat.name)) if seat.token_hash else record
        case RemoveWatcher(id_) if watcher := next((each for each in watchers if each.id == id_), None):
            record = record.with_token_dead(watcher)
        case LetBack(id_) if id_ in record.dead_tokens:
            record = record.with_token_revived(id_).with_unseated(id_)
    ledger.amend(record)


def with_computer(record: Record, strength: Strength) -> Record:
    if record.is_full:
        return record
    return record.with_new_seat(computer_name(record), computer=strength)


def computer_name(record: Record) -> str:
    taken = {seat.name for seat in record.seats}
    return next((name for name in _COMPUTER_NAMES if name not in taken), _COMPUTER_NAMES[0])


def vacate(ledger: Ledger, seat: SeatId) -> Record:
    """The record without this player, who stays on the scoreboard of a game that they have played in."""
    record = ledger.record.with_unseated(*(each.token_hash for each in ledger.record.seats if each.id == seat))
    return record.with_seat_changed(seat, removed=True) if ledger.has_dealt_in(seat) else record.without_seats([seat])
