"""What would keep the chosen deck from being played, said before the lobby has to refuse it."""

from collections.abc import Callable, Iterable

from circline.games.rules import AnyRules
from circline.ui.kit.box import Row
from circline.ui.kit.button import Button, Look
from circline.ui.kit.label import Icon, Label
from circline.ui.paint import theme
from circline.ui.paint.text import ntr, tr


class DeckWarning(Row):
    def __init__(self, on_mix: Callable[[], object] | None) -> None:
        super().__init__(gap=12, pad=8, fill=theme.RAISED)
        self._text = Label("", 16, wrap=True)
        self._can_mix = on_mix is not None
        self._mix = Button(tr("Mix in built-in words"), on_mix, icon="plus", look=Look.PRIMARY)
        self.add(Icon("warning", 28, theme.ACCENT), (self._text, 1), self._mix).fixed(height=60)

    def check(self, word_count: int, games: Iterable[AnyRules], *, mixed: bool, only_computer_words: bool) -> bool:
        """Returns whether the deck is too small to start with."""
        game = max(games, key=lambda rules: rules.words_needed)
        short = 0 if mixed or only_computer_words else game.words_short(word_count)
        if only_computer_words:
            text = tr("Computers know only their own words. To play with these, remove the computer players.")
        else:
            text = ntr("{game} needs {n} more word.", "{game} needs {n} more words.", short, game=tr(game.title))
        self._text.set_text(text)
        self._mix.setVisible(self._can_mix and short > 0)
        self.setVisible(only_computer_words or short > 0)
        return short > 0
