"""The names of Circline's languages, and of the built-in deck's themes."""

from circline.i18n.language import Language
from circline.message import translatable

LANGUAGE_NAMES = {
    "en": "English", "de": "Deutsch", "es": "Español", "fr": "Français", "it": "Italiano",
    "pl": "Polski", "pt": "Português", "ru": "Русский", "ja": "日本語", "zh": "简体中文",
}  # fmt: skip
"""Each in its own language, so that its speakers can find it."""

_THEMES = {
    "children": translatable("For children"),
    "animals": translatable("Animals"),
    "food": translatable("Food"),
    "home": translatable("At home"),
    "nature": translatable("Nature"),
    "sport": translatable("Sport and play"),
    "tales": translatable("Tales"),
    "travel": translatable("Travel"),
}


def theme_name(theme: str, language: Language) -> str:
    """A theme of a later release is shown by its code."""
    return language.tr(_THEMES[theme]) if theme in _THEMES else theme
