"""Qt's tablet and mouse events, turned into reports."""

import sys
import time

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QPointingDevice,
    QResizeEvent,
    QShowEvent,
    QTabletEvent,
)
from PySide6.QtWidgets import QWidget

from circline.geometry.shapes import WIDTH, Position
from circline.tools.events import Change, Device, Report
from circline.ui.kit.zoom import Widget
from circline.ui.painting import board_rect

_TIP = Qt.MouseButton.LeftButton
_SHIFT = Qt.KeyboardModifier.ShiftModifier.value
_ERASER = QPointingDevice.PointerType.Eraser
_MOVES = {QEvent.Type.TabletMove, QEvent.Type.MouseMove}
_RELEASES = {QEvent.Type.TabletRelease, QEvent.Type.MouseButtonRelease}
_TABLETS = {QInputDevice.DeviceType.Stylus, QInputDevice.DeviceType.Airbrush, QInputDevice.DeviceType.Puck}


class Surface(Widget):
    """A board-shaped widget that hears pens. It can have no buttons as children: a pen would never click them."""

    def __init__(self) -> None:
        super().__init__()
        self.paper = QRectF(0, 0, 4, 3)
        self.corner = (0.0, 0.0)
        """The paper's top left. Arithmetic on Qt's own points costs a pen event far more."""
        self.pixel = WIDTH / self.paper.width()
        """Board units in one screen pixel."""
        self._shift_held = False
        self.setTabletTracking(True)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def hear(self, report: Report) -> None:
        raise NotImplementedError

    def to_widget(self, position: Position) -> QPointF:
        return QPointF(*self.to_pixels(position))

    def to_pixels(self, position: Position) -> tuple[float, float]:
        return self.corner[0] + position[0] / self.pixel, self.corner[1] + position[1] / self.pixel

    def tabletEvent(self, event: QTabletEvent) -> None:
        # An ignored tablet event would come back as a mouse event.
        event.accept()
        self.hear(self._report(event, Device.PEN, event.pressure(), eraser=event.pointerType() == _ERASER))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (device := device_of(event)) is not Device.PEN:
            self.hear(self._report(event, device))

    mouseMoveEvent = mouseReleaseEvent = mouseDoubleClickEvent = mousePressEvent

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Wayland may leave the modifiers out of tablet events.
        if event.key() == Qt.Key.Key_Shift:
            self._shift_held = event.type() == QEvent.Type.KeyPress
        event.ignore()

    keyReleaseEvent = keyPressEvent

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._shift_held = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.paper = board_rect(QRectF(self.rect().united(QRect(0, 0, 4, 3))))
        self.corner = self.paper.x(), self.paper.y()
        self.pixel = WIDTH / self.paper.width()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        _disable_press_and_hold(self.window())

    def _report(
        self, event: QTabletEvent | QMouseEvent, device: Device, pressure: float = 0, *, eraser: bool = False
    ) -> Report:
        kind, buttons = event.type(), event.buttons().value
        if kind in _MOVES:
            change = Change.MOVE
        elif event.button() != _TIP:
            change = Change.BARREL
        else:
            change = Change.TIP_RELEASE if kind in _RELEASES else Change.TIP_PRESS
        point, (left, top) = event.position(), self.corner
        return Report(
            device,
            change,
            ((point.x() - left) * self.pixel, (point.y() - top) * self.pixel),
            time.monotonic(),
            tip=bool(buttons & _TIP.value),
            barrel=bool(buttons & ~_TIP.value),
            pressure=pressure,
            eraser=eraser,
            free=bool(event.modifiers().value & _SHIFT) or self._shift_held,
        )


def device_of(event: QMouseEvent) -> Device:
    """Only this tells a pen's copy from a click: the copy claims not to be synthesized."""
    kind = event.deviceType()
    return Device.PEN if kind in _TABLETS else Device.FINGER if kind == kind.TouchScreen else Device.MOUSE


def _disable_press_and_hold(window: QWidget) -> None:
    """Windows holds ink back while it waits to see whether a still pen means a right click."""
    if sys.platform == "win32":
        import ctypes

        # No press-and-hold, no ripples for the tip or the barrel, and no flicks. Failing only delays the ink.
        flags = ctypes.c_void_p(0x1 | 0x8 | 0x10 | 0x10000)
        ctypes.windll.user32.SetPropW(ctypes.c_void_p(window.winId()), "MicrosoftTabletPenServiceProperty", flags)
