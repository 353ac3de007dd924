"""Running the tools that a build is made of."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping
from pathlib import Path

Word = str | Path

LOOPBACK_ONLY = ("unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh")
"""Put before a command, this keeps it off every real network."""


class BuildError(Exception):
    """Its text is one plain sentence that names the cause."""


def cache() -> Path:
    """Where environments and chroots stay between builds. It is safe to delete."""
    return Path(os.environ.get("CIRCLINE_BUILD_CACHE") or Path.home() / ".cache" / "circline-build").resolve()


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(*command: Word, env: Mapping[str, str] | None = None, timeout: float = 1800) -> str:
    """The command's standard output. The rest of what it prints is shown only if it fails."""
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        raise BuildError(f"{name} did not finish in {timeout:.0f} seconds.") from error
    if done.returncode:
        say(done.stdout[-6000:] + done.stderr[-6000:])
        raise BuildError(f"{name} failed with status {done.returncode}.")
    return done.stdout


def require(packages: Mapping[str, str], installer: str = "sudo apt-get install") -> None:
    """Name every missing tool at once. `packages` gives the package that holds each tool."""
    if missing := [tool for tool in packages if not shutil.which(tool)]:
        wanted = " ".join(dict.fromkeys(packages[tool] for tool in missing))
        raise BuildError(f"This needs {', '.join(missing)}, which you can install with: {installer} {wanted}")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def cached(name: str, recipe: str, make: Callable[[Path], object]) -> Path:
    """A folder in the cache, made again only when its recipe has changed or its making was cut short."""
    folder, stamp = cache() / name, cache() / f"{name}.recipe"
    if not (folder.is_dir() and stamp.is_file() and stamp.read_text(encoding="utf-8") == recipe):
        say(f"Setting up {folder}")
        stamp.unlink(missing_ok=True)
        make(emptied(folder))
        stamp.write_text(recipe, encoding="utf-8")
    return folder
