"""One stroke, and the views of it that are worked out only when asked for."""

from collections.abc import Sequence
from functools import cached_property
from typing import Self

from circline.geometry.recognition.orbit import Orbit, nearest_circle, orbit_of
from circline.geometry.recognition.trace import Trace, fine_trace_of, places_of, size_of, trace_of
from circline.geometry.shapes import Position


class Stroke:
    def __init__(self, places: Trace, pixel: float) -> None:
        self.places = places
        self.pixel = pixel
        self.size = size_of(places)

    @classmethod
    def of(cls, points: Sequence[Position], pixel: float) -> Self:
        return cls(places_of(points), pixel)

    @cached_property
    def trace(self) -> Trace:
        return trace_of(self.places, self.pixel)

    @cached_property
    def fine(self) -> Trace:
        return fine_trace_of(self.places, self.pixel)

    @cached_property
    def orbit(self) -> Orbit:
        return orbit_of(self.trace)

    @cached_property
    def circle(self) -> tuple[complex, float]:
        """The centre and radius of the circle nearest the ink."""
        return nearest_circle(self.trace, self.orbit.centre)
