"""How a check fails: at once, or after waiting in Qt's event loop."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEventLoop, QTimer

from circline.errors import CirclineError

PATIENCE = 120
"""Seconds. A first start may be slow, while a virus scanner reads every library."""


def expect(condition: object, failure: str) -> None:
    if not condition:
        raise failed(failure)


def failed(failure: str) -> CirclineError:
    return CirclineError(f"The self-test failed: {failure}.")


def wait(condition: Callable[[], object], failure: str) -> None:
    deadline, loop = time.monotonic() + PATIENCE, QEventLoop()
    while True:
        QTimer.singleShot(20, loop.quit)
        loop.exec()
        if condition():
            return
        expect(time.monotonic() < deadline, failure)
