"""Cards of seven numbered words, each with its symbol and colour.

A card has two columns of four cells, and its symbol takes the first. So every word is large enough to tap where it
stands, even when six cards share one line.
"""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent

from circline.present.parts.boards import Cards, CardWord
from circline.ui.kit.button import TOUCH_SIZE, Tappable
from circline.ui.kit.zoom import Widget
from circline.ui.paint import theme
from circline.ui.paint.icons import card_colour, paint_card_symbol
from circline.ui.paint.shapes import fill_rounded, outline_rounded
from circline.ui.paint.text import CENTRE, SMALLEST_TEXT, draw_text, text_size
from circline.ui.room.context import PageContext, Shows
from circline.ui.room.painters import square

_ROWS, _GAP, _NUMBER_WIDTH = 4, 6, 15
_LARGEST_TEXT = 22
_LONGEST_IN_BOLD = 30
_NARROWEST = 0.7
_BEST_CELL_SHAPE = 2.6
_LINE_WIDTH = 1264
"""Of a line of cards on the smallest page."""


class WordPlace(NamedTuple):
    card: int
    number: int


class WordButton(Tappable):
    """It lies over a word that the card has painted, while that word can be guessed."""

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        if self.underMouse():
            outline_rounded(painter, rect, theme.INK, self.px(8), self.px(3))


class CardsWidget(Shows[Cards], Widget):
    def __init__(self, context: PageContext, part: Cards, *, in_one_line: bool = False) -> None:
        Widget.__init__(self)
        self._lines = (1,) if in_one_line else (1, 2)
        self._cards: list[QRect] = []
        self.cells: dict[WordPlace, QRect] = {}
        self.buttons = {place: WordButton(partial(self._pick, place)) for place in _places(part)}
        for button in self.buttons.values():
            button.setParent(self)
            # The digits do by keyboard what 42 tab stops would do badly.
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.begin(context, part)

    def refresh(self, before: Cards | None) -> None:
        for place, button in self.buttons.items():
            button.setAccessibleName(f"{place.number}. {self._word(place).text}")
            button.setVisible(bool(self._word(place).action))
        self.setAccessibleName("; ".join(", ".join(word.text for word in card) for card in self.part.cards))
        self._arrange()
        self.update()

    def height_in_one_line(self) -> float:
        """In design pixels: enough to tap, and more if a phrase needs it."""
        width = (_LINE_WIDTH // len(self.part.cards) - _GAP) // 2 - _NUMBER_WIDTH - 4
        texts = (word.text for card in self.part.cards for word in card)
        tallest = max(text_size(text, SMALLEST_TEXT, bold=_is_short(text), width=width)[1] for text in texts)
        return _ROWS * min(max(tallest + 2, TOUCH_SIZE), 2 * TOUCH_SIZE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def rezoom(self) -> None:
        super().rezoom()
        self._arrange()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        # A stroke may begin on a card and run onto the board beside it, and is then no tap.
        if self.rect().contains(event.position().toPoint()):
            self.context.perform(self.part.action)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for n, card in enumerate(self._cards, 1):
                if event.rect().intersects(card):
                    self._paint_card(painter, QRectF(card), n)

    def _paint_card(self, painter: QPainter, card: QRectF, n: int) -> None:
        colour, radius = card_colour(n), self.px(10)
        fill_rounded(painter, card, theme.tint(colour), radius)
        corner = QRectF(card.topLeft(), self.cells[WordPlace(n, 1)].topRight().toPointF() + QPointF(1, 0))
        fill_rounded(painter, corner, colour, radius)
        paint_card_symbol(painter, square(corner.center(), min(corner.height() * 0.8, self.px(56))), n)
        for number in range(1, len(self.part.cards[n - 1]) + 1):
            self._paint_word(painter, WordPlace(n, number))

    def _paint_word(self, painter: QPainter, place: WordPlace) -> None:
        cell, word, spent = QRectF(self.cells[place]), self._word(place), place.number in self.part.spent
        inner = cell.adjusted(2, 2, -2, -2)
        if word.is_mine:
            fill_rounded(painter, inner, theme.INK, self.px(8))
        elif word.action and not spent:
            fill_rounded(painter, inner, theme.PAPER, self.px(8))
            outline_rounded(painter, inner, card_colour(place.card), self.px(8), self.px(2))
        colour = theme.ACCENT if word.is_mine else theme.SPENT_INK if spent else theme.INK
        size = min(max(min(cell.height() * 0.34, cell.width() * 0.12), self.px(15)), self.px(_LARGEST_TEXT))
        gutter = self.px(_NUMBER_WIDTH) * size / self.px(15)
        numeral = QRectF(cell.left() + gutter * 0.2, cell.top(), gutter * 0.8, cell.height())
        quiet = colour if word.is_mine else theme.SPENT_INK
        draw_text(painter, numeral, str(place.number), size * 0.8, quiet, bold=True, align=CENTRE)
        line = cell.adjusted(gutter + 1, 1, -self.px(3), -1)
        _draw_unbroken(
            painter, line, word.text, size, colour, bold=_is_short(word.text) and (word.is_mine or not spent)
        )

    def _word(self, place: WordPlace) -> CardWord:
        return self.part.cards[place.card - 1][place.number - 1]

    def _pick(self, place: WordPlace) -> None:
        self.context.perform_unless_slipped(self._word(place).action)

    def _arrange(self) -> None:
        count, gap = len(self.part.cards), self.px(_GAP)

        def card_size(lines: int) -> tuple[int, int]:
            return (self.width() + gap) // -(-count // lines) - gap, (self.height() + gap) // lines - gap

        def misfit(lines: int) -> float:
            width, height = card_size(lines)
            shape = max(width / 2, 1) / max(height / _ROWS, 1) / _BEST_CELL_SHAPE
            return max(shape, 1 / shape)

        lines = min(self._lines, key=misfit)
        (width, height), across = card_size(lines), -(-count // lines)
        self._cards = [
            QRect(n % across * (width + gap), n // across * (height + gap), width, height) for n in range(count)
        ]
        splits = [self._split(card, width) for card in self.part.cards]
        for place, button in self.buttons.items():
            card, split, step = self._cards[place.card - 1], splits[place.card - 1], height // _ROWS
            left, cell_width = (0, split) if place.number < _ROWS else (split, width - split)
            self.cells[place] = QRect(card.left() + left, card.top() + place.number % _ROWS * step, cell_width, step)
            button.setGeometry(self.cells[place])

    def _split(self, card: tuple[CardWord, ...], width: int) -> int:
        """Where the columns meet. The one with a word that cannot be wrapped borrows from the other."""
        left, right = (
            self.px(_NUMBER_WIDTH + 5)
            + max(text_size(piece, self.px(13), bold=True)[0] for word in words for piece in word.text.split() or [""])
            for words in (card[: _ROWS - 1], card[_ROWS - 1 :])
        )
        share = left / (left + right) if max(left, right) > width / 2 else 0.5
        return round(width * min(max(share, 0.36), 0.64))


def _draw_unbroken(painter: QPainter, rect: QRectF, text: str, size: float, colour: QColor, *, bold: bool) -> None:
    """A word that is too long even at the smallest size is set in narrower letters, if that keeps it whole."""
    room = round(rect.width())
    needed = text_size(text, SMALLEST_TEXT, width=room)[0] + 1
    if text_size(text, SMALLEST_TEXT, bold=bold, width=room)[0] <= room or room / needed < _NARROWEST:
        draw_text(painter, rect, text, size, colour, bold=bold)
        return
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(min(room / needed, 1), 1)
    draw_text(painter, QRectF(0, 0, max(room, needed), rect.height()), text, SMALLEST_TEXT, colour)
    painter.restore()


def _is_short(text: str) -> bool:
    """A long phrase is not set in bold, which takes more room."""
    return len(text) <= _LONGEST_IN_BOLD


def _places(part: Cards) -> list[WordPlace]:
    return [WordPlace(n, number) for n, card in enumerate(part.cards, 1) for number in range(1, len(card) + 1)]
