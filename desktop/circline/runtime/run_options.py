"""What the command line has decided for every room."""

from pathlib import Path

from msgspec import Struct


class RunOptions(Struct, frozen=True):
    home: Path
    local: bool = False
    pace: float = 1
