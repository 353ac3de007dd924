"""The standings between rounds. They begin as they were, and reorder."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from circline.games.rules import SeatId
from circline.i18n.numbers import plain, signed
from circline.room.model.scoresheet import Scoresheet
from circline.ui.paint import theme
from circline.ui.paint.icons import player_colour
from circline.ui.paint.shapes import fill_rounded, outline_rounded
from circline.ui.paint.text import CENTRE, RIGHT, draw_text, tr
from circline.ui.room.handle import RoomHandle
from circline.ui.room.notice import Notice
from circline.ui.room.page import Page
from circline.ui.room.painters import paint_player, points_colour
from circline.ui.room.poster import Poster


class StandingsPage(Page):
    def __init__(self, room: RoomHandle, scoresheet: Scoresheet) -> None:
        super().__init__(room)
        self._scoresheet = scoresheet
        self.totals, self._totals_before = scoresheet.totals(), scoresheet.totals(-1)
        self._places, self._places_before = scoresheet.places(), scoresheet.places(-1)
        self._poster = Poster(1000, 570, self._paint)
        self._poster.animate(2, room.show_speed)
        self.add(self._poster if scoresheet.finished_rounds else Notice("cards", tr("The first round is dealt again")))

    def refresh(self) -> None:
        self._poster.update()

    def prompt(self) -> str:
        skipped = self._scoresheet.finished_rounds and self._scoresheet.finished_rounds[-1].outcome is None
        return tr(
            "That round was skipped. The next starts in a moment." if skipped else "The next round starts in a moment."
        )

    def onward(self) -> str:
        return tr("Next round")

    def _paint(self, painter: QPainter, rect: QRectF) -> None:
        count = max(len(self.totals), 1)
        step = min(84, (rect.height() - 50) / count)
        top = (rect.height() - 50 - step * count) / 2
        draw_text(painter, QRectF(0, top, rect.width(), 44), tr("Standings"), 28, bold=True, align=CENTRE)
        moved = self._poster.progress(1.1, 0.8)
        before, after = list(self._places_before), list(self._places)
        for seat in reversed(after):
            row = before.index(seat) + (after.index(seat) - before.index(seat)) * moved
            self._paint_row(painter, QRectF(0, top + 50 + row * step, rect.width(), step * 0.9), seat, moved > 0.5)

    def _paint_row(self, painter: QPainter, row: QRectF, seat: SeatId, has_moved: bool) -> None:
        player, size = self._scoresheet.player(seat), min(row.height() * 0.46, 26)
        gain = self.totals[seat] - self._totals_before[seat]
        total = self._totals_before[seat] + gain * self._poster.progress(0.3, 0.8)

        def cell(left: float, width: float) -> QRectF:
            return QRectF(left, row.top(), width, row.height())

        fill_rounded(painter, row, theme.PANEL, 10)
        if seat == self.room.me:
            outline_rounded(painter, row, theme.EDGE, 10, 2)
        place = (self._places if has_moved else self._places_before)[seat]
        draw_text(painter, cell(8, 50), str(place), size, theme.MUTED, bold=True, align=CENTRE)
        paint_player(painter, cell(66, 330), player, size, has_left=self.room.has_left(seat))
        everything = [0, *self.totals.values(), *self._totals_before.values()]
        low, span = min(everything), max(max(everything) - min(everything), 1)
        ends = sorted(410 + 400 * (points - low) / span for points in (0, total))
        bar = QRectF(ends[0] - 2, row.center().y() - size * 0.35, ends[1] - ends[0] + 4, size * 0.7)
        fill_rounded(painter, bar, player_colour(player.mark), 2 if bar.width() < 12 else 5)
        draw_text(painter, cell(825, 70), signed(gain), size * 0.8, points_colour(gain), align=RIGHT)
        draw_text(painter, cell(900, 80), plain(round(total)), size * 1.15, bold=True, align=RIGHT)
