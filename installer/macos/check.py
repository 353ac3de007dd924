"""What can be known of the macOS build without a Mac."""

import re
import sys

from installer.environment import install_app, python_in, uv
from installer.macos.metadata import OLDEST_MACOS
from installer.macos.package import FOR_OLDEST, TARGETS, check_minimum
from installer.product import CONSTRAINTS, ROOT
from installer.sandbox import passed
from installer.steps import LOOPBACK_ONLY, BuildError, cache, emptied, run

# The Python that the release workflow builds with.
_PYTHON = "3.12"


def check_macos_wheels() -> None:
    for architecture, target in TARGETS.items():
        packages = emptied(cache() / "work" / "macos-wheels" / "site-packages")
        platform = [f"--python-platform={target}", f"--python-version={_PYTHON}"]
        install_app(packages, ["--target", packages, *platform], FOR_OLDEST)
        check_minimum(packages, architecture)
        passed(f"every dependency has a wheel for {architecture} whose binaries run on macOS {OLDEST_MACOS}")


def check_macos_qt() -> None:
    """Run the tests on this machine, against the older PySide6 that the macOS build carries."""
    pins = CONSTRAINTS.read_text(encoding="utf-8")
    qt = re.findall(r"(pyside6-essentials==\S+) ; sys_platform == 'darwin'", pins)[0]
    folder = emptied(cache() / "work" / "macos-qt")
    python = python_in(folder)
    uv("venv", "--python", sys.executable, folder)
    uv("pip", "install", "--python", python, "--constraints", CONSTRAINTS.as_uri(), f"{ROOT}[test]")
    uv("pip", "install", "--python", python, qt)
    try:
        report = run(*LOOPBACK_ONLY, "env", "--chdir", ROOT, python, "-m", "pytest", "--quiet", "--numprocesses=2")
    except BuildError as error:
        raise BuildError(f"The tests do not pass with {qt}.") from error
    passed(f"with {qt}: {report.splitlines()[-1]}")
