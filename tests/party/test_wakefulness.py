import queue
import sys
from contextlib import contextmanager
from types import SimpleNamespace

from circline.party.wakefulness import Wakefulness


def test_the_system_is_asked_once_and_let_go_afterwards(monkeypatch):
    asked = queue.Queue()

    @contextmanager
    def presenting(on_fail):
        asked.put("stay awake")
        yield
        asked.put("may sleep")

    monkeypatch.setitem(sys.modules, "wakepy", SimpleNamespace(keep=SimpleNamespace(presenting=presenting)))
    wakefulness = Wakefulness()
    for needed in (False, True, True, False, False):
        wakefulness.set_needed(needed)
    assert [asked.get(timeout=10), asked.get(timeout=10)] == ["stay awake", "may sleep"]
    assert asked.empty()
