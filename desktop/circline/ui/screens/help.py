"""Settings, and help for when the laptops cannot find each other."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from circline import __version__
from circline.net.interfaces import interfaces
from circline.party.venue import Venue
from circline.ui import theme
from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import Button
from circline.ui.kit.inputs import Switch
from circline.ui.kit.label import Icon, Label
from circline.ui.kit.sheet import Sheet
from circline.ui.text import TOP_LEFT, tr
from circline.ui.window import Window

_CAUSES = (
    (
        "laptop",
        "The same Wi-Fi",
        "Every laptop must be on the same network. It needs no internet. Try the join code too.",
    ),
    ("lock", "The host’s firewall", "On the host, allow Circline when Windows asks, on public networks as well."),
    ("eye-shut", "A VPN", "A VPN can hide the local network. Switch it off for the evening."),
    ("warning", "Guest or hotel Wi-Fi", "It often keeps laptops apart. Put everyone on one phone’s hotspot instead."),
    ("settings", "A Mac’s consent", "Allow Circline in System Settings, Privacy & Security, Local Network."),
)
_ADDRESSES_SHOWN = 4


class NetworkHelp(Sheet):
    def __init__(self, shell: Window, venue: Venue) -> None:
        self.addresses = Label(_own_addresses(local=venue.local), 15, theme.ACCENT).fixed(height=64)
        causes = (
            Row(
                Icon(icon, 30, theme.ACCENT),
                Label(tr(title), 16, bold=True).fixed(200),
                (Label(tr(advice), 15, theme.MUTED), 1),
                gap=14,
            ).fixed(height=52)
            for icon, title, advice in _CAUSES
        )
        here = Column(self.addresses, pad=10, fill=theme.NIGHT)
        super().__init__(tr("When laptops can’t find each other"), here, *causes, width=860)


class Preferences(Sheet):
    def __init__(self, shell: Window, venue: Venue) -> None:
        version = Label(tr("Circline {version}", version=__version__), 13, theme.MUTED, align=TOP_LEFT)
        parts = Column(*preference_switches(shell), *help_buttons(shell, venue), gap=6)
        super().__init__(tr("Settings and help"), parts, version, width=440)


def preference_switches(shell: Window) -> list[Switch]:
    settings, now = shell.settings, shell.settings.current
    return [
        Switch(tr("Sound"), not now.muted, lambda on: settings.change(muted=not on)),
        Switch(tr("Less motion"), now.reduced_motion, lambda on: settings.change(reduced_motion=on)),
        Switch(tr("Left-handed"), now.left_handed, lambda on: settings.change(left_handed=on)),
        Switch(tr("Full screen (F11)"), shell.isFullScreen(), lambda _: shell.toggle_full_screen()),
    ]


def help_buttons(shell: Window, venue: Venue) -> list[Button]:
    return [
        Button(tr("Network help"), lambda: shell.cover(NetworkHelp(shell, venue)), icon="help", size=14),
        Button(tr("Open the error log"), lambda: _open_log(shell), icon="file", size=14),
    ]


def _open_log(shell: Window) -> None:
    from circline.storage.log import log_path

    if not (path := log_path(shell.home)).exists():
        shell.notify(tr("The log is empty: nothing has gone wrong."))
    elif not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        shell.notify(tr("The log is at {path}", path=str(path)))


def _own_addresses(*, local: bool) -> str:
    if local:
        return tr("Circline was started with --local, so it cannot be reached from other laptops.")
    found = [
        tr("{address} ({name}, perhaps a VPN)" if each.is_virtual else "{address} ({name})", **fields)
        for each in interfaces()[:_ADDRESSES_SHOWN]
        if (fields := {"address": str(each.address.ip), "name": each.name[:30]})
    ]
    if not found:
        return tr("This laptop is on no network. Join a Wi-Fi or a phone’s hotspot.")
    hint = tr("On one network, addresses usually differ only in their last number.")
    return f"{tr('This laptop: {addresses}', addresses=', '.join(found))}\n{hint}"
