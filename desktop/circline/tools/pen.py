"""The Pen: freehand ink that settles into lines or a circle."""

import math
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from circline.geometry.board import Curves
from circline.geometry.recognition import Straightened, recognise_in_steps, straighten_in_steps
from circline.geometry.recognition.trace import places_of, spaced
from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import MIN_RADIUS, Circle, Position, Segment
from circline.geometry.snapping.fitting import fit
from circline.geometry.snapping.neighbours import is_retrace
from circline.geometry.snapping.snapper import Snapper
from circline.steps import Steps
from circline.tools.gesture import Aim, Draft, Trail
from circline.tools.gesture_result import Remark

HOLD_SECONDS = 0.5
"""A pen that rests this long before it lifts accepts the price of its curve."""
MAX_SIDES = 24

_TREMOR_PIXELS = 4
_DASH_PIXELS = 2
_INK_CHORDS = 48


class PenRules(Struct, frozen=True):
    curves: Curves
    circles: bool
    objects_left: int


class PenStroke(Trail):
    def __init__(self, snapper: Snapper, aim: Aim, rules: PenRules) -> None:
        super().__init__(aim)
        self._snapper, self._aim, self._rules = snapper, aim, rules
        self._rest = aim
        """Where and when the pen last stopped moving."""

    def follow(self, aim: Aim) -> None:
        super().follow(aim)
        self._aim = aim
        if math.dist(aim.position, self._rest.position) > _TREMOR_PIXELS * aim.pixel:
            self._rest = aim

    def accepted_if_held(self, draft: Draft, now: float) -> Draft:
        return replace(draft, is_offer=False) if now - self._rest.seconds >= HOLD_SECONDS else draft

    def _read(self, path: list[Position]) -> Steps[Draft]:
        reading, reach = (yield from self._recognise(path)), self._aim.reach
        if isinstance(reading, StrokeRefusal):
            return Draft(refusal=reading)
        first = reading.shapes[0]
        if isinstance(first, Circle) and first.radius == MIN_RADIUS and not self._rules.circles:
            moved = max(math.dist(point, path[0]) for point in path) > _DASH_PIXELS * self._aim.pixel
            return Draft(refusal=StrokeRefusal.TOO_SMALL if moved else Remark.NO_DOTS)
        yield
        if is_retrace(_chords(path) if reading.is_curve else reading.shapes, self._snapper.index, reach):
            return Draft(refusal=Remark.ALREADY_THERE)
        yield
        shapes, snaps = fit(reading.shapes, self._snapper, reach, is_curve=reading.is_curve)
        return Draft(shapes, snaps=snaps, is_offer=reading.is_curve and self._rules.curves is Curves.OFFERED)

    def _recognise(self, path: list[Position]) -> Steps[Straightened | StrokeRefusal]:
        rules, pixel = self._rules, self._aim.pixel
        if rules.curves is Curves.REFUSED:
            shapes = yield from recognise_in_steps(path, pixel)
            return shapes if isinstance(shapes, StrokeRefusal) else Straightened(shapes, is_curve=False)
        most = min(max(rules.objects_left, 1), MAX_SIDES)
        return (yield from straighten_in_steps(path, pixel, circles=rules.circles, most=most))


def _chords(path: list[Position]) -> list[Segment]:
    """The stroke in short chords. A curve's few sides stray from it too far to tell whether it is a retrace."""
    places = spaced(places_of(path), _INK_CHORDS + 1).tolist()
    ends = [(round(place.real), round(place.imag)) for place in places]
    return [Segment(a, b) for a, b in pairwise(ends) if a != b]
