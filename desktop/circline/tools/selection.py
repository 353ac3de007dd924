"""Selecting with Move, by a loop or a box, and what can then be done to the selection."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely

from circline.geometry.board import Item
from circline.geometry.shapes import HEIGHT, WIDTH, Box, Point, Position, bounds_of_all
from circline.geometry.snapping.index import Index
from circline.geometry.snapping.plane import place, places_along, unit
from circline.geometry.snapping.snapper import round_direction
from circline.geometry.transforms import ById, mirrored, scaled_and_turned, shifted
from circline.steps import Steps
from circline.tools.gesture import TAP_PIXELS, Aim, Draft, Gesture, Trail
from circline.tools.move import Drag, Slide

_FRAME_PIXELS = 16
_GRIP_PIXELS = 16
_TURNER_PIXELS = 30
_SMALLEST_SCALE = 0.1

_LOOP = 0.55  # A path is a loop once its ends are nearer than this share of its length.
_SAMPLES = 9
_ENCLOSED = 6  # of those samples, so that a hasty loop may cut an object's tip

_COPY_SHIFTS = ((160, 110), (-160, -110), (160, -110), (-160, 110))


class SelectedObjects:
    """Some objects in a frame. Its corners scale them, a grip outside it turns them, and its inside moves them."""

    def __init__(self, items: Sequence[Item], pixel: float) -> None:
        self.items = tuple(items)
        self._shapes: ById = {item.id: item.shape for item in items}
        self._bounds = left, top, right, bottom = bounds_of_all(self._shapes.values())
        pad, edge = round(_FRAME_PIXELS * pixel), round(_FRAME_PIXELS * pixel / 2)
        frame = (
            max(left - pad, edge),
            max(top - pad, edge),
            min(right + pad, WIDTH - edge),
            min(bottom + pad, HEIGHT - edge),
        )
        self._frame: Box = frame
        stalk = round(_TURNER_PIXELS * pixel)
        heights = frame[1] - stalk, frame[3] + stalk, frame[1] + stalk
        self._turner = (frame[0] + frame[2]) // 2, next((y for y in heights if edge <= y <= HEIGHT - edge), frame[1])
        self.draft = Draft(selecting=tuple(self._shapes), frame=frame, handles=_corners(frame), turner=self._turner)

    def grab(self, index: Index, aim: Aim) -> Gesture | None:
        left, top, right, bottom = self._frame
        grips = [*_corners(self._frame), self._turner]
        nearest = min(range(len(grips)), key=lambda n: math.dist(grips[n], aim.position))
        if math.dist(grips[nearest], aim.position) > _GRIP_PIXELS * aim.pixel:
            inside = left <= aim.position[0] <= right and top <= aim.position[1] <= bottom
            return Slide(index, self.items, aim) if inside else None
        corners = list(map(place, _corners(self._bounds)))
        if nearest < len(corners):
            return _Scale(index, self.items, aim, pivot=corners[nearest - 2], corner=corners[nearest])
        return _Turn(index, self.items, aim, pivot=sum(corners) / 4)

    def mirrored(self) -> Draft:
        return Draft(tuple(mirrored(self._shapes).values()), tuple(self._shapes), sources=tuple(self._shapes))

    def deleted(self) -> Draft:
        return Draft(removing=tuple(self._shapes))

    def copies(self) -> Iterator[Draft]:
        """In each direction, since the edge may be in the way, or a line's copy may lie along it and merge."""
        for shift in _COPY_SHIFTS:
            yield Draft(tuple(shifted(self._shapes, shift).values()), sources=tuple(self._shapes))


class Lasso(Trail):
    """A drag across the paper selects what is in its box, and a drag round something what is in its loop."""

    def __init__(self, index: Index, aim: Aim) -> None:
        super().__init__(aim)
        self._items = index.items
        self.draft = Draft(selecting=())

    def follow(self, aim: Aim) -> None:
        if math.dist(aim.position, self._path[-1]) > TAP_PIXELS * aim.pixel / 2:
            super().follow(aim)

    def _read(self, path: list[Position]) -> Steps[Draft]:
        if math.dist(path[0], path[-1]) < _LOOP * sum(math.dist(*step) for step in pairwise(path)):
            # A loop that overshoots crosses itself, and the doubled part is still inside.
            pieces = shapely.polygonize(shapely.get_parts(shapely.node(shapely.LineString([*path, path[0]]))))
            area, box = shapely.union_all(shapely.get_parts(pieces)), None
        else:
            box = _box_round(path)
            area = shapely.box(*box)
        yield
        return Draft(selecting=self._within(area), frame=box)

    def _within(self, area: shapely.Geometry) -> tuple[int, ...]:
        spots = [spot for item in self._items for spot, _ in places_along([item.shape], _SAMPLES)]
        inside = shapely.contains_xy(area, [spot.real for spot in spots], [spot.imag for spot in spots])
        counts = inside.reshape(-1, _SAMPLES).sum(axis=1)
        return tuple(item.id for item, count in zip(self._items, counts, strict=True) if count >= _ENCLOSED)


class _Scale(Drag):
    def __init__(self, index: Index, held: Sequence[Item], aim: Aim, *, pivot: complex, corner: complex) -> None:
        super().__init__(index, held, aim)
        self._pivot, self._diagonal = pivot, corner - pivot

    def _dragged(self, aim: Aim) -> Draft:
        growth = ((place(aim.position) - place(self._start)) / self._diagonal).real
        return self._replaced_by(scaled_and_turned(self._held, self._pivot, max(1 + growth, _SMALLEST_SCALE)))


class _Turn(Drag):
    def __init__(self, index: Index, held: Sequence[Item], aim: Aim, *, pivot: complex) -> None:
        super().__init__(index, held, aim)
        self._pivot = pivot

    def _dragged(self, aim: Aim) -> Draft:
        turn = unit(place(aim.position) - self._pivot) / unit(place(self._start) - self._pivot)
        rounded = round_direction(turn) if aim.reach else None
        return self._replaced_by(scaled_and_turned(self._held, self._pivot, rounded or turn))


def _corners(box: Box) -> tuple[Point, ...]:
    left, top, right, bottom = box
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _box_round(path: Sequence[Position]) -> Box:
    xs, ys = zip(*path, strict=True)
    return round(min(xs)), round(min(ys)), round(max(xs)), round(max(ys))
