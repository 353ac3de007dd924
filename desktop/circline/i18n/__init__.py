"""Turning messages into a player's language. The packages below it use codes, or a `Message`."""

from circline.i18n.language import ENGLISH, Language
from circline.message import translatable

__all__ = ["ENGLISH", "Language", "translatable"]
