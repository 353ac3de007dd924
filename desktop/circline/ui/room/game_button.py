"""A game to choose, with its picture."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from circline.games.rules import AnyRules
from circline.ui.kit.button import Tappable
from circline.ui.paint import theme
from circline.ui.paint.shapes import outline_rounded
from circline.ui.paint.text import CENTRE, draw_text, tr
from circline.ui.room.page import screens_of
from circline.ui.room.painters import paint_sample


class GameButton(Tappable):
    def __init__(self, rules: AnyRules, on_tap: Callable[[], object] | None, height: float) -> None:
        super().__init__(on_tap)
        self._rules, self.is_chosen = rules, False
        self.setAccessibleName(rules.title)
        self.setAccessibleDescription(tr(rules.pitch))
        self.fixed(height=height)
        if on_tap is None:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def set_chosen(self, chosen: bool) -> None:
        if chosen != self.is_chosen:
            self.is_chosen = chosen
            self.update()

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        rules, pad = self._rules, self.px(10)
        self.paint_surface(painter, rect, theme.RAISED if self.is_chosen else theme.NIGHT)
        picture = rect.adjusted(pad, pad, -pad, -self.px(70))
        paint_sample(painter, picture, screens_of(rules.name).emblem, lines_only=not rules.allowance.circles)
        title = QRectF(pad, picture.bottom() + self.px(4), rect.width() - 2 * pad, self.px(26))
        colour = theme.ACCENT if self.is_chosen else theme.TEXT
        draw_text(painter, title, rules.title, self.px(19), colour, bold=True, align=CENTRE)
        pitch = QRectF(pad, title.bottom(), title.width(), self.px(34))
        draw_text(painter, pitch, tr(rules.pitch), self.px(13), theme.MUTED, align=CENTRE)
        if self.is_chosen:
            outline_rounded(painter, rect, theme.ACCENT, self.px(10), self.px(3))
