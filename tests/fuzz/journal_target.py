"""A journal, which is then resumed."""

from pathlib import Path

from circline.errors import CirclineError
from circline.room.protocol.codec import encode
from circline.storage.journal import parse_journal
from circline.storage.journal_lines import Header, entry_lines, header_line
from tests.fuzz.checks import check_hosting, unless_passed
from tests.fuzz.recordings import JOURNAL_HEADER, moments, recordings
from tests.rigs.party import MemoryRoomStore

_OF_RELEASE_1 = Path(__file__).parents[1] / "fixtures/home-1.0/rooms"


def feed(data):
    try:
        ledger = parse_journal(data, Path("fuzz.journal")).ledger
    except CirclineError:
        return
    _check_hosting((ledger.room_state, ledger.deck, ledger.finished_rounds, ledger.open_entries), ledger)


_check_hosting = unless_passed(check_hosting)


def seeds():
    """Mostly without checksums, since a changed line that has one is only dropped."""
    plain = [_plain(_shortest(*moment)) for moment in moments()]
    sealed = [_sealed(each.entries[: each.last_deal + 3]) for each in recordings()]
    return [*plain, *sealed, *(path.read_bytes() for path in _OF_RELEASE_1.glob("*.journal"))]


def _shortest(recording, entries):
    """As the host rewrites it, without the moves of finished rounds."""
    recording.ledger(entries).write_to(store := MemoryRoomStore())
    return store.entries


def _plain(entries):
    return JOURNAL_HEADER + b"".join(encode(entry) + b"\n" for entry in entries)


def _sealed(entries):
    header = Header("ab", 47800)
    return header_line(header) + b"".join(entry_lines(entry, n, header) for n, entry in enumerate(entries, 1))
