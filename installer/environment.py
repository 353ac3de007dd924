"""The Python environments of a build: one for the tools, and one that PyInstaller freezes."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache as once
from pathlib import Path

from installer.product import CONSTRAINTS, INSTALLER, ROOT
from installer.steps import BuildError, Word, cache, cached, emptied, require, run, say

FREEZING_TOOLS = ("pillow", "pyinstaller")


@dataclass(frozen=True)
class Frozen:
    """What the spec leaves behind."""

    work: Path

    @property
    def dist(self) -> Path:
        return self.work / "dist"

    @property
    def app(self) -> Path:
        return self.dist / "circline"

    @property
    def icons(self) -> Path:
        return self.work / "circline" / "icons"


@once
def tools_python() -> Path:
    def make(folder: Path) -> None:
        try:
            run(sys.executable, "-m", "venv", folder)
        except BuildError as error:
            raise BuildError("This needs Python's venv; on Debian: sudo apt-get install python3-venv") from error
        run(python_in(folder), "-m", "pip", "install", "-c", CONSTRAINTS, "hatchling", "macholib", "pillow", "uv")

    return python_in(cached("tools", sys.version + CONSTRAINTS.read_text(encoding="utf-8"), make))


def python_in(environment: Path) -> Path:
    return environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def uv(*words: Word, env: Mapping[str, str] | None = None) -> str:
    return run(tools_python(), "-m", "uv", *words, env=env)


def conda(name: str, package: str, *options: str) -> Path:
    """A folder in the cache that holds this package from conda-forge."""

    def make(folder: Path) -> None:
        require({"micromamba": "micromamba"}, "conda install -c conda-forge")
        folder.rmdir()
        where: list[Word] = ["--root-prefix", cache() / "conda", "--prefix", folder, *options]
        packages = {"CONDA_PKGS_DIRS": str(cache() / "conda" / "pkgs")}
        run("micromamba", "create", "--yes", *where, "--override-channels", "-c", "conda-forge", package, env=packages)

    return cached(name, package, make)


def pin() -> None:
    """Write constraints.txt. It keeps the versions already there, where they still fit."""
    sources = [ROOT / "pyproject.toml", INSTALLER / "requirements.in", "--extra=test", "--extra=lint"]
    options = ["--universal", "--python-version=3.11", "--no-header", "--no-annotate"]
    uv("pip", "compile", *map(str, sources), *options, "--output-file", CONSTRAINTS)


def build_wheel() -> Path:
    folder = emptied(cache() / "wheel")
    uv("build", "--wheel", "--no-build-isolation", "--python", tools_python(), "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def install_app(packages: Path, options: Sequence[Word], env: Mapping[str, str] | None = None) -> None:
    """Install the wheel and PyInstaller, from wheels alone. `packages` is where `options` make them land."""
    say("Installing the wheel and its pinned dependencies")
    # uv splits this option's value at spaces, which a URL does not have.
    pinned = ["--only-binary=:all:", "--constraints", CONSTRAINTS.as_uri()]
    uv("pip", "install", *options, *pinned, build_wheel(), *FREEZING_TOOLS, env=env)
    pins = set(re.findall(r"^[\w.-]+(?===)", CONSTRAINTS.read_text(encoding="utf-8"), re.MULTILINE))
    names = {
        re.sub(r"[_.]", "-", info.name.split("-")[0]).lower()
        for info in packages.rglob("*.dist-info")
        if info.parent.name == "site-packages"
    }
    if loose := sorted(names - pins - {"circline"}):
        raise BuildError(f"No version is pinned for {', '.join(loose)}: run python installer/build.py pin")


def install_for_tests(options: Sequence[Word], *wanted: Word) -> None:
    say("Installing the pinned dependencies of the tests")
    uv("pip", "install", *options, "--constraints", CONSTRAINTS.as_uri(), *wanted)


def native_python(options: Sequence[Word] = (), env: Mapping[str, str] | None = None) -> Callable[..., str]:
    """A fresh environment on this Python with the app in it, as a function that runs it."""
    folder = emptied(cache() / "native")
    uv("venv", "--python", sys.executable, folder)
    install_app(folder, ["--python", python_in(folder), *options], env)
    return lambda *words: run(python_in(folder), *words, env=env)


def freeze(system: str, python: Callable[..., str]) -> Frozen:
    say("Freezing with PyInstaller")
    frozen = Frozen(emptied(cache() / "work" / system))
    folders = ["--workpath", frozen.work, "--distpath", frozen.dist]
    python("-m", "PyInstaller", "--clean", "--log-level=WARN", *folders, INSTALLER / "circline.spec")
    return frozen


def copy_app(frozen: Frozen, destination: Path) -> None:
    shutil.copytree(frozen.app, destination, symlinks=True)
