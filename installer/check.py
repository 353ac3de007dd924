"""Install, run and remove the built installers as a guest would. It needs root, on Debian or Ubuntu."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from installer.linux.check import check_linux
from installer.macos.check import check_macos_qt, check_macos_wheels
from installer.product import ROOT
from installer.steps import BuildError, say
from installer.windows.check import check_windows

CHECKS: dict[str, Callable[[Path, Path | None], None]] = {
    "linux": check_linux,
    "windows": check_windows,
    "macos-wheels": lambda *_: check_macos_wheels(),
    "macos-qt": lambda *_: check_macos_qt(),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"any of {', '.join(CHECKS)}; default: all")
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", metavar="DIR", help="where the installers are")
    parser.add_argument("--earlier", type=Path, metavar="DIR", help="an earlier release's installers, to upgrade over")
    arguments = parser.parse_args()
    if unknown := set(arguments.checks) - set(CHECKS):
        parser.error(f"there is no check called {unknown.pop()}")
    failed = []
    for name in arguments.checks or CHECKS:
        say(f"Checking {name}")
        try:
            CHECKS[name](arguments.dist.resolve(), arguments.earlier)
        except (BuildError, OSError) as error:
            say(f"  FAILED  {error}")
            failed.append(name)
    say(f"Failed: {', '.join(failed)}" if failed else "Every check passed.")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
