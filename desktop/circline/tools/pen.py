"""The Pen: freehand ink that settles into lines or a circle."""

from collections.abc import Sequence

from circline.geometry.recognition import Refusal, recognise
from circline.geometry.shapes import Position
from circline.geometry.snapping.fitting import fit
from circline.geometry.snapping.snapper import Snapper
from circline.tools.gesture import Aim, Draft, Gesture

_PREVIEW_POINTS = 200


class PenStroke(Gesture):
    def __init__(self, snapper: Snapper, aim: Aim) -> None:
        self._snapper, self._aim = snapper, aim
        self._points = [aim.position]

    def follow(self, aim: Aim) -> None:
        self._aim = aim
        if aim.position != self._points[-1]:
            self._points.append(aim.position)

    def preview(self) -> Draft:
        step = len(self._points) // _PREVIEW_POINTS + 1
        self.draft = self._settle([*self._points[:-1:step], self._points[-1]])
        return self.draft

    def result(self) -> Draft:
        return self._settle(self._points)

    def _settle(self, points: Sequence[Position]) -> Draft:
        recognised = recognise(points, self._aim.pixel)
        if isinstance(recognised, Refusal):
            return Draft(refusal=recognised)
        shapes, snaps = fit(recognised, self._snapper, self._aim.reach)
        return Draft(shapes, snaps=snaps)
