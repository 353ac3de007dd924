"""What every benchmark needs: a display of its own, a scratch folder, and processes that end with it."""

import multiprocessing
import os
import re
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.rigs.command import CIRCLINE

SPAWN = multiprocessing.get_context("spawn")
SCREEN = 1920, 1080


@contextmanager
def sandbox():
    """Yields the scratch folder."""
    with tempfile.TemporaryDirectory() as folder, display():
        os.environ |= {"CIRCLINE_HOME": f"{folder}/home", "CIRCLINE_SILENT": "1", "OPENBLAS_NUM_THREADS": "1"}
        yield Path(folder)


@contextmanager
def display(*options):
    screen, before = "{}x{}x24".format(*SCREEN), os.environ.get("DISPLAY", "")
    with running("Xvfb", "-screen", 0, screen, "-displayfd", 1, "-noreset", "-nolisten", "tcp", *options) as server:
        os.environ |= {"DISPLAY": f":{int(server.stdout.readline())}", "QT_QPA_PLATFORM": "xcb"}
        yield
        os.environ["DISPLAY"] = before


@contextmanager
def running(*command):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(list(map(str, command)), encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


def circline(*arguments):
    return running(*CIRCLINE, *arguments, "--local")


@contextmanager
def headless_host(players):
    """Yields its port. A game of Pictomania starts when that many have joined."""
    with circline("host", "--headless", "--game", "pictomania", "--players", players, "--port", 0) as host:
        yield int(re.search(r":(\d+), join code", host.stderr.readline())[1])


@contextmanager
def elsewhere(work, *arguments):
    """Runs `work(pipe, *arguments)` in another process, and yields the pipe's other end."""
    ours, theirs = SPAWN.Pipe()
    process = SPAWN.Process(target=work, args=(theirs, *arguments), daemon=True)
    with theirs:
        process.start()
    try:
        yield ours
    finally:
        process.kill()
        process.join()


def wait_until(condition, seconds=60, pause=time.sleep):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s in vain.")
        pause(0.002)
    return result
