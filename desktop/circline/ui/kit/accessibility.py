"""Roles and announcements for screen readers."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from circline.ui.kit.zoom import Widget, ZoomingWindow

Role = QAccessible.Role


def install_roles() -> None:
    """Qt calls every widget that paints itself a "client", and VoiceOver skips those."""
    QAccessible.installFactory(_interface_for)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader say this once it has finished its sentence, wherever the focus is."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


class _Painted(QAccessibleWidget):
    """A widget's own `role`, or else what its name makes it: a text, or a group if it has parts."""

    def role(self) -> Role:
        widget = self.widget()
        if isinstance(widget, Widget) and widget.role is not None:
            return widget.role
        if not widget.accessibleName():
            return Role.Client
        return Role.Grouping if self.childCount() else Role.StaticText


def _interface_for(_class_name: str, widget: QObject) -> QAccessibleInterface | None:
    return _Painted(widget) if isinstance(widget, Widget) and not isinstance(widget, ZoomingWindow) else None
