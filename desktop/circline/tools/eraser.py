"""The Eraser: whatever a tap or a swipe touches goes, whole."""

from circline.geometry.shapes import INK_WIDTH
from circline.geometry.snapping.index import Index
from circline.geometry.snapping.plane import place
from circline.tools.gesture import ERASER_PIXELS, TAP_PIXELS, Aim, Draft, Gesture


class Erasure(Gesture):
    def __init__(self, index: Index, aim: Aim) -> None:
        self._index, self._last = index, aim.position
        self._swiping = False
        # A tap takes only the nearest, so one line can be picked out of a corner.
        self.draft = Draft(removing=tuple(item.id for item in index.near(place(aim.position), _reach(aim))[:1]))

    def follow(self, aim: Aim) -> None:
        self._swiping |= abs(place(aim.position) - place(self._last)) > TAP_PIXELS * aim.pixel
        if self._swiping:
            touched = (item.id for item in self._index.swept(self._last, aim.position, _reach(aim)))
            self.draft = Draft(removing=tuple(dict.fromkeys([*self.draft.removing, *touched])))
            self._last = aim.position


def _reach(aim: Aim) -> float:
    return ERASER_PIXELS * aim.pixel + INK_WIDTH / 2
