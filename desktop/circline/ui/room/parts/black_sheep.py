"""The black sheep, beside everyone’s wrong guesses."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from circline.present.parts.scores import BlackSheep
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded, ink_pen, outline_rounded, paint_paper
from circline.ui.paint.text import CENTRE, draw_text
from circline.ui.room.painters import paint_player, paint_verdict, square
from circline.ui.room.parts.painted import PaintedPart


class BlackSheepWidget(PaintedPart[BlackSheep]):
    def paint_part(self, painter: QPainter, rect: QRectF) -> None:
        part, paper = self.part, QRectF(0, 0, 664, 440)
        paint_paper(painter, paper)
        hop = abs(math.sin(3 * math.pi * self.progress(0, 1.5, eased=False))) if part.sheep else 0
        paint_sheep(painter, square(paper.center() + QPointF(-20, 14), 400), hop, black=part.sheep is not None)
        draw_text(painter, QRectF(0, 452, paper.width(), 60), part.title, 36, theme.ACCENT, bold=True, align=CENTRE)
        draw_text(painter, QRectF(0, 514, paper.width(), 40), part.text, 20, theme.MUTED, align=CENTRE)
        draw_text(painter, QRectF(684, 0, 580, 40), part.caption, 20, theme.MUTED)
        for n, standing in enumerate(part.wrong_guesses):
            row = QRectF(684, 48 + n * 76, rect.width() - 684, 70)
            fill_rounded(painter, row, theme.PANEL, 12)
            if standing.player == part.sheep:
                outline_rounded(painter, row, theme.BAD, 12, 3)
            paint_player(painter, QRectF(row.left() + 14, row.top(), 320, row.height()), standing.player, 21)
            for k in range(min(standing.points, 5)):
                if (side := 36 * self.progress(0.15 * k, 0.25)) > 4:
                    centre = QPointF(row.left() + 370 + 42 * k, row.center().y())
                    paint_verdict(painter, square(centre, side), right=False)


def paint_sheep(painter: QPainter, rect: QRectF, hop: float = 0, *, black: bool = True) -> None:
    """It fills a square, and needs a light ground."""
    wool = theme.INK if black else theme.PAPER
    painter.save()
    painter.translate(rect.center())
    painter.scale(rect.height() / 100, rect.height() / 100)
    painter.translate(0, -12 * hop)
    painter.setPen(ink_pen(theme.INK, 3.5))
    for x in (-20, -10, 10, 20):
        painter.drawLine(QLineF(x, 10, x + math.copysign(7 * hop, x), 36))
    curls = [QPointF(24 * math.cos(n * math.tau / 10), 14 * math.sin(n * math.tau / 10) - 4) for n in range(10)]
    painter.setPen(Qt.PenStyle.NoPen)
    for colour, radius in ((theme.INK, 12), (wool, 10)):
        painter.setBrush(colour)
        for centre in curls:
            painter.drawEllipse(centre, radius, radius)
        painter.drawEllipse(QPointF(0, -4), radius + 8, radius + 8)
    painter.setPen(ink_pen(theme.INK, 5))
    painter.drawLines([QLineF(24, -24, 15, -30), QLineF(42, -24, 50, -29)])
    painter.setPen(ink_pen(theme.INK, 2))
    painter.setBrush(theme.PAPER)
    painter.drawEllipse(QPointF(33, -16), 12, 12)
    painter.drawLines([QLineF(30, -12, 33, -9.5), QLineF(36, -12, 33, -9.5)])
    painter.setPen(ink_pen(theme.INK, 3.2))
    painter.drawPoints([QPointF(28.5, -19), QPointF(37.5, -19)])
    painter.restore()
