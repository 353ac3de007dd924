"""Pikto's presenter."""

from circline.games.pikto.dealing import CLOCK, GUESS_CLOCK, LEVEL, TURNS
from circline.games.pikto.rules import TEAMS
from circline.games.pikto.values import PiktoRefusal
from circline.games.rules import CURVES, TEAM_LENGTH
from circline.i18n import translatable
from circline.present.game import GamePresenter, OptionText
from circline.present.games.pikto.drawing import play
from circline.present.games.pikto.guessing import reveal
from circline.present.games.pikto.lessons import lessons
from circline.present.options import CURVES_TEXT, LEVEL_TEXT, clock_text, turns_each
from circline.present.teams import TEAM_LENGTH_TEXT, TEAMS_TEXT

PRESENTER = GamePresenter(
    play,
    reveal,
    lessons,
    pitch=translatable("Draw it in the fewest lines and circles"),
    credit=translatable("Pikto is published by Cocktail Games."),
    colour="#62c3ff",
    emblem="snowman",
    verdict=translatable("Was guessed"),
    options={
        LEVEL: LEVEL_TEXT,
        CLOCK: clock_text(translatable("Drawing clock")),
        GUESS_CLOCK: clock_text(translatable("Guessing clock")),
        CURVES: CURVES_TEXT,
        TEAMS: TEAMS_TEXT,
        TEAM_LENGTH: TEAM_LENGTH_TEXT,
        TURNS: OptionText(translatable("Length"), turns_each),
    },
    refusals={PiktoRefusal.BOARD_HAD_ITS_GUESS: translatable("That board has had its guess.")},
)
