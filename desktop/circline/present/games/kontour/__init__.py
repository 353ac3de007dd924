"""Kontour's presenter."""

from circline.games.rules import CURVES
from circline.i18n import translatable
from circline.present.game import GamePresenter
from circline.present.games.kontour.lessons import lessons
from circline.present.games.kontour.pages import play, reveal
from circline.present.options import CURVES_TEXT

PRESENTER = GamePresenter(
    play,
    reveal,
    lessons,
    pitch=translatable("Fifteen lines, thirty seconds"),
    credit=translatable("Kontour is by Ignacio Sánchez Usera, and published by Gigamic."),
    emblem="sailboat",
    options={CURVES: CURVES_TEXT},
)
