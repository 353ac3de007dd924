"""What a stroke is.

Every stroke is read twice: as an outline of sides, and as an orbit round a centre. A polygon turns at
its corners and a curve turns all along, which is what tells them apart.
"""

from collections.abc import Sequence

from circline.geometry.recognition.closing import closed
from circline.geometry.recognition.orbit import nearest_circle, orbit_of
from circline.geometry.recognition.outline import outline_of
from circline.geometry.recognition.placing import place_chain, place_circle
from circline.geometry.recognition.refusals import Refusal, refusal_of
from circline.geometry.recognition.straightness import is_straight
from circline.geometry.recognition.trace import places_of, size_of, trace_of
from circline.geometry.shapes import MIN_LENGTH, MIN_RADIUS, Position, Shape

DEFAULT_PIXEL = 4.0

_TAP_PIXELS = 5
_EYE_PIXELS = 20  # The corners of a loop smaller than this are the screen's, not the player's.
_MOST_SIDES_ROUND = 8  # A ring of more sides is a circle drawn so fast that the pen reported few points.


def recognise(points: Sequence[Position], pixel: float = DEFAULT_PIXEL) -> tuple[Shape, ...] | Refusal:
    """One circle or a chain of segments, all legal, from one point or more.

    `pixel` is the board units in one screen pixel.
    """
    places = places_of(points)
    size = size_of(places)
    if size <= max(_TAP_PIXELS * pixel, 2 * MIN_RADIUS):
        return place_circle(complex(places[0]), MIN_RADIUS)
    trace = trace_of(places, pixel)
    outline = outline_of(trace, pixel)
    straight = is_straight(outline, pixel)
    vertices = closed(outline.vertices_among(places), size) if straight else []
    eye = size < max(_EYE_PIXELS * pixel, MIN_LENGTH)
    if eye or not straight or len(vertices) - 1 > _MOST_SIDES_ROUND:
        orbit = orbit_of(trace)
        if orbit.is_round(pixel) and (eye or not outline.has_kink):
            return place_circle(*nearest_circle(trace, orbit.centre))
        if size < MIN_LENGTH:
            return place_circle(complex(trace.mean()), MIN_RADIUS)
        if not straight:
            return refusal_of(outline, orbit)
    return place_chain(vertices)
