"""Icons and players' marks, drawn like everything else here: in lines and circles."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from circline.present.style.avatars import avatar_strokes
from circline.present.style.icons import GRID, Ring, Stroke, icon
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded, ink_pen

if TYPE_CHECKING:
    from circline.room.model.avatar import Avatar
    from circline.room.model.players import Player

_SMALLEST_WITH_BOTH = 24
"""Pixels. A smaller badge has room for an avatar or a mark, but not for both."""


@cache
def icon_path(name: str) -> QPainterPath:
    return _path(icon(name))


def paint_icon(painter: QPainter, rect: QRectF, name: str, colour: QColor, weight: float = 2) -> None:
    _paint_path(painter, rect, icon_path(name), colour, weight)


def _paint_path(painter: QPainter, rect: QRectF, path: QPainterPath, colour: QColor, weight: float) -> None:
    side = min(rect.width(), rect.height())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.center() - QPointF(side / 2, side / 2))
    painter.scale(side / GRID, side / GRID)
    painter.strokePath(path, ink_pen(colour, weight))
    painter.restore()


def player_colour(mark: int) -> QColor:
    return theme.PLAYERS[mark % len(theme.PLAYERS)]


def mark_icon(mark: int) -> str:
    return f"mark-{mark % len(theme.PLAYERS)}"


def card_colour(card: int) -> QColor:
    """Cards count from 1."""
    return theme.CARDS[card - 1]


def paint_card_symbol(painter: QPainter, rect: QRectF, card: int) -> None:
    paint_icon(painter, rect, f"card-{card}", theme.INK, 1.8)


def paint_badge(painter: QPainter, rect: QRectF, player: "Player") -> None:
    """A computer's is a robot's head, so that it is marked as one even where there is no room for a name."""
    if player.computer is None and player.avatar:
        _paint_avatar(painter, rect, player)
        return
    if player.computer is None:
        paint_mark(painter, rect, player.mark)
        return
    side, colour = min(rect.width(), rect.height()), player_colour(player.mark)
    head = QRectF(rect.center().x() - side * 0.46, rect.center().y() - side * 0.3, side * 0.92, side * 0.8)
    aerial = QPointF(head.center().x(), head.top() - side * 0.12)
    fill_rounded(painter, head, colour, side * 0.16)
    painter.drawEllipse(aerial, side * 0.08, side * 0.08)
    painter.drawRect(QRectF(aerial.x() - side * 0.025, aerial.y(), side * 0.05, side * 0.14))
    paint_icon(painter, head, mark_icon(player.mark), theme.INK, 2.4)


def paint_mark(painter: QPainter, rect: QRectF, mark: int) -> None:
    """A person's badge: their colour with their mark on it."""
    _paint_disc(painter, rect, player_colour(mark))
    paint_icon(painter, rect, mark_icon(mark), theme.INK, 2.2)


def _paint_avatar(painter: QPainter, rect: QRectF, player: "Player") -> None:
    """Two people may draw the same face, so their mark stays, in a corner."""
    side = min(rect.width(), rect.height())
    pixels = max(side * painter.worldTransform().m11(), 1)
    _paint_disc(painter, rect, player_colour(player.mark))
    _paint_path(painter, rect, _avatar_path(player.avatar), theme.INK, 0.6 + 14 / pixels)
    if pixels >= _SMALLEST_WITH_BOTH:
        small = side * (0.2 + 7 / pixels)
        corner = QRectF(0, 0, small, small)
        corner.moveBottomRight(rect.center() + QPointF(side, side) * 0.54)
        _paint_disc(painter, corner, theme.PAPER)
        paint_icon(painter, corner, mark_icon(player.mark), theme.INK, 2.4)


def _paint_disc(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    radius = min(rect.width(), rect.height()) / 2
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawEllipse(rect.center(), radius, radius)


@lru_cache(maxsize=64)
def _avatar_path(avatar: "Avatar") -> QPainterPath:
    return _path(avatar_strokes(avatar))


def _path(strokes: list[Stroke]) -> QPainterPath:
    path = QPainterPath()
    for stroke in strokes:
        if isinstance(stroke, Ring):
            path.addEllipse(QPointF(stroke.x, stroke.y), stroke.radius, stroke.radius)
        else:
            path.addPolygon(QPolygonF([QPointF(x, y) for x, y in stroke]))
    return path
