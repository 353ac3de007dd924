"""How often the Pen understands real strokes, and how long it takes.

Run `python benchmarks/recognition.py STROKES`, where STROKES is gzipped JSON Lines in the format that
docs/measurements.md describes. Times are CPU time.
"""

import argparse
import gzip
import json
import time
import zlib
from collections import defaultdict
from statistics import fmean, median, quantiles

import numpy as np
import shapely

from circline.geometry.board import Board
from circline.geometry.recognition import DEFAULT_PIXEL, Straightened, recognise, straighten
from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import HEIGHT, WIDTH, Circle, Segment

KINDS = ("segment", "circle", "polyline", "refuse")
MAX_MEAN_MISS = 0.1  # of the stroke's size


def split(strokes):
    """Every third writer of each source is held back, or a third of the strokes where writers are unknown."""
    writers = defaultdict(set)
    for stroke in strokes:
        writers[stroke["source"]].add(stroke["writer"])
    held_back = {writer for names in writers.values() for writer in sorted(filter(None, names))[1::3]}
    groups = {False: [], True: []}
    for stroke in strokes:
        groups[stroke["writer"] in held_back if stroke["writer"] else checksum(stroke) % 3 == 0].append(stroke)
    return groups[False], groups[True]


def checksum(stroke):
    return zlib.crc32(stroke["id"].encode())


def placed(stroke, size=None, grid=1):
    """The stroke in the middle of the board, by default a fifth to a half of its width across."""
    size = size or 800 + checksum(stroke) % 1200
    points = np.array([point[:2] for point in stroke["points"]], dtype=float)
    low, high = points.min(axis=0), points.max(axis=0)
    points = (points - (low + high) / 2) * size / (high - low).max() + (WIDTH / 2, HEIGHT / 2)
    return np.round(points / grid) * grid


def resampled(points, count):
    steps = np.linspace(0, len(points) - 1, count)
    return np.column_stack([np.interp(steps, range(len(points)), axis) for axis in points.T])


def distances(points, shape):
    if isinstance(shape, Circle):
        return abs(np.linalg.norm(points - shape.center, axis=1) - shape.radius)
    return shapely.distance(shapely.points(points), shapely.LineString([shape.a, shape.b]))


def is_right(stroke, points):
    result = recognise(points.tolist())
    if isinstance(result, StrokeRefusal):
        return stroke["expect"] == "refuse"
    shapes = Board.of(result).shapes
    expected = {"refuse": [], "circle": [Circle]}.get(stroke["expect"], [Segment] * (stroke["segments"] or 1))
    miss = np.min([distances(points, shape) for shape in shapes], axis=0).mean()
    return list(map(type, shapes)) == expected and miss <= MAX_MEAN_MISS * np.ptp(points, axis=0).max()


def report_accuracy(title, strokes, **placing):
    marks = defaultdict(list)
    for stroke in strokes:
        marks[stroke["expect"]].append(is_right(stroke, placed(stroke, **placing)))
    cells = (
        f"{kind} {fmean(marks[kind]):.1%} ({sum(marks[kind])}/{len(marks[kind])})" for kind in KINDS if marks[kind]
    )
    print(f"{title:32}", ", ".join(cells))


def report_sameness(strokes):
    """How many of the lines, circles and polygons that are read rightly stay the same when curves are allowed."""
    marks = defaultdict(list)
    for stroke in strokes:
        if stroke["expect"] != "refuse" and is_right(stroke, points := placed(stroke)):
            clean = Straightened(recognise(points.tolist()), is_curve=False)
            marks[stroke["expect"]].append(straighten(points.tolist()) == clean)
    print(f"{'Held back, the same with curves':32}", ", ".join(f"{kind} {fmean(marks[kind]):.1%}" for kind in marks))


def report_speed(strokes):
    """The two lengths take turns, so that a busy machine slows both alike."""
    times = {100: [], 1000: []}
    for stroke in strokes:
        for count, taken in times.items():
            points = resampled(placed(stroke), count).tolist()
            start = time.process_time()
            straighten(points)
            taken.append(1000 * (time.process_time() - start))
    for count, taken in times.items():
        print(f"{count:5} points: median {median(taken):.2f} ms, 99th percentile {quantiles(taken, n=100)[-1]:.2f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("strokes")
    with gzip.open(parser.parse_args().strokes) as file:
        groups = split([json.loads(line) for line in file])
    tuning, held_back = ([stroke for stroke in group if not stroke["noisy"]] for group in groups)
    report_accuracy("Tuning writers", tuning)
    report_accuracy("Held-back writers", held_back)
    report_accuracy("Held back, on a 12-unit grid", held_back, grid=12)
    for pixels in (100, 50, 25):
        report_accuracy(
            f"Held back, {pixels} pixels across", held_back, size=pixels * DEFAULT_PIXEL, grid=DEFAULT_PIXEL
        )
    report_sameness(held_back)
    report_speed(tuning + held_back)


if __name__ == "__main__":
    main()
