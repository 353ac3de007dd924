"""The icons, which are drawn like everything else here: in lines and circles."""

from functools import cache
from typing import NamedTuple

from circline_resources import RESOURCES

GRID = 24


class Ring(NamedTuple):
    x: float
    y: float
    radius: float


Stroke = Ring | list[tuple[float, float]]
"""A circle, or a run of corners."""


def icon(name: str) -> list[Stroke]:
    return [_stroke(text.strip()) for text in _sources()[name].split("|")]


def icons() -> dict[str, list[Stroke]]:
    return {name: icon(name) for name in _sources()}


@cache
def _sources() -> dict[str, str]:
    lines = (RESOURCES / "icons.txt").read_text("utf-8").splitlines()
    return dict(line.split(":") for line in lines if line and not line.startswith("#"))


def svg_path(strokes: list[Stroke]) -> str:
    """An icon as the `d` of an SVG path."""
    return "".join(map(_svg_stroke, strokes))


def _stroke(text: str) -> Stroke:
    if text.startswith("o"):
        return Ring(*map(float, text[1:].split(",")))
    return [(float(x), float(y)) for x, y in (corner.split(",") for corner in text.split())]


def _svg_stroke(stroke: Stroke) -> str:
    if isinstance(stroke, Ring):
        x, y, radius = stroke
        half = f"a{radius:g},{radius:g} 0 1 0"
        return f"M{x - radius:g},{y:g}{half} {2 * radius:g},0{half} {-2 * radius:g},0"
    return "M" + " ".join(f"{x:g},{y:g}" for x, y in stroke)
