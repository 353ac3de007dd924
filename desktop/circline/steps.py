"""Long work as a generator, so that a window can do it between frames, and anyone else at one go."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Steps = Generator[float, None, T]
"""After each short step it yields the share that is done, from 0 to 1. It returns the result."""


def finished(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
