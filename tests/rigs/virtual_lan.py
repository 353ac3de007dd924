"""Several laptops on one switch, made of network namespaces. Needs root, iproute2 and, to lose packets, nftables.

The switch has a namespace of its own, so nothing reaches the machine's real interfaces.
Like a party with no internet, the laptops have no default route.

    with virtual_lan(3) as machines:
        subprocess.Popen([*machines[0].run, "circline", "host"])
        machines[1].set_link(up=False)
"""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import pytest


def _ip(words):
    subprocess.run(["ip", *words.split()], check=True)


def _unique_name():
    return f"lan{os.urandom(4).hex()}"


def _namespaces_work():
    if not (shutil.which("ip") and shutil.which("nft")):
        return False
    name = _unique_name()
    if subprocess.run(["ip", "netns", "add", name], capture_output=True, check=False).returncode:
        return False
    _ip(f"netns del {name}")
    return True


needs_namespaces = pytest.mark.skipif(not _namespaces_work(), reason="needs root, iproute2 and nftables on Linux")


@dataclass
class Machine:
    namespace: str
    address: str
    switch: str
    port: str

    @property
    def run(self):
        """The words to put before a command to run it on this machine."""
        return ["ip", "netns", "exec", self.namespace]

    def set_link(self, *, up):
        _ip(f"-n {self.switch} link set {self.port} {'up' if up else 'down'}")

    def move_to(self, address):
        _ip(f"-n {self.namespace} addr flush dev lan0")
        _ip(f"-n {self.namespace} addr add {address}/24 brd + dev lan0")
        self.address = address

    def add_adapter(self, name, address, *, plugged=True, default_route=False):
        """One that leads nowhere, as a VPN's does for the other laptops."""
        _ip(f"-n {self.switch} link add {name}-end type veth peer name {name} netns {self.namespace}")
        _ip(f"-n {self.namespace} addr add {address} dev {name}")
        _ip(f"-n {self.namespace} link set {name} up")
        if plugged:
            _ip(f"-n {self.switch} link set {name}-end up")
        if default_route:
            _ip(f"-n {self.namespace} route add default dev {name}")

    def unplug(self, name):
        _ip(f"-n {self.switch} link set {name}-end down")

    def lose_packets(self, percent):
        """Of those that arrive, so that no sender is told."""
        rules = f"""
            flush ruleset
            table inet wifi {{
                chain loss {{
                    type filter hook input priority 0
                    iifname lan0 numgen random mod 100 < {percent} drop
                }}
            }}
        """
        subprocess.run(
            [*self.run, "nft", "-f", "-"], input=rules if percent else "flush ruleset", text=True, check=True
        )


@contextmanager
def virtual_lan(count):
    switch = _unique_name()
    machines = [Machine(f"{switch}-{i}", f"10.77.0.{i}", switch, f"port{i}") for i in range(1, count + 1)]
    with ExitStack() as cleanup:
        for namespace in [switch, *(machine.namespace for machine in machines)]:
            _ip(f"netns add {namespace}")
            cleanup.callback(_ip, f"netns del {namespace}")
            _ip(f"-n {namespace} link set lo up")
        _ip(f"-n {switch} link add bridge0 up type bridge")
        for machine in machines:
            _ip(f"-n {switch} link add {machine.port} type veth peer name lan0 netns {machine.namespace}")
            _ip(f"-n {switch} link set {machine.port} master bridge0 up")
            machine.move_to(machine.address)
            _ip(f"-n {machine.namespace} link set lan0 up")
        yield machines
