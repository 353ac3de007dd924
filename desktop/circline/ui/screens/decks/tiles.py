"""The shelf: a tile for each deck, and the place to add another."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen

from circline.ui.kit.box import Column, Row
from circline.ui.kit.button import Button, Tappable
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.icons import paint_icon
from circline.ui.paint.shapes import outline_rounded
from circline.ui.paint.text import CENTRE, draw_text, tr
from circline.ui.screens.decks.cards import deck_colour, paint_card_back
from circline.words.deck import Deck
from circline.words.packaged import packaged_lexicon
from circline.words.term import ENGLISH


def size_of(deck: Deck) -> str:
    words = tr("1 word") if len(deck.words) == 1 else tr("{count:,} words", count=len(deck.words))
    cards = tr("1 card") if len(deck.cards) == 1 else tr("{count:,} cards", count=len(deck.cards))
    if deck.words and deck.cards:
        return tr("{words} and {cards}", words=words, cards=cards)
    return cards if deck.cards else words


class DeckTile(Tappable):
    """`None` is the built-in deck."""

    def __init__(self, deck: Deck | None, on_tap: Callable[[], object]) -> None:
        super().__init__(on_tap)
        self._name = tr("Built-in words") if deck is None else deck.name
        self._detail = size_of(deck or packaged_lexicon().deck_in(ENGLISH))
        self._colour = theme.ACCENT if deck is None else deck_colour(deck)
        self.setAccessibleName(self._name)
        self.setAccessibleDescription(self._detail)
        self.setCheckable(True)
        self.fixed(height=68)

    def paint_face(self, painter: QPainter, rect: QRectF) -> None:
        self.paint_surface(painter, rect, theme.RAISED if self.isChecked() else theme.PANEL)
        paint_card_back(painter, QRectF(self.px(16), self.px(11), self.px(34), self.px(46)), self._colour, tilt=-6)
        left, width = self.px(66), rect.width() - self.px(114)
        draw_text(painter, QRectF(left, self.px(7), width, self.px(32)), self._name, self.px(18), bold=True)
        draw_text(painter, QRectF(left, self.px(38), width, self.px(20)), self._detail, self.px(14), theme.MUTED)
        if self.isChecked():
            outline_rounded(painter, rect, theme.ACCENT, self.px(10), self.px(2))
            tick = QRectF(rect.right() - self.px(40), 0, self.px(24), rect.height())
            paint_icon(painter, tick, "tick", theme.ACCENT, 3)


class DropZone(Column):
    def __init__(self, on_paste: Callable[[], object], on_open: Callable[[], object]) -> None:
        paste, pick = (
            Button(tr("Paste a list"), on_paste, icon="copy"),
            Button(tr("Open a file"), on_open, icon="folder"),
        )
        super().__init__(
            Label(tr("Add your own words"), 18, bold=True, align=CENTRE),
            Row((paste, 1), (pick, 1)),
            Label(tr("or drop a text file or a spreadsheet here"), 14, theme.MUTED, align=CENTRE),
            gap=10,
            pad=16,
        )
        self._lit = False

    def set_lit(self, lit: bool) -> None:
        self._lit = lit
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = self.px(2)
            painter.setPen(QPen(theme.ACCENT if self._lit else theme.EDGE, edge, Qt.PenStyle.DashLine))
            painter.setBrush(theme.faded(theme.ACCENT, 0.15 if self._lit else 0))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(edge, edge, -edge, -edge), self.px(14), self.px(14))
