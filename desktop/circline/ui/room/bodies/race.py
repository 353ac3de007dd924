"""Drawing and guessing at once: my board, the rivals' boards and the cards."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeySequence, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShortcut

from circline.present.parts.boards import Count
from circline.present.parts.page import Race
from circline.ui.kit.box import SPRING, Column, Part, Row
from circline.ui.kit.button import TOUCH_SIZE, Button
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_badge
from circline.ui.paint.text import RIGHT, draw_text
from circline.ui.room.context import PageContext, Shows
from circline.ui.room.painters import paint_token, square
from circline.ui.room.parts.cards import CardsWidget
from circline.ui.room.parts.controls import FinalButtonWidget, SecretWidget
from circline.ui.room.parts.my_board import CountWidget, MyBoardWidget
from circline.ui.room.parts.tiles import TilesWidget
from circline.ui.room.poster import Poster
from circline.words.deck import CARD_SIZE

_WIDEST_BOARD = 0.56


class RaceWidget(Shows[Race], Column):
    def __init__(self, context: PageContext, part: Race) -> None:
        Column.__init__(self, gap=4)
        self.cards, self.secret = CardsWidget(context, part.cards, 16), SecretWidget(context, part.secret)
        self.my_board = MyBoardWidget(context, part.mine)
        self.done = FinalButtonWidget(context, part.done).fixed(height=76)
        # Done takes the spare place in the grid. Two boards leave none, and are larger without it.
        in_grid = len(part.rivals.tiles) > 2
        self.rivals = TilesWidget(context, part.rivals, after=Column(SPRING, self.done) if in_grid else None)
        below: list[Part] = [] if in_grid else [Row(SPRING, self.done.fixed(240, 76))]
        self._tokens = Poster(620, 44, self._paint_tokens).fixed(height=44)
        self._mine = Column(Row(self.secret, (CountWidget(context, Count(), 16), 1)), (self.my_board, 1), gap=4)
        theirs = Column(self._tokens, (self.rivals, 1), *below, gap=4)
        self.add(self.cards, (Row(self._mine, (theirs, 1), gap=10), 1))
        self.picker = Picker(context, part)
        self.picker.setParent(self)
        for n, key in enumerate(part.keys):
            QShortcut(QKeySequence(key.shortcut), self, partial(self._press, n))
        self.begin(context, part)

    def refresh(self, before: Race | None) -> None:
        part = self.part
        self.cards.show_part(part.cards)
        self.secret.show_part(part.secret)
        self.my_board.show_part(part.mine)
        self.rivals.show_part(part.rivals)
        self.done.show_part(part.done)
        self.picker.show_part(part)
        self.picker.setVisible(part.cancel is not None)
        if before is None or _chosen(before) != _chosen(part):
            self.context.guard.restart()
        if before is not None and before.tokens != part.tokens:
            self._tokens.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picker.setGeometry(self.rect())
        self.rezoom()

    def rezoom(self) -> None:
        super().rezoom()
        self.cards.share_height(self.height())
        tallest = self.height() - self.cards.height() - self.px(44) - 2 * self.px(4)
        self._mine.setFixedWidth(min(self.my_board.width_for(max(tallest, 3)), round(self.width() * _WIDEST_BOARD)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.cards.geometry().contains(event.position().toPoint()):
            self.context.perform(self.part.cards.action)

    def _press(self, key: int) -> None:
        self.context.perform(self.part.keys[key].action)

    def _paint_tokens(self, painter: QPainter, rect: QRectF) -> None:
        tokens, middle = self.part.tokens, rect.center().y()
        caption = QRectF(0, 0, 130 if tokens.guessers else 260, rect.height())
        draw_text(painter, caption, tokens.guessers_caption, 14, theme.MUTED)
        for n, guesser in enumerate(tokens.guessers):
            paint_badge(painter, square(QPointF(150 + 29 * n, middle), 26), guesser)
        left = rect.right() - 31 * len(tokens.bonuses)
        draw_text(
            painter, QRectF(left - 148, 0, 140, rect.height()), tokens.bonuses_caption, 14, theme.MUTED, align=RIGHT
        )
        for n, bonus in enumerate(tokens.bonuses):
            paint_token(painter, square(QPointF(left + 15 + 31 * n, middle), 28), bonus)


class Picker(Shows[Race], Column):
    """Choosing the word for a board. It lies over the page, with the words in their columns and their rows grown."""

    def __init__(self, context: PageContext, part: Race) -> None:
        Column.__init__(self, gap=10)
        self.cards = CardsWidget(context, part.cards, 18, tappable=True).fixed(height=CARD_SIZE * (TOUCH_SIZE + 1))
        self.rivals = TilesWidget(context, part.rivals, guarded=True)
        self.cancel = Button("", self._dismiss, icon="back", key="Esc").fixed(140, 56)
        self.add(self.cards, (Row(Column(SPRING, self.cancel, SPRING), (self.rivals, 1)), 1))
        self.begin(context, part)

    def refresh(self, before: Race | None) -> None:
        if self.part.cancel is not None:
            self.cards.show_part(self.part.cards)
            self.rivals.show_part(self.part.rivals)
            self.cancel.set_caption(self.part.cancel.label)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.NIGHT)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self.cards.geometry().contains(event.position().toPoint()):
            self._dismiss()

    def _dismiss(self) -> None:
        if self.part.cancel is not None:
            self.context.perform_unless_slipped(self.part.cancel.action)


def _chosen(race: Race) -> list[bool]:
    return [tile.lit for tile in race.rivals.tiles]
