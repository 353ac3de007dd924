"""Zooming and panning a board: by its buttons, a wheel, a trackpad, or a drag with the middle button or Space."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QInputDevice,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QNativeGestureEvent,
    QShortcut,
    QTabletEvent,
    QWheelEvent,
)

from circline.ui.canvas.canvas import Canvas
from circline.ui.kit.box import Row
from circline.ui.kit.button import Button
from circline.ui.paint.text import tr

MAX_MAGNIFICATION = 8.0
_STEP = 2**0.5
_WHEEL_NOTCH = 120
_PAN_BUTTONS = Qt.MouseButton.LeftButton | Qt.MouseButton.MiddleButton


class ZoomBar(Row):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(gap=4)
        self._canvas = canvas
        self._space_held = False
        self._dragged_to: QPointF | None = None
        self.smaller = Button(tr("Zoom out"), lambda: self._zoom(1 / _STEP), icon="minus", key="Ctrl+-", icon_only=True)
        self.larger = Button(tr("Zoom in"), lambda: self._zoom(_STEP), icon="plus", key="Ctrl++", icon_only=True)
        self.whole = Button("", lambda: self._zoom(1 / MAX_MAGNIFICATION), key="Ctrl+0", size=14)
        self.pan = Button(tr("Pan"), self._refresh, icon="pan", size=14)
        self.pan.setCheckable(True)
        # On many keyboards the plus needs Shift.
        QShortcut(QKeySequence("Ctrl+="), self).activated.connect(self.larger.click)
        self.add(self.smaller, (self.whole, 1), self.larger, self.pan.fixed(92))
        canvas.installEventFilter(self)
        canvas.changed.connect(self._refresh)
        self._refresh()

    def stop_panning(self) -> None:
        self.pan.setChecked(False)
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event:
            case QWheelEvent():
                self._turn_wheel(event)
            case QNativeGestureEvent() if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._zoom(1 + event.value(), event.position())
            case QKeyEvent() if event.key() == Qt.Key.Key_Space and event.type() != QEvent.Type.ShortcutOverride:
                self._space_held = event.type() == QEvent.Type.KeyPress or event.isAutoRepeat()
                self._refresh()
            case QTabletEvent() | QMouseEvent() if self._pans(event):
                self._drag(event)
            case _:
                self._space_held &= event.type() != QEvent.Type.FocusOut
                return False
        event.accept()
        return True

    def _pans(self, event: QTabletEvent | QMouseEvent) -> bool:
        by_middle = isinstance(event, QMouseEvent) and bool(event.buttons() & Qt.MouseButton.MiddleButton)
        wanted = by_middle or self._space_held or self.pan.isChecked() or self._dragged_to is not None
        return wanted and self._canvas.editor.gesture is None

    def _drag(self, event: QTabletEvent | QMouseEvent) -> None:
        before, self._dragged_to = self._dragged_to, event.position() if event.buttons() & _PAN_BUTTONS else None
        if before is not None and not event.isBeginEvent():
            self._canvas.show_part(self._canvas.magnification, before, event.position())

    def _turn_wheel(self, event: QWheelEvent) -> None:
        is_trackpad = event.deviceType() == QInputDevice.DeviceType.TouchPad and not event.pixelDelta().isNull()
        if is_trackpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._canvas.show_part(self._canvas.magnification, event.position(), event.position() + event.pixelDelta())
        else:
            self._zoom(_STEP ** (event.angleDelta().y() / _WHEEL_NOTCH / 2), event.position())

    def _zoom(self, factor: float, about: QPointF | None = None) -> None:
        about = QRectF(self._canvas.rect()).center() if about is None else about
        magnification = min(max(round(self._canvas.magnification * factor, 4), 1), MAX_MAGNIFICATION)
        self._canvas.show_part(magnification, about, about)
        self._refresh()

    def _refresh(self) -> None:
        canvas = self._canvas
        is_zoomed = canvas.magnification > 1.001
        self.whole.set_caption(f"{canvas.magnification:.0%}")
        self.whole.setAccessibleName(tr("Show the whole board"))
        for button in (self.smaller, self.whole, self.pan):
            button.setEnabled(is_zoomed)
        self.larger.setEnabled(canvas.magnification < MAX_MAGNIFICATION)
        self.pan.setChecked(self.pan.isChecked() and is_zoomed)
        is_panning = self._space_held or self.pan.isChecked()
        canvas.setCursor(Qt.CursorShape.OpenHandCursor if is_panning else Qt.CursorShape.CrossCursor)
