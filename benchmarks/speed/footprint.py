"""The memory that a process and its children take together, with each resident page counted once.

Adding up resident sizes would count a shared library once for each process, and proportional sizes change with whatever
else is running on the machine. For one process, this is its resident size.
"""

import mmap
from array import array
from pathlib import Path
from typing import NamedTuple

import psutil

_PRESENT, _OF_A_FILE = 1 << 63, 1 << 61
_ENTRY_BYTES = 8


class Footprint(NamedTuple):
    """In megabytes."""

    total: float
    children: float
    """What they add to their parent."""


def footprint(pid):
    own = set(_resident_pages(pid))
    added = {
        page for child in psutil.Process(pid).children(recursive=True) for page in _resident_pages(child.pid)
    } - own
    return Footprint((len(own) + len(added)) * mmap.PAGESIZE / 1e6, len(added) * mmap.PAGESIZE / 1e6)


def _resident_pages(pid):
    """A page of a file is named by its place in the file, and any other by its place in the process."""
    with Path(f"/proc/{pid}/pagemap").open("rb", buffering=0) as pagemap:
        for mapping in Path(f"/proc/{pid}/maps").read_text().splitlines():
            addresses, _, offset, device, inode, *_ = mapping.split()
            first, end, in_file = (int(each, 16) // mmap.PAGESIZE for each in (*addresses.split("-"), offset))
            pagemap.seek(first * _ENTRY_BYTES)
            for n, entry in enumerate(array("Q", pagemap.read((end - first) * _ENTRY_BYTES))):
                if entry & _PRESENT:
                    yield (device, inode, in_file + n) if entry & _OF_A_FILE else (pid, first + n)
