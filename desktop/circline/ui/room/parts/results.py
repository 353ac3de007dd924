"""The end of a game: the winner in the middle, the scores at the sides, and the awards below."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from circline.i18n.numbers import plain
from circline.present.parts.scores import AwardCard, PodiumStep, Results, Scoreboard
from circline.ui.paint import theme
from circline.ui.paint.celebration import paint_badges, paint_confetti, paint_winners, paint_wins
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import fill_rounded, paint_paper, paint_shapes
from circline.ui.paint.text import CENTRE, RIGHT, TOP_LEFT, draw_text
from circline.ui.room.painters import paint_player, square
from circline.ui.room.parts.painted import PaintedPart
from circline.ui.room.parts.teams import paint_team_rows

_AWARDS_HEIGHT = 112
_MOST_ROWS = 12
_WINNER_AT = 1.3
"""Seconds into the animation. The third and the second have risen by then."""


class ResultsWidget(PaintedPart[Results]):
    size_in_design_pixels = 1210, 516
    seconds = 3.6

    def paint_part(self, painter: QPainter, rect: QRectF) -> None:
        part = self.part
        stage = rect.adjusted(0, 0, 0, -_AWARDS_HEIGHT - 8 if part.awards else 0)
        painter.setOpacity(self.progress(_WINNER_AT + 0.6, 0.5))
        width = min((rect.width() + 8) / max(len(part.awards), 1), 410)
        for n, award in enumerate(part.awards):
            left = rect.center().x() + (n - len(part.awards) / 2) * width + 4
            self._paint_award(painter, QRectF(left, stage.bottom() + 8, width - 8, _AWARDS_HEIGHT), award)
        width = _width_of(part.game)
        _paint_scoreboard(painter, QRectF(stage.right() - width, 0, width, stage.height()), part.game)
        stage.setRight(stage.right() - width - 8)
        if part.evening is not None:
            _paint_scoreboard(painter, QRectF(0, 0, _width_of(part.evening), stage.height()), part.evening)
            stage.setLeft(_width_of(part.evening) + 8)
        painter.setOpacity(1)
        self._paint_stage(painter, stage)

    def _paint_stage(self, painter: QPainter, stage: QRectF) -> None:
        first, second, third = self.part.steps
        headline = QRectF(stage.left() + 8, stage.bottom() - 100, stage.width() - 16, 100)
        above = stage.adjusted(0, 0, 0, -headline.height())
        paint_confetti(painter, above, self.progress(_WINNER_AT, 2.2, eased=False))
        width = min(stage.width() * 0.24, 170)
        middle = min(stage.width() - 16 - (2 * width if second.players or third.players else 0), 400)
        left = stage.center().x() - middle / 2
        for place, step, x, start in ((3, third, left + middle, 0), (2, second, left - width, 0.6)):
            if step.players:
                painter.setOpacity(self.progress(start, 0.5))
                _paint_step(painter, QRectF(x, above.top(), width, above.height()), step, place)
        painter.setOpacity(grown := self.progress(_WINNER_AT, 0.5))
        winners = QRectF(0, 0, middle * (0.4 + 0.6 * grown), above.height() * (0.4 + 0.6 * grown))
        winners.moveCenter(above.center())
        paint_winners(painter, winners, first.players)
        draw_text(painter, headline, self.part.headline, 72, theme.ACCENT, bold=True, align=CENTRE)
        painter.setOpacity(1)

    def _paint_award(self, painter: QPainter, rect: QRectF, award: AwardCard) -> None:
        fill_rounded(painter, rect, theme.PANEL, 14)
        picture = QRectF(rect.left() + 10, rect.center().y() - 42, 112, 84)
        if award.board is None:
            paint_icon(painter, square(picture.center(), 64), award.icon, theme.ACCENT, 1.6)
        else:
            paint_paper(painter, picture)
            paint_shapes(painter, picture, self.ink(award.board).board.shapes)
        left, width = picture.right() + 10, rect.right() - picture.right() - 18
        draw_text(painter, QRectF(left, rect.top() + 6, width, 26), award.title, 19, theme.ACCENT, bold=True)
        paint_player(painter, QRectF(left, rect.top() + 34, width, 28), award.holder, 17)
        reason = QRectF(left, rect.top() + 65, width, 44)
        draw_text(painter, reason, award.reason, 15, theme.MUTED, align=TOP_LEFT, elide=True)


def _paint_step(painter: QPainter, column: QRectF, step: PodiumStep, place: int) -> None:
    block = column.adjusted(4, column.height() - (112 if place == 2 else 88), -4, 0)
    fill_rounded(painter, block, theme.RAISED, 12)
    paint_badges(painter, QRectF(block.left(), block.top() - 88, block.width(), 84), step.players)
    draw_text(painter, block.adjusted(0, 0, 0, -44), str(place), 36, theme.MUTED, bold=True, align=CENTRE)
    names = block.adjusted(6, block.height() - 48, -6, -4)
    draw_text(painter, names, step.names, 20, bold=True, align=CENTRE, elide=True)


def _columns(board: Scoreboard) -> int:
    return 1 if len(board.standings) <= _MOST_ROWS else 2


def _width_of(board: Scoreboard) -> float:
    return 260 if _columns(board) == 1 else 350


def _paint_scoreboard(painter: QPainter, rect: QRectF, board: Scoreboard) -> None:
    fill_rounded(painter, rect, theme.PANEL, 14)
    draw_text(painter, QRectF(rect.left(), 6, rect.width(), 30), board.title, 18, theme.MUTED, bold=True, align=CENTRE)
    standings, inner = board.standings[: 2 * _MOST_ROWS], rect.adjusted(4, 40, -4, -8)
    if board.teams:
        paint_team_rows(painter, inner, board.teams)
        return
    rows, width = max(math.ceil(len(standings) / _columns(board)), 1), inner.width() / _columns(board)
    step = min(inner.height() / rows, 48)
    size = min(step * 0.5, 20 if _columns(board) == 1 else 14)
    for n, standing in enumerate(standings):
        row = QRectF(inner.left() + n // rows * width, inner.top() + n % rows * step, width, step)
        if standing.is_me:
            fill_rounded(painter, row, theme.RAISED, 8)
        row.adjust(6, 0, -8, 0)
        colour = theme.ACCENT if standing.place == 1 else theme.TEXT
        draw_text(painter, row, plain(standing.points), size * 1.1, colour, bold=True, align=RIGHT)
        paint_wins(painter, QPointF(row.right() - size * 3.4, row.center().y()), standing.wins, size * 0.9)
        name = row.adjusted(0, 0, -size * (4.1 if standing.wins else 2.2), 0)
        paint_player(painter, name, standing.player, size, colour, absence=standing.note)
