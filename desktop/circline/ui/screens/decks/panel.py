"""The chosen deck: what it holds, how its import went, and its words only on asking."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from circline.ui.kit.box import SPRING, Column, Row, Scroller
from circline.ui.kit.button import Button
from circline.ui.kit.label import Icon, Label
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.ui.screens.decks.cards import Fan, WordGrid, deck_colour
from circline.ui.screens.decks.tiles import size_of
from circline.words.deck import CARD_SIZE, Deck
from circline.words.reading import ImportedDeck, ImportNote, ImportProblem


class DeckPanel(Column):
    def __init__(self, *actions: Button) -> None:
        """`actions` are offered for the party's own decks only."""
        super().__init__(gap=12, pad=18, fill=theme.PANEL)
        self._deck, self._colour = Deck(""), theme.ACCENT
        self._reading: ImportedDeck | None = None
        self._face_up = False
        self._name = Label("", 28, bold=True)
        self._actions = Row(*actions, gap=6)
        self._figures = Row(gap=28)
        self._turn = Button(tr("Show the words"), lambda: self._lay_out(face_up=not self._face_up), icon="eye").fixed(
            210
        )
        self._table = Row(gap=16, pad=12, fill=theme.NIGHT)
        self.add(Row((self._name, 1), self._actions, gap=16), Row(self._figures, SPRING, self._turn), (self._table, 1))

    def show_deck(self, deck: Deck, *, is_own: bool) -> None:
        self._deck, self._reading = deck, None
        self._colour = deck_colour(deck) if is_own else theme.ACCENT
        self._name.set_text(deck.name if is_own else tr("Built-in words"))
        self._actions.setVisible(is_own)
        words = len(deck.vocabulary) if is_own else len(deck.words)
        cards = max(len(deck.cards), words // CARD_SIZE) if is_own else len(deck.cards)
        self._figures.refill(
            self._figure(words, tr("Words in all"), tr("for Pikto and Kontour")),
            self._figure(cards, tr("Cards of seven"), tr("to deal in Pictomania")),
        )
        self._lay_out(face_up=False)

    def report(self, reading: ImportedDeck) -> None:
        self._reading = reading
        self._lay_out(face_up=False)

    def _figure(self, count: int, what: str, purpose: str) -> QWidget:
        legend = Column(SPRING, Label(what, 15, bold=True), Label(purpose, 13, theme.MUTED), SPRING, gap=0)
        return Row(Label(f"{count:,}", 34, self._colour, bold=True), legend, gap=10)

    def _lay_out(self, *, face_up: bool) -> None:
        self._face_up = face_up
        self._turn.set_caption(
            tr("Hide the words") if face_up else tr("Show the words"), icon="eye-shut" if face_up else "eye"
        )
        if face_up:
            self._table.refill((Scroller(WordGrid(self._deck)), 1))
        elif self._reading is None:
            self._table.refill((Fan(self._colour), 1))
        else:
            self._table.refill((Fan(self._colour), 2), (Scroller(_report(self._reading)), 3))


def _report(reading: ImportedDeck) -> QWidget:
    read = Label(tr("Read {size}.", size=size_of(reading.deck)), 20, bold=True)
    lines = [_note_line(note) for note in reading.notes]
    if not reading.notes:
        lines.insert(0, _line("tick", theme.MUTED, Label(tr("Nothing was skipped."), 15, theme.MUTED)))
    return Column(SPRING, _line("tick", theme.GOOD, read), *lines, SPRING, gap=12, pad=4)


def _note_line(note: ImportNote) -> QWidget:
    harmless = note.reason in (ImportProblem.HEADING, ImportProblem.REPEAT)
    icon, colour = ("minus", theme.MUTED) if harmless else ("warning", theme.ACCENT)
    return _line(icon, colour, Label(note.describe().translated(tr), 15, wrap=True))


def _line(icon: str, colour: QColor, label: Label) -> QWidget:
    return Row(Icon(icon, 22, colour), (label, 1), gap=10)
