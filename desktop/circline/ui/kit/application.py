"""Starting Qt the way a drawing app needs it."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QIcon, QImage, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from circline import __version__
from circline.ui.kit.accessibility import install_roles
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import fill_rounded
from circline.ui.system.collector import collector
from circline.ui.system.display import wanted_platforms

_TURN_SECONDS = 0.0002
"""How long the window waits for Python's lock while another thread has it. By default a pen would wait 5 ms."""


class Application(QApplication):
    pen_left = Signal()
    """It is out of its tablet's range, which Qt tells only the application."""

    def event(self, event: QEvent) -> bool:
        # An event filter here would cost every event of every widget a call into Python.
        if event.type() is QEvent.Type.TabletLeaveProximity:
            self.pen_left.emit()
        return super().event(event)


def start_application() -> Application:
    sys.setswitchinterval(_TURN_SECONDS)
    # Qt shares large fills among threads, and a paint then waits milliseconds for them to get a processor.
    os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
    _keep_every_pen_event()
    running = QApplication.instance()
    # `setStyle` would have PySide build every enum of QStyle, which takes a tenth of a launch.
    arguments = ["circline", "-style", "fusion", *_theme_arguments()]
    application = running if isinstance(running, Application) else Application(arguments)
    # Platform plugins switch compression back on as they load.
    _keep_every_pen_event()
    application.setApplicationName("Circline")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("circline")
    # A Mac's Tab key would otherwise stop only at text fields.
    application.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    collector().take_over()
    install_roles()
    application.setFont(theme.font(14))
    application.setPalette(_palette())
    application.setStyleSheet(_style_sheet())
    application.setWindowIcon(QIcon(QPixmap.fromImage(logo_image(128))))
    return application


def logo_image(side: int) -> QImage:
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        fill_rounded(painter, QRectF(image.rect()), theme.ACCENT, side * 0.22)
        paint_icon(painter, QRectF(side * 0.12, side * 0.12, side * 0.76, side * 0.76), "logo", theme.INK, 2.6)
    return image


def _theme_arguments() -> list[str]:
    """On Linux, the portal shows the desktop's own file dialog. Where no portal answers, Qt shows its own."""
    if sys.platform != "linux" or not {"xcb", "wayland"}.intersection(wanted_platforms()):
        return []
    # Without a session bus, the theme only prints a warning.
    if "DBUS_SESSION_BUS_ADDRESS" in os.environ or Path(os.environ.get("XDG_RUNTIME_DIR", "/"), "bus").exists():
        return ["-platformtheme", "xdgdesktopportal"]
    return []


def _keep_every_pen_event() -> None:
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_CompressHighFrequencyEvents, False)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_CompressTabletEvents, False)


def _palette() -> QPalette:
    palette = QPalette(theme.RAISED, theme.NIGHT)
    role = QPalette.ColorRole
    for key, colour in {
        role.Base: theme.NIGHT,
        role.Text: theme.TEXT,
        role.WindowText: theme.TEXT,
        role.ButtonText: theme.TEXT,
        role.PlaceholderText: theme.SPENT,
        role.Highlight: theme.ACCENT,
        role.HighlightedText: theme.INK,
    }.items():
        palette.setColor(key, colour)
    return palette


def _style_sheet() -> str:
    return f"""
        QLineEdit, QPlainTextEdit {{
            background: {theme.NIGHT.name()}; color: {theme.TEXT.name()};
            placeholder-text-color: {theme.SPENT.name()};
            border: 2px solid {theme.EDGE.name()}; border-radius: 10px;
        }}
        QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {theme.ACCENT.name()}; }}
        QToolTip {{ background: {theme.PAPER.name()}; color: {theme.INK.name()}; border: none; padding: 4px; }}
        QFileDialog QToolButton {{ background: {theme.MUTED.name()}; border-radius: 5px; padding: 3px; }}
        QScrollBar:vertical {{ background: transparent; width: 22px; }}
        QScrollBar::handle:vertical {{
            background: {theme.EDGE.name()}; border-radius: 7px; min-height: 44px; margin: 0 2px 0 6px;
        }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    """
