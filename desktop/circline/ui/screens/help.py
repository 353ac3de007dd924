"""Settings, and the ways to help that the home screen and a room's menu share."""

from circline import __version__
from circline.net.own_address import OwnAddress
from circline.runtime.run_options import RunOptions
from circline.storage.log import log_path
from circline.ui.kit.box import Column
from circline.ui.kit.button import Button
from circline.ui.kit.inputs import Switch
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.kit.window import Window
from circline.ui.paint import theme
from circline.ui.paint.text import TOP_LEFT, tr
from circline.ui.screens.diagnostics import diagnostics_button
from circline.ui.screens.languages import language_button
from circline.ui.screens.network_help import NetworkHelp
from circline.ui.system.desktop import open_path
from circline.ui.system.keys import full_screen_key_name


class Preferences(Sheet):
    def __init__(self, app_window: Window, run_options: RunOptions) -> None:
        version = Label(tr("Circline {version}", version=__version__), 13, theme.MUTED, align=TOP_LEFT)
        parts = Column(*preference_switches(app_window), *help_buttons(app_window, run_options), gap=6)
        super().__init__(tr("Settings and help"), parts, version, width=440)


def preference_switches(app_window: Window) -> list[Switch | Button]:
    settings, now = app_window.settings, app_window.settings.current
    return [
        language_button(app_window),
        Switch(tr("Sound"), not now.muted, lambda on: settings.change(muted=not on)),
        Switch(tr("Less motion"), now.reduced_motion, lambda on: settings.change(reduced_motion=on)),
        Switch(tr("Left-handed"), now.left_handed, lambda on: settings.change(left_handed=on)),
        Switch(
            tr("Full screen ({key})", key=full_screen_key_name()),
            app_window.isFullScreen(),
            lambda _: app_window.toggle_full_screen(),
        ),
    ]


def help_buttons(app_window: Window, run_options: RunOptions, own: OwnAddress | None = None) -> list[Button]:
    return [
        Button(
            tr("Network help"),
            lambda: app_window.cover(NetworkHelp(app_window, run_options, own)),
            icon="help",
            size=14,
        ),
        Button(tr("Open the error log"), lambda: _open_log(app_window), icon="file", size=14),
        diagnostics_button(app_window),
    ]


def _open_log(app_window: Window) -> None:
    if not (path := log_path(app_window.home)).exists():
        app_window.notify(tr("The log is empty: nothing has gone wrong."))
    elif not open_path(path):
        app_window.notify(tr("The log is at {path}", path=str(path)))
