"""Build Circline's installers for one system, or `pin` the versions that go into them."""

import argparse
import sys
from importlib import import_module
from pathlib import Path

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from installer.environment import pin
from installer.product import ROOT
from installer.steps import BuildError, say

MOST_MEGABYTES = {".deb": 65, ".exe": 60}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=["linux", "windows", "macos", "pin"])
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR", help="default: dist")
    arguments = parser.parse_args()
    try:
        if arguments.system == "pin":
            pin()
            return 0
        arguments.out.mkdir(parents=True, exist_ok=True)
        for file in import_module(f"installer.{arguments.system}.package").build(arguments.out.resolve()):
            print(f"{file}  {file.stat().st_size / 1e6:.1f} MB")
            check_size(file)
    except (BuildError, OSError) as error:
        say(str(error))
        return 1
    return 0


def check_size(file: Path) -> None:
    most = MOST_MEGABYTES.get(file.suffix)
    if most and file.stat().st_size > most * 1e6:
        raise BuildError(f"{file.name} is over its limit of {most} MB.")


if __name__ == "__main__":
    sys.exit(main())
