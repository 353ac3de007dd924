import queue
import random
import sys
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest

from circline.room.model.room_state import RoomState
from circline.runtime.sleep_inhibitor import SleepInhibitor
from tests.rigs.sessions import SessionObserver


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
    sleep_inhibitor = SleepInhibitor()
    for needed in (False, True, True, False, False):
        sleep_inhibitor.set_needed(needed)
    assert [asked.get(timeout=10), asked.get(timeout=10)] == ["stay awake", "may sleep"]
    assert asked.empty()


def test_host_guest_and_tv_stay_awake_from_the_lobby_until_the_room_closes(asked, tmp_path):
    host = SessionObserver(tmp_path / "ann", "Ann")
    others = [SessionObserver(tmp_path / "bo", "Bo"), SessionObserver(tmp_path / "tv", "TV", watching=True)]
    with ExitStack() as stack:
        for window in (host, *others):
            stack.callback(window.session.close)
        host.session.host(RoomState.create("Room", random.SystemRandom()), port=0)
        host.until_online()
        for window in others:
            window.session.join(host.address)
            window.until_online()
        assert [asked.get(timeout=10) for _ in range(3)] == ["stay awake"] * 3
        assert asked.empty()
        host.session.close()
        assert [asked.get(timeout=10) for _ in range(3)] == ["may sleep"] * 3
