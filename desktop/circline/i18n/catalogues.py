"""The languages that Circline ships. A catalogue is read only when its language is chosen."""

from collections.abc import Iterable
from functools import cache
from gettext import GNUTranslations
from pathlib import Path

from circline.i18n.language import ENGLISH, Language
from circline.i18n.names import LANGUAGE_NAMES
from circline.words.language_tags import primary_language
from circline_resources import RESOURCES


def messages_folder() -> Path:
    return RESOURCES / "messages"


def preferred_language(tags: Iterable[str]) -> Language:
    """The first that Circline has of tags such as `de-AT` or `zh_CN.UTF-8`, and otherwise English."""
    return _load(next((code for code in map(primary_language, tags) if code in LANGUAGE_NAMES), ENGLISH.code))


@cache
def _load(code: str) -> Language:
    catalogue = messages_folder() / f"{code}.mo"
    if not catalogue.is_file():
        return ENGLISH if code == ENGLISH.code else Language(code, ENGLISH.catalogue)
    with catalogue.open("rb") as file:
        return Language(code, GNUTranslations(file))
