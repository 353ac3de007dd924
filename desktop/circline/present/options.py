"""What the lobby calls the options that games share."""

from circline.i18n import Language, translatable
from circline.present.game import OptionText

LEVEL_NAMES = (
    translatable("Rising"),
    translatable("Easy"),
    translatable("Medium"),
    translatable("Hard"),
    translatable("Fiendish"),
)
"""By level. 0 is a game whose level rises from round to round."""
_MINUTE = 60


def duration(language: Language, seconds: int) -> str:
    """0 is a clock that is off."""
    minutes, rest = divmod(seconds, _MINUTE)
    if not seconds:
        return language.tr("Off")
    if not minutes or rest not in (0, _MINUTE // 2):
        return language.tr("{seconds} s", seconds=seconds)
    length = f"{minutes}½" if rest else minutes
    return language.tr("{minutes} min", minutes=length)


def clock_text(label: str) -> OptionText:
    return OptionText(label, duration, is_house_rule=True)


def turns_each(language: Language, turns: int) -> str:
    return language.ntr("One turn each", "{n} turns each", turns)


def _level(language: Language, level: int) -> str:
    return language.tr(LEVEL_NAMES[level])


def _curves(language: Language, allowed: int) -> str:
    return language.tr("Become straight lines") if allowed else language.tr("No curves")


LEVEL_TEXT = OptionText(translatable("Difficulty"), _level)
CURVES_TEXT = OptionText(translatable("Curves"), _curves, is_house_rule=True)
