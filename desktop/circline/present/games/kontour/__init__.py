"""Kontour's presenter."""

from circline.games.kontour.rules import CIRCLES, CLOCK, LINE_LIMIT, TEAMS, TURNS, WINNING_POINTS
from circline.games.rules import CURVES, TEAM_LENGTH
from circline.i18n import Language, translatable
from circline.present.game import GamePresenter, OptionText
from circline.present.games.kontour.lessons import lessons
from circline.present.games.kontour.pages import play, reveal
from circline.present.options import CURVES_TEXT, clock_text, turns_each
from circline.present.teams import TEAM_LENGTH_TEXT, TEAMS_TEXT


def _circles(language: Language, allowed: int) -> str:
    return language.tr("Allowed") if allowed else language.tr("No circles")


def _length(language: Language, turns: int) -> str:
    return turns_each(language, turns) if turns else language.tr("First to {points}", points=WINNING_POINTS)


PRESENTER = GamePresenter(
    play,
    reveal,
    lessons,
    pitch=translatable("A few lines against the clock"),
    credit=translatable("Kontour is by Ignacio Sánchez Usera, and published by Gigamic."),
    colour="#6fdc8c",
    emblem="sailboat",
    verdict=translatable("Got it first"),
    options={
        CLOCK: clock_text(translatable("Clock")),
        LINE_LIMIT: OptionText(translatable("Lines"), lambda _, lines: str(lines), is_house_rule=True),
        CIRCLES: OptionText(translatable("Circles"), _circles, is_house_rule=True),
        CURVES: CURVES_TEXT,
        TEAMS: TEAMS_TEXT,
        TEAM_LENGTH: TEAM_LENGTH_TEXT,
        TURNS: OptionText(translatable("Length"), _length),
    },
)
