"""Parsing JSON as people leave it: with comments, trailing commas, one value a line, or assigned to a variable."""

import json
import re

from circline.message import Message
from circline.words.reading.report import WordListError

ASSIGNMENT = r"(?:export default |(?:export )?(?:const |let |var )?[\w.]{1,60} ?= ?)"
_OPENING = re.compile(
    rf'\s*(?:```\w*\s*)?(?://[^\n]*\s*)*+{ASSIGNMENT}?(?:\{{\s*["}}]|\[\s*(?:["{{\]]|\[\s*"))',
)
_STRING_OR_EXTRA = re.compile(
    rf'("(?:[^"\\]|\\.)*+"?)|^```\w*|^{ASSIGNMENT}(?=[\[{{])|//[^\r\n]*|/\*.*?(?:\*/|\Z)|;(?=\s*+\Z)',
    re.MULTILINE | re.DOTALL,
)
_STRING_OR_LAST_COMMA = re.compile(r'("(?:[^"\\]|\\.)*+"?)|,(?=\s*+[\]}])', re.DOTALL)
_SPACE = re.compile(r"\s*")


def looks_like_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def parse_json(text: str) -> object:
    """Several values, as in JSON Lines, make a list."""
    try:
        try:
            return _values(text)
        except json.JSONDecodeError:
            return _values(_STRING_OR_LAST_COMMA.sub(_only_strings, _STRING_OR_EXTRA.sub(_only_strings, text)))
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        message = Message(
            "Line {number} is not valid JSON: {cause}.", number=error.lineno, cause=cause[0].lower() + cause[1:]
        )
        raise WordListError(message) from error


def _values(text: str) -> object:
    # Numbers stay as they were written, because 1.10 may be a word.
    decoder = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)
    values: list[object] = []
    position = _after_space(text, 0)
    while position < len(text) or not values:
        value, end = decoder.raw_decode(text, position)
        values.append(value)
        position = _after_space(text, end)
    return values[0] if len(values) == 1 else values


def _after_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _only_strings(found: re.Match[str]) -> str:
    """Whatever else was found leaves only its line ends, so that an error still names the right line."""
    return found[1] or "\n" * found[0].count("\n")
