"""Finding what lies near the pen.

An index is built once for each state of the board. A pen moves little between events, so arrays
pick out its neighbourhood now and then, and most look-ups try only the few objects in it.
"""

from collections import deque
from collections.abc import Iterable
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from circline.geometry.board import Item
from circline.geometry.shapes import Circle, Position, Shape
from circline.geometry.snapping.plane import place
from circline.geometry.snapping.snaps import Catch

_ROAM = 80
"""How far the pen may move before its neighbourhood is picked out again."""


class _Outline(NamedTuple):
    item: Item
    start: complex
    span: complex
    inverse_span: complex
    radius: float


class _Neighbourhood(NamedTuple):
    centre: complex
    radius: float
    outlines: list[_Outline]
    landmarks: list[tuple[complex, Catch]]


class Index:
    """Every object is held as the places at some radius from a core: a segment at 0, or a circle's centre."""

    def __init__(self, items: Iterable[Item]) -> None:
        self.items = tuple(items)
        cores = np.array([_core(item.shape) for item in self.items], dtype=float).reshape(-1, 5)
        self._starts = cores[:, 0] + 1j * cores[:, 1]
        self._ends = cores[:, 2] + 1j * cores[:, 3]
        self._radii = cores[:, 4].copy()
        self._spans = self._ends - self._starts
        straight = self._radii == 0
        self._inverse_spans = np.divide(1, self._spans, out=np.zeros_like(self._spans), where=straight)
        columns = (column.tolist() for column in (self._starts, self._spans, self._inverse_spans, self._radii))
        self._outlines = list(map(_Outline, self.items, *columns))
        """The same for one object at a time, at which numpy is slow."""
        landmarks = {
            Catch.END: np.concatenate([self._starts[straight], self._ends[straight]]),
            Catch.CENTRE: self._starts[~straight],
            Catch.MIDPOINT: (self._starts + self._spans / 2)[straight],
        }
        self._places = np.concatenate(list(landmarks.values()))
        self._catches = [catch for catch, places in landmarks.items() for _ in range(len(places))]
        # Two, because a line that is being moved looks around both of its ends.
        self._recent: deque[_Neighbourhood] = deque(maxlen=2)

    def near(self, spot: complex, reach: float) -> list[Item]:
        """The objects whose centre line passes within reach, nearest first."""
        found = []
        for item, start, span, inverse_span, radius in self._around(spot, reach).outlines:
            offset = spot - start
            along = (offset * inverse_span).real
            if along > 0:
                offset -= span if along > 1 else along * span
            if (distance := abs(abs(offset) - radius)) <= reach:
                found.append((distance, item))
        return [item for _, item in sorted(found, key=itemgetter(0))] if found else []

    def landmarks(self, spot: complex, reach: float) -> list[tuple[complex, Catch]]:
        """The ends, centres and midpoints within reach."""
        return [landmark for landmark in self._around(spot, reach).landmarks if abs(landmark[0] - spot) <= reach]

    def swept(self, start: Position, end: Position, reach: float) -> list[Item]:
        """The objects that a straight swipe touches, however fast it was."""
        if abs(place(end) - place(start)) < reach / 2:
            # Most steps are so short that their end stands for them, and GEOS is far slower.
            return self.near(place(end), reach)
        nearest = shapely.distance(shapely.LineString([start, end]), self._cores)
        farthest = np.maximum(abs(self._starts - place(start)), abs(self._starts - place(end)))
        touched = (nearest <= self._radii + reach) & (farthest >= self._radii - reach)
        return [self.items[i] for i in touched.nonzero()[0]]

    def distances_and_headings(
        self, spots: NDArray[np.complex128]
    ) -> tuple[NDArray[np.float64], NDArray[np.complex128]]:
        """For each spot and each object: how far off the object's ink is, and which way it runs there."""
        offsets = spots[:, None] - self._starts
        along = (offsets * self._inverse_spans).real.clip(0, 1)
        headings = np.where(self._radii == 0, self._spans, 1j * offsets)
        return abs(abs(offsets - along * self._spans) - self._radii), headings / np.maximum(abs(headings), 1)

    def _around(self, spot: complex, reach: float) -> _Neighbourhood:
        for known in self._recent:
            if abs(spot - known.centre) + reach < known.radius:
                return known
        radius, offsets = reach + _ROAM, spot - self._starts
        along = np.minimum(np.maximum((offsets * self._inverse_spans).real, 0), 1)
        objects = (abs(abs(offsets - along * self._spans) - self._radii) <= radius).nonzero()[0].tolist()
        places = (abs(self._places - spot) <= radius).nonzero()[0].tolist()
        landmarks = [(self._places.item(i), self._catches[i]) for i in places]
        self._recent.appendleft(_Neighbourhood(spot, radius, [self._outlines[i] for i in objects], landmarks))
        return self._recent[0]

    @cached_property
    def _cores(self) -> NDArray[np.object_]:
        shapes = (item.shape for item in self.items)
        cores = [shapely.Point(s.center) if isinstance(s, Circle) else shapely.LineString([s.a, s.b]) for s in shapes]
        return np.array(cores, dtype=object)


def _core(shape: Shape) -> tuple[int, ...]:
    return (*shape.center, *shape.center, shape.radius) if isinstance(shape, Circle) else (*shape.a, *shape.b, 0)
