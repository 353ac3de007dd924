"""Run the tests on another Python: Windows' own under Wine, or any version from conda-forge. It needs root."""

import argparse
import subprocess
import sys
from pathlib import Path

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from installer.environment import conda, install_for_tests, python_in, uv
from installer.product import ROOT
from installer.steps import LOOPBACK_ONLY, BuildError, Word, cache, emptied, say
from installer.windows.wine import wine_python_for_tests


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("python", help="windows, or a version such as 3.15")
    parser.add_argument("pytest", nargs=argparse.REMAINDER, help="arguments for pytest")
    arguments = parser.parse_args()
    try:
        python = wine_python_for_tests() if arguments.python == "windows" else _conda_python(arguments.python)
    except (BuildError, OSError) as error:
        say(str(error))
        return 1
    # Wine's Python cannot start with a file or a closed stream as its input or output, so it gets pipes.
    command = [*LOOPBACK_ONLY, *python, "-m", "pytest", *arguments.pytest]
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, bufsize=0
    ) as tests:
        while tests.stdout and (output := tests.stdout.read(4096)):
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return tests.returncode


def _conda_python(version: str) -> list[Word]:
    base, folder = conda(f"python-{version}", f"python={version}"), emptied(cache() / "work" / f"tests-{version}")
    uv("venv", "--python", python_in(base), folder)
    install_for_tests(["--python", python_in(folder)], "--editable", f"{ROOT}[test]")
    return [python_in(folder)]


if __name__ == "__main__":
    sys.exit(main())
