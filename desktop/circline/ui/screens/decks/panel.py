"""The chosen deck: what it holds, and its words only on asking."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from circline.ui.kit.box import SPRING, Column, Row
from circline.ui.kit.button import Button
from circline.ui.kit.label import Label
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.screens.decks.grid import WordGrid
from circline.words.deck import CARD_SIZE, Deck


class DeckPanel(Column):
    def __init__(self, *actions: Button) -> None:
        """`actions` are offered for the party's own decks only."""
        super().__init__(gap=10, pad=16, fill=theme.PANEL)
        self._deck = Deck("")
        self._name = Label("", 28, bold=True)
        self._actions = Row(*actions, gap=6)
        self._figures = Row(gap=28)
        self._turn = Button(tr("Show the words"), self._turn_over, icon="eye").fixed(210)
        self._grid = WordGrid()
        self._back = Row()
        heading = Row((self._name, 1), self._actions, gap=16).fixed(height=44)
        table = Row((self._back, 1), (self._grid, 1), pad=12, fill=theme.NIGHT)
        self.add(heading, Row(self._figures, SPRING, self._turn), (table, 1))

    def show_deck(self, deck: Deck, colour: QColor, face_down: QWidget, *, is_own: bool) -> None:
        """`face_down` is shown in the place of the words."""
        self._deck = deck
        self._name.set_text(deck.name)
        self._actions.setVisible(is_own)
        words = len(deck.vocabulary if is_own else deck.words)
        self._figures.refill(
            _figure(words, colour, tr("Words in all"), tr("for Pikto and Kontour")),
            _figure(
                max(len(deck.cards), words // CARD_SIZE), colour, tr("Cards of seven"), tr("to deal in Pictomania")
            ),
        )
        self._back.refill((face_down, 1))
        self._lay_out(face_up=False)

    def _turn_over(self) -> None:
        self._lay_out(face_up=self._grid.isHidden())

    def _lay_out(self, *, face_up: bool) -> None:
        self._turn.set_caption(
            tr("Hide the words") if face_up else tr("Show the words"), icon="eye-shut" if face_up else "eye"
        )
        self._grid.show_entries((*self._deck.cards, *self._deck.words) if face_up else ())
        self._grid.setVisible(face_up)
        self._back.setVisible(not face_up)


def _figure(count: int, colour: QColor, what: str, purpose: str) -> QWidget:
    legend = Column(SPRING, Label(what, 15, bold=True), Label(purpose, 13, theme.MUTED), SPRING, gap=0)
    return Row(Label(f"{count:,}", 34, colour, bold=True), legend, gap=10)
