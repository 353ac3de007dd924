"""Commands that run side by side, and what they have said so far."""

import json
import os
import re
import subprocess
import threading
from contextlib import ExitStack


class Running:
    def __init__(self, command, home):
        self._said, self.log = threading.Condition(), ""
        self.home = home
        environment = os.environ | {"CIRCLINE_HOME": str(home)}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(list(map(str, command)), env=environment, encoding="utf-8", **pipes)
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def hear(self, pattern, seconds=60, *, after=0):
        """Wait until its log, from the offset `after`, has the pattern."""
        with self._said:
            found = self._said.wait_for(lambda: re.search(pattern, self.log[after:]), seconds)
        assert found, f"No {pattern!r} in:\n{self.log}"
        return found

    def tell(self, line):
        print(line, file=self.process.stdin, flush=True)

    def finish(self):
        """Its exit status and its output."""
        output = self.process.stdout.read()
        self._listener.join()
        return self.process.wait(), output

    def results(self):
        status, output = self.finish()
        assert status == 0, self.log
        assert "error" not in self.log.lower(), self.log
        return json.loads(output)

    def kill(self):
        with self.process:
            self.process.kill()
            self._listener.join()

    def _listen(self):
        for line in self.process.stderr:
            with self._said:
                self.log += line
                self._said.notify_all()


class Processes(ExitStack):
    """Each name has a home of its own, as if on a laptop of its own. Whatever still runs at the end is killed."""

    def __init__(self, folder):
        super().__init__()
        self._folder = folder

    def start(self, name, *command):
        running = Running(command, self._folder / name)
        self.callback(running.kill)
        return running
