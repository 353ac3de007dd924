import logging
import os
import sys
import threading

import pytest

from circline.room.client.ticket import Ticket
from circline.storage.files import FileError
from circline.storage.games import game_paths, load_game
from circline.storage.log import log_path, start_log
from circline.storage.memory import load_memory, update_memory
from circline.storage.room_store import DiskRoomStore
from circline.storage.tickets import ticket_path, unclaimed_tickets
from tests.fuzz.recordings import recordings

TICKET = Ticket("ab", "cd", "ef", "Bob", seat=1)


@pytest.fixture
def store(home):
    return lambda: DiskRoomStore(home, pytest.fail)


def leave_behind(store):
    earlier = store()
    earlier.store_ticket(TICKET)
    earlier.close()


def test_a_ticket_is_for_one_room_name_role_and_window(home, store):
    leave_behind(store)
    first, second = store(), store()
    assert first.claim_ticket("ff", "Bob", watching=False) is None
    assert first.claim_ticket("ab", "Cy", watching=False) is None
    assert first.claim_ticket("ab", "Bob", watching=True) is None
    assert first.claim_ticket("ab", "Bob", watching=False) == TICKET
    assert second.claim_ticket("ab", "Bob", watching=False) is None
    first.drop_ticket()
    first.close()
    assert list((home / "rooms").iterdir()) == []


def test_old_and_damaged_tickets_are_passed_over(home, store):
    leave_behind(store)
    (home / "rooms/damaged.ticket").write_text("[")
    assert list(unclaimed_tickets(home)) == [TICKET]
    assert list(unclaimed_tickets(home, within=-1)) == []
    os.utime(ticket_path(home, TICKET), (0, 0))
    assert list(unclaimed_tickets(home)) == []
    assert not ticket_path(home, TICKET).exists()


def test_a_game_is_saved_once_and_its_words_are_remembered(home, store):
    scoresheet, first = recordings()[1].scoresheet, store()
    first.store_game(scoresheet)
    first.store_game(scoresheet)
    first.close()
    assert [load_game(path) for path in game_paths(home)] == [scoresheet]
    assert {round_.outcome.word.id for round_ in scoresheet.finished_rounds} <= set(store().played_earlier())


def test_a_memory_that_cannot_be_read_is_set_aside(home):
    home.mkdir()
    (home / "memory.json").write_text(newer := '{"format": "circline-memory", "version": 3}')
    assert load_memory(home).played == ()
    update_memory(home, recordings()[0].scoresheet)
    assert load_memory(home).played
    assert (home / "memory.unreadable.json").read_text() == newer


def test_an_error_on_any_thread_is_logged_and_reported(home, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    start_log(home, (reported := threading.Event()).set)
    threading.Thread(target=lambda: 1 / 0).start()
    assert reported.wait(10)
    assert "ZeroDivisionError" in log_path(home).read_text()


def test_a_memory_that_will_not_open_just_now_stays_where_it_is(home):
    (home / "memory.json").mkdir(parents=True)
    with pytest.raises(FileError, match="could not be opened"):
        update_memory(home, recordings()[0].scoresheet)
    assert [path.name for path in home.iterdir()] == ["memory.json"]
