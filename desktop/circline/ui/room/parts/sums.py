"""How each player’s points for a round add up, column by column."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from circline.i18n.numbers import signed
from circline.present.parts.scores import Addend, Sum, Sums
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded, outline_rounded, paint_paper, paint_shapes
from circline.ui.paint.text import CENTRE, draw_text
from circline.ui.room.painters import paint_player, points_colour
from circline.ui.room.parts.painted import PaintedPart

_COLUMNS = (500, 670, 860, 1070)
_COLUMN_WIDTH = 190


class SumsWidget(PaintedPart[Sums]):
    def paint_part(self, painter: QPainter, rect: QRectF) -> None:
        rows = self.part.rows
        step = min((rect.height() - 36) / len(rows), 130)
        top = (rect.height() - 36 - step * len(rows)) / 2
        for heading, left in zip(self.part.headings, _COLUMNS, strict=True):
            draw_text(painter, QRectF(left, top, _COLUMN_WIDTH, 32), heading, 16, theme.MUTED, align=CENTRE)
        for n, each in enumerate(rows):
            self._paint_row(painter, QRectF(0, top + 36 + n * step, rect.width(), step - 6), each)

    def _paint_row(self, painter: QPainter, row: QRectF, each: Sum) -> None:
        fill_rounded(painter, row, theme.PANEL, 12)
        if each.is_me:
            outline_rounded(painter, row, theme.EDGE, 12, 2)
        paper = QRectF(8, row.top() + 6, (row.height() - 12) * 4 / 3, row.height() - 12)
        paint_paper(painter, paper)
        paint_shapes(painter, paper, self.ink(each.board).board.shapes)
        line = QRectF(paper.right() + 14, row.center().y() - 36, 486 - paper.right(), 38)
        paint_player(painter, line, each.player, 20)
        draw_text(painter, line.translated(0, 34), each.word, 17, theme.MUTED)
        for k, (addend, left) in enumerate(zip((*each.addends, Addend(each.total)), _COLUMNS, strict=True)):
            painter.setOpacity(self.progress(0.5 * k, 0.4))
            is_total, colour = k == len(each.addends), points_colour(addend.points)
            cell = QRectF(left, row.center().y() - (34 if addend.remark else 24), _COLUMN_WIDTH, 48)
            text = f"= {signed(addend.points)}" if is_total else signed(addend.points)
            draw_text(painter, cell, text, 36 if is_total else 26, colour, bold=is_total, align=CENTRE)
            below = QRectF(left, cell.bottom() - 4, _COLUMN_WIDTH, 22)
            draw_text(painter, below, addend.remark, 14, theme.MUTED, align=CENTRE)
        painter.setOpacity(1)
