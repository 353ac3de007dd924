"""Windows' Python on Linux. PyInstaller does not cross-build, so it runs under Wine 10 in a chroot."""

import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from installer.chroot import Chroot, system_with
from installer.environment import conda, install_app, install_for_tests
from installer.product import ROOT
from installer.steps import Word, cache, cached, emptied, run

_PYTHON = "3.12"
_PLATFORM = ("--python-platform=x86_64-pc-windows-msvc", f"--python-version={_PYTHON}")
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
    packages, command = _empty_python()
    install_app(packages, ["--target", packages, *_PLATFORM])

    def python(*words: Word) -> str:
        return run("unshare", "--net", *command, *(windows_path(w) if isinstance(w, Path) else w for w in words))

    return python


def wine_python_for_tests() -> list[Word]:
    """The command of a Windows Python that imports this checkout and has what its tests need."""
    packages, command = _empty_python()
    install_for_tests(["--target", packages, *_PLATFORM], "--requirements", ROOT / "pyproject.toml", "--extra=test")
    sources = "".join(f"{windows_path(ROOT / folder)}\n" for folder in ("desktop", "resources"))
    (packages / "circline.pth").write_text(sources, encoding="utf-8")
    return command


def _empty_python() -> tuple[Path, list[Word]]:
    """Its folder for packages, and the command that runs it in the checkout."""
    wine = fresh_prefix(cache() / "work" / "build-prefix")
    home = conda("windows-python", f"python={_PYTHON}", "--platform=win-64")
    # micromamba puts pip where Linux would have it, and Wine would take that `lib` for `Lib`.
    shutil.rmtree(home / "lib", ignore_errors=True)
    search = f"{windows_path(home)};{windows_path(home / 'Library' / 'bin')}"
    command = wine.command("env", "--chdir", ROOT, "wine", home / "python.exe", WINEPATH=search)
    return emptied(home / "Lib" / "site-packages"), command


def _make_prefix(prefix: Path) -> None:
    """Add the two parts of Windows 10 that Wine lacks. They stay in the prefix and are never shipped."""
    parts = conda("windows-icu", f"icu={_ICU}", "--platform=win-64")
    run(*Wine(prefix).command("wine", "wineboot", "--init"))
    system = prefix / "drive_c" / "windows" / "system32"
    icu = parts / "Library" / "bin"
    for library in (parts / "ucrtbase.dll", icu / f"icuuc{_ICU}.dll", icu / f"icudt{_ICU}.dll"):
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
