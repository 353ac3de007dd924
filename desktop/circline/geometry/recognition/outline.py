"""Finding a stroke's corners, and how far it is from being straight between them."""

import math
from typing import NamedTuple, Self

import numpy as np
from msgspec import Struct

from circline.geometry.recognition.trace import Trace, size_of, turn
from circline.geometry.shapes import MIN_LENGTH

# Lengths are shares of the stroke's size.
_CORNER_PRICE = 0.02
_SHORTEST_SIDE = 0.06
_LONGEST_BEVEL = 0.25
# By its turn in degrees. A right angle is most likely meant, and going back along the line least.
_LONGEST_HOOK = {45: 0.2, 90: 0.13, 135: 0.2, 170: 0.36}

_MINOR = 0.35  # A bevel is at most this share of the sides next to it.
_SLIGHTEST_CORNER = math.radians(20)
_STEEPEST_BOW = math.radians(45)
_KINK = math.radians(85)
_SHARP = 0.7


class End(NamedTuple):
    """The numbers of a first or last side, the side next to it, the corner between them and its loose vertex."""

    side: int
    neighbour: int
    corner: int
    tip: int


class Outline(Struct, frozen=True):
    """A trace cut into sides. Side `n` runs from vertex `n` to vertex `n + 1`."""

    trace: Trace
    size: float
    cuts: tuple[int, ...]
    """Where each vertex is in the trace."""

    @property
    def sides(self) -> range:
        return range(len(self.cuts) - 1)

    @property
    def corners(self) -> range:
        return range(1, len(self.cuts) - 1)

    @property
    def ends(self) -> tuple[End, ...]:
        last = self.sides[-1]
        return (End(0, 1, 1, 0), End(last, last - 1, last, last + 1)) if last else ()

    @property
    def has_kink(self) -> bool:
        """Whether it has a corner that no hand would put in a circle."""
        return any(abs(self.turn(corner)) > _KINK and self.sharpness(corner) > _SHARP for corner in self.corners)

    def vertex(self, number: int) -> complex:
        return complex(self.trace[self.cuts[number]])

    def ink(self, side: int) -> Trace:
        return self.trace[self.cuts[side] : self.cuts[side + 1] + 1]

    def middle(self, side: int, share: float) -> Trace:
        """A side's ink without its ends, which the corners may have rounded."""
        ink = self.ink(side)
        skipped = int((1 - share) / 2 * len(ink))
        return ink[skipped : len(ink) - skipped]

    def length(self, side: int) -> float:
        return abs(self.vertex(side + 1) - self.vertex(side))

    def turn(self, corner: int) -> float:
        return turn(self.vertex(corner - 1), self.vertex(corner), self.vertex(corner + 1))

    def sharpness(self, corner: int) -> float:
        """The share of a corner's turn that is made close to it: 1 for a true corner, a quarter on a circle."""
        before, at, after = self.cuts[corner - 1 : corner + 2]
        reach = max(2, round(min(at - before, after - at) / 4))
        close = turn(self.trace[max(before, at - reach)], self.trace[at], self.trace[min(after, at + reach)])
        whole = self.turn(corner)
        return 1 - abs(math.remainder(whole - close, math.tau)) / abs(whole) if abs(close) < abs(whole) else 1.0

    def vertices_among(self, places: Trace) -> list[complex]:
        """The vertices, each moved to the place the pen itself reported at that tip, since a trace cuts corners."""
        reach = 1.5 * np.abs(np.diff(self.trace)).max()
        vertices = [self.vertex(number) for number in range(len(self.cuts))]
        for number, cut in enumerate(self.cuts):
            if 0 < cut < len(self.trace) - 1:
                near = np.append(places[np.abs(places - vertices[number]) < reach], vertices[number])
                neighbours = vertices[max(0, number - 1) : number] + vertices[number + 1 : number + 2]
                vertices[number] = complex(near[_apex(near, neighbours)])
        return vertices

    def merging(self, side: int) -> Self:
        """The outline with one corner in place of an inner side."""
        apex = _apex(self.ink(side), [self.vertex(side - 1), self.vertex(side + 2)])
        return self.replacing(side, side + 1, self.cuts[side] + apex)

    def may_be_hook(self, end: End) -> bool:
        """Whether an end is as short as a flick of the pen. Among short sides, as in a thin box, it is a side too."""
        shortest = min(map(self.length, (end.neighbour, *self.sides[1:-1])))
        share = np.interp(abs(math.degrees(self.turn(end.corner))), list(_LONGEST_HOOK), list(_LONGEST_HOOK.values()))
        return bool(self.length(end.side) < share * min(self.size, 2 * shortest))

    def cuts_a_corner(self, side: int) -> bool:
        """Unlike the end of a thin box or a step in a stair, such a side lies between two that would meet."""
        into, out = self.turn(side), self.turn(side + 1)
        return into * out > 0 and abs(into + out) < math.pi - _SLIGHTEST_CORNER

    def replacing(self, first: int, last: int, *cuts: int) -> Self:
        return type(self)(self.trace, self.size, self.cuts[:first] + cuts + self.cuts[last + 1 :])


def outline_of(trace: Trace, pixel: float) -> Outline:
    """The sides that the hand meant, whether or not the ink between the corners is straight."""
    size = size_of(trace)
    outline = Outline(trace, size, _longest_chain(trace, max(_CORNER_PRICE * size, pixel)))
    while simpler := _without_bow(outline) or _without_bevel(outline) or _without_hook(outline):
        outline = simpler
    return outline


def _longest_chain(trace: Trace, price: float) -> tuple[int, ...]:
    """The longest chain of chords along the trace, when each corner has a price.

    Cutting a true corner loses much length and ignoring a wobble hardly any. Unlike distance from a line,
    length also notices a pen that goes back the way it came.
    """
    gains = np.abs(trace[:, None] - trace) - price
    # A place that has not been reached yet can start no chord, which saves slicing each row.
    best = np.full(len(trace), -np.inf)
    best[0] = 0
    previous = [0] * len(trace)
    for end in range(1, len(trace)):
        totals = best + gains[end]
        previous[end] = start = int(totals.argmax())
        best[end] = totals[start]
    cuts = [len(trace) - 1]
    while cuts[-1]:
        cuts.append(previous[cuts[-1]])
    return tuple(reversed(cuts))


def _without_bow(outline: Outline) -> Outline | None:
    """A slight, soft corner is only a bow in one side."""
    for angle, corner in sorted((abs(outline.turn(corner)), corner) for corner in outline.corners):
        if angle < _SLIGHTEST_CORNER or (angle < _STEEPEST_BOW and outline.sharpness(corner) < _SHARP):
            return outline.replacing(corner, corner)
    return None


def _without_bevel(outline: Outline) -> Outline | None:
    """A short side across a corner is that corner, rounded or fumbled."""
    for length, side in sorted((outline.length(side), side) for side in outline.sides[1:-1]):
        minor = length < min(_LONGEST_BEVEL * outline.size, _MINOR * min(map(outline.length, (side - 1, side + 1))))
        if _negligible(outline, side) or (minor and outline.cuts_a_corner(side)):
            return outline.merging(side)
    return None


def _without_hook(outline: Outline) -> Outline | None:
    """A pen flicks as it lands and lifts, most often back along the line."""
    for end in outline.ends:
        if _negligible(outline, end.side) or outline.may_be_hook(end):
            return outline.replacing(end.tip, end.tip)
    return None


def _apex(places: Trace, neighbours: list[complex]) -> int:
    """Which of the places makes the longest sides as the vertex between its neighbours."""
    return int(np.abs(places[:, None] - neighbours).sum(axis=1).argmax())


def _negligible(outline: Outline, side: int) -> bool:
    return outline.length(side) < max(_SHORTEST_SIDE * outline.size, MIN_LENGTH)
