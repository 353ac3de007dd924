"""The licences of everything in a bundle, gathered from the packages that its files came from."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from installer import qt_notices
from installer.product import INSTALLER, NAME, ROOT, version
from installer.steps import BuildError

FILE_NAME = "LICENCES.txt"

Notice = tuple[str, str]
_LICENCE_FILE = re.compile(r"(^|/)(licen[cs]es?|copying|credit|notice)", re.IGNORECASE)
_QT = """\
Circline uses Qt and Qt for Python (PySide6 and Shiboken), copyright The Qt Company Ltd. and other
contributors, under version 3 of the GNU Lesser General Public License. That licence follows, with the
GNU General Public License that it builds on.

The libraries are unchanged and are separate files, in the PySide6 and shiboken6 folders of this
installation. You may replace them with your own builds, and debug Circline to make those work.

Source: https://download.qt.io/archive/qt/ and https://download.qt.io/official_releases/QtForPython/

Through Qt, this software is based in part on the work of the FreeType Team and of the Independent JPEG
Group. The notices of all the code that Qt includes are in the next section.
"""


def notices(sources: Iterable[str]) -> str:
    """The text of the notices for a bundle made of these files."""
    files = {Path(source) for source in sources if source}
    licences = [_read(INSTALLER / "licences" / name) for name in ("LGPL-3.0.txt", "GPL-3.0.txt")]
    sections = [
        (f"{NAME} {version()}", _read(ROOT / "LICENSE")),
        *_resources(),
        (f"Qt and Qt for Python {metadata.version('PySide6-Essentials')}", "\n\n".join([_QT, *licences])),
        ("The code that Qt includes", _read(qt_notices.FILE)),
        (f"Python {sys.version.split()[0]}", _python_licence()),
        ("The code that Python includes", _read(INSTALLER / "licences" / "Python-third-party.txt")),
        *_wheels(files),
        *_conda_packages(files),
        *_debian_packages(files),
    ]
    return "\n\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}" for title, text in sections) + "\n"


def _resources() -> Iterator[Notice]:
    for file in sorted((ROOT / "resources" / "circline_resources").rglob("*")):
        if file.is_file() and _LICENCE_FILE.match(file.name):
            yield f"{NAME}'s resources: {file.parent.name}", _read(file)


def _python_licence() -> str:
    folders = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    return _read(next(file for folder in folders for file in folder.glob("LICENSE*.txt")))


def _wheels(files: set[Path]) -> Iterator[Notice]:
    for wheel in sorted(metadata.distributions(), key=lambda wheel: wheel.name.lower()):
        contents = {str(file): Path(str(file.locate())) for file in wheel.files or ()}
        # PyInstaller's bootloader is in every bundle, though in no list of its files.
        shipped = wheel.name == "pyinstaller" or not files.isdisjoint(contents.values())
        if not shipped or re.match("circline|pyside6|shiboken6", wheel.name, re.IGNORECASE):
            continue
        texts = [_read(file) for name, file in contents.items() if ".dist-info/" in name and _LICENCE_FILE.search(name)]
        if not texts:
            raise BuildError(f"{wheel.name} is in the bundle, but its wheel holds no licence.")
        yield f"{wheel.name} {wheel.version}", "\n\n".join(texts)
        bills = [file for name, file in contents.items() if ".dist-info/sboms/" in name]
        if crates := [crate for bill in bills for crate in _rust_crates(bill)]:
            common = _read(INSTALLER / "licences" / "common.txt")
            yield f"The Rust crates in {wheel.name}", "\n".join([*crates, "", common])


def _rust_crates(bill_of_materials: Path) -> Iterator[str]:
    """A wheel's own licence says nothing of the crates that are compiled into it."""
    for part in json.loads(_read(bill_of_materials)).get("components", ()):
        if part.get("purl", "").startswith("pkg:cargo/") and part.get("scope") != "excluded":
            licence = " AND ".join(each["expression"] for each in part["licenses"])
            yield f"{part['name']} {part['version']}, copyright {part.get('author') or 'its authors'}: {licence}"


def _conda_packages(files: set[Path]) -> Iterator[Notice]:
    prefix = Path(sys.base_prefix)
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(_read(record))
        if package["name"] != "python" and not files.isdisjoint(prefix / name for name in package["files"]):
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            texts = [
                _read(file)
                for file in sorted(folder.rglob("*"))
                if file.is_file() and file.suffix.lower() not in (".docx", ".rtf")
            ]
            yield f"{package['name']} {package['version']}", "\n\n".join([package["license"], *texts])


def _debian_packages(files: set[Path]) -> Iterator[Notice]:
    names = [f"*/{file.resolve().name}" for file in files if re.match(r"(/usr)?/lib/[\w-]+-gnu/", file.as_posix())]
    if not (names and shutil.which("dpkg-query")):
        return
    owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True, check=False).stdout
    texts = {name: _read(Path("/usr/share/doc", name, "copyright")) for name in re.findall(r"(?m)^([\w.+-]+):", owners)}
    yield from sorted(texts.items())
    # Debian's notices point to the common licences instead of quoting them.
    for name in sorted(set(re.findall(r"/usr/share/common-licenses/([\w.-]*\w)", "".join(texts.values())))):
        yield f"/usr/share/common-licenses/{name}", _read(Path("/usr/share/common-licenses", name))


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")
