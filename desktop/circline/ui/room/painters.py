"""Painting the small things on the table: players' names, tokens and verdicts."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from circline.room.model.players import Player
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge, paint_icon
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, RIGHT, draw_text, text_size


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def points_colour(points: int) -> QColor:
    return theme.GOOD if points > 0 else theme.BAD if points < 0 else theme.MUTED


def paint_player(
    painter: QPainter, rect: QRectF, player: Player, size: float, colour: QColor = theme.TEXT, *, absence: str = ""
) -> None:
    """Mark and name, from the left. A computer is always marked as one."""
    if absence:
        small = max(round(size * 0.75), 12)
        draw_text(painter, rect, absence, small, theme.MUTED, align=RIGHT)
        rect, colour = rect.adjusted(0, 0, -text_size(absence, small)[0] - size * 0.4, 0), theme.MUTED
    side = min(size * 1.6, rect.height())
    paint_badge(painter, QRectF(rect.left(), rect.center().y() - side / 2, side, side), player)
    room = rect.adjusted(side + size * 0.4, 0, 0 if player.computer is None else -size * 1.4, 0)
    draw_text(painter, room, player.name, size, colour, bold=True, elide=True)
    if player.computer is not None:
        end = room.left() + min(text_size(player.name, round(size), bold=True)[0], room.width())
        paint_icon(painter, square(QPointF(end + size * 0.85, rect.center().y()), size * 1.1), "computer", theme.MUTED)


def paint_token(painter: QPainter, rect: QRectF, text: object, colour: QColor = theme.ACCENT) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawEllipse(rect)
    draw_text(painter, rect, str(text), rect.height() * 0.56, theme.INK, bold=True, align=CENTRE)


def paint_verdict(painter: QPainter, rect: QRectF, right: bool) -> None:
    paint_token(painter, rect, "", theme.GOOD if right else theme.BAD)
    paint_icon(painter, square(rect.center(), rect.height() * 0.7), "tick" if right else "close", theme.INK, 3)


def paint_chip(painter: QPainter, rect: QRectF, text: str, *, lit: bool = False) -> None:
    fill_rounded(painter, rect, theme.ACCENT if lit else theme.RAISED, rect.height() / 4)
    inner = rect.adjusted(rect.height() / 5, 0, -rect.height() / 5, 0)
    draw_text(painter, inner, text, rect.height() * 0.52, theme.INK if lit else theme.TEXT, bold=lit, align=CENTRE)
