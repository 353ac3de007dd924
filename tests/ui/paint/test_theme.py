"""The typeface, and text contrast by the formula of WCAG 2."""

from itertools import product
from pathlib import Path

import pytest
from PySide6.QtGui import QRawFont

from circline.games.rules import MAX_PLAYERS
from circline.ui.paint import theme

DARK = ("NIGHT", "PANEL", "RAISED")
PAIRS = [
    *product(("TEXT", "MUTED", "ACCENT", "GOOD", "BAD"), DARK),
    *product(("SPENT",), ("NIGHT", "PANEL")),
    *product(("INK",), ("ACCENT", "GOOD", "BAD", "MUTED", "PAPER")),
    *product(("GUIDE", "WARNING_INK", "FAINT_INK"), ("PAPER",)),
    ("TEXT", "GUIDE"),
]


def contrast(one, other):
    def luminance(colour):
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3])
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(("text", "ground"), PAIRS)
def test_text_meets_aa_on_its_ground(text, ground):
    assert contrast(getattr(theme, text), getattr(theme, ground)) >= 4.5


def test_every_card_has_a_colour_of_its_own_on_which_its_words_read():
    assert len({colour.name() for colour in theme.CARDS}) == 6
    assert min(contrast(theme.INK, colour) for colour in theme.CARDS) >= 4.5
    assert min(contrast(theme.SPENT_INK, theme.tint(colour)) for colour in theme.CARDS) >= 4.5


def test_every_player_has_a_colour_of_their_own_on_which_a_mark_reads():
    assert len({colour.name() for colour in theme.PLAYERS}) == MAX_PLAYERS
    assert min(contrast(theme.INK, colour) for colour in theme.PLAYERS) >= 4.5
    # A count is written large in its player's colour.
    assert min(contrast(theme.RAISED, colour) for colour in theme.PLAYERS) >= 3


@pytest.mark.parametrize(("bold", "weight"), [(False, 400), (True, 700)])
def test_text_is_set_in_the_bundled_typeface(qapp, bold, weight):
    face = QRawFont.fromFont(theme.font(16, bold=bold))
    assert (face.familyName(), face.weight()) == ("Nunito", weight)
    assert qapp.font().family() == "Nunito"


def test_the_typeface_has_every_character_that_the_source_shows(qapp):
    face = QRawFont.fromFont(theme.font(16))
    shown = {letter for file in Path(theme.__file__).parents[1].rglob("*.py") for letter in file.read_text("utf-8")}
    assert {letter for letter in shown if letter.isprintable() and not face.supportsCharacter(ord(letter))} == set()
