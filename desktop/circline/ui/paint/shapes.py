"""Painting boards. Every screen and every picture export goes through here, so ink looks the same everywhere."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from circline.geometry.shapes import HEIGHT, INK_WIDTH, WIDTH, Segment, Shape
from circline.ui.paint import theme

_THINNEST_INK = 2
_SMOOTH = QPainter.RenderHint.Antialiasing


def board_rect(room: QRectF) -> QRectF:
    """The largest whole board that fits, centred."""
    scale = min(room.width() / WIDTH, room.height() / HEIGHT)
    rect = QRectF(0, 0, WIDTH * scale, HEIGHT * scale)
    rect.moveCenter(room.center())
    return rect


def fill_rounded(painter: QPainter, rect: QRectF, colour: QColor, radius: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(rect, radius, radius)


def outline_rounded(painter: QPainter, rect: QRectF, colour: QColor, radius: float, width: float) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    inset = width / 2
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset)


def paint_paper(painter: QPainter, rect: QRectF) -> None:
    fill_rounded(painter, rect, theme.PAPER, min(rect.width() / 50, 8))


def ink_pen(colour: QColor, width: float) -> QPen:
    return QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def paint_shapes(painter: QPainter, rect: QRectF, shapes: Iterable[Shape], colour: QColor = theme.INK) -> None:
    """Paint ink on the board that fills `rect`."""
    scale = rect.width() / WIDTH
    if scale <= 0:
        return
    painter.save()
    painter.setRenderHint(_SMOOTH)
    painter.setTransform(QTransform(scale, 0, 0, scale, rect.x(), rect.y()), True)
    round_pen, flat_pen = _pens(colour.rgba(), max(INK_WIDTH, _THINNEST_INK / scale))
    painter.setPen(round_pen)
    lines = []
    for shape in shapes:
        if isinstance(shape, Segment):
            lines.append((QPointF(*shape.a), QPointF(*shape.b)))
        else:
            # The smallest circle is all ink, and its stroke alone would leave a pinhole.
            painter.setBrush(colour if shape.radius <= INK_WIDTH / 2 else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(*shape.center), shape.radius, shape.radius)
    if colour.alphaF() == painter.opacity() == 1:
        # Two dots and a flat-ended line take a quarter of the time of a round-ended one. Faint ink would show the join.
        for end in chain(*lines):
            painter.drawPoint(end)
        painter.setPen(flat_pen)
    for line in lines:
        painter.drawLine(*line)
    painter.restore()


@lru_cache(maxsize=16)
def _pens(colour: int, width: float) -> tuple[QPen, QPen]:
    round_pen = ink_pen(QColor.fromRgba(colour), width)
    flat_pen = QPen(round_pen)
    flat_pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return round_pen, flat_pen
