"""A game to choose, with its picture."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from circline.present.parts.controls import Intents
from circline.present.parts.lobby import GameChoice
from circline.ui.kit.button import Tappable
from circline.ui.paint import theme
from circline.ui.paint.shapes import board_rect, fill_rounded, outline_rounded, paint_shapes
from circline.ui.paint.text import CENTRE, draw_text


class GameButton(Tappable):
    def __init__(self, card: GameChoice, height: float, perform: Callable[[Intents], object]) -> None:
        super().__init__(lambda: perform(self.card.action))
        self.fixed(height=height)
        self.show_card(card)

    def show_card(self, card: GameChoice) -> None:
        self.card = card
        self.setAccessibleName(card.title)
        self.setAccessibleDescription(card.pitch)
        self.set_tappable(bool(card.action))
        self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        card, pad = self.card, self.px(10)
        colour = QColor(card.colour)
        self.paint_surface(painter, rect, colour if card.chosen else theme.NIGHT)
        above = rect.adjusted(pad, pad, -pad, -self.px(70))
        fill_rounded(painter, board_rect(above), theme.PAPER if card.chosen else theme.tint(colour), self.px(6))
        paint_shapes(painter, board_rect(above), card.emblem)
        title = QRectF(pad, above.bottom() + self.px(4), rect.width() - 2 * pad, self.px(26))
        draw_text(
            painter, title, card.title, self.px(19), theme.INK if card.chosen else colour, bold=True, align=CENTRE
        )
        pitch = QRectF(pad, title.bottom(), title.width(), self.px(34))
        draw_text(painter, pitch, card.pitch, self.px(13), theme.INK if card.chosen else theme.MUTED, align=CENTRE)
        outline_rounded(painter, rect, colour, self.px(10), self.px(2))
