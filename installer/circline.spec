# The one-folder build for every system. build.py runs it in an environment that holds the wheel.

import os
import re
import shutil
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files

sys.path.append(str(Path(SPECPATH).parent))

from installer import icons, notices, product, trimming
from installer.macos.metadata import info_plist
from installer.steps import run
from installer.windows.metadata import version_resource


def direct_links(file):
    # On Linux, PyInstaller also lists what the system's libraries link to. Our copies of those would break them.
    if sys.platform == "linux":
        return re.findall(r"NEEDED +(\S+)", run("objdump", "-p", file))
    return [name for name, _ in get_imports(file)]


work = Path(workpath)
icons.write_icons(work / "icons")

our_files = [file.with_suffix("") for file in metadata.files("circline") if file.suffix == ".py"]
our_modules = [".".join(file.parts).removesuffix(".__init__") for file in our_files]
analysis = Analysis(
    [str(product.INSTALLER / "launcher.py")],
    # Commands and screens are imported by name, and so is cffi's backend, from C.
    hiddenimports=[*our_modules, "_cffi_backend"],
    datas=[*collect_data_files("circline_resources"), *collect_data_files("anyascii", include_py_files=True)],
    excludes=trimming.UNUSED_MODULES,
)
binaries = trimming.needed_binaries(analysis.binaries, sys.platform, direct_links)
datas = trimming.needed_data(analysis.datas, dropped=set(analysis.binaries) - set(binaries))
notices_file = work / notices.FILE_NAME
notices_file.write_text(notices.notices([source for _, source, _ in [*analysis.pure, *binaries]]), encoding="utf-8")
modules = PYZ(analysis.pure)


def program(name, **options):
    return EXE(modules, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    (work / "version.txt").write_text(version_resource(), encoding="utf-8")
    details = {"icon": str(work / "icons" / "circline.ico"), "version": str(work / "version.txt")}
    programs = [program("Circline", console=False, **details), program("terminal", console=True, **details)]
elif sys.platform == "darwin":
    programs = [program("circline", console=False, codesign_identity=os.environ.get("MACOS_SIGNING_IDENTITY") or None)]
    datas.append((notices.FILE_NAME, str(notices_file), "DATA"))
else:
    programs = [program("circline")]

folder = COLLECT(*programs, binaries, datas, name="circline", upx=False)
shutil.copy(notices_file, folder.name)

if sys.platform == "win32":
    # A terminal prefers .com to .exe. So `circline` prints and is waited for, while the icon opens no console.
    Path(folder.name, "terminal.exe").rename(Path(folder.name, "circline.com"))
elif sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{product.NAME}.app",
        icon=str(work / "icons" / "circline.icns"),
        bundle_identifier=product.IDENTIFIER,
        info_plist=info_plist(),
    )
