"""The standings between rounds. They begin as they were, and reorder."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from circline.i18n.numbers import plain, signed
from circline.present.parts.scores import Ranking, Standing
from circline.ui.paint import theme
from circline.ui.paint.icons import player_colour
from circline.ui.paint.shapes import fill_rounded, outline_rounded
from circline.ui.paint.text import CENTRE, RIGHT, draw_text
from circline.ui.room.painters import paint_player, points_colour
from circline.ui.room.parts.painted import PaintedPart


class RankingWidget(PaintedPart[Ranking]):
    size_in_design_pixels = 1000, 570
    seconds = 2

    def paint_part(self, painter: QPainter, rect: QRectF) -> None:
        count = max(len(self.part.after), 1)
        step = min(84, (rect.height() - 50) / count)
        top = (rect.height() - 50 - step * count) / 2
        draw_text(painter, QRectF(0, top, rect.width(), 44), self.part.title, 28, bold=True, align=CENTRE)
        moved = self.progress(1.1, 0.8)
        earlier = {standing.player.id: (n, standing) for n, standing in enumerate(self.part.before)}
        for n, after in reversed(list(enumerate(self.part.after))):
            was, before = earlier[after.player.id]
            row = QRectF(0, top + 50 + (was + (n - was) * moved) * step, rect.width(), step * 0.9)
            self._paint_row(painter, row, before, after, (after if moved > 0.5 else before).place)

    def _paint_row(self, painter: QPainter, row: QRectF, before: Standing, after: Standing, place: int) -> None:
        player, size, gain = after.player, min(row.height() * 0.46, 26), after.points - before.points
        total = before.points + gain * self.progress(0.3, 0.8)

        def cell(left: float, width: float) -> QRectF:
            return QRectF(left, row.top(), width, row.height())

        fill_rounded(painter, row, theme.PANEL, 10)
        if after.is_me:
            outline_rounded(painter, row, theme.EDGE, 10, 2)
        draw_text(painter, cell(8, 50), str(place), size, theme.MUTED, bold=True, align=CENTRE)
        paint_player(painter, cell(66, 330), player, size, absence=after.note)
        everything = [0, *(standing.points for standing in (*self.part.before, *self.part.after))]
        low, span = min(everything), max(max(everything) - min(everything), 1)
        ends = sorted(410 + 400 * (points - low) / span for points in (0, total))
        bar = QRectF(ends[0] - 2, row.center().y() - size * 0.35, ends[1] - ends[0] + 4, size * 0.7)
        fill_rounded(painter, bar, player_colour(player.mark), 2 if bar.width() < 12 else 5)
        draw_text(painter, cell(825, 70), signed(gain), size * 0.8, points_colour(gain), align=RIGHT)
        draw_text(painter, cell(900, 80), plain(round(total)), size * 1.15, bold=True, align=RIGHT)
