"""This laptop's addresses. They are read from its interfaces, because a party may have no route to anywhere."""

import re
from ipaddress import IPv4Interface
from typing import NamedTuple

LOOPBACK = "127.0.0.1"

_VIRTUAL = re.compile(
    r"^(docker|veth|br-|virbr|vmnet|tun|tap|utun|wg|zt|ppp)|vpn|tailscale|virtualbox|vbox|vmware|hyper-v|wireguard",
    re.IGNORECASE,
)


class Interface(NamedTuple):
    name: str
    address: IPv4Interface

    @property
    def is_virtual(self) -> bool:
        """A VPN or a virtual machine's network, going by its name."""
        return bool(_VIRTUAL.search(self.name))


def interfaces() -> list[Interface]:
    """Those that friends are likeliest to reach come first. Loopback is left out."""
    import ifaddr

    found = [
        Interface(adapter.nice_name, IPv4Interface(f"{each.ip}/{each.network_prefix}"))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and 0 <= each.network_prefix <= 32
    ]
    return sorted(
        (each for each in found if not each.address.is_loopback),
        key=lambda each: (each.is_virtual, each.address.is_link_local, not each.address.is_private),
    )


def own_address(*, local: bool) -> str:
    """The one to show friends."""
    return LOOPBACK if local else next((str(each.address.ip) for each in interfaces()), LOOPBACK)
