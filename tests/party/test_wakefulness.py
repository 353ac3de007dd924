import queue
import random
import sys
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest

from circline.party.wakefulness import Wakefulness
from circline.room.record import Record
from tests.rigs.visits import Window


@pytest.fixture
def asked(monkeypatch):
    """What the system is asked, in order."""
    asked = queue.Queue()

    @contextmanager
    def presenting(on_fail):
        asked.put("stay awake")
        yield
        asked.put("may sleep")

    monkeypatch.setitem(sys.modules, "wakepy", SimpleNamespace(keep=SimpleNamespace(presenting=presenting)))
    return asked


def test_the_system_is_asked_once_and_let_go_afterwards(asked):
    wakefulness = Wakefulness()
    for needed in (False, True, True, False, False):
        wakefulness.set_needed(needed)
    assert [asked.get(timeout=10), asked.get(timeout=10)] == ["stay awake", "may sleep"]
    assert asked.empty()


def test_host_guest_and_tv_stay_awake_from_the_lobby_until_the_room_closes(asked, tmp_path):
    host = Window(tmp_path / "ann", "Ann")
    others = [Window(tmp_path / "bo", "Bo"), Window(tmp_path / "tv", "TV", watching=True)]
    with ExitStack() as stack:
        for window in (host, *others):
            stack.callback(window.visit.close)
        host.visit.host(Record.found("Room", random.SystemRandom()), port=0)
        host.until_online()
        for window in others:
            window.visit.join(host.address)
            window.until_online()
        assert [asked.get(timeout=10) for _ in range(3)] == ["stay awake"] * 3
        assert asked.empty()
        host.visit.close()
        assert [asked.get(timeout=10) for _ in range(3)] == ["may sleep"] * 3
