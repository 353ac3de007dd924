"""The end of a game: the podium, the scores round by round, and the awards."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from circline.i18n.numbers import plain
from circline.present.parts.scores import AwardCard, PodiumStep, Results
from circline.room.model.room_state import Player
from circline.ui.kit.chart import ScoreChart
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge, paint_icon
from circline.ui.paint.shapes import fill_rounded, ink_pen, paint_paper, paint_shapes
from circline.ui.paint.text import CENTRE, RIGHT, TOP_LEFT, draw_text
from circline.ui.room.painters import paint_player, square
from circline.ui.room.parts.painted import PaintedPart

_STEPS = ((1, 150), (0, 110), (2, 80))
"""For the first three places: where the step stands, and how high it is."""


class ResultsWidget(PaintedPart[Results]):
    size_in_design_pixels = 1264, 516
    seconds = 2.6

    def paint_part(self, painter: QPainter, rect: QRectF) -> None:
        upper = 396 if self.part.awards else rect.height()
        for panel in (stand := QRectF(0, 0, 520, upper), scores := QRectF(528, 0, 736, upper)):
            fill_rounded(painter, panel, theme.PANEL, 14)
        self._paint_steps(painter, stand.adjusted(14, 0, -14, -14))
        self._paint_chart(painter, scores.adjusted(48, 44, -310, -34))
        self._paint_ranking(painter, scores.adjusted(446, 12, -14, -12))
        painter.setOpacity(self.progress(2, 0.5))
        width = (rect.width() + 8) / max(len(self.part.awards), 1)
        for n, award in enumerate(self.part.awards):
            self._paint_award(painter, QRectF(n * width, upper + 8, width - 8, rect.height() - upper - 8), award)

    def _paint_steps(self, painter: QPainter, rect: QRectF) -> None:
        width = rect.width() / 3
        for n, (standing, (column, height)) in enumerate(zip(self.part.steps, _STEPS, strict=True)):
            risen = self.progress(1 - n * 0.5, 0.6)
            step = QRectF(rect.left() + column * width + 3, rect.bottom() - height * risen, width - 6, height * risen)
            painter.setOpacity(risen)
            fill_rounded(painter, step, theme.RAISED if n else theme.ACCENT, 10)
            number = QRectF(step.left(), step.top() + 6, step.width(), 64)
            draw_text(painter, number, str(n + 1), 46, theme.TEXT if n else theme.INK, bold=True, align=CENTRE)
            if standing.players:
                _paint_standing(painter, step, standing, crowned=not n)
        painter.setOpacity(1)

    def _paint_chart(self, painter: QPainter, rect: QRectF) -> None:
        chart = ScoreChart([(line.player, line.totals) for line in self.part.chart])
        spot = partial(chart.spot, rect)
        low, high, rounds = chart.low, chart.high, max(chart.rounds, 1)
        draw_text(painter, QRectF(rect.left() - 32, rect.top() - 36, 300, 24), self.part.chart_title, 15, theme.MUTED)
        for points in {0, high, *([low] if spot(0, low).y() - spot(0, 0).y() > 16 else [])}:
            painter.setPen(ink_pen(theme.EDGE if points == 0 else theme.RAISED, 1))
            painter.drawLine(spot(0, points), spot(rounds, points))
            label = QRectF(rect.left() - 42, spot(0, points).y() - 10, 34, 20)
            draw_text(painter, label, plain(points), 13, theme.MUTED, align=RIGHT)
        for number in range(rounds, 0, -(rounds // 10 + 1)):
            label = QRectF(spot(number, 0).x() - 16, rect.bottom() + 10, 32, 18)
            draw_text(painter, label, str(number), 13, theme.MUTED, align=CENTRE)
        painter.save()
        painter.setClipRect(rect.adjusted(-20, -20, 20 - (rect.width() + 40) * (1 - self.progress(0, 2)), 20))
        chart.paint(painter, rect, chart.rounds)
        painter.restore()

    def _paint_ranking(self, painter: QPainter, rect: QRectF) -> None:
        step = min(rect.height() / max(len(self.part.standings), 1), 46)
        top, size = rect.center().y() - step * len(self.part.standings) / 2, min(step * 0.48, 18)
        for n, standing in enumerate(self.part.standings):
            row = QRectF(rect.left(), top + n * step, rect.width(), step)
            colour = theme.ACCENT if standing.place == 1 else theme.TEXT
            paint_player(painter, row.adjusted(0, 0, -48, 0), standing.player, size, colour, absence=standing.note)
            draw_text(painter, row, plain(standing.points), size * 1.1, colour, bold=True, align=RIGHT)

    def _paint_award(self, painter: QPainter, rect: QRectF, award: AwardCard) -> None:
        fill_rounded(painter, rect, theme.PANEL, 14)
        picture = QRectF(rect.left() + 10, rect.center().y() - 42, 112, 84)
        if award.board is None:
            paint_icon(painter, square(picture.center(), 64), "eye", theme.ACCENT, 1.6)
        else:
            paint_paper(painter, picture)
            paint_shapes(painter, picture, self.ink(award.board).board.shapes)
        left, width = picture.right() + 10, rect.right() - picture.right() - 18
        draw_text(painter, QRectF(left, rect.top() + 8, width, 24), award.title, 17, theme.ACCENT, bold=True)
        _paint_holders(painter, QRectF(left, rect.top() + 34, width, 26), award.holders)
        draw_text(painter, QRectF(left, rect.top() + 63, width, 44), award.reason, 13, theme.MUTED, align=TOP_LEFT)


def _paint_standing(painter: QPainter, step: QRectF, standing: PodiumStep, *, crowned: bool) -> None:
    players, names = standing.players, standing.names
    draw_text(painter, QRectF(step.left(), step.top() - 62, step.width(), 58), names, 20, bold=True, align=CENTRE)
    side = min(72, step.width() / len(players))
    for n, player in enumerate(players):
        centre = QPointF(step.center().x() + (n - (len(players) - 1) / 2) * side, step.top() - 64 - side / 2)
        paint_badge(painter, square(centre, side * 0.94), player)
    if crowned:
        paint_icon(painter, square(QPointF(step.center().x(), step.top() - 96 - side), 56), "crown", theme.ACCENT)


def _paint_holders(painter: QPainter, line: QRectF, players: tuple[Player, ...]) -> None:
    if len(players) == 1:
        paint_player(painter, line, players[0], 14)
        return
    side = min(line.height(), line.width() / len(players))
    for n, player in enumerate(players):
        paint_badge(painter, square(QPointF(line.left() + (n + 0.5) * side, line.center().y()), side - 2), player)
