"""A pen that sends real tablet events through a window, as the platform would. Positions are board units."""

import math
from functools import cache
from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QPointingDevice, QTabletEvent
from PySide6.QtWidgets import QApplication

from circline.geometry.shapes import Circle

NONE, TIP, BARREL = Qt.MouseButton.NoButton, Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier

_KINDS = {
    "pen": (QInputDevice.DeviceType.Stylus, QPointingDevice.PointerType.Pen),
    "eraser": (QInputDevice.DeviceType.Stylus, QPointingDevice.PointerType.Eraser),
    "mouse": (QInputDevice.DeviceType.Mouse, QPointingDevice.PointerType.Generic),
    "finger": (QInputDevice.DeviceType.TouchScreen, QPointingDevice.PointerType.Finger),
}
_TABLET = {"press": QEvent.Type.TabletPress, "move": QEvent.Type.TabletMove, "release": QEvent.Type.TabletRelease}
_MOUSE = {
    "press": QEvent.Type.MouseButtonPress,
    "move": QEvent.Type.MouseMove,
    "release": QEvent.Type.MouseButtonRelease,
}


@cache
def device(name):
    """Cached, because Qt keeps only a pointer to an event's device."""
    number = 9000 + list(_KINDS).index(name)
    return QPointingDevice(f"Test {name}", number, *_KINDS[name], QInputDevice.Capability.Position, 1, 3)


class Pen:
    """One end of a stylus, over a canvas."""

    def __init__(self, canvas, name="pen", *, pressure=0.6, modifiers=PLAIN):
        self.canvas, self.name, self.pressure, self.modifiers = canvas, name, pressure, modifiers

    def send(self, action, position, button=NONE, buttons=NONE, pressure=0.0):
        point = self.canvas.to_widget(position)
        event = _tablet_event(self.canvas, action, point, self.name, pressure, button, buttons, self.modifiers)
        QApplication.sendEvent(self.canvas, event)

    def hover(self, position):
        self.send("move", position)

    def press(self, position):
        self.send("press", position, TIP, TIP, self.pressure)

    def drag(self, *positions):
        for position in positions:
            self.send("move", position, NONE, TIP, self.pressure)

    def release(self, position):
        self.send("release", position, TIP)

    def hold(self, points):
        """A stroke that has not lifted yet."""
        self.hover(points[0])
        self.press(points[0])
        self.drag(*points[1:])

    def stroke(self, points):
        self.hold(points)
        self.release(points[-1])


class Mouse(Pen):
    """Mouse events: from a mouse, from a "finger", or a driver's copies of the "pen"."""

    def __init__(self, canvas, name="mouse", **options):
        super().__init__(canvas, name, **options)

    def send(self, action, position, button=NONE, buttons=NONE, pressure=0.0):
        point = self.canvas.to_widget(position)
        event = _mouse_event(self.canvas, action, point, self.name, button, buttons, self.modifiers)
        QApplication.sendEvent(self.canvas, event)


def through(*corners, steps=20):
    """Points along straight sides."""
    sides = pairwise(corners)
    along = [
        (ax + (bx - ax) * n / steps, ay + (by - ay) * n / steps) for (ax, ay), (bx, by) in sides for n in range(steps)
    ]
    return [*along, corners[-1]]


def around(centre, radius, degrees=360, steps=60):
    angles = (math.radians(degrees) * n / steps for n in range(steps + 1))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def stroke(canvas, points):
    Pen(canvas).stroke(points)


def draw(canvas, *shapes):
    """Trace each shape freehand."""
    for shape in shapes:
        stroke(canvas, around(shape.center, shape.radius) if isinstance(shape, Circle) else through(shape.a, shape.b))


def tap(widget, point=None):
    """Tap with the pen whatever is on top at the widget's middle, or at `point` in its own pixels.

    Like Qt, this offers each tablet event first, and sends a mouse copy only if nothing accepted it.
    """
    assert widget.isVisible(), f"{widget.accessibleName() or widget} is not on the screen"
    # Nobody can tap a page before it is laid out, which Qt does one level of nesting at a time.
    ancestor = widget
    while ancestor := ancestor.parentWidget():
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    window = widget.window()
    spot = widget.mapTo(window, QRectF(widget.rect()).center() if point is None else QPointF(point))
    target = window.childAt(spot.toPoint()) or window
    local = target.mapFrom(window, spot)
    for action, buttons, pressure in (("press", TIP, 0.6), ("release", NONE, 0.0)):
        event = _tablet_event(target, action, local, "pen", pressure, TIP, buttons, PLAIN)
        event.ignore()
        QApplication.sendEvent(target, event)
        if not event.isAccepted():
            QApplication.sendEvent(target, _mouse_event(target, action, local, "pen", TIP, buttons, PLAIN))


def _tablet_event(widget, action, point, name, pressure, button, buttons, modifiers):
    place = point, widget.mapToGlobal(point)
    return QTabletEvent(_TABLET[action], device(name), *place, pressure, 0, 0, 0, 0, 0, modifiers, button, buttons)


def _mouse_event(widget, action, point, name, button, buttons, modifiers):
    return QMouseEvent(_MOUSE[action], point, widget.mapToGlobal(point), button, buttons, modifiers, device(name))
