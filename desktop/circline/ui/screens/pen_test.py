"""The Pen test: what the tablet sends, as it arrives, and what to change when it passes for a mouse."""

import sys
from itertools import zip_longest

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPointingDevice, QTabletEvent

from circline.i18n import translatable
from circline.tools.events import Device
from circline.ui.canvas.canvas_screen import CanvasScreen
from circline.ui.canvas.surface import device_of
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.label import Label
from circline.ui.kit.window import Window
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import RIGHT, draw_text, tr
from circline.ui.screens.diagnostics import diagnostics_button

_PARTS = translatable("Hover"), translatable("Tip"), translatable("Eraser"), translatable("Side button")
_CURES = {
    "win32": translatable(
        "Switch on “Windows Ink” in your tablet’s own settings, then start Circline again. WinTab is not used."
    ),
    "darwin": translatable(
        "Install your tablet’s driver, allow it under Privacy & Security in both Accessibility and "
        "Input Monitoring, then start Circline again."
    ),
    "linux": translatable(
        "X11 knows a pen only by its name. Install your system’s Wacom input driver or OpenTabletDriver "
        "(in Artist Mode), or log in with Wayland."
    ),
}


class Lamp(Widget):
    """Lit while its part of the pen is in use, and ticked once it has been."""

    def __init__(self, caption: str) -> None:
        super().__init__()
        self.lit = self.seen = False
        self.setAccessibleName(caption)
        self.fixed(height=38)

    def set_lit(self, lit: bool) -> None:
        if lit != self.lit:
            self.lit, self.seen = lit, True
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        colour = theme.INK if self.lit else theme.GOOD if self.seen else theme.SPENT
        with QPainter(self) as painter:
            fill_rounded(painter, rect, theme.ACCENT if self.lit else theme.NIGHT, self.px(10))
            icon = QRectF(self.px(9), 0, self.px(16), rect.height())
            paint_icon(painter, icon, "tick" if self.seen else "minus", colour, 3)
            draw_text(
                painter, rect.adjusted(self.px(32), 0, -self.px(4), 0), self.accessibleName(), self.px(14), colour
            )


class Gauge(Widget):
    def __init__(self) -> None:
        super().__init__()
        self.pressure = 0.0
        self.setAccessibleName(tr("Pressure"))
        self.fixed(height=44)

    def set_pressure(self, pressure: float) -> None:
        if pressure != self.pressure:
            self.pressure = pressure
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line = QRectF(0, 0, self.width() - 1, self.px(24))
        bar = QRectF(0, self.px(28), self.width(), self.px(14))
        with QPainter(self) as painter:
            draw_text(painter, line, self.accessibleName(), self.px(14), theme.MUTED)
            draw_text(painter, line, f"{self.pressure:.0%}", self.px(14), bold=True, align=RIGHT)
            fill_rounded(painter, bar, theme.NIGHT, bar.height() / 2)
            bar.setWidth(bar.width() * min(self.pressure, 1))
            fill_rounded(painter, bar, theme.ACCENT, bar.height() / 2)


class PenTest(CanvasScreen):
    def __init__(self, app_window: Window) -> None:
        super().__init__(app_window)
        self._pen_seen = self._pressure_seen = False
        self.device = Label(tr("No device yet"), 15, bold=True)
        self.gauge = Gauge()
        self.lamps = {name: Lamp(tr(name)) for name in _PARTS}
        self.verdict = Label(size=18, bold=True, announced=True)
        self.advice = Label(size=14, colour=theme.MUTED, wrap=True)
        lamps = [(lamp, 1) for lamp in self.lamps.values()]
        self.panel.add(
            self.heading(tr("Pen test")),
            Column(self.verdict, self.advice, gap=6, pad=12, fill=theme.NIGHT),
            SPRING,
            self.device,
            self.gauge,
            Row(*lamps[:2]),
            Row(*lamps[2:]),
            self.left_handed,
            diagnostics_button(app_window, more=self._findings),
        )
        self._say(
            tr("Draw on the paper"), theme.ACCENT, tr("Press softly, then hard. Try the other end and the buttons.")
        )
        self.drawing_area.canvas.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QTabletEvent):
            self._show_pen(event)
        elif isinstance(event, QMouseEvent) and (device := device_of(event)) is not Device.PEN:
            self._show_pointer(event, device)
        elif event.type() == QEvent.Type.Leave:
            self._light(0)
        return False

    def _show_pen(self, event: QTabletEvent) -> None:
        self._pen_seen = True
        self._pressure_seen |= event.pressure() > 0
        tip = bool(event.buttons() & Qt.MouseButton.LeftButton) or event.pressure() > 0
        eraser = event.pointerType() == QPointingDevice.PointerType.Eraser
        self._light(event.pressure(), not tip, tip and not eraser, eraser, _side_button(event))
        self.device.set_text(event.device().name() or tr("A pen"))
        if self._pressure_seen:
            self._say(
                tr("Your pen works"),
                theme.GOOD,
                tr("You are ready to play. No game needs an eraser end or a side button."),
            )
        elif tip:
            self._say(tr("Your pen works"), theme.GOOD, tr("It sends no pressure so far. No game needs any."))

    def _show_pointer(self, event: QMouseEvent, device: Device) -> None:
        # Once a real pen has spoken, a mouse is only a mouse, or the driver's copy of that pen.
        if self._pen_seen:
            return
        tip = bool(event.buttons() & Qt.MouseButton.LeftButton)
        self._light(0, not tip, tip, False, _side_button(event))
        self.device.set_text(event.device().name() or tr("A mouse"))
        if tip and device is Device.FINGER:
            self._say(
                tr("That is a finger"), theme.ACCENT, tr("Fingers draw too. While a pen is near, touch is ignored.")
            )
        elif tip:
            cure = tr(_CURES.get(sys.platform, _CURES["linux"]))
            advice = tr("Every game works like this too.\n\nWas it a pen? {cure}", cure=cure)
            self._say(tr("That came as a mouse"), theme.ACCENT, advice)

    def _findings(self) -> str:
        seen = [name for name, lamp in self.lamps.items() if lamp.seen] + ["Pressure"] * self._pressure_seen
        return (
            f"Pen test: {self.device.text}, {'a' if self._pen_seen else 'no'} pen, seen: {', '.join(seen) or 'nothing'}"
        )

    def _light(self, pressure: float, *lit: bool) -> None:
        self.gauge.set_pressure(pressure)
        for lamp, on in zip_longest(self.lamps.values(), lit):
            lamp.set_lit(bool(on))

    def _say(self, verdict: str, colour: QColor, advice: str) -> None:
        self.verdict.set_text(verdict, colour)
        self.advice.set_text(advice)


def _side_button(event: QTabletEvent | QMouseEvent) -> bool:
    return bool(event.buttons() & ~Qt.MouseButton.LeftButton)
