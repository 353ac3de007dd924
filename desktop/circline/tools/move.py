"""Dragging with Move: a whole stroke, a corner with every line that ends there, or a circle's radius."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property

from circline.geometry.board import Item
from circline.geometry.shapes import Circle, Point, Segment, Shape, flaw_of
from circline.geometry.snapping.index import Index
from circline.geometry.snapping.plane import place
from circline.geometry.snapping.snapper import Snapper
from circline.geometry.snapping.snaps import Catch, Snap
from circline.geometry.transforms import ById, shift_on_board, shifted
from circline.tools.construction import stretch_circle
from circline.tools.gesture import GRAB_PIXELS, TAP_PIXELS, Aim, Draft, Gesture
from circline.tools.strokes import Strokes

_MAX_ANCHORS = 6
"""Of a large selection, only the points nearest the pen snap."""


def grab(index: Index, strokes: Strokes, aim: Aim) -> "Drag | None":
    """The drag that would start here."""
    spot, reach = place(aim.position), GRAB_PIXELS * aim.pixel
    near = index.near(spot, reach)
    if not near:
        centres = [centre for centre, catch in index.landmarks(spot, reach) if catch is Catch.CENTRE]
        around = (i for i in index.items if isinstance(i.shape, Circle) and place(i.shape.center) in centres)
        return next((Slide(index, [item], aim) for item in around), None)
    shape, stroke = near[0].shape, strokes.drawn_with(near[0], index.items)
    handle = min(_handles(shape), key=lambda point: math.dist(point, aim.position))
    # Handles shrink with their object, so that the smallest, or a curve of short sides, can still be picked up whole.
    size = shape.length / min(len(stroke), 3) if isinstance(shape, Segment) else shape.radius - reach
    if math.dist(handle, aim.position) > min(reach, size / 3):
        return Slide(index, stroke, aim)
    if isinstance(shape, Circle):
        return _Resize(index, near[:1], aim)
    lines = [item for item in near if isinstance(item.shape, Segment) and handle in _handles(item.shape)]
    return _Corner(index, lines, aim, handle)


class Drag(Gesture):
    """Objects that follow the pen. A tap selects them instead."""

    def __init__(self, index: Index, held: Sequence[Item], aim: Aim) -> None:
        self._index, self._start = index, aim.position
        self._held: ById = {item.id: item.shape for item in held}
        self._moving = False
        handles = _handles(held[0].shape) if len(held) == 1 else ()
        self.draft = Draft(tuple(self._held.values()), tuple(self._held), handles=handles)

    @cached_property
    def _snapper(self) -> Snapper:
        return Snapper(Index(item for item in self._index.items if item.id not in self._held))

    def follow(self, aim: Aim) -> None:
        self._moving |= math.dist(aim.position, self._start) > TAP_PIXELS * aim.pixel
        if self._moving and not any(map(flaw_of, (draft := self._dragged(aim)).shapes)):
            self.draft = draft

    def result(self) -> Draft:
        if not self._moving:
            return Draft(selecting=tuple(self._held))
        return Draft() if self.draft.shapes == tuple(self._held.values()) else self.draft

    @abstractmethod
    def _dragged(self, aim: Aim) -> Draft: ...

    def _replaced_by(self, shapes: ById, *snaps: Snap, handles: tuple[Point, ...] = ()) -> Draft:
        return Draft(tuple(shapes.values()), tuple(self._held), snaps, handles, sources=tuple(shapes))


class Slide(Drag):
    @cached_property
    def _anchors(self) -> list[Point]:
        shapes = self._held.values()
        points = dict.fromkeys(p for s in shapes for p in ((s.center,) if isinstance(s, Circle) else (s.a, s.b)))
        return sorted(points, key=lambda point: math.dist(point, self._start))[:_MAX_ANCHORS]

    def _dragged(self, aim: Aim) -> Draft:
        dx, dy = aim.position[0] - self._start[0], aim.position[1] - self._start[1]
        caught = [(self._snapper.point((x + dx, y + dy), aim.reach), (x, y)) for x, y in self._anchors]
        snap, (x, y) = min(caught, key=lambda pair: (pair[0].catch is None, pair[0].catch is Catch.OUTLINE))
        wanted = (snap.point[0] - x, snap.point[1] - y) if snap.catch else (round(dx), round(dy))
        snaps = [snap] if shift_on_board(self._held.values(), wanted) == wanted else []
        return self._replaced_by(shifted(self._held, wanted), *snaps)


class _Resize(Drag):
    def _dragged(self, aim: Aim) -> Draft:
        [(id_, shape)] = self._held.items()
        assert isinstance(shape, Circle)
        circle, rim = stretch_circle(self._snapper, shape.center, aim)
        return self._replaced_by({id_: circle}, rim, handles=(circle.center,))


class _Corner(Drag):
    def __init__(self, index: Index, held: list[Item], aim: Aim, corner: Point) -> None:
        super().__init__(index, held, aim)
        self._far_ends = {id_: end for id_, shape in self._held.items() for end in _handles(shape) if end != corner}
        self.draft = Draft(self.draft.shapes, self.draft.removing, handles=_handles(held[0].shape))

    def _dragged(self, aim: Aim) -> Draft:
        snap = self._snapper.line_end(next(iter(self._far_ends.values())), aim.position, aim.reach)
        return self._replaced_by({id_: Segment(end, snap.point) for id_, end in self._far_ends.items()}, snap)


def _handles(shape: Shape) -> tuple[Point, ...]:
    if isinstance(shape, Segment):
        return shape.a, shape.b
    (x, y), radius = shape.center, shape.radius
    return (x + radius, y), (x, y + radius), (x - radius, y), (x, y - radius)
