"""The big screen's lobby: how to get in on the left, and the game and who is here on the right."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from circline.present.parts.controls import Tone
from circline.present.parts.lobby import Invitation, SeatCard
from circline.present.parts.page import BigLobby
from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge
from circline.ui.paint.shapes import fill_rounded, paint_paper, paint_shapes
from circline.ui.paint.text import CENTRE, draw_text
from circline.ui.room.context import PageContext, Shows
from circline.ui.room.painters import paint_verdict, square
from circline.ui.room.parts.painted import PaintedPart
from circline.ui.room.phone_code import QrCode
from circline.ui.room.slot import Slot

_NAME_HEIGHT = 30
_LARGEST_BADGE = 170


class BigLobbyWidget(Shows[BigLobby], Row):
    def __init__(self, context: PageContext, part: BigLobby) -> None:
        Row.__init__(self)
        self._invitation, self._game_and_seats = Slot(context, BigInvitationWidget), _GameAndSeats(context, part)
        self.add(self._invitation, (self._game_and_seats, 1))
        self.begin(context, part)

    def refresh(self, before: BigLobby | None) -> None:
        self._invitation.show_parts([self.part.invitation])
        self._game_and_seats.show_part(self.part)


class BigInvitationWidget(Shows[Invitation], Column):
    def __init__(self, context: PageContext, part: Invitation) -> None:
        Column.__init__(self, gap=0, pad=10, fill=theme.PANEL)
        self._qr = QrCode(lambda: None).fixed(224, 224)
        self._qr.set_tappable(False)
        self._scan, self._advice, self._caption, self.details = (
            Label("", 15, theme.MUTED, align=CENTRE) for _ in range(4)
        )
        self._address, self.code = (Label("", size, theme.ACCENT, bold=True, align=CENTRE) for size in (24, 40))
        self._phones = Column(Row(SPRING, self._qr, SPRING), self._scan, self._address, self._advice, gap=2)
        self.add(SPRING, self._phones, SPRING, self._caption, self.code, self.details.fixed(height=62)).fixed(304)
        self.begin(context, part)

    def refresh(self, before: Invitation | None) -> None:
        self._phones.setVisible(self.part.phones is not None)
        if (phones := self.part.phones) is not None:
            self._qr.show_rows(phones.rows)
            self._scan.set_text(phones.caption)
            self._address.set_text(phones.address)
            self._advice.set_text(phones.advice)
        self._caption.set_text(self.part.caption)
        self.code.set_text(self.part.code)
        self.details.set_text("\n".join(self.part.lines))


class _GameAndSeats(PaintedPart[BigLobby]):
    """The chosen game, and everyone who has a seat."""

    size_in_design_pixels = 840, 630
    seconds = 0

    def paint_part(self, painter: QPainter, rect: QRectF) -> None:
        game, banner = self.part.game, QRectF(rect.left(), 0, rect.width(), 128)
        fill_rounded(painter, banner, QColor(game.colour), 16)
        paint_paper(painter, paper := QRectF(banner.left() + 10, 10, 144, 108))
        paint_shapes(painter, paper, game.emblem)
        draw_text(painter, banner.adjusted(174, 4, -12, -50), game.title, 56, theme.INK, bold=True)
        draw_text(painter, banner.adjusted(174, 76, -12, -8), game.pitch, 26, theme.INK)
        _paint_seats(painter, rect.adjusted(0, banner.height() + 12, 0, 0), self.part.seats.taken)


def _paint_seats(painter: QPainter, rect: QRectF, seats: tuple[SeatCard, ...]) -> None:
    count = max(len(seats), 1)

    def badge_side(columns: int) -> float:
        return min(rect.width() / columns - 30, rect.height() / math.ceil(count / columns) - _NAME_HEIGHT - 10)

    columns = max(range(count, 0, -1), key=badge_side)
    side, width = min(badge_side(columns), _LARGEST_BADGE), rect.width() / columns
    height = side + _NAME_HEIGHT + 10
    top = rect.center().y() - height * math.ceil(count / columns) / 2
    for n, seat in enumerate(seats):
        cell = QRectF(rect.left() + n % columns * width, top + n // columns * height, width, height)
        badge = square(QPointF(cell.center().x(), cell.top() + side / 2), side)
        painter.setOpacity(0.4 if seat.tone is Tone.BAD else 1)
        paint_badge(painter, badge, seat.player)
        name = cell.adjusted(3, side + 2, -3, -2)
        draw_text(painter, name, seat.player.name, 14 + side / 11, bold=True, align=CENTRE, elide=True)
        if seat.tone is Tone.GOOD:
            paint_verdict(painter, square(badge.topRight() + QPointF(-0.1, 0.14) * side, side * 0.3), right=True)
    painter.setOpacity(1)
