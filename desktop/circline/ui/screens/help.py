"""Settings, and the ways to help that the home screen and a room's menu share."""

from circline import __version__
from circline.net.own_address import OwnAddress
from circline.party.venue import Venue
from circline.storage.log import log_path
from circline.ui import theme
from circline.ui.desktop import full_screen_key_name, open_path
from circline.ui.diagnostics import diagnostics_button
from circline.ui.kit.box import Column
from circline.ui.kit.button import Button
from circline.ui.kit.inputs import Switch
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.screens.network_help import NetworkHelp
from circline.ui.text import TOP_LEFT, tr
from circline.ui.window import Window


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
        Switch(
            tr("Full screen ({key})", key=full_screen_key_name()),
            shell.isFullScreen(),
            lambda _: shell.toggle_full_screen(),
        ),
    ]


def help_buttons(shell: Window, venue: Venue, own: OwnAddress | None = None) -> list[Button]:
    return [
        Button(tr("Network help"), lambda: shell.cover(NetworkHelp(shell, venue, own)), icon="help", size=14),
        Button(tr("Open the error log"), lambda: _open_log(shell), icon="file", size=14),
        diagnostics_button(shell),
    ]


def _open_log(shell: Window) -> None:
    if not (path := log_path(shell.home)).exists():
        shell.notify(tr("The log is empty: nothing has gone wrong."))
    elif not open_path(path):
        shell.notify(tr("The log is at {path}", path=str(path)))
