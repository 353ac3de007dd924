"""Move: drag a whole object, a corner with every line that ends there, or a circle's radius."""

import math
from abc import abstractmethod
from functools import cached_property

from circline.geometry.board import Item
from circline.geometry.shapes import HEIGHT, MARGIN, WIDTH, Circle, Point, Segment, Shape, bounds, flaw_of
from circline.geometry.snapping.index import Index
from circline.geometry.snapping.plane import place
from circline.geometry.snapping.snapper import Snapper
from circline.geometry.snapping.snaps import Catch
from circline.tools.construction import stretch_circle
from circline.tools.gesture import GRAB_PIXELS, TAP_PIXELS, Aim, Draft, Gesture


def grab(index: Index, aim: Aim) -> Gesture | None:
    """The drag that would start here."""
    spot, reach = place(aim.position), GRAB_PIXELS * aim.pixel
    near = index.near(spot, reach)
    if not near:
        centres = [centre for centre, catch in index.landmarks(spot, reach) if catch is Catch.CENTRE]
        around = (i for i in index.items if isinstance(i.shape, Circle) and place(i.shape.center) in centres)
        return next((_Slide(index, [item], aim) for item in around), None)
    shape = near[0].shape
    handle = min(_handles(shape), key=lambda point: math.dist(point, aim.position))
    # Handles shrink with their object, so that the smallest can still be picked up whole.
    size = shape.length if isinstance(shape, Segment) else shape.radius - reach
    if math.dist(handle, aim.position) > min(reach, size / 3):
        return _Slide(index, near[:1], aim)
    if isinstance(shape, Circle):
        return _Resize(index, near[:1], aim)
    lines = [item for item in near if isinstance(item.shape, Segment) and handle in _handles(item.shape)]
    return _Corner(index, lines, aim, handle)


class _Drag(Gesture):
    def __init__(self, index: Index, held: list[Item], aim: Aim) -> None:
        self._index, self._start = index, aim.position
        self._shapes = tuple(item.shape for item in held)
        self._ids = tuple(item.id for item in held)
        self._moving = False
        self.draft = Draft(self._shapes, self._ids, handles=_handles(self._shapes[0]))

    @cached_property
    def _snapper(self) -> Snapper:
        return Snapper(Index(item for item in self._index.items if item.id not in self._ids))

    def follow(self, aim: Aim) -> None:
        self._moving |= math.dist(aim.position, self._start) > TAP_PIXELS * aim.pixel
        if self._moving and not any(map(flaw_of, (draft := self._dragged(aim)).shapes)):
            self.draft = draft

    def result(self) -> Draft:
        return Draft() if self.draft.shapes == self._shapes else self.draft

    @abstractmethod
    def _dragged(self, aim: Aim) -> Draft: ...


class _Slide(_Drag):
    def _dragged(self, aim: Aim) -> Draft:
        shape = self._shapes[0]
        dx, dy = aim.position[0] - self._start[0], aim.position[1] - self._start[1]
        anchors = (shape.center,) if isinstance(shape, Circle) else (shape.a, shape.b)
        caught = [(self._snapper.point((x + dx, y + dy), aim.reach), (x, y)) for x, y in anchors]
        snap, (x, y) = min(caught, key=lambda pair: (pair[0].catch is None, pair[0].catch is Catch.OUTLINE))
        wanted = (snap.point[0] - x, snap.point[1] - y) if snap.catch else (round(dx), round(dy))
        left, top, right, bottom = bounds(shape)
        shift = (
            min(max(wanted[0], MARGIN - left), WIDTH - MARGIN - right),
            min(max(wanted[1], MARGIN - top), HEIGHT - MARGIN - bottom),
        )
        moved = [(x + shift[0], y + shift[1]) for x, y in anchors]
        slid = Circle(moved[0], shape.radius) if isinstance(shape, Circle) else Segment(*moved)
        return Draft((slid,), self._ids, (snap,) if shift == wanted else ())


class _Resize(_Drag):
    def _dragged(self, aim: Aim) -> Draft:
        shape = self._shapes[0]
        assert isinstance(shape, Circle)
        circle, rim = stretch_circle(self._snapper, shape.center, aim)
        return Draft((circle,), self._ids, (rim,), (circle.center,))


class _Corner(_Drag):
    def __init__(self, index: Index, held: list[Item], aim: Aim, corner: Point) -> None:
        super().__init__(index, held, aim)
        self._far_ends = [end for shape in self._shapes for end in _handles(shape) if end != corner]

    def _dragged(self, aim: Aim) -> Draft:
        snap = self._snapper.line_end(self._far_ends[0], aim.position, aim.reach)
        return Draft(tuple(Segment(end, snap.point) for end in self._far_ends), self._ids, (snap,))


def _handles(shape: Shape) -> tuple[Point, ...]:
    if isinstance(shape, Segment):
        return shape.a, shape.b
    (x, y), radius = shape.center, shape.radius
    return (x + radius, y), (x, y + radius), (x - radius, y), (x, y - radius)
