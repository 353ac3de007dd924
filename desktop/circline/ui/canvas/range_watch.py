"""Hearing that the pen has left its tablet's range, which Qt tells only the application."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal


class RangeWatch(QObject):
    left = Signal()

    def set_active(self, active: bool) -> None:
        """While active it costs every event in the application a call into Python, so keep it to a stroke."""
        if application := QCoreApplication.instance():
            (application.installEventFilter if active else application.removeEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.TabletLeaveProximity:
            self.left.emit()
        return False
