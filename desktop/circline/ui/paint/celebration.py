"""Crowns and confetti, in lines and circles."""

import math
import random
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from circline.room.model.players import Player
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge, paint_icon
from circline.ui.paint.shapes import ink_pen
from circline.ui.paint.text import draw_text

_AREA_FOR_A_PIECE = 2600


def paint_confetti(painter: QPainter, rect: QRectF, progress: float) -> None:
    """It bursts from the middle, and at a `progress` of 1 hangs still, always in the same places."""
    if not progress:
        return
    rng, flown = random.Random(0), 1 - (1 - progress) ** 3
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for n in range(round(rect.width() * rect.height() / _AREA_FOR_A_PIECE)):
        aim = QPointF(rng.uniform(-0.47, 0.47) * rect.width(), rng.uniform(-0.45, 0.45) * rect.height())
        spot, size, angle = rect.center() + aim * flown, rng.uniform(4, 9), rng.uniform(-9, 9) * (1 + flown)
        painter.setPen(ink_pen(theme.CARDS[n % len(theme.CARDS)], 3))
        if rng.random() < 0.4:
            painter.drawEllipse(spot, size * 0.7, size * 0.7)
        else:
            half = QPointF(math.cos(angle), math.sin(angle)) * size
            painter.drawLine(spot - half, spot + half)


def paint_winners(painter: QPainter, rect: QRectF, winners: Sequence[Player]) -> None:
    """Their badges, as large as fits, under one crown."""
    crown = min(rect.height() * 0.28, 100)
    top = paint_badges(painter, rect.adjusted(0, crown, 0, 0), winners) - crown
    paint_icon(painter, QRectF(rect.left(), top, rect.width(), crown * 1.15), "crown", theme.ACCENT, 2.4)


def paint_badges(painter: QPainter, rect: QRectF, players: Sequence[Player]) -> float:
    """As large as fits, in centred rows that stand on the bottom of `rect`. Returns where they reach up to."""
    count = max(len(players), 1)
    side, across = max((min(rect.width() / n, rect.height() / math.ceil(count / n)), n) for n in range(1, count + 1))
    rows = [players[n : n + across] for n in range(0, len(players), across)]
    for up, row in enumerate(rows, 1):
        for n, player in enumerate(row):
            cell = QRectF(rect.center().x() + (n - len(row) / 2) * side, rect.bottom() - up * side, side, side)
            paint_badge(painter, cell.adjusted(2, 2, -2, -2), player)
    return rect.bottom() - len(rows) * side


def paint_wins(painter: QPainter, centre: QPointF, wins: int, size: float) -> None:
    """A crown, and beside it the number of games won if that is more than one."""
    crown = QRectF(centre.x() - size * 0.6, centre.y() - size * 0.6, size * 1.2, size * 1.2)
    if wins:
        paint_icon(painter, crown, "crown", theme.ACCENT, 2.4)
    if wins > 1:
        draw_text(painter, crown.adjusted(size * 1.25, -2, size * 1.3, 2), str(wins), size, theme.ACCENT, bold=True)
