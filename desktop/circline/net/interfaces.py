"""This laptop's addresses. They are read from its interfaces, because a party may have no route to anywhere."""

import re
from enum import IntEnum, auto
from ipaddress import IPv4Interface, IPv4Network
from typing import NamedTuple

LOOPBACK = "127.0.0.1"

# What Linux and macOS call VPNs and the networks of containers and virtual machines.
_VIRTUAL_NAME = re.compile(
    r"br-|bridge1\d\d|cni|docker|feth|gpd|ipsec|lx[cd]br|podman|ppp|tap|tun|utun|veth|virbr|vmnet|vnic|waydroid|wg|zt"
)
# Windows describes an adapter by its driver, as in "Cisco AnyConnect Virtual Miniport Adapter".
_VIRTUAL_WORD = re.compile(
    r"""virtual | vpn | tunnel | \btap\b | wintun | miniport | loopback | vethernet | hyper-v | vbox | vmware
    | anyconnect | cloudflare | fortinet | hamachi | juniper | mullvad | nordlynx | pangp | proton | sonicwall
    | tailscale | wireguard | zerotier | zscaler""",
    re.IGNORECASE | re.VERBOSE,
)
# "Microsoft Wi-Fi Direct Virtual Adapter" is the laptop's own hotspot, which friends do reach.
_HOTSPOT = re.compile(r"wi-fi direct|hosted network", re.IGNORECASE)
# On a network that has only IPv6, the system gives itself one of these, which never leaves the laptop (RFC 7335).
_TRANSLATED = IPv4Network("192.0.0.0/29")


class Reach(IntEnum):
    """How likely friends in the room are to reach an address, from the best to the worst."""

    ORDINARY = auto()
    SELF_ASSIGNED = auto()
    """The network gave no address. It still works between laptops that all had to pick their own."""
    VIRTUAL = auto()
    """A VPN or a virtual machine's network, going by its name or by having no neighbours."""
    UNUSABLE = auto()


class Interface(NamedTuple):
    name: str
    address: IPv4Interface
    driver: str = ""
    """The driver's description, which only Windows provides."""

    @property
    def host(self) -> str:
        return str(self.address.ip)

    @property
    def reach(self) -> Reach:
        if self.address.ip in _TRANSLATED:
            return Reach.UNUSABLE
        named_so = _VIRTUAL_NAME.match(self.name) or _VIRTUAL_WORD.search(f"{self.name} {self.driver}")
        if (named_so and not _HOTSPOT.search(self.driver)) or self.address.network.prefixlen == 32:
            return Reach.VIRTUAL
        return Reach.SELF_ASSIGNED if self.address.is_link_local else Reach.ORDINARY


def interfaces() -> list[Interface]:
    """The interfaces that are up, without loopback. Those that friends are likeliest to reach come first."""
    import ifaddr

    down = _names_of_those_down()
    found = [
        Interface(
            each.nice_name,
            IPv4Interface(f"{each.ip}/{each.network_prefix}"),
            "" if adapter.nice_name == each.nice_name else adapter.nice_name,
        )
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and 0 <= each.network_prefix <= 32
    ]
    # Linux names an interface's further addresses "eth0:1".
    live = [each for each in found if each.name.partition(":")[0] not in down and not each.address.is_loopback]
    return sorted(live, key=lambda each: (each.reach, not each.address.is_private))


def _names_of_those_down() -> set[str]:
    """An adapter keeps its address when its cable is pulled, and ifaddr goes on listing it."""
    import psutil

    try:
        return {name for name, state in psutil.net_if_stats().items() if not state.isup}
    except OSError:
        # An adapter that vanishes while it is being read fails the whole call.
        return set()
