"""A browser's inputs. Each counts once and in order, however often it is sent."""

from collections import deque
from collections.abc import Iterator

from circline.web.messages import Input, Pointer

_MOST_WAITING = 100_000
"""Reports. A browser that is further ahead is disconnected, and sends the rest again."""


class Inbox:
    def __init__(self, stream: str) -> None:
        self.stream = stream
        self.received = self.done = 0
        """The numbers of the last input that has arrived, and of the last that has been handed out."""
        self._waiting: deque[Input] = deque()
        self._weight = 0

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def __iter__(self) -> Iterator[Input]:
        return iter(self._waiting)

    @property
    def is_full(self) -> bool:
        return self._weight > _MOST_WAITING

    def add(self, message: Input) -> None:
        if message.number > self.received:
            self.received = message.number
            self._waiting.append(message)
            self._weight += _weight(message)

    def pop(self) -> Input:
        message = self._waiting.popleft()
        self.done = message.number
        self._weight -= _weight(message)
        return message


def _weight(message: Input) -> int:
    return 10 + len(message.reports) if isinstance(message, Pointer) else 10
