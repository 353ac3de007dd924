"""Lints the browser's page with Biome, and checks its types with `tsc --checkJs`. Nothing else needs Node.

python -m linting.browser [--fix]
"""

import shutil
import subprocess
import sys
from pathlib import Path

from linting.declarations import declarations

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ROOT / "build" / "node"
# Preact is here for its types. Keep it at the version in the page's vendor folder.
PACKAGES = ("@biomejs/biome@2.6.11", "preact@10.29.8", "typescript@7.1.2")


def main(arguments: list[str]) -> int:
    if (npm := shutil.which("npm")) is None:
        print("Checking the browser's page needs npm, which comes with Node.js.", file=sys.stderr)
        return 1
    stamp, wanted = TOOLS / "installed.txt", " ".join(PACKAGES)
    if not stamp.exists() or stamp.read_text("utf-8") != wanted:
        if subprocess.call(
            [npm, "install", "--prefix", TOOLS, "--no-package-lock", "--no-audit", "--no-fund", *PACKAGES]
        ):
            return 1
        stamp.write_text(wanted, "utf-8")
    (TOOLS / "host.d.ts").write_text(declarations(), "utf-8")
    fixing = ["--write"] if "--fix" in arguments else []
    return _run("biome", "check", "--error-on-warnings", *fixing) | _run("tsc", "--project", "linting")


def _run(tool: str, *words: str) -> int:
    command = shutil.which(tool, path=TOOLS / "node_modules" / ".bin") or tool
    return subprocess.call([command, *words], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
