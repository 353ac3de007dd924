"""Choosing a browser's language."""

from circline.i18n import Language, catalogues


def preferred_language(wishes: str) -> Language:
    """The first that Circline has of a list such as `de-CH,fr;q=0.8`, and otherwise English."""
    return catalogues.preferred_language(wish.partition(";")[0] for wish in wishes.split(","))
