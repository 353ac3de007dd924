"""Long work as a generator, so that a window can do it between frames, and anyone else at one go."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Steps = Generator[None, None, T]
"""It yields after each short step, and returns the result."""
CountedSteps = Generator[float, None, T]
"""The same, yielding the share that is done, from 0 to 1."""


def finished(steps: Generator[object, None, T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
