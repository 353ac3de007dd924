"""How games, saved games and the wire refer to a word."""

from hashlib import blake2b
from typing import Annotated, Self

from msgspec import Meta, Struct

from circline.words.spelling import identity

ENGLISH_CODE = "en"
UNKNOWN_LANGUAGE = ""
MAX_TERM_LENGTH = 80

LanguageCode = Annotated[str, Meta(pattern=r"\A(?:[a-z]{2,3})?\Z")]
TermId = Annotated[str, Meta(pattern=r"\A(?:[0-9]{1,9}|own-[0-9a-f]{16})\Z")]


class Term(Struct, frozen=True, array_like=True):
    """A word. Two terms are the same word if their ids are equal, whatever their texts."""

    id: TermId
    """A concept's number, or a digest of the text for a word that is no concept."""
    text: Annotated[str, Meta(max_length=MAX_TERM_LENGTH)]
    """What is shown to readers of `language`, and to all whose language has no word for it."""
    language: LanguageCode = ENGLISH_CODE

    @classmethod
    def own(cls, text: str, language: str = UNKNOWN_LANGUAGE) -> Self:
        """A word of the players' own, which everyone reads as it is written."""
        return cls(f"own-{blake2b(identity(text).encode(), digest_size=8).hexdigest()}", text, language)

    @property
    def concept(self) -> int | None:
        return int(self.id) if self.id.isdecimal() else None
