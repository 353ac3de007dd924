"""The real app hosting six players, in a process that holds no guest and no part of the measuring."""

import sys
from contextlib import contextmanager
from pathlib import Path

from benchmarks.speed.sandbox import running
from circline.ui.system.startup import load_pyside


class LoneHost:
    def __init__(self, process):
        self._process = process
        self.pid, self.port = process.pid, int(self._line())

    def round_id(self):
        """Waits until everyone may draw."""
        return self._line()

    def play(self, games):
        """Play that many whole games more, and then let everyone draw for a while."""
        print(games, file=self._process.stdin, flush=True)
        self._line()

    def _line(self):
        line = self._process.stdout.readline()
        assert line, self._process.stderr.read()
        return line.strip()


@contextmanager
def lone_host(home, computers=0):
    with running(sys.executable, "-m", __name__, home, computers) as process:
        yield LoneHost(process)


if __name__ == "__main__":
    # As the app does, before Qt is imported. Its child processes import this module too, and need no Qt.
    load_pyside()
    from benchmarks.speed.lone_host_script import serve

    serve(Path(sys.argv[1]), int(sys.argv[2]))
