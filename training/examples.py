"""Training examples: each doodle redrawn, cut short, pared down and bent, differently every time it is shown."""

import numpy as np
from numpy.random import Generator

from circline.bots.raster import Lines, Raster, lines_of, rasterise
from training.doodles import Doodle, Style, redrawn
from training.pen import Settling

_PEN_SHARE = 0.6
_UNFINISHED_SHARE = 0.12
_PARED_SHARE = 0.17
_RATIONED_SHARE = 0.06


def example(doodle: Doodle, settling: Settling, rng: Generator) -> Raster:
    """Most are as the Pen settled the doodle. The others stand for people who draw line by line."""
    drawing = settling if rng.random() < _PEN_SHARE else redrawn(doodle, _any_style(rng)) or settling
    strokes, parts = len(drawing), [lines_of(shapes) for shapes in drawing]
    stroke = np.repeat(np.arange(strokes), [len(part) for part in parts])
    lines = np.concatenate(parts) + rng.normal(0, 25, (strokes, 1, 2))[stroke]
    luck = rng.random()
    if luck < _UNFINISHED_SHARE:
        lines = lines[: int(len(lines) * rng.uniform(0.3, 0.95)) + 1]
    elif luck < _UNFINISHED_SHARE + _PARED_SHARE:
        # People who save on lines keep the long strokes and drop the details.
        ink = np.bincount(stroke, np.hypot(*(lines[:, 1] - lines[:, 0]).T))
        kept = (rng.random(strokes) < 0.55) | (ink >= min(ink.max(), 0.25 * ink.sum()))
        lines = lines[kept[stroke]]
    elif luck > 1 - _RATIONED_SHARE:
        # Kontour allows only so many lines.
        lines = lines[np.argsort(np.hypot(*(lines[:, 1] - lines[:, 0]).T))[-rng.integers(12, 25) :]]
    return rasterise(_bent(lines, rng))


def _any_style(rng: Generator) -> Style:
    """From faithful to crude, with circles and without."""
    styles = [
        Style(rng.uniform(10, 35)),
        Style(rng.uniform(25, 70), roundness=rng.uniform(0.08, 0.2)),
        Style(rng.uniform(50, 130), squared=rng.random() < 0.3),
        Style(rng.uniform(70, 190), roundness=rng.uniform(0.12, 0.25), squared=rng.random() < 0.7),
    ]
    return styles[rng.integers(len(styles))]


def _bent(lines: Lines, rng: Generator) -> Lines:
    """Mirrored, tilted, stretched and put in perspective, all of which keeps straight lines straight."""
    points = lines.reshape(-1, 2)
    points = (points - points.mean(axis=0)) / 2500
    tilt, shear, stretch, *lean = rng.normal(0, (0.1, 0.08, 0.15, 0.22, 0.22)) * rng.uniform(0.3, 1.4)
    facing = 1 if rng.random() < 0.5 else -1
    points = points / np.maximum(1 + points @ lean, 0.5)[:, None]
    points = points @ np.array([[facing * np.exp(stretch), tilt], [facing * (shear - tilt), 1]])
    return np.reshape(points, lines.shape)
