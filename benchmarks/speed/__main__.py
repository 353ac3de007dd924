"""Measures the app under Xvfb, and prints the table in docs/measurements.md."""

import argparse
import os
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

from benchmarks.speed.report import HEADING, line_of
from benchmarks.speed.sandbox import SPAWN, sandbox

BENCHMARKS = (
    "pen",
    "capped",
    "watched",
    "lift",
    "relay",
    "phones",
    "full_room",
    "launch",
    "memory",
    "growth",
    "opening",
    "idle",
    "traffic",
    "tail",
)


def main():
    parser = argparse.ArgumentParser("python -m benchmarks.speed", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)}; all by default")
    parser.add_argument("--runs", type=int, default=1, help="each figure is the range of this many")
    arguments = parser.parse_args()
    names = arguments.names or BENCHMARKS
    if unknown := set(names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark called {min(unknown)}")
    began, load = time.monotonic(), os.getloadavg()[0]
    print(HEADING, flush=True)
    with tempfile.TemporaryDirectory() as bytecode:
        # An installed app is compiled already, whatever this shell says.
        os.environ |= {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        for name in names:
            runs = [_run(name) for _ in range(arguments.runs)]
            print(*map(line_of, zip(*runs, strict=True)), sep="\n", flush=True)
    loads = f"load average {load:.1f} before and {os.getloadavg()[0]:.1f} after"
    print(f"{time.monotonic() - began:.0f} s, {loads}", file=sys.stderr)


def _run(name):
    # A process for each, so that none inherits another's windows or memory.
    with sandbox() as folder, ProcessPoolExecutor(1, SPAWN) as process:
        return process.submit(import_module(f"benchmarks.speed.{name}").measure, folder).result()


if __name__ == "__main__":
    main()
