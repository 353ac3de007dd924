"""Synthetic strokes: ideal figures about one unit across, and a hand that draws them imperfectly.

A figure is an array of complex numbers, to be joined by straight lines.
"""

from dataclasses import dataclass

import numpy as np


def path(*corners):
    return np.array([complex(x, y) for x, y in corners])


def polygon(sides, step=1):
    return 0.5 * np.exp(2j * np.pi * step * np.arange(sides + 1) / sides)


def rectangle(height):
    return path((0, 0), (1, 0), (1, height), (0, height), (0, 0))


def zigzag(sides, height):
    return path(*((n / sides, height * (n % 2)) for n in range(sides + 1)))


def arc(degrees):
    curve = np.exp(1j * np.radians(np.linspace(0, degrees, 400)))
    return curve / abs(curve - curve[0]).max()


def ellipse(aspect):
    return arc(360).real + 1j * arc(360).imag / aspect


def spiral(turns, inner=0.1):
    return arc(360 * turns) * np.linspace(inner, 1, 400)


def wave(periods, height):
    along = np.linspace(0, 1, 400)
    return along + 0.5j * height * np.sin(2 * np.pi * periods * along)


_ROUND = np.linspace(0, 2 * np.pi, 400)

LINE = path((0, 0), (1, 0))

CIRCLES = {
    "circle": arc(360),
    "circle with a gap": arc(330),
    "circle with an overshoot": arc(420),
    "circle drawn twice": arc(720),
    "slight oval": ellipse(1.4),
}

POLYLINES = {
    "L": path((0, 0), (0, 1), (0.5, 1)),
    "V": zigzag(2, 1),
    "roof": zigzag(2, 0.22),
    "tick": path((0, 0.5), (0.3, 0.8), (0.9, 0)),
    "Z": path((0, 0), (1, 0), (0, 1), (1, 1)),
    "N": path((0, 1), (0, 0), (0.7, 1), (0.7, 0)),
    "M": path((0, 1), (0, 0), (0.5, 0.6), (1, 0), (1, 1)),
    "W": zigzag(4, 0.7),
    "cup": path((0, 0), (0, 1), (0.5, 1), (0.5, 0)),
    "zigzag": zigzag(7, 0.25),
    "long zigzag": zigzag(14, 0.2),
    "stairs": path(*(((n + 1) // 2 / 4, n // 2 / 4) for n in range(9))),
    "lightning": path((0.5, 0), (0.1, 0.5), (0.45, 0.5), (0.1, 1)),
    "triangle": polygon(3),
    "thin triangle": path((0, 0), (1, 0.15), (0, 0.3), (0, 0)),
    "square": rectangle(1),
    "thin rectangle": rectangle(0.15),
    "trapezium": path((0, 0), (1, 0), (0.75, 0.4), (0.25, 0.4), (0, 0)),
    "pentagon": polygon(5),
    "hexagon": polygon(6),
    "octagon": polygon(8),
    "house": path((0, 1), (0, 0.4), (0.4, 0), (0.8, 0.4), (0.8, 1), (0, 1)),
    "pentagram": polygon(5, step=2),
    "star": polygon(10) * np.resize([1, 0.4], 11),
    "arrow": path((0, 0.3), (0.6, 0.3), (0.6, 0.1), (1, 0.4), (0.6, 0.7), (0.6, 0.5), (0, 0.5), (0, 0.3)),
    "crown": path((0, 0.7), (0, 0), (0.25, 0.35), (0.5, 0), (0.75, 0.35), (1, 0), (1, 0.7), (0, 0.7)),
}


def stairs(steps):
    return path(*(((n + 1) // 2 / steps, n // 2 / steps) for n in range(2 * steps + 1))) / 2**0.5


def comb(teeth, depth, back):
    """Square teeth along the top of an open box."""
    across = np.repeat(np.linspace(0, 1, 2 * teeth), 2)
    return across + 1j * np.array([back, *np.resize([0, 0, depth, depth], 4 * teeth - 2), back])


def mirrored(*half):
    """A closed figure from the corners of its right half."""
    right = path(*half)
    return np.concatenate([right, -right[right.real > 0][::-1].conj(), right[:1]])


# Short sides beside long ones, and slight corners.
OUTLINES = {
    "rectangle 1:12": rectangle(1 / 12),
    "rectangle 1:20": rectangle(1 / 20),
    "rectangle 1:30": rectangle(1 / 30),
    "triangle 1:10": path((0, 0), (1, 0.05), (0, 0.1), (0, 0)),
    "pencil": mirrored((0, 0), (0.03, 0.14), (0.03, 1)),
    "table": path((0, 0.1), (0, 0), (1, 0), (1, 0.1)),
    "hockey stick": path((0, 0), (1, 0), (1, 0.1)),
    "hairpin": path((0, 0), (1, 0), (1, 0.06), (0, 0.06)),
    "low roof": zigzag(2, 0.085),
    "sword": mirrored((0, 0), (0.04, 0.08), (0.04, 0.75), (0.14, 0.75), (0.14, 0.8), (0.025, 0.8), (0.025, 1)),
    "long arrow": mirrored((0, 0), (0.09, 0.16), (0.025, 0.16), (0.025, 1)),
    "thin cross": mirrored((0.03, 0), (0.03, 0.3), (0.3, 0.3), (0.3, 0.36), (0.03, 0.36), (0.03, 1)),
    "set square": path((0, 0), (0.05, 0), (0.05, 0.75), (0.6, 0.75), (0.6, 0.8), (0, 0.8), (0, 0)),
    "ten-pointed star": polygon(20) * np.resize([1, 0.6], 21),
    "twelve stairs": stairs(12),
    "battlements": comb(6, 0.07, 0.5),
    "comb": comb(8, 0.3, 0.4),
}

CURVES = {
    "shallow arc": arc(50),
    "quarter circle": arc(90),
    "half circle": arc(180),
    "three-quarter circle": arc(270),
    "spiral": spiral(2.5),
    "short spiral": spiral(1.5, inner=0.3),
    "S": np.concatenate([0.5 * arc(220)[::-1] - 0.25, 0.25 - 0.5 * arc(220)]),
    "gentle S": wave(1, 0.3),
    "wave": wave(3, 0.15),
    "ripple": wave(5, 0.08),
    "figure eight": 0.5 * np.sin(_ROUND) + 0.25j * np.sin(2 * _ROUND),
    "D": np.append(arc(180), 0.5),
    "wide D": np.concatenate([[0.5 - 0.3j], arc(180), [-0.5 - 0.3j, 0.5 - 0.3j]]),
    "U": np.concatenate([[0.3 - 0.6j], 0.6 * arc(180), [-0.3 - 0.6j]]),
    "long ellipse": ellipse(3),
    "loops": _ROUND / 7 + 0.15 * np.exp(3j * _ROUND),
}


@dataclass(frozen=True)
class Hand:
    """Sizes are board units; the other lengths are shares of the figure's."""

    size: float = 1200
    samples: int = 150
    wobble: float = 0.005
    rounding: float = 0.004
    hook: float = 0
    tremor: float = 0
    grid: float = 1
    dwell: int = 0
    """Extra samples at each end, where the pen rests."""

    def draw(self, figure, seed=0, centre=(2000, 1500)):
        """The figure at a random angle, and at an uneven speed."""
        random = np.random.default_rng(seed)
        ink = self._rounded(self._wobbled(_evenly(figure, 1000), random))
        ink = _evenly(self._hooked(ink, random), 1000)
        time = np.linspace(0, 1, self.samples)
        progress = time - 0.6 * np.sin(2 * np.pi * time) / (2 * np.pi)
        ink = np.pad(np.interp(progress, np.linspace(0, 1, len(ink)), ink), self.dwell, mode="edge")
        ink = (ink.conj() if seed % 2 else ink) * self.size * np.exp(2j * np.pi * random.random())
        ink += complex(*centre) - complex(ink.real.max() + ink.real.min(), ink.imag.max() + ink.imag.min()) / 2
        ink += self.tremor * (random.normal(size=len(ink)) + 1j * random.normal(size=len(ink)))
        return positions(np.round(ink / self.grid) * self.grid)

    def _wobbled(self, ink, random):
        along = np.concatenate([[0], np.cumsum(abs(np.diff(ink)))])
        for rate in (3, 6, 11):
            x, y = np.sin(rate * along + random.uniform(0, 2 * np.pi, (2, 1)))
            ink = ink + self.wobble * 3 / rate * (x + 1j * y)
        return ink

    def _rounded(self, ink):
        reach = round(self.rounding * len(ink))
        window = np.full(2 * reach + 1, 1 / (2 * reach + 1))
        return np.convolve(np.pad(ink, reach, mode="edge"), window, mode="valid")

    def _hooked(self, ink, random):
        first, last = self.hook * np.exp(2j * np.pi * random.random(2))
        return np.concatenate([[ink[0] + first], ink, [ink[-1] + last]])


HANDS = {
    "steady": Hand(),
    "fast": Hand(samples=50, wobble=0.008, rounding=0.008),
    "slow": Hand(samples=1000, tremor=1.5, dwell=100),
    "hooked": Hand(hook=0.04),
    "mouse": Hand(size=900, samples=600, grid=8),
    "small": Hand(size=400, samples=100, grid=2),
    "large": Hand(size=2000, samples=300),
}


def positions(ink):
    return [(float(z.real), float(z.imag)) for z in ink]


def _evenly(figure, count):
    along = np.concatenate([[0], np.cumsum(abs(np.diff(figure)))])
    return np.interp(np.linspace(0, along[-1], count), along, figure)
