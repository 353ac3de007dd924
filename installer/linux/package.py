"""Building for Linux."""

import os
import platform
import sys
from pathlib import Path

from installer import notices
from installer.environment import Frozen, copy_app, freeze, native_python
from installer.linux import metadata
from installer.product import NAME, ROOT, version
from installer.steps import BuildError, emptied, require, run, say


def build(out: Path) -> list[Path]:
    if sys.platform != "linux":
        raise BuildError("The Linux installers can only be built on Linux.")
    require({"dpkg-deb": "dpkg", "objdump": "binutils", "strip": "binutils"})
    _require_libraries()
    # Whoever builds, every user must be able to read what is installed.
    os.umask(0o022)
    frozen = freeze("linux", native_python())
    # Only Python's own files carry debugging symbols, and stripping breaks the libraries that wheels have patched.
    own = [*frozen.app.rglob("libpython3*"), *frozen.app.rglob("lib-dynload/*.so")]
    run("strip", "--strip-unneeded", *own)
    say("Packing")
    return [_deb(frozen, out), _archive(frozen, out)]


def _require_libraries() -> None:
    """PyInstaller bundles only the libraries that this machine has, and merely warns of the others."""
    sys.path.append(str(ROOT / "desktop"))
    from circline.ui.system import display

    if missing := display.missing_libraries(["xcb", "wayland"]):
        raise BuildError(display.libraries_advice(missing))


def _deb(frozen: Frozen, out: Path) -> Path:
    root = emptied(frozen.work / "deb")
    copy_app(frozen, root / "opt/circline")
    files = {
        "usr/share/applications/circline.desktop": metadata.desktop_entry().encode(),
        "usr/share/mime/packages/circline.xml": metadata.mime_info().encode(),
        "usr/share/doc/circline/copyright": (frozen.app / notices.FILE_NAME).read_bytes(),
    }
    for side in (16, 24, 32, 48, 64, 128, 256):
        files[f"usr/share/icons/hicolor/{side}x{side}/apps/circline.png"] = (frozen.icons / f"{side}.png").read_bytes()
    architecture = run("dpkg", "--print-architecture").strip()
    kilobytes = int(run("du", "--summarize", "--apparent-size", "-k", root).split()[0])
    files["DEBIAN/control"] = metadata.control(architecture, platform.libc_ver()[1], kilobytes).encode()
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/circline").symlink_to("/opt/circline/circline")
    deb = out / f"circline_{version()}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, deb)
    return deb


def _archive(frozen: Frozen, out: Path) -> Path:
    archive = out / f"{NAME}-{version()}-linux-{platform.machine()}.tar.gz"
    run("tar", "--create", "--gzip", "--owner=0", "--group=0", "--file", archive, "-C", frozen.dist, frozen.app.name)
    return archive
