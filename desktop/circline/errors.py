from collections.abc import Callable
from pathlib import Path

from circline.message import Message


class CirclineError(Exception):
    """A failure that the user can act on. Its text is one plain sentence that names the cause."""

    def __init__(self, cause: Message | str = "") -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return self.translated(str.format)

    def translated(self, tr: Callable[..., str]) -> str:
        if isinstance(self.cause, str):
            return self.cause
        # A message may begin with a field, such as "line 4".
        text = self.cause.translated(tr)
        return text[0].upper() + text[1:] if self.cause.template.startswith("{place}") else text


def cause_of(error: OSError) -> str:
    """The system's own explanation, to follow a colon."""
    return (error.strerror or str(error)).lower()


def could_not_open(path: Path, error: OSError) -> Message:
    return Message("{file} could not be opened: {cause}.", file=path.name or str(path), cause=cause_of(error))
