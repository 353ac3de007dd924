"""Turning messages into a player's language. Everything below this package uses codes, never sentences."""

from circline.i18n.language import ENGLISH, Language, translatable

__all__ = ["ENGLISH", "Language", "translatable"]
