"""Help for when the laptops cannot find each other. A host also chooses here which address the join code holds."""

import sys

from PySide6.QtCore import QTimer

from circline.net.interfaces import Interface, Reach, interfaces
from circline.net.join_code import PORTS
from circline.net.own_address import OwnAddress
from circline.present.invitation import address_warning
from circline.runtime.run_options import RunOptions
from circline.ui.kit.box import Column, Row
from circline.ui.kit.inputs import Choice
from circline.ui.kit.label import Icon, Label
from circline.ui.kit.sheet import Sheet
from circline.ui.kit.window import Window
from circline.ui.paint import theme
from circline.ui.paint.text import current_language, tr
from circline.ui.screens.diagnostics import diagnostics_button

_ADDRESSES_SHOWN = 4
_REFRESH_MS = 2000


class NetworkHelp(Sheet):
    def __init__(self, app_window: Window, run_options: RunOptions, own: OwnAddress | None = None) -> None:
        """A host passes its `own` address."""
        self._local, self._own = run_options.local, own
        self._listed: list[Interface] | None = None
        self.addresses = Label(size=15, colour=theme.ACCENT).fixed(height=44)
        self._choices = Row()
        here = Column(Row((self.addresses, 1), diagnostics_button(app_window)), self._choices, pad=10, fill=theme.NIGHT)
        causes = (
            Row(
                Icon(icon, 28, theme.ACCENT),
                Label(title, 16, bold=True).fixed(180),
                (Label(advice, 15, theme.MUTED, wrap=True), 1),
                gap=14,
            )
            for icon, title, advice in _causes(hosting=own is not None)
        )
        super().__init__(tr("When laptops can’t find each other"), here, Column(*causes, gap=16), width=1100)
        # The advice is to change networks, so the list must follow.
        self._timer = QTimer(self, interval=_REFRESH_MS)
        self._timer.timeout.connect(self._refresh)
        self._timer.start()
        self._refresh()

    def _refresh(self) -> None:
        own = self._own
        found = (own.interfaces if own else [] if self._local else interfaces())[:_ADDRESSES_SHOWN]
        if found == self._listed:
            return
        self._listed = found
        self._choices.refill()
        self._choices.setVisible(False)
        hint = tr("On one network, addresses usually differ only in their last number.")
        if self._local and not found:
            self.addresses.set_text(tr("Circline was started with --local, so other laptops cannot reach it."))
        elif own is not None and len(found) > 1:
            choice = Choice({each: _described(each) for each in found}, own.choose, size=13)
            choice.show_chosen(own.shown or found[0])
            self._choices.add(choice).setVisible(True)
            self.addresses.set_text(
                tr("The join code holds one address. Pick the one like your friends’.") + f"\n{hint}"
            )
        elif found:
            listed = tr("This laptop: {addresses}", addresses=", ".join(map(_described, found)))
            self.addresses.set_text(f"{listed}\n{address_warning(current_language(), found[0].reach) or hint}")
        else:
            self.addresses.set_text(address_warning(current_language(), None))


def firewall_advice(system: str, *, program: str) -> str:
    """How to let guests in on a host with this `sys.platform`, whose firewall knows Circline as `program`."""
    if system == "win32":
        return tr(
            "Windows asks only once. On the host, press Start, type “Allow an app through Windows Firewall” and open "
            "it. Choose Change settings, and tick every {program}, with both Private and Public.",
            program=program,
        )
    if system == "darwin":
        return tr(
            "Open System Settings, Network, Firewall, Options. Switch off “Block all incoming connections”, and set "
            "{program} to “Allow incoming connections”.",
            program=program,
        )
    return tr(
        "With ufw, run: sudo ufw allow {first}:{last}/tcp; sudo ufw allow {first}:{last}/udp\n"
        "With firewalld: sudo firewall-cmd --add-port={first}-{last}/tcp --add-port={first}-{last}/udp",
        first=PORTS[0],
        last=PORTS[-1],
    )


def _causes(*, hosting: bool) -> list[tuple[str, str, str]]:
    # A guest does not know the host's system, and Windows is the one whose firewall is on from the start.
    program = "Python" if hosting and not getattr(sys, "frozen", False) else "Circline"
    firewall = firewall_advice(sys.platform if hosting else "win32", program=program)
    return [
        (
            "laptop",
            tr("The same Wi-Fi"),
            tr("Every laptop must be on one network. It needs no internet. Try the join code too."),
        ),
        ("lock", tr("The host’s firewall"), firewall),
        (
            "crown",
            tr("Another host"),
            tr("Often the quickest cure: let a friend host. A guest’s firewall stops nobody who has the code."),
        ),
        ("eye-shut", tr("A VPN"), tr("A VPN can hide the local network. Switch it off for the evening.")),
        (
            "warning",
            tr("Guest or hotel Wi-Fi"),
            tr("It often keeps laptops apart. Put everyone on one phone’s hotspot instead."),
        ),
        (
            "settings",
            tr("A Mac’s consent"),
            tr("Allow Circline in System Settings, Privacy & Security, Local Network."),
        ),
    ]


def _described(interface: Interface) -> str:
    address, name = interface.host, interface.name[:20]
    if interface.reach is Reach.VIRTUAL:
        return tr("{address} ({name}, a VPN?)", address=address, name=name)
    return tr("{address} ({name})", address=address, name=name)
