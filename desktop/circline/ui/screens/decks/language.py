"""Showing and changing the language by whose rules a deck's answers are judged."""

from collections.abc import Callable
from functools import lru_cache, partial
from itertools import chain, islice

from PySide6.QtCore import QLocale

from circline.i18n.names import LANGUAGE_NAMES
from circline.ui.kit.box import Row
from circline.ui.kit.button import Button
from circline.ui.kit.label import Label
from circline.ui.kit.sheet import Sheet
from circline.ui.kit.window import Window
from circline.ui.paint import theme
from circline.ui.paint.text import tr
from circline.words.deck import Deck
from circline.words.deck_language import WORDS_SAMPLED, guess_language
from circline.words.lexicon import Lexicon
from circline.words.term import UNKNOWN_LANGUAGE

_IN_A_ROW = 5


class LanguageButton(Button):
    def __init__(self, app_window: Window, lexicon: Lexicon, on_choose: Callable[[str], object]) -> None:
        super().__init__(tr("Language"), self._ask, icon="globe", size=14)
        self._app_window, self._on_choose = app_window, on_choose
        self._guess = lru_cache(maxsize=1)(partial(guess_language, lexicon=lexicon))
        self._language = UNKNOWN_LANGUAGE
        self.fixed(210)

    def show_deck(self, deck: Deck) -> None:
        self._language = deck.language
        texts = chain((word.word for word in deck.words), (text for card in deck.cards for text in card.words))
        if deck.language:
            self.set_caption(_name(deck.language))
        elif guess := self._guess(tuple(islice(texts, WORDS_SAMPLED))):
            self.set_caption(tr("{language}, it seems", language=_name(guess)))
        else:
            self.set_caption(tr("Language"))

    def _ask(self) -> None:
        buttons = [self._option(code, name) for code, name in LANGUAGE_NAMES.items()]
        rows = (buttons[start : start + _IN_A_ROW] for start in range(0, len(buttons), _IN_A_ROW))
        sheet = Sheet(
            tr("The deck’s language"),
            Label(tr("It decides which articles, plurals and slips count as right."), 16, theme.MUTED, wrap=True),
            *(Row(*((button, 1) for button in row)) for row in rows),
            self._option(UNKNOWN_LANGUAGE, tr("Guess it from the words")),
            width=720,
        )
        self._app_window.cover(sheet)

    def _option(self, language: str, caption: str) -> Button:
        button = Button(caption, partial(self._choose, language))
        button.setCheckable(True)
        button.setChecked(language == self._language)
        return button

    def _choose(self, language: str) -> None:
        self._app_window.uncover()
        self._on_choose(language)


def _name(language: str) -> str:
    return LANGUAGE_NAMES.get(language) or QLocale(language).nativeLanguageName() or language
