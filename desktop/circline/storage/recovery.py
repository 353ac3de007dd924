"""Making a ledger of what a journal holds, with the help of the saved game where the journal is damaged or behind."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from circline.room.ledger import Dealt, Entry, Ledger
from circline.room.messages import MalformedError, OwnDeck
from circline.room.record import Record, Seat
from circline.room.rehearsal import rehearse
from circline.room.scoresheet import Chapter, Scoresheet
from circline.storage.gallery import game_kept
from circline.storage.journal_lines import Contents
from circline.storage.party_decks import party_deck


class Recovered(NamedTuple):
    ledger: Ledger
    is_damaged: bool
    is_outdated: bool
    """The journal stops in mid-game, but the saved game is finished."""


def recover(contents: Contents, home: Path | None) -> Recovered | None:
    """Without a data folder, only the journal counts. None if it has no record that can be hosted."""
    whole = None if contents.is_damaged else _hostable(contents.entries)
    records = [whole.record] if whole else [each for each in contents.entries if isinstance(each, Record)]
    for record in reversed(records):
        saved = game_kept(home, record.match, record.seats) if home and record.match else None
        is_contradicted = bool(whole and saved and not contents.has_checksums and _contradicts(saved, whole))
        is_complete = whole and not is_contradicted and (not saved or set(saved.match.rounds) <= whole.chapters.keys())
        deck = party_deck(home, record.deck.digest) if home and record.deck and not whole else None
        attempts = map(_hostable, _rebuilt(contents, record, saved, deck))
        if ledger := whole if is_complete else next(filter(None, attempts), whole):
            is_outdated = ledger.record.is_playing and saved is not None and saved.match.over
            return Recovered(ledger, whole is None or is_contradicted, is_outdated)
    return None


def _hostable(entries: Sequence[Entry | None]) -> Ledger | None:
    try:
        record, *rest = (entry for entry in entries if entry is not None)
        if not isinstance(record, Record):
            return None
        rehearse(ledger := Ledger(record, rest))
    except (ValueError, LookupError, TypeError, AttributeError, StopIteration, MalformedError):
        return None
    return ledger


def _contradicts(saved: Scoresheet, ledger: Ledger) -> bool:
    """Only this shows damage that leaves valid JSON in a journal without checksums."""
    match = ledger.record.match
    if match and (match.options, match.round_limit) != (saved.match.options, saved.match.round_limit):
        return True
    return any(ledger.chapters.get(each.id, each).flattened() != each.flattened() for each in saved.chapters)


def _rebuilt(
    contents: Contents, record: Record, saved: Scoresheet | None, deck: OwnDeck | None
) -> Iterator[list[Entry]]:
    """Entries to try: first with the open round, and then without it, so that it is dealt again."""
    decks = [each for each in contents.entries if isinstance(each, OwnDeck)]
    start: list[Entry] = [each for each in (deck, *decks) if each and record.deck and each.digest == record.deck.digest]
    written = {each.id: each for each in contents.entries if isinstance(each, Chapter)}
    if (match := record.match) is None:
        # A record that has lost its game would restart the room as if nothing had been played.
        if not any(isinstance(each, Chapter | Dealt) for each in contents.entries):
            yield [record, *start]
        return
    if saved is not None:
        stored = {chapter.id: chapter for chapter in saved.chapters}
        written = stored | written if contents.has_checksums else stored | written | stored
        record = record.with_seats_from_rival(Seat(p.id, p.name, p.mark, p.computer) for p in saved.players)
        match = match if contents.has_checksums else replace(saved.match, over=match.over)
    seats = [seat.id for seat in record.seats]
    chapters = [chapter for chapter in written.values() if chapter.is_sound(record.rules, seats)]
    start = [replace(record, match=replace(match, rounds=())), *start, *chapters]
    yield [*start, *_open_round(contents.entries)]
    yield start


def _open_round(entries: Sequence[Entry | None]) -> list[Entry]:
    """The last deal, and its steps as far as the first that may be lost."""
    deals = [index for index, entry in enumerate(entries) if isinstance(entry, Dealt)]
    unbroken = takewhile(lambda entry: entry is not None, entries[deals[-1] :] if deals else ())
    return [entry for entry in unbroken if entry is not None and not isinstance(entry, Record | Chapter | OwnDeck)]
