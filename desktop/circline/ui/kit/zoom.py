"""Screens are laid out for 1280×640, and everything on them grows with their window."""

from typing import TYPE_CHECKING, Self

from PySide6.QtCore import QCoreApplication, QEvent, Qt, Signal
from PySide6.QtGui import QAccessible, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

DESIGN_WIDTH, DESIGN_HEIGHT = 1280, 640
_SMALLEST_ZOOM = 0.75
_STEPS = 20

if TYPE_CHECKING:
    _Mixin = QWidget
else:
    _Mixin = object


class Zooming(_Mixin):
    """Mixed into a widget whose sizes are design pixels. It overrides `rezoom` to apply those that Qt stores."""

    zoom = 1.0
    _fixed: tuple[float | None, float | None] = (None, None)

    def px(self, design_pixels: float) -> int:
        return round(design_pixels * self.zoom)

    def fixed(self, width: float | None = None, height: float | None = None) -> Self:
        self._fixed = width, height
        Zooming.rezoom(self)
        return self

    def rezoom(self) -> None:
        width, height = self._fixed
        if width is not None:
            self.setFixedWidth(self.px(width))
        if height is not None:
            self.setFixedHeight(self.px(height))
        self.updateGeometry()
        self.update()

    def retranslate(self) -> None:
        """Called when the language has changed, for a widget that holds translated text and may be showing then."""

    def set_zoom(self, zoom: float) -> None:
        if zoom != self.zoom:
            self.zoom = zoom
            self.rezoom()

    def showEvent(self, event: QShowEvent) -> None:
        if isinstance(window := self.window(), Zooming):
            self.set_zoom(window.zoom)
        super().showEvent(event)


class Widget(Zooming, QWidget):
    """The base of the widgets that paint themselves."""

    role: QAccessible.Role | None = None
    """For screen readers, where it is neither a text nor a group."""


class _ScaleWatcher(QWidget):
    """A hidden child hears of a new scale too. Listening on the window would cost every paint a call into Python."""

    changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.hide()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.changed.emit()
        return super().event(event)


class ZoomingWindow(Widget):
    _design_size = DESIGN_WIDTH, DESIGN_HEIGHT

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(round(DESIGN_WIDTH * _SMALLEST_ZOOM), round(DESIGN_HEIGHT * _SMALLEST_ZOOM))
        _ScaleWatcher(self).changed.connect(self._take_real_size, Qt.ConnectionType.QueuedConnection)

    def design_for(self, width: int = DESIGN_WIDTH, height: int = DESIGN_HEIGHT) -> None:
        """With a smaller size, the window shows everything larger."""
        self._design_size = width, height
        self._zoom_to_fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._zoom_to_fit()

    def _zoom_to_fit(self) -> None:
        room = min(self.width() / self._design_size[0], self.height() / self._design_size[1])
        zoom = max(int(room * _STEPS) / _STEPS, _SMALLEST_ZOOM)
        if zoom != self.zoom:
            for widget in [self, *self.findChildren(QWidget)]:
                if isinstance(widget, Zooming):
                    widget.set_zoom(zoom)

    def _take_real_size(self) -> None:
        """When X11's scale changes, a window keeps its pixels, but Qt lays it out as if it had grown with the scale."""
        if (handle := self.windowHandle()) and handle.size() != self.size():
            # Unlike `resize`, this leaves a maximised or full-screen window as it is.
            QCoreApplication.sendEvent(handle, QResizeEvent(handle.size(), self.size()))
