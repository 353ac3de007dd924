"""Strokes that begin beside the board and run onto it.

Qt sends a whole drag to the widget where it began. What that widget ignores rises to the screen, where this
filter sees it. A tap beside the board is left alone, so buttons still click and the edge collects no stray dots.
"""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QMouseEvent, QTabletEvent
from PySide6.QtWidgets import QWidget

from circline.tools.events import DeviceReport, ReportKind
from circline.ui.canvas.surface import Surface


class OutsideStrokes(QObject):
    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self._surface = surface
        self._last_outside: DeviceReport | None = None
        self._has_entered = False

    def watch_screen(self) -> None:
        screen: QWidget = self._surface
        while (parent := screen.parentWidget()) is not None and not parent.isWindow():
            screen = parent
        if screen is not self._surface:
            screen.installEventFilter(self)

    def eventFilter(self, screen: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QTabletEvent | QMouseEvent) and isinstance(screen, QWidget)):
            return False
        surface = self._surface
        if (
            not surface.isVisible()
            or (report := surface.report_of(event, surface.mapFrom(screen, event.position()))) is None
        ):
            return False
        is_down = report.tip or (report.barrel and report.pressure > 0)
        if report.change is ReportKind.TIP_PRESS:
            self._has_entered = False
        elif is_down and not self._has_entered and self._last_outside and self._is_over_surface(screen, event):
            self._has_entered = True
            surface.hear(replace(self._last_outside, change=ReportKind.TIP_PRESS))
        if self._has_entered:
            surface.hear(report)
        self._has_entered &= is_down
        self._last_outside = report if is_down else None
        return False

    def _is_over_surface(self, screen: QWidget, event: QTabletEvent | QMouseEvent) -> bool:
        return screen.childAt(event.position().toPoint()) is self._surface
