"""One language's messages, through gettext, and its words.

Messages are written in English, with `{fields}`. The extractor finds the literal arguments of `tr`, `ntr`,
`translatable` and `Message`, so a message is always one literal and a whole sentence.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from gettext import NullTranslations
from typing import TYPE_CHECKING

from circline.i18n.direction import isolated

if TYPE_CHECKING:
    from circline.words.lexicon import Lexicon
    from circline.words.term import Term

_COMMA_FOR_THOUSANDS = ("en", "ja", "zh")


class Language:
    def __init__(self, code: str, catalogue: NullTranslations) -> None:
        self.code, self.catalogue = code, catalogue

    def word(self, term: "Term") -> str:
        """A dealt word or a typed guess. It is translated if it is one of the built-in words."""
        return _built_in_words().show(term, self.code)

    def tr(self, message: str, /, **fields: object) -> str:
        return self._filled(self.catalogue.gettext(message), fields)

    def ntr(self, singular: str, plural: str, n: int, /, **fields: object) -> str:
        """The form that suits `n`, which is also the field `{n}`."""
        return self._filled(self.catalogue.ngettext(singular, plural, n), {"n": n, **fields})

    def listed(self, names: Sequence[str]) -> str:
        """As in “Ann, Ben and Cy”."""
        if len(names) < 2:
            return "".join(names)
        first, *middle, last = names
        for name in middle:
            first = self.tr("{first}, {next}", first=first, next=name)
        return self.tr("{first} and {last}", first=first, last=last)

    def _filled(self, text: str, fields: Mapping[str, object]) -> str:
        shown = {name: isolated(value) if isinstance(value, str) else value for name, value in fields.items()}
        if ":,}" in text and self.code not in _COMMA_FOR_THOUSANDS:
            shown |= {name: _Spaced(value) for name, value in fields.items() if isinstance(value, int)}
        return text.format_map(shown) if fields else text


class _Spaced(int):
    """Its thousands are set apart by a space, for readers who would take a comma for the decimal point."""

    def __format__(self, spec: str) -> str:
        return super().__format__(spec).replace(",", "\N{NO-BREAK SPACE}")


ENGLISH = Language("en", NullTranslations())


@cache
def _built_in_words() -> "Lexicon":
    """Imported with the first word, as the home screen shows none."""
    from circline.words.packaged import packaged_lexicon

    return packaged_lexicon()
