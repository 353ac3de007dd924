"""The room's seats, taken and free."""

from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from circline.present.parts.controls import Tone
from circline.present.parts.lobby import SeatCard, Seats
from circline.ui.kit.box import Column, in_rows
from circline.ui.kit.button import Tappable
from circline.ui.paint import theme
from circline.ui.paint.icons import card_colour, paint_icon
from circline.ui.paint.shapes import fill_rounded, outline_rounded
from circline.ui.paint.text import CENTRE, RIGHT, draw_text, text_size
from circline.ui.room.context import TONE_COLOURS, PageContext, Shows
from circline.ui.room.painters import paint_player, square

_ROWS = 6
_FEWEST_COLUMNS = 2
_NARROW = 220
"""A narrower tile has room for a name alone, so an icon stands for its status."""
_TEAM_COLOURS = 1, 5, 3, 4
"""As the numbers of cards."""
_STATUS_ICONS = {Tone.GOOD: "tick", Tone.BAD: "warning", Tone.ACCENT: "crown"}


class SeatsWidget(Shows[Seats], Column):
    """It gains a column whenever its last free seat is taken."""

    def __init__(self, context: PageContext, part: Seats) -> None:
        Column.__init__(self, gap=4)
        self.tiles: list[SeatTile] = []
        self.begin(context, part)

    def refresh(self, before: Seats | None) -> None:
        columns = max(min(len(self.part.taken) // _ROWS + 1, self.part.capacity // _ROWS), _FEWEST_COLUMNS)
        if len(self.tiles) != columns * _ROWS:
            self.tiles = [SeatTile(self.context) for _ in range(columns * _ROWS)]
            self.refill(*in_rows([tile for row in range(_ROWS) for tile in self.tiles[row::_ROWS]], columns))
        for tile, seat in zip_longest(self.tiles, self.part.taken[: len(self.tiles)]):
            tile.show_part(seat)
            tile.setAccessibleName(seat.player.name if seat else self.part.empty_label)


class SeatTile(Shows[SeatCard | None], Tappable):
    def __init__(self, context: PageContext) -> None:
        Tappable.__init__(self, lambda: context.perform(self.part.action if self.part else ()))
        self.fixed(height=46)
        self.begin(context, None)

    def refresh(self, before: SeatCard | None) -> None:
        self.set_tappable(bool(self.part and self.part.action))
        self.setAccessibleDescription(f"{self.part.team} {self.part.status}".strip() if self.part else "")
        self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        if (seat := self.part) is None:
            outline_rounded(painter, rect, theme.RAISED, self.px(10), self.px(1.5))
            return
        self.paint_surface(painter, rect, theme.RAISED)
        if seat.is_me:
            outline_rounded(painter, rect, theme.EDGE, self.px(10), self.px(2))
        if rect.width() < self.px(_NARROW):
            self._paint_narrow(painter, rect.adjusted(self.px(5), self.px(3), -self.px(3), -self.px(3)), seat)
        else:
            self._paint_wide(painter, rect.adjusted(self.px(10), self.px(3), -self.px(10), -self.px(3)), seat)

    def _paint_narrow(self, painter: QPainter, line: QRectF, seat: SeatCard) -> None:
        self._paint_team(painter, line.topRight() + QPointF(-self.px(9), self.px(10)), self.px(18), seat.team)
        if icon := _STATUS_ICONS.get(seat.tone):
            spot = square(line.bottomRight() - QPointF(self.px(9), self.px(9)), self.px(15))
            paint_icon(painter, spot, icon, TONE_COLOURS[seat.tone], 3)
        paint_player(painter, line.adjusted(0, 0, -self.px(17), 0), seat.player, self.px(14))

    def _paint_team(self, painter: QPainter, centre: QPointF, side: float, letter: str) -> None:
        if self.part and letter:
            fill_rounded(painter, square(centre, side), card_colour(_TEAM_COLOURS[self.part.player.team - 1]), side / 4)
            draw_text(painter, square(centre, side), letter, side * 0.72, theme.INK, bold=True, align=CENTRE)

    def _paint_wide(self, painter: QPainter, line: QRectF, seat: SeatCard) -> None:
        if seat.team:
            self._paint_team(painter, QPointF(line.right() - self.px(9), line.center().y()), self.px(26), seat.team)
            line.setRight(line.right() - self.px(28))
        elif seat.action:
            spot = square(QPointF(line.right() - self.px(7), line.center().y()), self.px(16))
            paint_icon(painter, spot, "close", theme.MUTED)
            line.setRight(line.right() - self.px(22))
        draw_text(painter, line, seat.status, self.px(13), TONE_COLOURS[seat.tone], align=RIGHT)
        line.setRight(line.right() - text_size(seat.status, self.px(13))[0] - self.px(6))
        if seat.tone is Tone.GOOD:
            tick = square(QPointF(line.right() - self.px(5), line.center().y()), self.px(14))
            paint_icon(painter, tick, "tick", theme.GOOD, 3)
            line.setRight(tick.left() - self.px(4))
        paint_player(painter, line, seat.player, self.px(16))
