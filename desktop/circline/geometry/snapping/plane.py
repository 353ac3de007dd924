"""Exact constructions on lines and circles, which GEOS lacks. A place is a complex number."""

import cmath
import math
from collections.abc import Sequence

from circline.geometry.shapes import Circle, Position, Segment, Shape


def place(position: Position) -> complex:
    return complex(*position)


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1 + 0j


def nearest_on(shape: Shape, spot: complex) -> complex:
    if isinstance(shape, Circle):
        centre = place(shape.center)
        return centre + shape.radius * unit(spot - centre)
    start, span = _start_and_span(shape)
    return start + span * min(max(((spot - start) / span).real, 0), 1)


def places_along(shapes: Sequence[Shape], count: int) -> list[tuple[complex, complex]]:
    """Evenly spaced places on the shapes' ink, each with the ink's heading there."""
    step = sum(shape.length for shape in shapes) / count
    places, distance = [], step / 2
    for shape in shapes:
        while distance < shape.length:
            if isinstance(shape, Circle):
                spoke = cmath.rect(1, distance / shape.radius)
                places.append((place(shape.center) + shape.radius * spoke, 1j * spoke))
            else:
                start, span = _start_and_span(shape)
                places.append((start + distance * unit(span), unit(span)))
            distance += step
        distance -= shape.length
    return places


def line_crossings(start: complex, span: complex, shape: Shape) -> list[float]:
    """Where the endless line `start + t * span` crosses the shape, as values of `t`."""
    if isinstance(shape, Circle):
        centre = (place(shape.center) - start) / span
        squared = (shape.radius / abs(span)) ** 2 - centre.imag**2
        return [centre.real + side * math.sqrt(squared) for side in (-1, 1)] if squared >= 0 else []
    a, b = (place(shape.a) - start) / span, (place(shape.b) - start) / span
    if a.imag * b.imag > 0 or abs(a.imag - b.imag) < 1e-12:
        return []
    return [a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)]


def crossings(first: Shape, second: Shape) -> list[complex]:
    if isinstance(first, Segment):
        start, span = _start_and_span(first)
        return [start + t * span for t in line_crossings(start, span, second) if 0 <= t <= 1]
    if isinstance(second, Segment):
        return crossings(second, first)
    apart = place(second.center) - place(first.center)
    if not apart:
        return []
    cosine = (first.radius**2 + abs(apart) ** 2 - second.radius**2) / (2 * first.radius * abs(apart))
    return _on_rim(first, apart, cosine)


def tangent_points(circle: Circle, origin: complex) -> list[complex]:
    """Where the two lines from `origin` touch the circle."""
    outward = origin - place(circle.center)
    return _on_rim(circle, outward, circle.radius / abs(outward)) if outward else []


def _on_rim(circle: Circle, towards: complex, cosine: float) -> list[complex]:
    if abs(cosine) > 1:
        return []
    angles = (cmath.phase(towards) + side * math.acos(cosine) for side in (-1, 1))
    return [place(circle.center) + cmath.rect(circle.radius, angle) for angle in angles]


def _start_and_span(segment: Segment) -> tuple[complex, complex]:
    return place(segment.a), place(segment.b) - place(segment.a)
