"""Qt's objects are deleted on the window's thread, however busy the other threads are."""

import threading
import weakref

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from circline.ui.system.collector import collector


class InACycle(QWidget):
    def __init__(self):
        super().__init__()
        self.itself = self


def test_a_busy_thread_leaves_a_forgotten_widget_to_the_windows_thread(qtbot):
    deleted_on, kept = [], []
    InACycle().destroyed.connect(
        lambda: deleted_on.append(threading.current_thread()), Qt.ConnectionType.DirectConnection
    )
    busy = threading.Thread(target=lambda: kept.extend([] for _ in range(100_000)))
    busy.start()
    busy.join()
    qtbot.waitUntil(lambda: bool(deleted_on), timeout=30_000)
    assert deleted_on == [threading.main_thread()]


def test_nothing_is_collected_while_it_is_paused(qapp, monkeypatch):
    survivor = weakref.ref(InACycle())
    with monkeypatch.context() as patch:
        patch.setattr(collector(), "is_paused", True)
        collector().collect()
        assert survivor() is not None
    collector().collect()
    assert survivor() is None


def test_old_garbage_goes_once_the_heap_has_grown(qapp):
    widget = InACycle()
    survivor, kept = weakref.ref(widget), []
    collector().collect()
    del widget
    while survivor() is not None:
        assert len(kept) < 5_000_000
        kept.extend([] for _ in range(100_000))
        collector().collect()
