"""Drawing and guessing at once: my board, the rivals' boards and the cards.

The cards lie along the top. A player who wants a larger board gives up that line, and the cards then cover their board
while they choose a word. Very long phrases leave no choice.
Either way a word has one place, and choosing a rival moves nothing.
"""

from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QResizeEvent, QShortcut

from circline.present.parts.boards import ObjectCount, Tokens
from circline.present.parts.page import Race
from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import TOUCH_SIZE, Button
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge
from circline.ui.paint.text import RIGHT, draw_text, tr
from circline.ui.room.context import PageContext, Shows
from circline.ui.room.painters import paint_token, square
from circline.ui.room.parts.cards import CardsWidget
from circline.ui.room.parts.controls import FinalButtonWidget, SecretWidget
from circline.ui.room.parts.my_board import CountWidget, MyBoardWidget
from circline.ui.room.parts.tiles import TilesWidget

_GAP = 6
_NARROWEST_SIDE = 490
_TALLEST_CARDS = 220
_FULL_GRID = 4
"""From this many rivals on, their grid has a place to spare for Done. Fewer are larger without it."""


class RaceWidget(Shows[Race], Widget):
    def __init__(self, context: PageContext, part: Race) -> None:
        Widget.__init__(self)
        self._settings = context.room.app_window.settings
        self.my_board, self.cards = MyBoardWidget(context, part.mine), CardsWidget(context, part.cards)
        self.secret, self.done = SecretWidget(context, part.secret), FinalButtonWidget(context, part.done)
        self.enlarge = Button("", self._switch_size, key="B", icon_only=True)
        self._tokens = TokensWidget(context, part.tokens)
        in_grid = len(part.rivals.tiles) >= _FULL_GRID
        finish = Column((self._tokens, 1), self.done, gap=2) if in_grid else Row((self._tokens, 1), (self.done, 1))
        self.rivals = TilesWidget(context, part.rivals, after=finish if in_grid else None)
        top = Row((self.secret, 1), CountWidget(context, ObjectCount(), 14).fixed(176), self.enlarge, gap=_GAP)
        self._side = Column(top.fixed(height=TOUCH_SIZE), (self.rivals, 1), gap=_GAP)
        if not in_grid:
            self._side.add(finish.fixed(height=68))
        for child in (self.my_board, self._side, self.cards):
            child.setParent(self)
        for n, key in enumerate(part.keys):
            QShortcut(QKeySequence(key.shortcut), self, partial(self._press, n))
        self.begin(context, part)

    @property
    def is_large(self) -> bool:
        return self._settings.current.large_board or not self._has_room_for_cards()

    def _has_room_for_cards(self) -> bool:
        return self.cards.height_in_one_line() <= _TALLEST_CARDS

    def refresh(self, before: Race | None) -> None:
        part = self.part
        self.cards.show_part(part.cards)
        self.secret.show_part(part.secret)
        self.my_board.show_part(part.mine)
        self.rivals.show_part(part.rivals)
        self.done.show_part(part.done)
        self._tokens.show_part(part.tokens)
        if before is None or _chosen(before) != _chosen(part):
            self.context.guard.restart()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def rezoom(self) -> None:
        super().rezoom()
        self._arrange()

    def retranslate(self) -> None:
        self._arrange()

    def _switch_size(self) -> None:
        self.my_board.finish_stroke()
        self._settings.change(large_board=not self.is_large)
        self._arrange()

    def _press(self, key: int) -> None:
        self.context.perform(self.part.keys[key].action)

    def _arrange(self) -> None:
        large, gap, width, height = self.is_large, self.px(_GAP), self.width(), self.height()
        # On a page that is taller than the smallest, the cards take a quarter of the difference.
        spare = max(height - self.px(576), 0) // 4
        top = 0 if large else self.px(self.cards.height_in_one_line()) + spare + gap
        mine = min(self.my_board.width_for(max(height - top, 3)), width - self.px(_NARROWEST_SIDE) - gap)
        self.my_board.setGeometry(0, top, mine, height - top)
        self._side.setGeometry(mine + gap, top, width - mine - gap, height - top)
        self.cards.setGeometry(QRect(0, 0, mine, height) if large else QRect(0, 0, width, top - gap))
        is_covered = large and any(_chosen(self.part))
        self.cards.setVisible(is_covered or not large)
        self.my_board.setVisible(not is_covered)
        self.enlarge.setVisible(self._has_room_for_cards())
        if large:
            self.enlarge.set_caption(tr("Show all the words"), icon="shrink")
        else:
            self.enlarge.set_caption(tr("Make my board larger"), icon="enlarge")


class TokensWidget(Shows[Tokens], Widget):
    """Two lines: who has guessed on my board, and the bonus tokens that are left."""

    def __init__(self, context: PageContext, part: Tokens) -> None:
        Widget.__init__(self)
        self.begin(context, part)

    def refresh(self, before: Tokens | None) -> None:
        part = self.part
        guessers = ", ".join(player.name for player in part.guessers)
        self.setAccessibleName(f"{part.guessers_caption} {guessers}. {part.bonuses_caption} {len(part.bonuses) or ''}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        part, line = self.part, QRectF(0, 0, self.width(), self.height() / 2)
        with QPainter(self) as painter:
            for guesser, spot in zip(
                part.guessers, self._row(painter, line, part.guessers_caption, len(part.guessers)), strict=True
            ):
                paint_badge(painter, spot, guesser)
            line.translate(0, line.height())
            for bonus, spot in zip(
                part.bonuses, self._row(painter, line, part.bonuses_caption, len(part.bonuses)), strict=True
            ):
                paint_token(painter, spot, bonus)

    def _row(self, painter: QPainter, line: QRectF, caption: str, count: int) -> list[QRectF]:
        """Writes the caption, beside the places that it returns or, where the line is tall enough, above them."""
        side = self.px(22)
        if line.height() >= self.px(38):
            draw_text(painter, line.adjusted(0, 0, 0, -side - 1 if count else 0), caption, self.px(13), theme.MUTED)
            left, middle = line.left(), line.bottom() - side / 2 - 1
        else:
            left, middle = line.right() - (side + 2) * count, line.center().y()
            words = QRectF(line.left(), line.top(), left - line.left() - self.px(6), line.height())
            draw_text(painter, words, caption, self.px(13), theme.MUTED, align=RIGHT)
        return [square(QPointF(left + (side + 2) * (n + 0.5), middle), side) for n in range(count)]


def _chosen(race: Race) -> list[bool]:
    return [tile.lit for tile in race.rivals.tiles]
