"""Players in a list: who stands where, who guessed, who scored."""

from collections.abc import Mapping
from itertools import groupby

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from circline.games.rules import SeatId
from circline.i18n.numbers import plain, signed
from circline.room.model.players import Player
from circline.ui.export.game_summary import GameSummary, PlayerTotal
from circline.ui.kit.box import Column, Row, Scroller
from circline.ui.kit.chart import ScoreChart
from circline.ui.kit.label import Label, Mark
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import RIGHT, TOP_LEFT, draw_text, tr


def player_row(player: Player, *after: QWidget, size: float = 16) -> Row:
    return Row(Mark(player, size * 1.5), (Label(player.name, size, elide=True).fixed(height=size * 1.6), 1), *after)


def points_label(points: int) -> Label:
    colour = theme.GOOD if points > 0 else theme.BAD
    return Label(signed(points) if points else "", 14, colour, bold=True, align=RIGHT).fixed(32)


def scrolling(content: QWidget) -> Scroller:
    """Takes the keyboard's focus only while there is something to scroll."""
    scroller = Scroller(content)
    scroller.verticalScrollBar().rangeChanged.connect(
        lambda _, most: scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus if most else Qt.FocusPolicy.NoFocus)
    )
    return scroller


class StandingsPanel(Column):
    def __init__(self, game_summary: GameSummary) -> None:
        self._game_summary = game_summary
        self.heading, self.rows, self._chart = Label(size=18, bold=True), Column(gap=0), _Chart(game_summary)
        content = Column(self.rows, (self._chart, 1), gap=0)
        super().__init__(self.heading, (scrolling(content), 1), pad=14, fill=theme.PANEL)

    def present(self, heading: str, rounds: int, gains: Mapping[SeatId, int]) -> None:
        self.heading.set_text(heading)
        rows: list[QWidget] = []
        summary = self._game_summary
        for team, members in groupby(summary.standings(rounds), lambda each: summary.team_heading(each.player, rounds)):
            rows += [Label(team, 16, theme.ACCENT, bold=True).fixed(height=32)] if team else []
            rows += (self._row(each, gains.get(each.player.id)) for each in members)
        self.rows.refill(*rows)
        self._chart.rounds = rounds
        self._chart.update()

    def _row(self, standing: PlayerTotal, gain: int | None) -> Row:
        colour = theme.ACCENT if standing.place == 1 else theme.TEXT
        place = Label(str(standing.place), 14, theme.MUTED, align=RIGHT).fixed(20)
        total = Label(plain(standing.total), 18, colour, bold=True, align=RIGHT).fixed(38)
        after = [total] if gain is None else [points_label(gain), total]
        return Row(place, (player_row(standing.player, *after), 1)).fixed(height=41)


class _Chart(Widget):
    """Everyone's total, round by round, in whatever room the list leaves."""

    def __init__(self, game_summary: GameSummary) -> None:
        super().__init__()
        self.rounds, self._chart = 0, ScoreChart(game_summary.scoresheet.running_totals())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.height() < self.px(150) or not self._chart.rounds:
            return
        frame = QRectF(self.rect()).adjusted(0, max(self.height() - self.px(280), self.px(10)), 0, 0)
        plot = frame.adjusted(self.px(14), self.px(42), -self.px(20), -self.px(18))
        with QPainter(self) as painter:
            fill_rounded(painter, frame, theme.NIGHT, self.px(10))
            title = frame.adjusted(self.px(12), self.px(8), 0, 0)
            draw_text(painter, title, tr("Scores by round"), self.px(13), theme.MUTED, align=TOP_LEFT)
            self._chart.paint(painter, plot, self.rounds, self.zoom)
