"""Pictomania's presenter."""

from circline.games.pictomania.rules import CLOCK, LEVEL
from circline.games.rules import CURVES
from circline.i18n import translatable
from circline.present.game import GamePresenter, OptionText
from circline.present.games.pictomania.lessons import lessons
from circline.present.games.pictomania.race import REFUSALS
from circline.present.games.pictomania.reading import play
from circline.present.games.pictomania.reveal import reveal
from circline.present.options import CURVES_TEXT, LEVEL_TEXT, duration

PRESENTER = GamePresenter(
    play,
    reveal,
    lessons,
    pitch=translatable("Everyone draws and guesses at once"),
    credit=translatable("Pictomania is by Vlaada Chvátil, and published by Czech Games Edition."),
    emblem="bicycle",
    options={LEVEL: LEVEL_TEXT, CLOCK: OptionText(translatable("Clock"), duration), CURVES: CURVES_TEXT},
    refusals=REFUSALS,
)
