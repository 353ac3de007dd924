"""A card of numbered words, and the die that tumbles to pick one."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from circline.present.parts.boards import RolledCard
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded, ink_pen
from circline.ui.paint.text import CENTRE, RIGHT, draw_text
from circline.ui.room.painters import square
from circline.ui.room.parts.painted import PaintedPart


class RolledCardWidget(PaintedPart[RolledCard]):
    size_in_design_pixels = 1264, 440
    seconds = 0.9

    def is_new_since(self, before: RolledCard) -> bool:
        return bool(before.roll) and before.roll != self.part.roll

    def paint_part(self, painter: QPainter, rect: QRectF) -> None:
        words = self.part.words
        if not words:
            fill_rounded(painter, rect, theme.PANEL, 14)
            draw_text(painter, rect, self.part.cover, 24, theme.MUTED, align=CENTRE)
            return
        tumbling = 1 - self.progress(0, 0.8)
        face = (self.part.roll - 1 + 5 * round(9 * tumbling)) % len(words) + 1
        paint_die(painter, square(QPointF(190, rect.center().y()), 280), face, 300 * tumbling)
        fill_rounded(painter, QRectF(400, 0, rect.width() - 400, rect.height()), theme.PANEL, 14)
        for n, word in enumerate(words):
            cell, lit = QRectF(412 + n // 6 * 424, 10 + n % 6 * 70, 416, 68), n + 1 == face
            if lit:
                fill_rounded(painter, cell, theme.ACCENT, 12)
            number, colour = QRectF(cell.left(), cell.top(), 46, cell.height()), theme.INK if lit else theme.MUTED
            draw_text(painter, number, str(n + 1), 20, colour, align=RIGHT)
            draw_text(painter, cell.adjusted(64, 2, -10, -2), word, 30 if lit else 22, colour, bold=lit)


def paint_die(painter: QPainter, rect: QRectF, face: int, degrees: float = 0) -> None:
    """Twelve-sided: a pentagon inside a decagon."""

    def corners(count: int, share: float) -> list[QPointF]:
        angles = (math.radians(degrees - 90) + n * math.tau / count for n in range(count))
        return [rect.center() + QPointF(math.cos(a), math.sin(a)) * (rect.height() / 2 * share) for a in angles]

    outer, inner = corners(10, 1), corners(5, 0.62)
    painter.setPen(ink_pen(theme.INK, rect.height() / 70))
    for points, colour in ((outer, theme.MUTED), (inner, theme.PAPER)):
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF(points))
    for start, end in zip(inner, outer[::2], strict=True):
        painter.drawLine(start, end)
    draw_text(painter, rect, str(face), rect.height() * 0.3, theme.INK, bold=True, align=CENTRE)
