"""Values to frames and back, as JSON. A frame may come from anyone, so decoding checks its depth and its types."""

import re
from functools import cached_property
from typing import Any, Generic, TypeVar

import msgspec

from circline.errors import CirclineError
from circline.room.model.limits import MAX_NESTING

T = TypeVar("T")
encode = msgspec.json.encode

_STRINGS = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_ALL_SQUARE = bytes.maketrans(b"{}", b"[]")


class MalformedError(CirclineError):
    """A frame is no message of this protocol. An action that is merely against the rules is refused instead."""


class Decoder(Generic[T]):
    def __init__(self, expected: Any) -> None:
        self._expected = expected

    def __call__(self, frame: bytes) -> T:
        """Raises `MalformedError` for anything but the expected type."""
        if _is_too_deep(frame):
            raise MalformedError("The message nests too deeply.")
        try:
            return self._json.decode(frame)
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise MalformedError(f"The message is malformed: {error}.") from error

    @cached_property
    def _json(self) -> "msgspec.json.Decoder[T]":
        return msgspec.json.Decoder(self._expected)


def _is_too_deep(frame: bytes) -> bool:
    if frame.count(b"[") + frame.count(b"{") <= MAX_NESTING:
        return False
    brackets = _STRINGS.sub(b"", frame).translate(_ALL_SQUARE, _NOT_BRACKETS)
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)
