"""Whispers' presenter."""

from circline.games.rules import CURVES
from circline.games.whispers.rules import CLOCK, ROUNDS, SCORING
from circline.games.whispers.values import WhispersRefusal
from circline.i18n import Language, translatable
from circline.present.game import GamePresenter, OptionText
from circline.present.games.whispers.lessons import lessons
from circline.present.games.whispers.passing import play
from circline.present.options import CURVES_TEXT, clock_text


def _scoring(language: Language, is_scored: int) -> str:
    return language.tr("Votes and matches") if is_scored else language.tr("Just for laughs")


def _length(language: Language, rounds: int) -> str:
    return language.ntr("One chain each", "{n} chains each", rounds) if rounds else language.tr("Whole game")


PRESENTER = GamePresenter(
    play,
    None,
    lessons,
    pitch=translatable("Draw it, describe it, pass it on"),
    credit=translatable("Whispers is our own take on the parlour game of drawing telephone."),
    colour="#bda6ff",
    emblem="ear",
    options={
        SCORING: OptionText(translatable("Scoring"), _scoring),
        CLOCK: clock_text(translatable("Clock")),
        CURVES: CURVES_TEXT,
        ROUNDS: OptionText(translatable("Length"), _length),
    },
    refusals={WhispersRefusal.OWN_STEP: translatable("You can’t vote for your own step.")},
)
