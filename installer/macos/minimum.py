"""The macOS version that binaries really ask for. A wheel's name can promise less than its contents need.

python -m installer.macos.minimum ARCHITECTURE FOLDER
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from macholib import mach_o  # type: ignore[import-untyped, import-not-found, unused-ignore]
from macholib.MachO import MachO  # type: ignore[import-untyped, import-not-found, unused-ignore]

from installer.macos.metadata import OLDEST_MACOS

_CPU_TYPES = {"arm64": 0x0100000C, "x86_64": 0x01000007}
_MAGIC = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def faults(folder: Path, architecture: str) -> Iterator[str]:
    """What in the folder would not run on the oldest macOS that we claim."""
    oldest = tuple(map(int, OLDEST_MACOS.split(".")))
    binaries = [file for file in sorted(folder.rglob("*")) if _is_binary(file)]
    if not binaries:
        yield f"{folder} holds no macOS binary."
    for file in binaries:
        needed = max(_minimums(file, architecture), default=None)
        if needed is None:
            yield f"{file.relative_to(folder)} has no code for {architecture}."
        elif needed > oldest:
            yield f"{file.relative_to(folder)} needs macOS {needed[0]}.{needed[1]}."


def _is_binary(file: Path) -> bool:
    if file.is_symlink() or not file.is_file() or file.suffix in (".a", ".o"):
        return False
    with file.open("rb") as content:
        return content.read(4) in _MAGIC


def _minimums(file: Path, architecture: str) -> Iterable[tuple[int, int]]:
    for header in MachO(str(file), allow_unknown_load_commands=True).headers:
        if header.header.cputype == _CPU_TYPES[architecture]:
            for load, command, _ in header.commands:
                if load.cmd in (mach_o.LC_BUILD_VERSION, mach_o.LC_VERSION_MIN_MACOSX):
                    packed = int(command.minos if load.cmd == mach_o.LC_BUILD_VERSION else command.version)
                    yield packed >> 16, packed >> 8 & 0xFF


if __name__ == "__main__":
    sys.exit("\n".join(faults(Path(sys.argv[2]), sys.argv[1])) or 0)
