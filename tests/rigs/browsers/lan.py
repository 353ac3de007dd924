"""A private network with a LAN address. On localhost a browser would offer the page more than a phone does."""

import ctypes
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

ADDRESS = "192.168.77.1"

_CLONE_NEWNET = 0x40000000
_COMMANDS = (
    "link set lo up",
    "link add wlan0 type veth peer name nowhere",
    # An IPv6 address would arrive a moment later, and Chromium drops its requests when the network changes.
    "link set wlan0 addrgenmode none",
    "link set nowhere addrgenmode none",
    f"addr add {ADDRESS}/24 brd + dev wlan0",
    "link set wlan0 up",
    "link set nowhere up",
)
_SILENCE = f"table ip cut {{ chain input {{ type filter hook input priority 0; ip daddr {ADDRESS} drop; }}; }}"


@contextmanager
def private_lan():
    """Moves this thread, and the threads and processes that it starts, into a namespace that leads nowhere."""
    if sys.platform != "linux" or not shutil.which("ip"):
        pytest.skip("needs root and iproute2 on Linux")
    libc = ctypes.CDLL(None)
    with Path("/proc/thread-self/ns/net").open("rb") as before:
        if libc.unshare(_CLONE_NEWNET):
            pytest.skip("needs root, to make a network namespace")
        try:
            subprocess.run(["ip", "-batch", "-"], input="\n".join(_COMMANDS), text=True, check=True)
            yield ADDRESS
        finally:
            assert libc.setns(before.fileno(), _CLONE_NEWNET) == 0


@contextmanager
def link_cut():
    """Inside `private_lan`, loses every packet without a word, as Wi-Fi does."""
    if not shutil.which("nft"):
        pytest.skip("needs nftables")
    subprocess.run(["nft", "-f", "-"], input=f"{_SILENCE}\n", text=True, check=True)
    try:
        yield
    finally:
        subprocess.run(["nft", "delete", "table", "ip", "cut"], check=True)
