"""Right-to-left names and words inside left-to-right sentences."""

from unicodedata import bidirectional

_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_FIRST_RIGHT_TO_LEFT = "\u0590"


def isolated(text: str) -> str:
    """The text then runs its own way, and does not reorder the sentence around it. Isolating twice does nothing."""
    if text.isascii() or _ISOLATE in text or not any(_is_right_to_left(letter) for letter in text):
        return text
    return f"{_ISOLATE}{text}{_END_ISOLATE}"


def without_isolates(text: str) -> str:
    """For a terminal, which may print them as boxes."""
    return text.replace(_ISOLATE, "").replace(_END_ISOLATE, "")


def _is_right_to_left(letter: str) -> bool:
    return letter >= _FIRST_RIGHT_TO_LEFT and bidirectional(letter) in ("R", "AL")
