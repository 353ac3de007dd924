"""Which games a deck has enough words for, as it grows."""

from circline.games.registry import GAMES
from circline.ui.kit.box import Column, Row
from circline.ui.kit.label import Label
from circline.ui.kit.progress import ProgressBar
from circline.ui.paint import theme
from circline.ui.paint.text import RIGHT, ntr, tr
from circline.words.deck import Deck


class EnoughWords(Column):
    def __init__(self) -> None:
        super().__init__(gap=4)
        self._lines = {name: (ProgressBar().fixed(height=10), Label("", 14, align=RIGHT).fixed(120)) for name in GAMES}
        for name, (bar, verdict) in self._lines.items():
            self.add(Row(Label(tr(GAMES[name].title), 14, bold=True).fixed(90), (bar, 1), verdict))

    def show_deck(self, deck: Deck) -> None:
        for name, (bar, verdict) in self._lines.items():
            rules = GAMES[name]
            # Counting a large deck's different words would slow every edit.
            short = rules.words_short(len(deck.words)) and rules.words_short(len(deck.vocabulary))
            bar.show_share(1 - short / rules.words_needed, theme.ACCENT if short else theme.GOOD)
            if short:
                verdict.set_text(ntr("{n} more word", "{n} more words", short), theme.MUTED)
            else:
                verdict.set_text(tr("Ready"), theme.GOOD)
