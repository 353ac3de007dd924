"""Teams' scores: in full between rounds, and in brief beside the podium."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from circline.i18n.numbers import plain, signed
from circline.present.parts.scores import TeamStanding
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge
from circline.ui.paint.shapes import fill_rounded, outline_rounded
from circline.ui.paint.text import CENTRE, RIGHT, draw_text
from circline.ui.room.painters import paint_player, points_colour, square

_GAP = 12
_WIDEST_CARD = 494
_HEAD = 132
_ROW = 44


def paint_team_cards(painter: QPainter, rect: QRectF, teams: Sequence[TeamStanding], counted: float) -> None:
    """Side by side. `counted` is how much of the last round's gain has been added."""
    width = min((rect.width() + _GAP) / len(teams) - _GAP, _WIDEST_CARD)
    columns = 2 if width == _WIDEST_CARD and any(len(team.members) > 6 for team in teams) else 1
    rows = max(math.ceil(len(team.members) / columns) for team in teams)
    step = min((rect.height() - _HEAD - 8) / rows, _ROW)
    for n, team in enumerate(teams):
        left = rect.center().x() + (n - len(teams) / 2) * (width + _GAP) + _GAP / 2
        card = QRectF(left, rect.top(), width, _HEAD + rows * step + 8)
        fill_rounded(painter, card, theme.PANEL, 14)
        if any(member.is_me for member in team.members):
            outline_rounded(painter, card, theme.EDGE, 14, 2)
        draw_text(painter, QRectF(left, card.top() + 8, width, 36), team.name, 26, bold=True, align=CENTRE)
        total, line = plain(round(team.points - team.gain * (1 - counted))), QRectF(left, card.top() + 44, width, 80)
        draw_text(painter, line, total, 64, _colour(team), bold=True, align=CENTRE)
        if team.gain:
            draw_text(
                painter, line.adjusted(0, 0, -14, 0), signed(team.gain), 26, points_colour(team.gain), align=RIGHT
            )
        for place, member in enumerate(team.members):
            row = QRectF(
                left + place // rows * width / columns, card.top() + _HEAD + place % rows * step, width / columns, step
            )
            row.adjust(10, 0, -12, 0)
            draw_text(painter, row, plain(member.points), 17, theme.MUTED, bold=True, align=RIGHT)
            paint_player(painter, row.adjusted(0, 0, -26, 0), member.player, 15, absence=member.note)


def paint_team_rows(painter: QPainter, rect: QRectF, teams: Sequence[TeamStanding]) -> None:
    """One below another, each with its players' marks."""
    step = min(rect.height() / len(teams), 96)
    for n, team in enumerate(teams):
        row = QRectF(rect.left(), rect.top() + n * step, rect.width(), step - 4)
        if any(member.is_me for member in team.members):
            fill_rounded(painter, row, theme.RAISED, 8)
        line = QRectF(row.left() + 10, row.top() + 4, row.width() - 20, 36)
        draw_text(painter, line.adjusted(0, 0, -60, 0), team.name, 22, _colour(team), bold=True)
        draw_text(painter, line, plain(team.points), 28, _colour(team), bold=True, align=RIGHT)
        side = min(line.width() / len(team.members), 32)
        for place, member in enumerate(team.members):
            centre = QPointF(line.left() + (place + 0.5) * side, (line.bottom() + row.bottom()) / 2)
            paint_badge(painter, square(centre, side - 2), member.player)


def _colour(team: TeamStanding) -> QColor:
    return theme.ACCENT if team.place <= 1 else theme.TEXT
