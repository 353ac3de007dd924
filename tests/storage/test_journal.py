import json
import os
import time
from pathlib import Path

import pytest

from circline.room.host.ledger import Ledger
from circline.storage.files import FileError
from circline.storage.journal import parse_journal, read_journal, resumables
from circline.storage.room_store import DiskRoomStore
from tests.fuzz.recordings import recordings
from tests.rigs.on_disk import AtOnce
from tests.rigs.party import Party, line


@pytest.fixture
def open_journal(home):
    return lambda room="ab": DiskRoomStore(home, pytest.fail, AtOnce()).open_journal(room, "cd", 5000)


def state(ledger):
    open_round = ledger.round and (ledger.round.state, dict(ledger.round.boards), dict(ledger.round.taken))
    return ledger.room_state, dict(ledger.finished_rounds), open_round


def test_a_journal_cut_at_any_byte_loads_up_to_its_last_whole_entry(home, open_journal):
    party = Party()
    ann, *_ = party.gather(3, "kontour")
    party.start_drawing()
    ann.draw(line(0))
    party.score_round()
    party.until(lambda: ann.phase)
    room_state, *entries = ann.store.entries
    ledger, journal, path = Ledger(room_state), open_journal(), home / "rooms/ab.journal"
    ledger.write_to(journal)
    states = {}

    def note():
        # A record is written twice, and counts from its first line.
        content = path.read_bytes()
        *_, before, last = content.splitlines(keepends=True)
        states[len(content) - len(last) * (before == last)] = state(ledger)

    note()
    for entry in entries:
        ledger.commit(entry)
        note()
    journal.close(keep=True)
    content, expected = path.read_bytes(), None
    for length in range(len(content) + 1):
        if (expected := states.get(length, expected)) is None:
            with pytest.raises(FileError):
                parse_journal(content[:length], path)
        else:
            assert state(parse_journal(content[:length], path).ledger) == expected


@pytest.mark.parametrize("which", range(3))
def test_every_moment_of_every_game_can_be_resumed_and_rewritten(home, open_journal, which):
    recording, journal = recordings()[which], open_journal()
    for count in range(2, len(recording.entries) + 1):
        ledger = parse_journal(recording.journal(count), Path()).ledger
        ledger.write_to(journal)
        room = read_journal(home / "rooms/ab.journal")
        assert (state(room.ledger), room.token, room.port) == (state(ledger), "cd", 5000)
    journal.close(keep=True)
    assert ledger.scoresheet.results() == recording.scoresheet.results()


def test_zeros_after_a_power_cut_count_as_a_cut():
    recording = recordings()[0]
    whole = parse_journal(recording.journal(9), Path()).ledger
    assert state(parse_journal(recording.journal(9) + b"\0" * 4096 + b"\n", Path()).ledger) == state(whole)


@pytest.mark.parametrize(
    ("which", "damage"),
    [(2, {"artist": 9}), (2, {"guessers": [0, 2, 2]}), (1, {"drawers": [0, 0, 2]})],
    ids=["a stranger", "a guesser twice", "a drawer twice"],
)
def test_a_round_that_could_not_be_played_is_dealt_again(which, damage):
    recording = recordings()[which]
    *lines, dealt, _ = recording.journal(recording.last_deal + 1).split(b"\n")
    (dealt := json.loads(dealt))["deal"].update(damage)
    room = parse_journal(b"\n".join([*lines, json.dumps(dealt).encode(), b""]), Path("x.journal"))
    assert (room.is_damaged, len(room.ledger.finished_rounds), room.ledger.round) == (True, 1, None)


def test_only_rooms_that_nobody_is_hosting_can_be_resumed_the_latest_first(home, open_journal):
    journals = {room: open_journal(room) for room in ("0d", "1a", "2b", "3c")}
    for age, (room, journal) in enumerate(journals.items()):
        journal.rewrite(recordings()[0].entries[:1])
        os.utime(home / f"rooms/{room}.journal", (time.time() - 10 * age,) * 2)
    (home / "rooms/damaged.journal").write_text("{")
    for room, keep in (("3c", True), ("2b", False), ("1a", True)):
        journals[room].close(keep=keep)
    assert [room.path.stem for room in resumables(home)] == ["1a", "3c"]
    journals["0d"].close(keep=False)
