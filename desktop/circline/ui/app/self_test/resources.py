"""Checking the files and libraries that the app reads only when it needs them."""

import random
from collections.abc import Iterator
from importlib import import_module

from PySide6.QtCore import QTranslator
from PySide6.QtGui import QRawFont
from PySide6.QtWidgets import QApplication

from circline.bots.classifier import load_classifier
from circline.bots.pictograms import sketch
from circline.games.registry import GAMES
from circline.geometry.board import ANYTHING
from circline.i18n import ENGLISH
from circline.i18n.names import LANGUAGE_NAMES
from circline.net.interfaces import interfaces
from circline.present.game import presenter_of
from circline.present.parts.page import Cue
from circline.present.style.icons import icons
from circline.present.style.sounds import samples
from circline.ui.app.self_test.expecting import expect
from circline.ui.kit.window import Window
from circline.ui.paint import theme
from circline.words.answers import Closeness, Judge
from circline.words.packaged import packaged_lexicon
from circline.words.reading import read_text
from circline.words.term import Term
from circline.words.term_deck import DeckWord

_LOADED_LATE = (
    "charset_normalizer",
    "segno",
    "circline.net.share",
    "circline.ui.screens.gallery.gallery",
    "python_calamine",
)


def check_resources(window: Window) -> Iterator[str]:
    lessons = (presenter_of(game).lessons(ENGLISH, {}) for game in GAMES)
    expect(icons() and all(lessons), "icons or screens are missing")
    for module in _LOADED_LATE:
        import_module(module)
    interfaces()
    yield "icons, screens and libraries"
    _check_typeface()
    yield "the typeface"
    _check_decks()
    yield "the decks"
    for code in LANGUAGE_NAMES:
        _check_language(window, code)
    window.choose_language(ENGLISH.code)
    yield f"{len(LANGUAGE_NAMES)} languages"
    bicycle = sketch("bicycle", random.Random(0), ANYTHING) or ()
    expect(load_classifier().rank(bicycle, ["house", "bicycle"])[0] == "bicycle", "the model misread a pictogram")
    yield "the model and the pictograms"
    expect(all(len(samples(cue)) for cue in Cue), "a sound is empty")
    yield "the sounds"


def _check_typeface() -> None:
    for bold in (False, True):
        wanted = theme.font(16, bold=bold)
        found = QRawFont.fromFont(wanted)
        expect((found.familyName(), found.weight()) == (theme.TYPEFACE, wanted.weight()), "the typeface is missing")


def _check_decks() -> None:
    lexicon = packaged_lexicon()
    decks = lexicon.built_in(), lexicon.computer_deck(), lexicon.computer_deck(lines_only=True)
    expect(all(deck.words for deck in decks), "a deck is empty")
    expect(len(read_text("crème, tea", "Test").deck.words) == 2, "a word list was misread")
    closeness = Judge(lexicon).closeness("Elephnat", DeckWord(Term.own("elephant")), [ENGLISH.code])
    expect(closeness is Closeness.RIGHT, "a typo was not understood")


def _check_language(window: Window, code: str) -> None:
    """The app falls back to English for whatever is missing, so only this would notice."""
    window.choose_language(code)
    language, lexicon = window.language, packaged_lexicon()
    expect(lexicon.wordings(code), f"the words of the language {code} are missing")
    phrases = (lexicon.travels(phrase.term, code) for phrase in lexicon.phrases())
    expect(any(phrases), f"the phrases of the language {code} are missing")
    if code != ENGLISH.code:
        expect(language.catalogue.info(), f"the interface in the language {code} is missing")
        application = QApplication.instance()
        translator = application and application.findChild(QTranslator)
        expect(translator and not translator.isEmpty(), f"Qt's dialogs in the language {code} are missing")
