"""Running the real command."""

import json
import subprocess
import sys

CIRCLINE = [sys.executable, "-m", "circline"]


def circline(*arguments, stdin="", timeout=120):
    command = [*CIRCLINE, *map(str, arguments), "--local"]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=timeout, check=False)


def serve(command, *requests):
    """The exit status and the answers of a JSON Lines command. A request that is a string goes as it is."""
    lines = "".join((r if isinstance(r, str) else json.dumps(r)) + "\n" for r in requests)
    done = circline(command, stdin=lines)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]
