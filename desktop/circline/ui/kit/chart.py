"""Everyone's total, round by round, as lines."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from circline.room.model.players import Player
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge, player_colour
from circline.ui.paint.shapes import ink_pen


class ScoreChart:
    def __init__(self, lines: Sequence[tuple[Player, Sequence[int]]]) -> None:
        """The winner's line is first. Each has a player's totals before the first round and after each."""
        self._winner_last = [player for player, _ in reversed(lines)]
        self.rounds = len(lines[0][1]) - 1 if lines else 0
        self._totals = [{player.id: totals[n] for player, totals in lines} for n in range(self.rounds + 1)]
        everything = [0, 1, *(total for _, totals in lines for total in totals)]
        self.low, self.high = min(everything), max(everything)

    def spot(self, plot: QRectF, number: int, points: int) -> QPointF:
        across, down = number / max(self.rounds, 1), (self.high - points) / (self.high - self.low)
        return QPointF(plot.left() + plot.width() * across, plot.top() + plot.height() * down)

    def paint(self, painter: QPainter, plot: QRectF, rounds: int, scale: float = 1) -> None:
        """The lines are faint beyond `rounds`. The winner's lies on top."""
        standing = self._totals[rounds]
        level_with = Counter(standing.values())
        for player in self._winner_last:
            line = [self.spot(plot, number, totals[player.id]) for number, totals in enumerate(self._totals)]
            painter.setPen(ink_pen(theme.faded(player_colour(player.mark), 0.25), 2 * scale))
            painter.drawPolyline(line[rounds:])
            painter.setPen(ink_pen(player_colour(player.mark), 3 * scale))
            painter.drawPolyline(line[: rounds + 1])
        for player in self._winner_last:
            # Players who are level stand in a row, towards the middle of the chart.
            points = standing[player.id]
            level_with[points] -= 1
            aside = level_with[points] * min(18 * scale, plot.width() / 2 / len(standing))
            end = self.spot(plot, rounds, points)
            badge = QRectF(0, 0, 20 * scale, 20 * scale)
            badge.moveCenter(end + QPointF(aside if end.x() < plot.center().x() else -aside, 0))
            paint_badge(painter, badge, player)
