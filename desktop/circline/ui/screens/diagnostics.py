"""What a report of a fault needs to know about this laptop. It is in English, for those who work on Circline."""

import platform
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path, PurePath

from PySide6.QtCore import QSysInfo, qVersion
from PySide6.QtGui import QGuiApplication, QInputDevice

from circline import __version__
from circline.net.interfaces import interfaces
from circline.storage.log import log_path
from circline.ui.kit.button import Button
from circline.ui.kit.window import Window
from circline.ui.paint.text import tr

_LOG_LINES = 30


def diagnostics_button(app_window: Window, *, more: Callable[[], str] = str) -> Button:
    """`more` gives what the screen that shows the button can add."""

    def copy() -> None:
        QGuiApplication.clipboard().setText(
            "\n".join(filter(None, [*_laptop(app_window), more(), *_log(app_window.home)]))
        )
        app_window.notify(tr("Copied. Paste it into your report."))

    return Button(tr("Copy diagnostics"), copy, icon="copy", size=14)


def _laptop(app_window: Window) -> Iterator[str]:
    yield f"Circline {__version__}, {'from an installer' if getattr(sys, 'frozen', False) else 'from source'}"
    yield f"System: {QSysInfo.prettyProductName()}, {QSysInfo.kernelVersion()}, {QSysInfo.currentCpuArchitecture()}"
    yield f"Python {platform.python_version()}, Qt {qVersion()} on {QGuiApplication.platformName()}"
    for display in QGuiApplication.screens():
        size, used = display.size(), ", with this window" if display is app_window.screen() else ""
        yield f"Display: {size.width()}x{size.height()} at {display.devicePixelRatio():.0%}{used}"
    yield f"Window: {app_window.width()}x{app_window.height()}"
    for device in QInputDevice.devices():
        yield f"Input: {device.name()} ({device.type().name})"
    networks = interfaces()
    for each in networks:
        facts = ", ".join(filter(None, [each.driver, each.reach.name.lower()]))
        yield f"Network: {each.address} on {each.name} ({facts})"
    if not networks:
        yield "Network: none"


def _log(home: Path) -> list[str]:
    try:
        text = log_path(home).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ["Error log: empty"]
    return ["Error log:", *without_home(text, Path.home()).splitlines()[-_LOG_LINES:]]


def without_home(text: str, user_folder: PurePath) -> str:
    """The folder's name is often its owner's. On Windows, errors also spell it with slashes or doubled backslashes."""
    if not user_folder.name:
        return text
    pattern = r"[\\/]+".join(map(re.escape, user_folder.as_posix().split("/")))
    return re.sub(pattern, "~", text, flags=re.IGNORECASE)
