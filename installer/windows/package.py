"""Building for Windows, there or through Wine."""

import os
import shutil
import sys
from pathlib import Path

from installer.environment import Frozen, freeze, native_python
from installer.product import INSTALLER, NAME, version
from installer.steps import BuildError, require, run, say
from installer.windows.metadata import nsis_header
from installer.windows.wine import wine_python


def build(out: Path) -> list[Path]:
    if sys.platform == "win32":
        # NSIS does not put itself on the path.
        os.environ["PATH"] += os.pathsep + os.path.expandvars(r"%ProgramFiles(x86)%\NSIS")
        require({"makensis": "NSIS.NSIS"}, "winget install")
        frozen = freeze("windows", native_python())
    elif sys.platform == "linux":
        require({"makensis": "nsis", "objdump": "binutils", "debootstrap": "debootstrap"})
        frozen = freeze("windows", wine_python())
    else:
        raise BuildError("The Windows installers can only be built on Windows or Linux.")
    say("Packing")
    stem = out / f"{NAME}-{version()}-windows"
    return [make_setup(frozen, Path(f"{stem}-setup.exe")), _archive(frozen, stem)]


def make_setup(frozen: Frozen, setup: Path) -> Path:
    header = frozen.work / "product.nsh"
    header.write_text(nsis_header(), encoding="utf-8")
    # NSIS for Windows comes with only the 32-bit stub, and our Wine runs only the 64-bit one.
    target = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"
    facts = {"TARGET": target, "HEADER": header, "APP": frozen.app, "ICON": frozen.icons / "circline.ico", "OUT": setup}
    defines = [f"-D{name}={value}" for name, value in facts.items()]
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *defines, INSTALLER / "windows" / "setup.nsi")
    return setup


def _archive(frozen: Frozen, stem: Path) -> Path:
    return Path(shutil.make_archive(str(stem), "zip", frozen.dist, frozen.app.name))
