"""The standings between rounds. They begin as they were, and reorder."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from circline.i18n.numbers import plain, signed
from circline.present.parts.scores import Ranking, Standing
from circline.ui.paint import theme
from circline.ui.paint.celebration import paint_wins
from circline.ui.paint.icons import player_colour
from circline.ui.paint.shapes import fill_rounded, outline_rounded
from circline.ui.paint.text import CENTRE, RIGHT, draw_text
from circline.ui.room.painters import paint_player, points_colour
from circline.ui.room.parts.painted import PaintedPart
from circline.ui.room.parts.teams import paint_team_cards

_MOST_ROWS = 12
_GAP = 12


class RankingWidget(PaintedPart[Ranking]):
    size_in_design_pixels = 1000, 570
    seconds = 2

    def paint_part(self, painter: QPainter, rect: QRectF) -> None:
        if self.part.teams:
            self._paint_heading(painter, rect, 0)
            paint_team_cards(painter, rect.adjusted(0, 76, 0, 0), self.part.teams, self.progress(0.3, 0.8))
        else:
            self._paint_players(painter, rect)

    def _paint_heading(self, painter: QPainter, rect: QRectF, top: float) -> None:
        draw_text(painter, QRectF(0, top, rect.width(), 44), self.part.title, 28, bold=True, align=CENTRE)
        draw_text(painter, QRectF(0, top + 40, rect.width(), 30), self.part.note, 18, theme.MUTED, align=CENTRE)

    def _paint_players(self, painter: QPainter, rect: QRectF) -> None:
        count, head = max(len(self.part.after), 1), 76 if self.part.note else 50
        columns = 1 if count <= _MOST_ROWS else 2
        rows, width = math.ceil(count / columns), (rect.width() + _GAP) / columns
        step = min(84, (rect.height() - head) / rows)
        top = (rect.height() - head - step * rows) / 2
        self._paint_heading(painter, rect, top)

        def corner(n: int) -> QPointF:
            return QPointF(n // rows * width, top + head + n % rows * step)

        moved = self.progress(1.1, 0.8)
        earlier = {standing.player.id: (n, standing) for n, standing in enumerate(self.part.before)}
        for n, after in reversed(list(enumerate(self.part.after))):
            was, before = earlier[after.player.id]
            row = QRectF(0, 0, width - _GAP, step * 0.9).translated(corner(was) + (corner(n) - corner(was)) * moved)
            self._paint_row(painter, row, before, after, after if moved > 0.5 else before)

    def _paint_row(self, painter: QPainter, row: QRectF, before: Standing, after: Standing, now: Standing) -> None:
        player, size, gain = after.player, min(row.height() * 0.48, 28), after.points - before.points
        total = before.points + gain * self.progress(0.3, 0.8)

        def cell(left: float, width: float) -> QRectF:
            return QRectF(row.left() + left, row.top(), width, row.height())

        fill_rounded(painter, row, theme.PANEL, 10)
        if after.is_me:
            outline_rounded(painter, row, theme.EDGE, 10, 2)
        draw_text(painter, cell(4, size * 2), str(now.place), size, theme.MUTED, bold=True, align=CENTRE)
        name = cell(size * 2.4, 150 + row.width() * 0.16)
        paint_player(painter, name, player, size, absence=after.note)
        paint_wins(painter, QPointF(name.right() + size * 0.7, row.center().y()), now.wins, size * 0.85)
        gained, points = cell(row.width() - size * 5.8, size * 2.4), cell(row.width() - size * 3.4, size * 2.8)
        everything = [0, *(standing.points for standing in (*self.part.before, *self.part.after))]
        low, span = min(everything), max(max(everything) - min(everything), 1)
        start = name.right() + size * 2.4
        ends = sorted(start + (gained.left() - start) * (each - low) / span for each in (0, total))
        bar = QRectF(ends[0] - 2, row.center().y() - size * 0.35, ends[1] - ends[0] + 4, size * 0.7)
        # A long bar below zero must not be taken for a lead.
        colour = theme.faded(player_colour(player.mark), 0.3 if total < 0 else 1)
        fill_rounded(painter, bar, colour, 2 if bar.width() < 12 else 5)
        draw_text(painter, gained, signed(gain), size * 0.85, points_colour(gain), align=RIGHT)
        draw_text(painter, points, plain(round(total)), size * 1.15, bold=True, align=RIGHT)
