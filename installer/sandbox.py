"""Where the checks run the app: a network that has only loopback, with an X display on it."""

import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from installer.environment import tools_python
from installer.steps import BuildError, Word, require, run, say

# Text that the home screen shows, and that a missing font or a blank window would not.
_HOME_SCREEN = ("circline", "host", "join")
_GRAB = """
import sys
from PIL import ImageGrab, ImageOps
screen = ImageGrab.grab(xdisplay=sys.argv[1])
screen.save(sys.argv[2])
ImageOps.scale(ImageOps.invert(screen.convert("L")), 2).save(sys.argv[3])
"""


@dataclass(frozen=True)
class Sandbox:
    holder: int
    """The process whose network namespace this is."""
    display: str

    def command(self, *words: Word) -> list[Word]:
        return ["nsenter", f"--net=/proc/{self.holder}/ns/net", *words]

    def run(self, *words: Word) -> str:
        return run(*self.command(*words), timeout=300)

    @contextmanager
    def running(self, *words: Word) -> Iterator[subprocess.Popen[str]]:
        with _process(*self.command(*words)) as process:
            yield process

    def expect_home_screen(self, screenshot: Path) -> None:
        for_reading = screenshot.with_suffix(".reading.png")

        def readable() -> bool:
            self.run(tools_python(), "-c", _GRAB, self.display, screenshot, for_reading)
            text = run("tesseract", for_reading, "-", "--psm", "11", env={"OMP_THREAD_LIMIT": "1"}).lower()
            for_reading.unlink()
            return all(word in text for word in _HOME_SCREEN)

        expect(eventually(readable), f"the home screen can be read in {screenshot}")


@contextmanager
def open_sandbox() -> Iterator[Sandbox]:
    require({"Xvfb": "xvfb", "ip": "iproute2", "nsenter": "util-linux", "tesseract": "tesseract-ocr"})
    # It listens only on an abstract socket, which belongs to the network and so reaches into chroots.
    server = "ip link set lo up && exec Xvfb -displayfd 1 -nolisten unix -noreset -screen 0 1366x768x24 2>/dev/null"
    with _process("unshare", "--net", "sh", "-c", server) as xvfb:
        number = xvfb.stdout.readline().strip() if xvfb.stdout else ""
        if not number:
            raise BuildError("Xvfb did not start in a network namespace; this check must run as root.")
        yield Sandbox(xvfb.pid, f":{number}")


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise BuildError(f"It is not true that {claim}.")
    passed(claim)


def passed(claim: str) -> None:
    say(f"  ok  {claim}")


def eventually(holds: Callable[[], object], seconds: float = 120) -> bool:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(1)
    return True


def built(dist: Path, pattern: str, system: str) -> Path:
    for file in dist.glob(pattern):
        return file
    raise BuildError(f"{dist} holds no {pattern}: run python installer/build.py {system}")


@contextmanager
def _process(*command: Word) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process
        finally:
            # unshare ignores politer signals, and takes its whole namespace with it.
            process.kill()
