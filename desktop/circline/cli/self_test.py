"""`circline --self-test`: the real window, every resource, and a round over a loopback socket."""

import logging
import os
import sys
import tempfile
from argparse import Namespace
from pathlib import Path

from circline.errors import CirclineError
from circline.ui.system.display import check_display
from circline.ui.system.startup import load_pyside


class _Errors(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.messages: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.messages.append(f"{record.getMessage()} ({record.exc_info[1] if record.exc_info else record.name})")


def run(arguments: Namespace) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    check_display()
    load_pyside()
    from circline.ui.app.self_test import checks

    errors = _Errors()
    logging.getLogger().addHandler(errors)
    sys.excepthook = lambda *error: logging.getLogger().error("an unexpected error", exc_info=error)
    # The player's own settings and games stay out of it.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        for passed in checks(Path(home)):
            if errors.messages:
                break
            print(f"ok: {passed}", flush=True)
    if errors.messages:
        raise CirclineError(f"The self-test failed: {errors.messages[0]}.")
    print("Circline works.")
    return 0
