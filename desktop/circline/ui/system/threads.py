"""The only way from another thread to a screen.

A thread must not emit a screen's signal, because the screen may be deleted at any moment.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import Generic, ParamSpec
from weakref import WeakMethod

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

P = ParamSpec("P")


class OnMainThread(Generic[P]):
    """Wraps a Qt object's method for any thread to call. The call is dropped if the object has been discarded.

    The object is held weakly, so that another thread never becomes the one that deletes it.
    """

    def __init__(self, method: Callable[P, object]) -> None:
        self._method, self._queue = WeakMethod(method), _queue()

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> None:
        self._queue.posted.emit(partial(self._deliver, *args, **kwargs))

    def _deliver(self, *args: P.args, **kwargs: P.kwargs) -> None:
        method = self._method()
        if method is not None and is_alive(getattr(method, "__self__", None)):
            method(*args, **kwargs)


def is_alive(owner: object) -> bool:
    # Discarding a widget blocks the signals of all that it contains.
    return isinstance(owner, QObject) and isValid(owner) and not owner.signalsBlocked()


class _Queue(QObject):
    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def _run(self, work: Callable[[], None]) -> None:
        work()


@cache
def _queue() -> _Queue:
    """One for the life of the process."""
    return _Queue()
