"""Windows' Python on Linux. PyInstaller does not cross-build, so it runs under Wine 10 in a chroot."""

import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from installer.chroot import Chroot, system_with
from installer.environment import install_app
from installer.product import ROOT
from installer.steps import Word, cache, cached, emptied, require, run

_PYTHON = "3.12"
_ICU = "78"
# No offers to download Mono or Gecko, no menu entries, no crash dialogs, and Microsoft's C runtime for numpy.
_OVERRIDES = "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b"
# Wine saves its registry as it stops, and an uninstaller returns before it has finished.
_AND_WAIT = '"$@"; status=$?; wineserver --wait; exit $status'


@dataclass(frozen=True)
class Wine:
    """One Windows installation, which Wine calls a prefix."""

    prefix: Path

    def command(self, *words: Word, **variables: str) -> list[Word]:
        root = system_with("wine", ("wine", "wine64", "fonts-wine", "fonts-liberation"))
        variables |= {"WINEPREFIX": str(self.prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": _OVERRIDES}
        settings = [f"{name}={value}" for name, value in variables.items()]
        return Chroot(root, [cache(), ROOT]).command(*settings, "sh", "-c", _AND_WAIT, "sh", *words)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def fresh_prefix(folder: Path) -> Wine:
    """A Windows with nothing installed."""
    clean = cached("wine-prefix", _ICU, _make_prefix)
    run("cp", "--archive", "--reflink=auto", "--no-target-directory", clean, emptied(folder))
    return Wine(folder)


def wine_python() -> Callable[..., str]:
    """A Windows Python with the app in it, as a function that runs it."""
    wine = fresh_prefix(cache() / "work" / "build-prefix")
    home = _conda("windows-python", f"python={_PYTHON}")
    # micromamba puts pip where Linux would have it, and Wine would take that `lib` for `Lib`.
    shutil.rmtree(home / "lib", ignore_errors=True)
    packages = emptied(home / "Lib" / "site-packages")
    platform = ["--python-platform=x86_64-pc-windows-msvc", f"--python-version={_PYTHON}"]
    install_app(packages, ["--target", packages, *platform])
    search = f"{windows_path(home)};{windows_path(home / 'Library' / 'bin')}"

    def python(*words: Word) -> str:
        arguments = [windows_path(word) if isinstance(word, Path) else word for word in words]
        return run("unshare", "--net", *wine.command("wine", home / "python.exe", *arguments, WINEPATH=search))

    return python


def _conda(name: str, package: str) -> Path:
    def make(folder: Path) -> None:
        require({"micromamba": "micromamba"}, "conda install -c conda-forge")
        folder.rmdir()
        where: list[Word] = ["--root-prefix", cache() / "conda", "--prefix", folder, "--platform=win-64"]
        packages = {"CONDA_PKGS_DIRS": str(cache() / "conda" / "pkgs")}
        run("micromamba", "create", "--yes", *where, "--override-channels", "-c", "conda-forge", package, env=packages)

    return cached(name, package, make)


def _make_prefix(prefix: Path) -> None:
    """Add the two parts of Windows 10 that Wine lacks. They stay in the prefix and are never shipped."""
    conda = _conda("windows-icu", f"icu={_ICU}")
    run(*Wine(prefix).command("wine", "wineboot", "--init"))
    system = prefix / "drive_c" / "windows" / "system32"
    icu = conda / "Library" / "bin"
    for library in (conda / "ucrtbase.dll", icu / f"icuuc{_ICU}.dll", icu / f"icudt{_ICU}.dll"):
        (system / library.name).unlink(missing_ok=True)
        shutil.copy(library, system)
    _forward_icu(system)


def _forward_icu(system: Path) -> None:
    """Qt links to Windows' icuuc.dll, whose functions are ICU's without the version in their names."""
    exports = run("objdump", "-p", system / f"icuuc{_ICU}.dll")
    names = re.findall(rf"(?m) ((?:ucnv|UCNV)_\w+)_{_ICU}$", exports)
    work = emptied(cache() / "work" / "icu")
    lines = ["LIBRARY icuuc.dll", "EXPORTS", *(f"{name} = icuuc{_ICU}.{name}_{_ICU}" for name in names)]
    (work / "icuuc.def").write_text("\n".join(lines), encoding="utf-8")
    run("as", "-o", work / "elf.o")
    run("objcopy", "-O", "pe-x86-64", work / "elf.o", work / "pe.o")
    run(
        "ld",
        "-m",
        "i386pep",
        "--shared",
        "-e",
        "0",
        "-s",
        "-o",
        system / "icuuc.dll",
        work / "pe.o",
        work / "icuuc.def",
    )
