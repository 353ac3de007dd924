"""Choosing a browser's language."""

from functools import cache
from gettext import NullTranslations

from circline.i18n import ENGLISH, Language
from circline.i18n.names import LANGUAGE_NAMES
from circline.words.lexicon import Lexicon
from circline.words.packaged import packaged_lexicon
from circline.words.term import primary_language


def preferred_language(wishes: str) -> Language:
    """The first that Circline has of a list such as `de-CH,fr;q=0.8`, and otherwise English."""
    codes = (primary_language(wish.partition(";")[0]) for wish in wishes.split(","))
    return _language(next((code for code in codes if code in LANGUAGE_NAMES), ENGLISH.code))


@cache
def _language(code: str) -> Language:
    return Language(code, NullTranslations(), _lexicon())


@cache
def _lexicon() -> Lexicon:
    return packaged_lexicon()
