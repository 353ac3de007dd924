"""Reactions float up the side of the page, and let taps through."""

import math

from PySide6.QtCore import QEasingCurve, QPoint, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent

from circline.present.parts.page import Reaction
from circline.ui.kit.box import discard
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon, player_colour
from circline.ui.paint.shapes import fill_rounded
from circline.ui.paint.text import CENTRE, draw_text

_MS = 2600
_MOST_AT_ONCE = 16
_LANES = 5
_WIDTH, _HEIGHT, _DISC = 96, 88, 64


class FloatingReaction(Widget):
    def __init__(self, page: Widget, reaction: Reaction, number: int, speed: float) -> None:
        """Successive numbers start in different places. At infinite speed it stands still until it goes."""
        super().__init__(page)
        self.reaction = reaction
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(page.px(_WIDTH), page.px(_HEIGHT))
        self.zoom = page.zoom
        x = page.width() - page.px(60 + _WIDTH + number * 2 % _LANES * _DISC * 0.8)
        start = QPoint(x, page.height() - page.px(_HEIGHT + 50 + number % 3 * _HEIGHT * 0.7))
        end = QPoint(x, page.px(50 + number % 3 * _HEIGHT * 0.7)) if math.isfinite(speed) else start
        self._flight = QVariantAnimation(self, duration=_MS, startValue=start, endValue=end)
        self._flight.valueChanged.connect(self._fly)
        self._flight.setEasingCurve(QEasingCurve.Type.OutSine)
        self._flight.finished.connect(self._vanish)
        self.move(start)
        self.show()
        self._flight.start()
        for oldest in [each for each in page.findChildren(FloatingReaction) if each.isVisible()][:-_MOST_AT_ONCE]:
            discard(oldest)

    def paintEvent(self, event: QPaintEvent) -> None:
        player, side = self.reaction.player, self.px(_DISC)
        disc = QRectF((self.width() - side) / 2, 0, side, side)
        tag = QRectF(0, side, self.width(), self.height() - side)
        with QPainter(self) as painter:
            fill_rounded(painter, disc, player_colour(player.mark) if player else theme.PAPER, side / 2)
            paint_icon(painter, disc.adjusted(side / 9, side / 9, -side / 9, -side / 9), self.reaction.icon, theme.INK)
            fill_rounded(painter, tag, theme.RAISED, tag.height() / 2)
            draw_text(painter, tag.adjusted(4, 0, -4, 0), self.reaction.name, self.px(14), align=CENTRE, elide=True)

    def _fly(self, to: QPoint) -> None:
        self.move(to)

    def _vanish(self) -> None:
        discard(self)
