"""Installing over an earlier release, which is checked in the same way on every system."""

import json
from collections.abc import Callable
from pathlib import Path

from installer.product import NAME, version
from installer.sandbox import expect, passed


def check_upgrade(circline: Callable[..., str], install: Callable[[], object], game: str) -> None:
    """`circline` runs the installed app, which at first is the earlier release. `game` is a path in its data folder."""
    earlier, ours = circline("--version").strip(), f"{NAME} {version()}"
    expect(earlier != ours, f"the earlier release, {earlier}, installs")
    played = json.loads(circline("simulate", "--game", "kontour", "--rounds", "2", "--save", game))
    install()
    expect(circline("--version").strip() == ours, f"{ours} installs over it")
    expect(played.items() <= json.loads(circline("results", game)).items(), "a game that it saved has the same results")
    circline("--self-test", "--local")
    passed("the upgraded app passes --self-test")


def expect_same_files(installed: Path, portable: Path, *added: str) -> None:
    """`added` names the files that only an installer makes."""
    wanted = _files_in(portable) | {Path(name) for name in added}
    expect(_files_in(installed) == wanted, "no file of the earlier release is left")


def _files_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*")}
