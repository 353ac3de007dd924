"""What the three browsers' drivers share.

Each engine has `new_tab(device)`. A tab has `visit`, `run`, `resize`, `pointer`, `type` and `screenshot`.
"""

import json
import os
import shutil
import signal
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count

import pytest

PATIENCE = 60


class BrowserError(Exception):
    pass


def installed(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"needs {names[0]} on the PATH")


@contextmanager
def running(command, home):
    """A browser and all its processes. It sees the system's fonts, which the tests hide from Qt."""
    environment = {name: value for name, value in os.environ.items() if name != "FONTCONFIG_FILE"} | {"HOME": str(home)}
    quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    # A test run that is killed takes its browser with it.
    command = [installed("setpriv"), "--pdeathsig", "KILL", *command]
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def once_started(attempt):
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return attempt()
        except (OSError, IndexError):
            assert time.monotonic() < deadline, "the browser did not start"
            time.sleep(0.05)


class Calls:
    """Numbered calls and their answers on a WebSocket, as both the DevTools protocol and WebDriver BiDi have them."""

    def __init__(self, socket):
        self._socket, self._numbers, self.events = socket, count(1), []

    def call(self, method, params=None, **more):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params or {}, **more}))
        while (answer := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            self.events.append(answer)
        if "error" in answer:
            raise BrowserError(f"{method}: {answer}")
        return answer["result"]


def pointer_actions(device, steps):
    """Steps, each of (change, x, y), as WebDriver's actions."""
    actions = []
    for change, x, y in steps:
        actions.append({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0})
        if change != "move":
            actions.append({"type": f"pointer{change.title()}", "button": 0})
    return [{"type": "pointer", "id": device, "parameters": {"pointerType": device}, "actions": actions}]


def key_actions(text):
    keys = text.replace("\n", "\ue007")
    actions = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keyboard", "actions": actions}]
