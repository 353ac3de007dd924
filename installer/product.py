"""What every installer says about Circline, read from the places where the project already says it."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INSTALLER = ROOT / "installer"
CONSTRAINTS = INSTALLER / "constraints.txt"

NAME = "Circline"
AUTHORS = "The Circline authors"
IDENTIFIER = "org.circline.Circline"


@dataclass(frozen=True)
class FileType:
    extension: str
    kind: str

    @property
    def description(self) -> str:
        return f"{NAME} {self.kind}"


FILE_TYPES = (FileType("circline", "drawing"), FileType("circline-game", "game"))


def version() -> str:
    return _found(r'__version__ = "(.+)"', ROOT / "desktop" / "circline" / "__init__.py")


def copyright_line() -> str:
    return _found(r"(Copyright .+)", ROOT / "LICENSE")


def summary() -> str:
    return str(tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["description"])


def _found(pattern: str, file: Path) -> str:
    return str(re.findall(pattern, file.read_text(encoding="utf-8"))[0])
