"""The end of a game: the podium, the scores round by round, and the awards."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from circline.errors import CirclineError
from circline.games.rules import MIN_PLAYERS
from circline.i18n.numbers import plain
from circline.room.model.awards import Award, awards
from circline.room.model.room_state import Player
from circline.room.model.scoresheet import Scoresheet
from circline.room.protocol.commands import BackToLobby, Start
from circline.storage.games import game_path
from circline.ui.kit.box import SPRING, Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.chart import ScoreChart
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge, paint_icon
from circline.ui.paint.shapes import fill_rounded, ink_pen, paint_paper, paint_shapes
from circline.ui.paint.text import CENTRE, RIGHT, TOP_LEFT, draw_text, tr
from circline.ui.room.handle import RoomHandle, listed
from circline.ui.room.page import Page
from circline.ui.room.painters import paint_player, square
from circline.ui.room.poster import Poster
from circline.ui.system.sound import Cue

_STEPS = ((1, 150), (0, 110), (2, 80))
"""For the first three places: where the step stands, and how high it is."""
_MARKS_ON_A_STEP = 4


class PodiumPage(Page):
    def __init__(self, room: RoomHandle, scoresheet: Scoresheet, leave: Callable[[], None]) -> None:
        super().__init__(room)
        self._scoresheet, self._awards = scoresheet, awards(scoresheet)
        self.totals, self._places = scoresheet.totals(), scoresheet.places()
        self._left_early = set(filter(room.has_left, self._places))
        self._chart = ScoreChart(scoresheet)
        self._poster = Poster(1264, 516, self._paint)
        self._poster.animate(2.6, room.show_speed)
        self.again = Button(
            tr("Play again"), lambda: room.session.say(Start()), icon="play", look=Look.PRIMARY, size=18
        )
        self.to_lobby = Button(tr("Change the game"), lambda: room.session.say(BackToLobby()), icon="cards")
        self.drawings = Button(tr("See all the drawings"), self._open_drawings, icon="picture")
        self.leave = Button(tr("Leave"), leave, icon="back")
        self.add((self._poster, 1), Row(self.leave, self.drawings, SPRING, self.to_lobby, self.again))
        room.play(Cue.WIN)

    def refresh(self) -> None:
        room = self.room
        self.again.setVisible(room.is_host)
        self.again.setEnabled(len(room.snapshot.scene.present) >= MIN_PLAYERS)
        self.to_lobby.setVisible(room.is_host and not room.practice)

    def prompt(self) -> str:
        winners = [player.name for player in self._scoresheet.winners()]
        if len(winners) > 3:
            verdict = tr("{n} players share the win!", n=len(winners))
        else:
            verdict = tr("{names} wins!" if len(winners) == 1 else "{names} share the win!", names=listed(winners))
        return verdict if self.room.is_host else f"{verdict} {tr('Waiting for the host.')}"

    def _open_drawings(self) -> None:
        from circline.ui.screens.gallery.game import SavedGame

        shell = self.room.shell
        try:
            shell.open(SavedGame(shell, game_path(shell.home, self._scoresheet.match)))
        except CirclineError as error:
            shell.notify(str(error))

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        upper = 396 if self._awards else rect.height()
        for panel in (stand := QRectF(0, 0, 520, upper), scores := QRectF(528, 0, 736, upper)):
            fill_rounded(painter, panel, theme.PANEL, 14)
        self._paint_steps(painter, stand.adjusted(14, 0, -14, -14))
        self._paint_chart(painter, scores.adjusted(48, 44, -310, -34))
        self._paint_ranking(painter, scores.adjusted(446, 12, -14, -12))
        painter.setOpacity(self._poster.progress(2, 0.5))
        width = (rect.width() + 8) / max(len(self._awards), 1)
        for n, award in enumerate(self._awards):
            self._paint_award(painter, QRectF(n * width, upper + 8, width - 8, rect.height() - upper - 8), award)

    def _paint_steps(self, painter: QPainter, rect: QRectF) -> None:
        width = rect.width() / 3
        for n, (column, height) in enumerate(_STEPS):
            players = [self._scoresheet.player(seat) for seat, place in self._places.items() if place == n + 1]
            risen = self._poster.progress(1 - n * 0.5, 0.6)
            step = QRectF(rect.left() + column * width + 3, rect.bottom() - height * risen, width - 6, height * risen)
            painter.setOpacity(risen)
            fill_rounded(painter, step, theme.RAISED if n else theme.ACCENT, 10)
            number = QRectF(step.left(), step.top() + 6, step.width(), 64)
            draw_text(painter, number, str(n + 1), 46, theme.TEXT if n else theme.INK, bold=True, align=CENTRE)
            if players:
                _paint_standing(painter, step, players, crowned=not n)
        painter.setOpacity(1)

    def _paint_chart(self, painter: QPainter, rect: QRectF) -> None:
        chart, spot = self._chart, partial(self._chart.spot, rect)
        low, high, rounds = chart.low, chart.high, max(chart.rounds, 1)
        draw_text(painter, QRectF(rect.left() - 32, rect.top() - 36, 300, 24), tr("Scores by round"), 15, theme.MUTED)
        for points in {0, high, *([low] if spot(0, low).y() - spot(0, 0).y() > 16 else [])}:
            painter.setPen(ink_pen(theme.EDGE if points == 0 else theme.RAISED, 1))
            painter.drawLine(spot(0, points), spot(rounds, points))
            label = QRectF(rect.left() - 42, spot(0, points).y() - 10, 34, 20)
            draw_text(painter, label, plain(points), 13, theme.MUTED, align=RIGHT)
        for number in range(rounds, 0, -(rounds // 10 + 1)):
            label = QRectF(spot(number, 0).x() - 16, rect.bottom() + 10, 32, 18)
            draw_text(painter, label, str(number), 13, theme.MUTED, align=CENTRE)
        painter.save()
        painter.setClipRect(rect.adjusted(-20, -20, 20 - (rect.width() + 40) * (1 - self._poster.progress(0, 2)), 20))
        chart.paint(painter, rect, chart.rounds)
        painter.restore()

    def _paint_ranking(self, painter: QPainter, rect: QRectF) -> None:
        step = min(rect.height() / max(len(self._places), 1), 46)
        top, size = rect.center().y() - step * len(self._places) / 2, min(step * 0.48, 18)
        for n, (seat, place) in enumerate(self._places.items()):
            row = QRectF(rect.left(), top + n * step, rect.width(), step)
            colour = theme.ACCENT if place == 1 else theme.TEXT
            player, has_left = self._scoresheet.player(seat), seat in self._left_early
            paint_player(painter, row.adjusted(0, 0, -48, 0), player, size, colour, has_left=has_left)
            draw_text(painter, row, plain(self.totals[seat]), size * 1.1, colour, bold=True, align=RIGHT)

    def _paint_award(self, painter: QPainter, rect: QRectF, award: Award) -> None:
        fill_rounded(painter, rect, theme.PANEL, 14)
        picture = QRectF(rect.left() + 10, rect.center().y() - 42, 112, 84)
        if award.drawn_in is None:
            paint_icon(painter, square(picture.center(), 64), "eye", theme.ACCENT, 1.6)
        else:
            paint_paper(painter, picture)
            paint_shapes(painter, picture, award.drawn_in.board(award.seats[0]).shapes)
        left, width = picture.right() + 10, rect.right() - picture.right() - 18
        draw_text(painter, QRectF(left, rect.top() + 8, width, 24), tr(award.title), 17, theme.ACCENT, bold=True)
        _paint_holders(painter, QRectF(left, rect.top() + 34, width, 26), [*map(self._scoresheet.player, award.seats)])
        reason = tr(award.reason, n=award.n, word=award.word and award.word.text)
        draw_text(painter, QRectF(left, rect.top() + 63, width, 44), reason, 13, theme.MUTED, align=TOP_LEFT)


def _paint_standing(painter: QPainter, step: QRectF, players: list[Player], *, crowned: bool) -> None:
    few = len(players) <= _MARKS_ON_A_STEP
    names = listed([player.name for player in players]) if few else tr("{n} players", n=len(players))
    draw_text(painter, QRectF(step.left(), step.top() - 62, step.width(), 58), names, 20, bold=True, align=CENTRE)
    side = min(72, step.width() / len(players))
    for n, player in enumerate(players):
        centre = QPointF(step.center().x() + (n - (len(players) - 1) / 2) * side, step.top() - 64 - side / 2)
        paint_badge(painter, square(centre, side * 0.94), player)
    if crowned:
        paint_icon(painter, square(QPointF(step.center().x(), step.top() - 96 - side), 56), "crown", theme.ACCENT)


def _paint_holders(painter: QPainter, line: QRectF, players: list[Player]) -> None:
    if len(players) == 1:
        paint_player(painter, line, players[0], 14)
        return
    side = min(line.height(), line.width() / len(players))
    for n, player in enumerate(players):
        paint_badge(painter, square(QPointF(line.left() + (n + 0.5) * side, line.center().y()), side - 2), player)
