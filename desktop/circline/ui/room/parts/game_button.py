"""A game to choose, with its picture."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from circline.present.parts.controls import Intents
from circline.present.parts.lobby import GameChoice
from circline.ui.kit.button import Tappable
from circline.ui.paint import theme
from circline.ui.paint.shapes import board_rect, outline_rounded, paint_paper, paint_shapes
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
        self.paint_surface(painter, rect, theme.RAISED if card.chosen else theme.NIGHT)
        above = rect.adjusted(pad, pad, -pad, -self.px(70))
        paint_paper(painter, board_rect(above))
        paint_shapes(painter, board_rect(above), card.emblem)
        title = QRectF(pad, above.bottom() + self.px(4), rect.width() - 2 * pad, self.px(26))
        colour = theme.ACCENT if card.chosen else theme.TEXT
        draw_text(painter, title, card.title, self.px(19), colour, bold=True, align=CENTRE)
        pitch = QRectF(pad, title.bottom(), title.width(), self.px(34))
        draw_text(painter, pitch, card.pitch, self.px(13), theme.MUTED, align=CENTRE)
        if card.chosen:
            outline_rounded(painter, rect, theme.ACCENT, self.px(10), self.px(3))
