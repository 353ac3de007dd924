"""Which of a laptop's addresses its friends are shown."""

import json
from ipaddress import IPv4Interface

import pytest

from circline.net.interfaces import Interface, Reach
from tests.rigs.command import CIRCLINE
from tests.rigs.processes import Processes
from tests.rigs.virtual_lan import needs_namespaces, virtual_lan


@pytest.mark.parametrize(
    ("name", "driver"),
    [
        ("Ethernet 2", "Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter for Windows x64"),
        ("Ethernet 3", "PANGP Virtual Ethernet Adapter Secure"),
        ("Ethernet 4", "Fortinet SSL VPN Virtual Ethernet Adapter"),
        ("Ethernet 5", "VirtualBox Host-Only Ethernet Adapter"),
        ("Local Area Connection", "TAP-Windows Adapter V9"),
        ("Local Area Connection 2", "Wintun Userspace Tunnel"),
        ("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter"),
        ("VMware Network Adapter VMnet8", "VMware Virtual Ethernet Adapter for VMnet8"),
        ("NordLynx", "NordLynx Tunnel"),
        *((name, "") for name in ("tun0", "utun4", "wg0", "docker0", "virbr0", "bridge100", "tailscale0")),
    ],
)
def test_a_vpn_or_a_virtual_machine_is_known_by_its_name(name, driver):
    assert Interface(name, IPv4Interface("192.168.56.1/24"), driver).reach is Reach.VIRTUAL


@pytest.mark.parametrize(
    ("name", "driver", "address", "reach"),
    [
        ("Wi-Fi", "Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.1.20/24", Reach.ORDINARY),
        ("Ethernet", "Realtek PCIe GbE Family Controller", "10.1.2.3/16", Reach.ORDINARY),
        ("Local Area Connection* 2", "Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1/24", Reach.ORDINARY),
        ("wlp2s0", "", "172.20.10.2/28", Reach.ORDINARY),
        ("en0", "", "169.254.7.7/16", Reach.SELF_ASSIGNED),
        ("office", "", "10.8.0.2/32", Reach.VIRTUAL),
        ("en0", "", "192.0.0.2/32", Reach.UNUSABLE),
    ],
)
def test_other_adapters_are_judged_by_their_address(name, driver, address, reach):
    assert Interface(name, IPv4Interface(address), driver).reach is reach


@pytest.fixture
def lan(tmp_path):
    with virtual_lan(2) as machines, Processes(tmp_path) as processes:
        yield *machines, lambda machine, words: processes.start(machine.port, *machine.run, *CIRCLINE, *words.split())


@needs_namespaces
def test_a_room_is_found_and_joined_past_a_vpn_and_an_unplugged_cable(lan):
    host, guest, run = lan
    host.add_adapter("eth0", "192.168.1.5/24", plugged=False)
    host.add_adapter("tun0", "10.8.0.2/24", default_route=True)
    guest.add_adapter("wg0", "10.9.0.2/24", default_route=True)
    room = run(host, "host --headless")
    address, code = room.hear(r"hosting .* at (\S+), join code (\S+)").groups()
    assert address == "10.77.0.1:47800"
    room.hear("also on tun0 at 10.8.0.2")
    assert "192.168.1.5" not in room.log
    (found,) = json.loads(run(guest, "find --json").finish()[1])
    assert found["code"] == code
    run(guest, f"join {code} --bot --name Bo")
    room.hear("Bo joined")


@needs_namespaces
def test_the_code_follows_the_network_and_warns_of_an_address_that_nobody_can_reach(lan):
    host, guest, run = lan
    host.add_adapter("tun0", "10.8.0.2/24", default_route=True)
    host.add_adapter("clat", "192.0.0.2/32")
    room = run(host, "host --headless")
    room.hear("hosting .* at 10.77.0.1")
    host.set_link(up=False)
    room.hear("hosting .* at 10.8.0.2")
    host.unplug("tun0")
    room.hear("hosting .* at 192.0.0.2.*\nwarning: no other laptop can reach")
    host.move_to("10.77.0.9")
    host.set_link(up=True)
    code = room.hear(r"hosting .* at 10.77.0.9.* join code (\S+)")[1]
    run(guest, f"join {code} --bot --name Bo")
    room.hear("Bo joined")
