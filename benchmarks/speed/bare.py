"""The least that Qt can do to follow a pen."""

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from benchmarks.speed.sandbox import SCREEN


class BareWidget(QWidget):
    """One antialiased line over a cached pixmap: the pen's last step, or if `stretching`, from where it landed."""

    def __init__(self, *, stretching=False):
        super().__init__()
        self._stretching = stretching
        self._paper = QPixmap(*SCREEN)
        self._paper.fill(Qt.GlobalColor.white)
        self._pen = QPen(Qt.GlobalColor.black, 5, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
        self._start = self._end = QPointF()
        self._area = QRect()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setGeometry(0, 0, *SCREEN)
        self.show()

    def tabletEvent(self, event):
        event.accept()
        if event.type() is QEvent.Type.TabletPress:
            self._start = event.position()
        elif not self._stretching:
            self._start = self._end
        self._end = event.position()
        before, self._area = self._area, QRectF(self._start, self._end).normalized().toAlignedRect()
        self.update((self._area | before if self._stretching else self._area).adjusted(-4, -4, 4, 4))

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._paper)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(self._pen)
            painter.drawLine(self._start, self._end)
