"""Five everyday doodles, as the strokes of someone who has never heard that a board holds no curves."""

import math
import random
from itertools import pairwise

from tests.rigs.pen import through


def curve(*knots):
    """A Catmull-Rom spline through the knots."""
    spots = [complex(*knot) for knot in (knots[0], *knots, knots[-1])]
    points = []
    for n, (b, c) in enumerate(pairwise(spots[1:-1])):
        a, d = spots[n], spots[n + 3]
        for t in (step / 14 for step in range(14)):
            spot = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
            points.append((spot.real, spot.imag))
    return [*points, knots[-1]]


def oval(x, y, across, down, degrees=375):
    angles = [math.radians(degrees) * n / 50 - 2 for n in range(51)]
    return [(x + across * math.cos(angle), y + down * math.sin(angle)) for angle in angles]


def lobes(x, y, inner, outer, count):
    """Petals, or a tree's bumpy crown."""
    angles = [math.tau * n / (24 * count) for n in range(24 * count + 1)]
    radii = [inner + (outer - inner) * abs(math.sin(count * angle / 2)) ** 0.7 for angle in angles]
    return [(x + r * math.cos(angle), y + r * math.sin(angle)) for angle, r in zip(angles, radii, strict=True)]


DOODLES = {
    "fish": [
        curve((3300, 1000), (2700, 1500), (1700, 2000), (900, 1850), (550, 1500))
        + curve((550, 1500), (950, 1080), (1750, 950), (2700, 1500), (3300, 2000))
        + through((3300, 2000), (3310, 1020)),
        [(1050, 1400)],
        curve((1350, 1150), (1480, 1480), (1350, 1830)),
    ],
    "car": [
        curve((900, 2000), (520, 1950), (520, 1550), (1150, 1420))
        + curve((1150, 1420), (1500, 850), (2400, 820), (2850, 1400))
        + curve((2850, 1400), (3450, 1520), (3520, 1930), (3100, 2000)),
        oval(1200, 2030, 300, 280),
        oval(2800, 2030, 290, 300),
        through((1500, 2010), (2510, 2020)),
        curve((1480, 1400), (1700, 1050), (2300, 1030), (2550, 1400)) + through((2550, 1400), (1490, 1410)),
    ],
    "tree": [
        curve((1500, 2800), (1750, 2450), (1780, 1780)),
        curve((2500, 2800), (2260, 2450), (2230, 1780)),
        lobes(2000, 1050, 720, 950, 7),
    ],
    "flower": [
        oval(2000, 1000, 230, 220),
        lobes(2000, 1000, 270, 760, 6),
        curve((2000, 1760), (2080, 2300), (1980, 2880)),
        curve((2060, 2480), (2350, 2120), (2800, 2050)) + curve((2800, 2050), (2520, 2430), (2060, 2500)),
    ],
    "face": [
        oval(2000, 1500, 1050, 1150),
        oval(1600, 1150, 95, 100),
        oval(2400, 1150, 100, 90),
        [(1640, 1160)],
        [(2440, 1150)],
        curve((2000, 1350), (2140, 1650), (1950, 1700)),
        curve((1450, 1900), (1750, 2200), (2250, 2200), (2550, 1880)),
    ],
}


def by_hand(name, wobble=8):
    """The doodle's strokes, with a slow wobble."""
    rng = random.Random(name)
    for points in DOODLES[name]:
        phase = rng.uniform(0, math.tau)
        yield [
            (x + wobble * math.sin(n / 3.1 + phase), y + wobble * math.cos(n / 4.3 + phase))
            for n, (x, y) in enumerate(points)
        ]
