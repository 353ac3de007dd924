"""Minimal Debian 13 systems: one is a guest's clean machine, another holds Wine."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from installer.steps import BuildError, Word, cached, require, run

_SUITE = "trixie"
_ENTER = """
root=$1; shift
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
while [ "$1" != -- ]; do mkdir -p "$root$1"; mount --bind "$1" "$root$1"; shift; done; shift
exec chroot "$root" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"
"""
APT_INSTALL = ("apt-get", "install", "--yes", "--no-install-recommends")


@dataclass(frozen=True)
class Chroot:
    root: Path
    shared: Sequence[Path] = ()
    """Folders that appear inside under the same path."""

    def command(self, *words: Word) -> list[Word]:
        # Its mounts and processes are in namespaces of their own, so that none outlives the command.
        unshare = ["unshare", "--mount", "--pid", "--kill-child"]
        return [*unshare, "sh", "-ec", _ENTER, "enter", self.root, *self.shared, "--", *words]

    def run(self, *words: Word) -> str:
        return run(*self.command(*words))


def clean_system() -> Path:
    if os.geteuid():
        raise BuildError("This makes a Debian chroot, so it must run as root: put sudo before the command.")
    require({"debootstrap": "debootstrap", "unshare": "util-linux"})
    return cached("debian", _SUITE, lambda root: run("debootstrap", "--variant=minbase", _SUITE, root))


def copy_system(source: Path, root: Path) -> None:
    run("cp", "--archive", "--reflink=auto", "--no-target-directory", source, root)


def system_with(name: str, packages: Sequence[str]) -> Path:
    clean = clean_system()

    def make(root: Path) -> None:
        copy_system(clean, root)
        Chroot(root).run("apt-get", "update")
        Chroot(root).run(*APT_INSTALL, *packages)

    return cached(name, " ".join([_SUITE, *packages]), make)
