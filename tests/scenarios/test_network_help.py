"""What a host is told about its address. The adapters are made up, and the room stays on loopback."""

from ipaddress import IPv4Interface

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication

from circline.net import own_address
from circline.net.interfaces import Interface
from circline.net.join_code import address_in
from circline.ui.room import handle, screen
from circline.ui.screens.network_help import firewall_advice
from tests.rigs.pen import tap
from tests.rigs.window_group import wait_until
from tests.rigs.window_player import button

WIFI = Interface("Wi-Fi", IPv4Interface("192.168.1.20/24"))
VPN = Interface("Ethernet 2", IPv4Interface("10.8.0.2/24"), "TAP-Windows Adapter V9")
TRANSLATED = Interface("en0", IPv4Interface("192.0.0.2/32"))


@pytest.fixture
def adapters(monkeypatch):
    adapters = [WIFI, VPN]
    monkeypatch.setattr(own_address, "interfaces", adapters.copy)
    monkeypatch.setattr(own_address, "_CHECK_SECONDS", 0.02)
    monkeypatch.setattr(handle, "OwnAddress", lambda on_change, local: own_address.OwnAddress(on_change, local=False))
    return adapters


def shown(page):
    return address_in(page.invitation.code.text).host


def test_the_host_picks_another_address_and_every_screen_shows_it(window_group, adapters):
    page, window = window_group.open_room("Ann"), window_group.host.window
    tap(button(window, "Big screen"))
    big = window_group.big_screen()
    assert shown(page) == shown(big) == WIFI.host
    tap(button(window, "Can’t join?"))
    window_group.inspect(window, "two addresses")
    tap(button(window, "10.8.0.2 (Ethernet 2, a VPN?)"))
    wait_until(lambda: shown(page) == shown(big) == VPN.host)
    assert "VPN" not in page.invitation.details.text

    adapters[1] = VPN._replace(address=IPv4Interface("10.8.0.7/24"))
    wait_until(lambda: shown(page) == shown(big) == "10.8.0.7")
    del adapters[1]
    wait_until(lambda: shown(page) == WIFI.host and WIFI.host in window.sheet.addresses.text)


@pytest.mark.parametrize(
    ("left", "warning"), [([VPN], "looks like a VPN"), ([TRANSLATED], "Nobody can reach"), ([], "on no network")]
)
def test_the_lobby_warns_while_friends_cannot_reach_it(window_group, adapters, left, warning):
    page, window = window_group.open_room("Ann"), window_group.host.window
    adapters[:] = left
    wait_until(lambda: warning in page.invitation.details.text)
    window_group.inspect(window, warning)
    page.room.run_options = replace(page.room.run_options, local=False)
    tap(button(window, "Can’t join?"))
    assert warning in window.sheet.addresses.text
    adapters[:] = [WIFI]
    wait_until(lambda: warning not in page.invitation.details.text and shown(page) == WIFI.host)


def test_a_host_whom_nobody_joins_is_led_to_the_firewall_and_to_another_host(window_group, monkeypatch):
    monkeypatch.setattr(screen, "_TIME_TO_JOIN_MS", 50)
    page, window = window_group.open_room("Ann"), window_group.host.window
    wait_until(lambda: "Is nobody getting in?" in page.invitation.details.text)
    tap(button(window, "Can’t join?"))
    assert "let a friend host" in window_group.words_on(window)
    window_group.join("Bo")
    wait_until(lambda: "nobody" not in page.invitation.details.text)


@pytest.mark.parametrize(
    ("system", "step"),
    [("win32", "Allow an app through Windows Firewall"), ("darwin", "Firewall, Options"), ("linux", "47800:47807/udp")],
)
def test_each_systems_firewall_has_its_own_steps(qapp, system, step):
    assert step in firewall_advice(system, program="Circline")


def test_diagnostics_describe_the_laptop_and_end_with_its_log(window_group, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "ann-smith"))
    window_group.open_room("Ann")
    window = window_group.host.window
    (window.home / "circline.log").write_bytes(b"old\n" * 500 + f"No {tmp_path / 'ann-smith'}".encode() + b"\xff\n")
    tap(button(window, "Menu"))
    tap(button(window, "Copy diagnostics"))
    report = QGuiApplication.clipboard().text()
    assert {"System", "Display", "Window", "Network", "Error log"} <= {
        line.split(":")[0] for line in report.split("\n")
    }
    assert report.endswith("old\nNo ~\ufffd")
    assert len(report.splitlines()) < 80
    assert window.toast.text.startswith("Copied")
