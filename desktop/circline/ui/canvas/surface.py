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

from circline.geometry.shapes import HEIGHT, WIDTH, Position
from circline.tools.events import Device, DeviceReport, ReportKind
from circline.ui.kit.zoom import Widget
from circline.ui.paint.shapes import board_rect

_TIP = Qt.MouseButton.LeftButton
_TIP_BIT = _TIP.value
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
        self.magnification = 1.0
        self._middle = (WIDTH / 2, HEIGHT / 2)
        """The place on the board that is in the middle of the widget."""
        self._shift_held = False
        self.setTabletTracking(True)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

    def hear(self, report: DeviceReport) -> None:
        raise NotImplementedError

    def to_widget(self, position: Position) -> QPointF:
        return QPointF(*self.to_pixels(position))

    def to_pixels(self, position: Position) -> tuple[float, float]:
        return self.corner[0] + position[0] / self.pixel, self.corner[1] + position[1] / self.pixel

    def show_part(self, magnification: float, before: QPointF, after: QPointF) -> None:
        """Zoom and pan, so that the place which was at one point of the widget comes to the other."""
        (x, y), pixel = self._to_board(before), self.pixel * self.magnification / magnification
        offset = (QRectF(self.rect()).center() - after) * pixel
        self.magnification, self._middle = magnification, (x + offset.x(), y + offset.y())
        self._place_paper()

    def report_of(self, event: QTabletEvent | QMouseEvent, point: QPointF) -> DeviceReport | None:
        """What the event says, at a point in this widget. A mouse event that only copies the pen says nothing."""
        if isinstance(event, QTabletEvent):
            return self._pen_report(event, point)
        return None if (device := device_of(event)) is Device.PEN else self._report(event, point, device)

    def tabletEvent(self, event: QTabletEvent) -> None:
        # An ignored tablet event would come back as a mouse event.
        event.accept()
        self.hear(self._pen_report(event, event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if report := self.report_of(event, event.position()):
            self.hear(report)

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
        self._place_paper()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        _disable_press_and_hold(self.window())

    def _place_paper(self) -> None:
        whole = board_rect(QRectF(self.rect().united(QRect(0, 0, 4, 3))))
        self.pixel = WIDTH / whole.width() / self.magnification
        # However it is panned, the paper still fills the place of the whole board.
        across, down = WIDTH / 2 / self.magnification, HEIGHT / 2 / self.magnification
        x, y = min(max(self._middle[0], across), WIDTH - across), min(max(self._middle[1], down), HEIGHT - down)
        self._middle = x, y
        self.corner = whole.x() - (x - across) / self.pixel, whole.y() - (y - down) / self.pixel
        self.paper = QRectF(QPointF(*self.corner), whole.size() * self.magnification)

    def _to_board(self, point: QPointF) -> Position:
        return (point.x() - self.corner[0]) * self.pixel, (point.y() - self.corner[1]) * self.pixel

    def _pen_report(self, event: QTabletEvent, point: QPointF) -> DeviceReport:
        return self._report(event, point, Device.PEN, event.pressure(), eraser=event.pointerType() is _ERASER)

    def _report(
        self,
        event: QTabletEvent | QMouseEvent,
        point: QPointF,
        device: Device,
        pressure: float = 0,
        *,
        eraser: bool = False,
    ) -> DeviceReport:
        kind, buttons = event.type(), event.buttons().value
        tip = bool(buttons & _TIP_BIT)
        if kind in _MOVES:
            change = ReportKind.MOVE
        elif event.button() != _TIP or tip == (kind in _RELEASES):
            # Windows swaps the tip for the barrel while both are down. Qt calls that a press of the tip with the
            # tip missing from the buttons, and the swap back a release with the tip present.
            change = ReportKind.BARREL
        else:
            change = ReportKind.TIP_PRESS if tip else ReportKind.TIP_RELEASE
        return DeviceReport(
            device,
            change,
            self._to_board(point),
            time.monotonic(),
            tip=tip,
            barrel=bool(buttons & ~_TIP_BIT),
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
