"""The few straight sides that best stand for a curve.

The cheapest chain along the ink chooses how many sides there are and where they meet. Chords would lie inside every
bend and shrink it, so the vertices then move to where the sides straddle the ink. Ends and real corners stay put.
"""

import math

import numpy as np
from numpy.typing import NDArray

from circline.geometry.recognition.bending import dents_of, is_arc
from circline.geometry.recognition.chains import cheapest_chain, side_costs
from circline.geometry.recognition.loops import loop_of
from circline.geometry.recognition.placing import SAFE_LENGTH
from circline.geometry.recognition.stroke import Stroke
from circline.geometry.recognition.trace import Indices, Trace, bends_of, length_of, turn
from circline.steps import Steps

_TREMOR_PIXELS = 0.75
_MOST_BENDS = 100
_EVEN_STOPS = 64

# Board units. The price hardly depends on the stroke's size, so a petal on a long stroke gets what it would alone.
_LEEWAY = 175
_PRICE_BY_SIZE = {100: 16, 400: 44, 1000: 70, 2500: 95}

# A smile or an oval shows every missing side, so its sides are cheap enough to turn about 55 degrees each.
_ARC_PRICE = 0.02  # of its length
# Bumps are what make a cloud or a flower, and a high price for sides would flatten them or make spikes.
_BUMP_PRICE = 0.12  # of one bump's length, shared among all the bumps
_OVAL_SIDES = 6
_SMALLEST_OVAL = 200

_LONGEST_HOOK = 130
_HOOK = 0.2  # of the stroke's size
_HOOK_BESIDE = 0.5  # of the side next to it

_CORNER_PIXELS = 5  # How far to each side of a place its turn is measured.
_SOFT, _SHARP = math.radians(30), math.radians(60)


def curve_vertices(stroke: Stroke, most: int) -> Steps[list[complex]]:
    """A chain of at most `most` sides of legal length, or none if the stroke is too small to have one."""
    loop = loop_of(stroke) if most > 2 else None
    if loop is not None and (ring := (yield from _fitted(_from_sharpest(loop, stroke), stroke, most, ring=True))):
        first = int(np.abs(np.array(ring[:-1]) - stroke.places[0]).argmin())
        return ring[first:-1] + ring[: first + 1]
    return _without_hooks((yield from _fitted(stroke.fine, stroke, most, ring=False)), stroke.size)


def _without_hooks(vertices: list[complex], size: float) -> list[complex]:
    """The chain without a short, sharp flick at either end."""
    for _ in range(2):
        if len(vertices) > 2:
            tip, corner, onward = vertices[:3]
            longest = min(_LONGEST_HOOK, _HOOK * size, _HOOK_BESIDE * abs(onward - corner))
            if abs(corner - tip) < longest and abs(turn(tip, corner, onward)) > _SHARP:
                vertices = vertices[1:]
        vertices = vertices[::-1]
    return vertices


def _fitted(ink: Trace, stroke: Stroke, most: int, *, ring: bool) -> Steps[list[complex]]:
    yield
    bends = bends_of(ink, _TREMOR_PIXELS * stroke.pixel, _MOST_BENDS)
    stops = np.array(
        sorted({*bends.tolist(), *np.linspace(0, len(ink) - 1, _EVEN_STOPS + 1).round().astype(int).tolist()})
    )
    fewest = 1
    if ring:
        fewest = min(_OVAL_SIDES, most) if stroke.size > _SMALLEST_OVAL and is_arc(ink) else 3
    price = _price(ink, stroke)
    cuts = stops[cheapest_chain(side_costs(ink, stops, _LEEWAY, SAFE_LENGTH), price, most, fewest)]
    if not len(cuts):
        return []
    yield
    firmness = np.interp(_turns(ink, _CORNER_PIXELS * stroke.pixel, ring=ring)[cuts], (_SOFT, _SHARP), (0, 1))
    if not ring:
        firmness[[0, -1]] = 1
    moved = _straddling(ink, cuts, firmness, ring=ring)
    vertices: list[complex] = (moved if np.abs(np.diff(moved)).min() >= SAFE_LENGTH else ink[cuts]).tolist()
    return vertices


def _price(ink: Trace, stroke: Stroke) -> float:
    """What a side must save to be worth having."""
    price = float(np.interp(stroke.size, list(_PRICE_BY_SIZE), list(_PRICE_BY_SIZE.values())))
    if (dents := dents_of(stroke)) > 1:
        return min(price, _BUMP_PRICE * length_of(ink) / dents**2)
    return min(price, _ARC_PRICE * length_of(ink)) if is_arc(ink) else price


def _from_sharpest(loop: Trace, stroke: Stroke) -> Trace:
    """The same loop, starting at its sharpest bend, which needs a vertex anyway, unlike where the pen landed."""
    turns = sum(_turns(loop, reach, ring=True) for reach in (_CORNER_PIXELS * stroke.pixel, stroke.size / 8))
    start = int(np.argmax(turns))
    return np.concatenate([loop[start:-1], loop[: start + 1]])


def _turns(ink: Trace, reach: float, *, ring: bool) -> NDArray[np.float64]:
    """How much the ink turns within reach of each place."""
    steps = min(max(round(reach / np.abs(np.diff(ink)).mean()), 1), len(ink) // 12 + 1)
    around = np.arange(len(ink)) + np.array([[-steps], [steps]])
    before, after = ink[around % (len(ink) - 1) if ring else around.clip(0, len(ink) - 1)]
    return np.asarray(np.abs(np.angle((after - ink) * (ink - before).conj())))


def _straddling(ink: Trace, cuts: Indices, firmness: NDArray[np.float64], *, ring: bool) -> Trace:
    """The vertices whose sides have the least squared distance from the ink, each held back as far as it is firm."""
    shares = np.maximum(
        1 - np.abs(np.interp(np.arange(len(ink)), cuts, np.arange(len(cuts)))[:, None] - np.arange(len(cuts))), 0
    )
    misses = ink - shares @ ink[cuts]
    if ring:
        shares[:, 0] += shares[:, -1]
    free = shares[:, : len(cuts) - ring] * (1 - firmness[: len(cuts) - ring])
    normal = free.T @ free
    # The added weight shortens a firm vertex's move, where the least squares alone would make up for its small share.
    moves = np.linalg.solve(
        normal + np.diag(firmness[: len(normal)] * shares.sum(axis=0)[: len(normal)] / 2), free.T @ misses
    )
    return np.asarray(ink[cuts] + np.resize(moves, len(cuts)) * (1 - firmness))
