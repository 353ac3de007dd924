"""Starts `canvas_probe` on a virtual desk, and asks it questions."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import Image


class App:
    def __init__(self, process):
        self._process = process
        self.state = self.until(lambda state: state["shown"])

    def ask(self, *command):
        print(json.dumps(command), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition(state := self.ask("state")):
            assert time.monotonic() < deadline, state
        return state

    def objects_after(self, edits):
        state = self.until(lambda state: state["edits"] >= edits)
        assert state["edits"] == edits
        return state["objects"]

    def pixels(self, positions):
        (left, top), (right, bottom) = self.state["paper"]
        return [(left + x / 4000 * (right - left), top + y / 3000 * (bottom - top)) for x, y in positions]

    def photograph(self, path):
        self.ask("photograph", str(path))
        with Image.open(path) as image:
            return image.convert("L")


@contextmanager
def launch(desk, home, scale=1):
    env = os.environ | desk.env | {"CIRCLINE_HOME": str(home), "QT_SCALE_FACTOR": str(scale)}
    command, pipe = [sys.executable, "-m", "tests.rigs.canvas_probe"], subprocess.PIPE
    with subprocess.Popen(
        command, env=env, cwd=Path(__file__).parents[2], stdin=pipe, stdout=pipe, text=True
    ) as process:
        try:
            yield App(process)
        finally:
            process.kill()
