"""Run Circline from this checkout, on a machine that has only Python.

    python run.py [ARGUMENTS]        open the game, or run any `circline` command
    python run.py test [ARGUMENTS]   run the tests with pytest
    python run.py lint               check style, types and imports; only this needs Node.js

The first run makes an environment in build/env. This file stays readable by old Pythons, to tell them so.
"""

from __future__ import annotations

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent
# Not .venv, which belongs to the developer and to `uv run`.
ENVIRONMENT = ROOT / "build" / "env"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = Path("installer", "constraints.txt")
OLDEST_PYTHON, NEWEST_PYTHON = 11, 15
"""Minor versions of Python 3."""
# The newest Python for which there is a PySide6 that runs on an older macOS, by its Darwin version: 13, 14 and 15.
NEWEST_PYTHON_ON_MAC = {22: 13, 23: 13, 24: 14}


def main(arguments: list[str]) -> int:
    usable = usable_pythons(platform.system(), platform.release())
    if sys.version_info[1] not in usable:
        return become([other_python(usable), __file__, *arguments])
    task = arguments[0] if arguments else ""
    prepare_environment(developing=task in ("test", "lint"))
    if task == "lint":
        return lint()
    if task == "test":
        if advice := provide_libraries(headless=True):
            sys.exit(advice)
        os.chdir(ROOT)
        return become([PYTHON, "-m", "pytest", *arguments[1:]])
    # If libraries stay missing, the game itself names them, and only when it needs a window.
    if not arguments:
        provide_libraries(headless=False)
    return become([PYTHON, "-m", "circline", *arguments])


def usable_pythons(system: str, kernel: str) -> range:
    """The minor versions for which pyproject.toml has a PySide6 that runs on this system."""
    if system != "Darwin":
        return range(OLDEST_PYTHON, NEWEST_PYTHON + 1)
    darwin = int(kernel.split(".")[0])
    if darwin < min(NEWEST_PYTHON_ON_MAC):
        sys.exit("Circline needs macOS 13 or newer.")
    return range(OLDEST_PYTHON, NEWEST_PYTHON_ON_MAC.get(darwin, NEWEST_PYTHON) + 1)


def other_python(usable: range) -> str:
    for minor in usable:
        found = shutil.which(f"python3.{minor}")
        # Version managers leave commands on the path for Pythons that they then refuse to run.
        if found and not call([found, "--version"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
            return found
    sys.exit(
        f"On this system Circline needs a Python from 3.{usable[0]} to 3.{usable[-1]}, and this is "
        f"{platform.python_version()}. Install Python 3.{usable[-1]} from python.org/downloads, and run this with it."
    )


def prepare_environment(*, developing: bool) -> None:
    """Install what is needed, unless a finished run has already installed the same."""
    stamp = ENVIRONMENT / "installed.txt"
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + (ROOT / CONSTRAINTS).read_bytes()).hexdigest()
    place, extras = f"{sys.version} {ROOT}", "[test,lint]" if developing else ""
    installed = stamp.read_text(encoding="utf-8").splitlines() if stamp.exists() and PYTHON.exists() else []
    if installed[:2] == [place, recipe] and (not extras or extras in installed):
        return
    say(f"Setting up {ENVIRONMENT}. This needs the internet, once.")
    if installed[:1] != [place] and call([sys.executable, "-m", "venv", "--clear", ENVIRONMENT]):
        hint = "; on Debian or Ubuntu run: sudo apt-get install python3-venv" if shutil.which("apt-get") else "."
        sys.exit(f"Python could not make an environment in {ENVIRONMENT}{hint}")
    stamp.write_text(place, encoding="utf-8")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    if call([*pip, "--constraint", CONSTRAINTS], cwd=ROOT, stdout=sys.stderr):
        say("The pinned versions did not install on this system. Trying the latest ones.")
        if call([*pip, "--prefer-binary"], cwd=ROOT, stdout=sys.stderr):
            sys.exit("pip could not install what Circline needs, for the reason that it gives above.")
    stamp.write_text(f"{place}\n{recipe}\n{extras}", encoding="utf-8")


def provide_libraries(*, headless: bool) -> str:
    """Install the system libraries that Qt lacks, if we may. If we may not, return the advice for the user."""
    if sys.platform != "linux":
        return ""
    sys.path.insert(0, str(ROOT / "desktop"))
    from circline.ui.system import display

    platforms = display.wanted_platforms()
    if not (headless or platforms):
        return ""
    # Some tests open real windows on a virtual X display, where there is one.
    missing = display.missing_libraries((["xcb"] if shutil.which("Xvfb") else []) if headless else platforms[:1])
    if not missing:
        return ""
    command = display.install_command(missing)
    if command and os.geteuid() == 0:
        say(f"Installing system libraries: {' '.join(command)}")
        if command[0] == "apt-get":
            call(["apt-get", "update", "-qq"], stdout=sys.stderr)
        if not call([*command, "--noconfirm" if command[0] == "pacman" else "-y"], stdout=sys.stderr):
            return ""
    return display.libraries_advice(missing)


def lint() -> int:
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["mypy", "run.py", "installer", "linting"]]
    statuses = [call([PYTHON.with_name(tool), *words], cwd=ROOT) for tool, *words in [*checks, ["lint-imports"]]]
    statuses.append(call([PYTHON, "-m", "linting.browser"], cwd=ROOT))
    return int(any(statuses))


def call(command: Sequence[object], **options: Any) -> int:
    return subprocess.call([str(word) for word in command], **options)


def become(command: Sequence[object]) -> int:
    """Hand over to the command, so that Ctrl+C and signals are its own to deal with."""
    if os.name != "nt":
        os.execv(str(command[0]), [str(word) for word in command])
    # Windows has no real exec, but sends Ctrl+C to both of us.
    signal.signal(signal.SIGINT, lambda *_: None)
    return call(command)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
