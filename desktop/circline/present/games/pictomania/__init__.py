"""Pictomania's presenter."""

from circline.games.pictomania.rules import CLOCK, LEVEL, ROUNDS
from circline.games.rules import CURVES
from circline.i18n import Language, translatable
from circline.present.game import GamePresenter, OptionText
from circline.present.games.pictomania.lessons import lessons
from circline.present.games.pictomania.race import REFUSALS
from circline.present.games.pictomania.reading import play
from circline.present.games.pictomania.reveal import reveal
from circline.present.options import CURVES_TEXT, LEVEL_TEXT, clock_text


def _length(language: Language, rounds: int) -> str:
    if rounds == ROUNDS.values[0]:
        return language.tr("Whole game")
    return language.tr("Short game") if rounds > 1 else language.tr("Just a taste")


PRESENTER = GamePresenter(
    play,
    reveal,
    lessons,
    pitch=translatable("Everyone draws and guesses at once"),
    credit=translatable("Pictomania is by Vlaada Chvátil, and published by Czech Games Edition."),
    colour="#ff8fab",
    emblem="bicycle",
    options={
        LEVEL: LEVEL_TEXT,
        CLOCK: clock_text(translatable("Clock")),
        CURVES: CURVES_TEXT,
        ROUNDS: OptionText(translatable("Length"), _length),
    },
    refusals=REFUSALS,
)
