"""The last two pictures of a table's reveal: the black sheep, and how each score adds up."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from circline.games.pictomania.values import PictomaniaOutcome, Score, ScoredTable
from circline.i18n.numbers import signed
from circline.room.model.scoresheet import FinishedRound
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded, ink_pen, outline_rounded, paint_paper, paint_shapes
from circline.ui.paint.text import CENTRE, draw_text, tr
from circline.ui.room.handle import RoomHandle
from circline.ui.room.painters import paint_player, paint_verdict, points_colour, square
from circline.ui.room.poster import Poster

_COLUMNS = (("Tokens won", 500), ("Own tokens left", 670), ("Bonus", 860), ("This round", 1070))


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


def paint_black_sheep(painter: QPainter, rect: QRectF, poster: Poster, room: RoomHandle, table: ScoredTable) -> None:
    sheep, paper = table.black_sheep, QRectF(0, 0, 664, 440)
    paint_paper(painter, paper)
    hop = 0 if sheep is None else abs(math.sin(3 * math.pi * poster.progress(0, 1.5, eased=False)))
    paint_sheep(painter, square(paper.center() + QPointF(-20, 14), 400), hop, black=sheep is not None)
    if sheep is None:
        title, text = tr("No black sheep"), tr("Nobody guessed wrong more often than everyone else.")
    else:
        score = table.scores[sheep]
        title = tr("{name} is the black sheep!", name=room.name(sheep))
        text = tr("So their bonus of {n} counts against them.", n=score.bonus)
        text = text if score.bonus_counted else tr("Luckily, they have no bonus to count against them.")
    draw_text(painter, QRectF(0, 452, paper.width(), 60), title, 36, theme.ACCENT, bold=True, align=CENTRE)
    draw_text(painter, QRectF(0, 514, paper.width(), 40), text, 20, theme.MUTED, align=CENTRE)
    draw_text(painter, QRectF(684, 0, 580, 40), tr("Wrong guesses"), 20, theme.MUTED)
    for n, (seat, score) in enumerate(sorted(table.scores.items(), key=lambda each: -each[1].wrong)):
        row = QRectF(684, 48 + n * 76, rect.width() - 684, 70)
        fill_rounded(painter, row, theme.PANEL, 12)
        if seat == sheep:
            outline_rounded(painter, row, theme.BAD, 12, 3)
        paint_player(painter, QRectF(row.left() + 14, row.top(), 320, row.height()), room.player(seat), 21)
        for k in range(min(score.wrong, 5)):
            side = 36 * poster.progress(0.15 * k, 0.25)
            if side > 4:
                paint_verdict(painter, square(QPointF(row.left() + 370 + 42 * k, row.center().y()), side), right=False)


def paint_sums(
    painter: QPainter, rect: QRectF, poster: Poster, room: RoomHandle, table: ScoredTable, round_: FinishedRound
) -> None:
    assert isinstance(round_.outcome, PictomaniaOutcome)
    step = min((rect.height() - 36) / len(table.scores), 130)
    top = (rect.height() - 36 - step * len(table.scores)) / 2
    for title, left in _COLUMNS:
        draw_text(painter, QRectF(left, top, 190, 32), tr(title), 16, theme.MUTED, align=CENTRE)
    for n, (seat, score) in enumerate(table.scores.items()):
        row = QRectF(0, top + 36 + n * step, rect.width(), step - 6)
        fill_rounded(painter, row, theme.PANEL, 12)
        if seat == room.me:
            outline_rounded(painter, row, theme.EDGE, 12, 2)
        picture = QRectF(8, row.top() + 6, (row.height() - 12) * 4 / 3, row.height() - 12)
        paint_paper(painter, picture)
        paint_shapes(painter, picture, round_.board(seat).shapes)
        line = QRectF(picture.right() + 14, row.center().y() - 36, 486 - picture.right(), 38)
        paint_player(painter, line, room.player(seat), 20)
        draw_text(painter, line.translated(0, 34), table.secrets[seat].word(round_.outcome.cards).text, 17, theme.MUTED)
        sums = (score.won, -sum(score.kept), score.bonus_counted, score.total)
        notes = ("", "", _about_bonus(score), "")
        for k, (points, note, (_, left)) in enumerate(zip(sums, notes, _COLUMNS, strict=True)):
            painter.setOpacity(poster.progress(0.5 * k, 0.4))
            is_total = k == len(sums) - 1
            cell = QRectF(left, row.center().y() - (34 if note else 24), 190, 48)
            text = f"= {signed(points)}" if is_total else signed(points)
            draw_text(painter, cell, text, 36 if is_total else 26, points_colour(points), bold=is_total, align=CENTRE)
            draw_text(painter, QRectF(left, cell.bottom() - 4, 190, 22), note, 14, theme.MUTED, align=CENTRE)
        painter.setOpacity(1)


def _about_bonus(score: Score) -> str:
    if score.bonus_counted < 0:
        return tr("black sheep")
    return tr("lost: nobody guessed it") if score.bonus and not score.bonus_counted else ""
