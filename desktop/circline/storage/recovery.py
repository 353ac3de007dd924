"""Making a ledger of what a journal holds, with the help of the saved game where the journal is damaged or behind."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from circline.room.host.ledger import Dealt, Entry, Ledger
from circline.room.host.validation import validate_ledger
from circline.room.model.players import Seat
from circline.room.model.room_state import RoomState
from circline.room.model.scoresheet import FinishedRound, Scoresheet
from circline.room.protocol.codec import MalformedError
from circline.room.protocol.messages import OwnDeck
from circline.storage.gallery import stored_game
from circline.storage.journal_lines import Contents
from circline.storage.party_decks import party_deck


class Recovered(NamedTuple):
    ledger: Ledger
    is_damaged: bool
    is_outdated: bool
    """The journal stops in mid-game, but the saved game is finished."""


def recover(contents: Contents, home: Path | None) -> Recovered | None:
    """Without a data folder, only the journal counts. None if it has no room state that can be hosted."""
    whole = None if contents.is_damaged else _hostable(contents.entries)
    room_states = [whole.room_state] if whole else [each for each in contents.entries if isinstance(each, RoomState)]
    for room_state in reversed(room_states):
        saved = stored_game(home, room_state.match, room_state.seats) if home and room_state.match else None
        is_contradicted = bool(whole and saved and not contents.has_checksums and _contradicts(saved, whole))
        is_complete = (
            whole and not is_contradicted and (not saved or set(saved.match.rounds) <= whole.finished_rounds.keys())
        )
        deck = party_deck(home, room_state.deck.digest) if home and room_state.deck and not whole else None
        attempts = map(_hostable, _rebuilt(contents, room_state, saved, deck))
        if ledger := whole if is_complete else next(filter(None, attempts), whole):
            ledger.add_corrections(saved.match.corrections if saved else ())
            is_outdated = ledger.room_state.is_playing and saved is not None and saved.match.over
            return Recovered(ledger, whole is None or is_contradicted, is_outdated)
    return None


def _hostable(entries: Sequence[Entry | None]) -> Ledger | None:
    try:
        room_state, *rest = (entry for entry in entries if entry is not None)
        if not isinstance(room_state, RoomState):
            return None
        validate_ledger(ledger := Ledger(room_state, rest))
    except (ValueError, LookupError, TypeError, AttributeError, StopIteration, MalformedError):
        return None
    return ledger


def _contradicts(saved: Scoresheet, ledger: Ledger) -> bool:
    """A journal without checksums may be damaged and still be valid JSON. Only this comparison shows that."""
    match = ledger.room_state.match
    if match and (match.options, match.round_limit) != (saved.match.options, saved.match.round_limit):
        return True
    return any(
        ledger.finished_rounds.get(each.id, each).flattened() != each.flattened() for each in saved.finished_rounds
    )


def _rebuilt(
    contents: Contents, room_state: RoomState, saved: Scoresheet | None, deck: OwnDeck | None
) -> Iterator[list[Entry]]:
    """Entries to try: first with the open round, and then without it, so that it is dealt again."""
    decks = [each for each in contents.entries if isinstance(each, OwnDeck)]
    start: list[Entry] = [
        each for each in (deck, *decks) if each and room_state.deck and each.digest == room_state.deck.digest
    ]
    written = {each.id: each for each in contents.entries if isinstance(each, FinishedRound)}
    if (match := room_state.match) is None:
        # A room state that has lost its game would restart the room as if nothing had been played.
        if not any(isinstance(each, FinishedRound | Dealt) for each in contents.entries):
            yield [room_state, *start]
        return
    if saved is not None:
        stored = {round_.id: round_ for round_ in saved.finished_rounds}
        written = stored | written if contents.has_checksums else stored | written | stored
        room_state = room_state.with_seats_from_rival(map(Seat.of, saved.players))
        match = match if contents.has_checksums else replace(saved.match, over=match.over)
    seats = [seat.id for seat in room_state.seats]
    finished_rounds = [round_ for round_ in written.values() if round_.is_valid(room_state.rules, seats)]
    start = [replace(room_state, match=replace(match, rounds=())), *start, *finished_rounds]
    yield [*start, *_open_round(contents.entries)]
    yield start


def _open_round(entries: Sequence[Entry | None]) -> list[Entry]:
    """The last deal, and its moves up to the first place where one may be lost."""
    deals = [index for index, entry in enumerate(entries) if isinstance(entry, Dealt)]
    unbroken = takewhile(lambda entry: entry is not None, entries[deals[-1] :] if deals else ())
    return [
        entry for entry in unbroken if entry is not None and not isinstance(entry, RoomState | FinishedRound | OwnDeck)
    ]
