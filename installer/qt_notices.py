"""Write licences/Qt-third-party.txt: the notices of the code that Qt includes, which its wheels do not carry."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

FILE = Path(__file__).resolve().parent / "licences" / "Qt-third-party.txt"

# Qt files the Wayland protocols of its client under the compositor.
_SHIPPED_MODULES = {"qtcore", "qtdbus", "qtforpython", "qtgui", "qtsvg", "qtwaylandcompositor", "qtwidgets"}
_OTHER_PLATFORMS = {"android", "gradle", "wasm"}
_RULE = "-" * 79


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("icu", type=Path, help="the LICENSE of the ICU that is in the Linux wheel")
    parser.add_argument("sources", type=Path, nargs="+", help="the unpacked sources of qtbase, qtsvg and pyside-setup")
    arguments = parser.parse_args()
    FILE.write_text(gathered(arguments.icu, arguments.sources), encoding="utf-8", newline="\n")
    return 0


def gathered(icu: Path, sources: list[Path]) -> str:
    """Each licence stands once, after all the parts that are under it."""
    parts_under = {_read(icu): ["ICU, International Components for Unicode"]}
    for source in sources:
        for folder, part in _parts(source):
            parts_under.setdefault(_licence(source, folder, part), []).append(_credit(folder, part))
    sections = ["\n\n".join([_RULE, *parts, licence]) for licence, parts in parts_under.items()]
    origin = f"From the attribution files of {', '.join(source.name for source in sources)}."
    return "\n\n".join([origin, "Not every part is in the build for every system.", *sections]) + "\n"


def _parts(source: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    for file in sorted(source.rglob("qt_attribution.json")):
        listed = json.loads(_read(file), strict=False)
        for part in listed if isinstance(listed, list) else [listed]:
            is_shipped = part["QDocModule"].lower() in _SHIPPED_MODULES and "libs" in part.get("QtParts", ["libs"])
            if is_shipped and file.parent.name not in _OTHER_PLATFORMS:
                yield file.parent, part


def _credit(folder: Path, part: dict[str, Any]) -> str:
    holders = _read(folder / part["CopyrightFile"]) if "CopyrightFile" in part else part.get("Copyright", [])
    return "\n".join([f"{part['Name']} ({part['License']})", *([holders] if isinstance(holders, str) else holders)])


def _licence(source: Path, folder: Path, part: dict[str, Any]) -> str:
    """A part names its own licence files, or else the standard texts by their SPDX ids."""
    names = [part["LicenseFile"]] if "LicenseFile" in part else part.get("LicenseFiles", [])
    files = [folder / name for name in names]
    files = files or [source / "LICENSES" / f"{name}.txt" for name in re.split(" AND | OR ", part["LicenseId"])]
    # One part names a C header, whose first block comment is the licence.
    return "\n\n".join(
        _read(file).partition("/*")[2].partition("*/")[0].strip() if file.suffix == ".h" else _read(file)
        for file in files
    )


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8").strip()


if __name__ == "__main__":
    sys.exit(main())
