"""What the Pen leaves of whole doodles, beside Douglas-Peucker: `python -m benchmarks.doodles DOODLES`.

DOODLES is gzipped JSON Lines in Quick, Draw!'s simplified format. docs/measurements.md has the figures.
"""

import gzip
import json
import random
import time
from argparse import ArgumentParser
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median, quantiles

import numpy as np
import shapely
from PIL import Image, ImageDraw

from circline.bots.classifier import load_classifier
from circline.geometry.board import Board
from circline.geometry.recognition import recognise, straighten
from circline.geometry.refusals import StrokeRefusal
from circline.geometry.shapes import HEIGHT, MIN_RADIUS, WIDTH, Circle, Segment, flaw_of
from training.doodles import Doodle
from training.pen import STEP, as_drawn

TUNING = slice(0, 3)  # of a word's doodles, in the order of the file
HELD_BACK = slice(15, 20)  # in the order of their ids, which the classifier was not trained on either
REACH = 120
CANDIDATES = 42
COLUMNS, ROWS, CELL = 4, 10, 160


def read(path, *, tuning):
    by_word = defaultdict(list)
    with gzip.open(path) as file:
        for doodle in map(json.loads, file):
            by_word[doodle["word"]].append(doodle)
    for _, doodles in sorted(by_word.items()):
        by_id = sorted(doodles, key=lambda doodle: str(doodle["key_id"]))
        yield from doodles[TUNING] if tuning else (each for each in by_id[HELD_BACK] if each not in doodles[TUNING])


def with_curves(points):
    reading = straighten(points)
    return () if isinstance(reading, StrokeRefusal) else reading.shapes


def without_curves(points):
    shapes = recognise(points)
    return () if isinstance(shapes, StrokeRefusal) else shapes


def douglas_peucker(points):
    """GEOS's simplification of the stroke, or a dot."""
    line = shapely.simplify(shapely.linestrings([points[0], *points]), REACH, preserve_topology=False)
    sides = (Segment(a, b) for a, b in pairwise((round(x), round(y)) for x, y in line.coords))
    return [side for side in sides if not flaw_of(side)] or [Circle(tuple(map(round, points[0])), MIN_RADIUS)]


def with_simplified_curves(points):
    reading = straighten(points)
    return douglas_peucker(points) if isinstance(reading, StrokeRefusal) or reading.is_curve else reading.shapes


PENS = {
    "The Pen": with_curves,
    "Douglas-Peucker": douglas_peucker,
    "Douglas-Peucker for the curves only": with_simplified_curves,
    "The Pen with No curves": without_curves,
}


def outline(shape):
    if isinstance(shape, Circle):
        return shapely.Point(shape.center).buffer(shape.radius).exterior
    return shapely.LineString([shape.a, shape.b])


def misses(points, shapes):
    """How far each point of the ink is from the shapes, and each point of the shapes from the ink."""
    if not shapes:
        return np.full(len(points), np.inf), np.array([])
    ink, made = shapely.linestrings([points[0], *points]), shapely.multilinestrings(list(map(outline, shapes)))
    along = shapely.get_coordinates(shapely.segmentize(made, STEP))
    return shapely.distance(shapely.points(points), made), shapely.distance(shapely.points(along), ink)


def guessed(words, boards):
    """How often the computers put the right word first, of the words that they know."""
    classifier, rng = load_classifier(), random.Random(0)
    marks = []
    for word, shapes in zip(words, boards, strict=True):
        if word in classifier.words:
            rivals = rng.sample([other for other in classifier.words if other != word], CANDIDATES - 1)
            marks.append(classifier.rank(shapes, [*rivals, word])[0] == word)
    return f"{fmean(marks):.1%} of {len(marks)}"


def measure(name, pen, words, drawings):
    """Prints the pen's figures, and returns each doodle's shapes."""
    boards, distances, times = [], [], []
    for strokes in drawings:
        boards.append([])
        for stroke in strokes:
            points, start = stroke.tolist(), time.process_time()
            shapes = pen(points)
            times.append(1000 * (time.process_time() - start))
            shapes = Board.of(shapes).shapes
            boards[-1] += shapes
            distances.append(misses(points, shapes))
    lost, false = map(np.concatenate, zip(*distances, strict=True))
    print(
        f"{name}: ink kept {np.mean(lost <= REACH):.1%}, outline true {np.mean(false <= REACH):.1%}, "
        f"mean miss {false.mean():.1f}, median objects {median(map(len, boards)):g}, "
        f"empty boards {boards.count([])} of {len(boards)}, guessed {guessed(words, boards)}, "
        f"a stroke takes {median(times):.2f} ms, 99th percentile {quantiles(times, n=100)[-1]:.2f} ms"
    )
    return boards


def save_sheets(folder, words, drawings, *results):
    """Each doodle's ink in grey, followed by what each pen made of it."""
    folder.mkdir(parents=True, exist_ok=True)
    cell, panels = 2 * CELL, 1 + len(results)
    for first in range(0, len(words), COLUMNS * ROWS):
        sheet = Image.new("RGB", (COLUMNS * panels * cell, ROWS * cell), "white")
        draw = ImageDraw.Draw(sheet)
        for place, n in enumerate(range(len(words))[first : first + COLUMNS * ROWS]):
            pictures = [(words[n], drawings[n])]
            pictures += [(str(len(each[n])), [outline(shape).coords for shape in each[n]]) for each in results]
            for panel, (label, lines) in enumerate(pictures):
                corner = np.array([place % COLUMNS * panels + panel, place // COLUMNS]) * cell
                draw.text(corner.tolist(), label, "blue", font_size=22)
                for line in lines:
                    points = (np.array(line) - ((WIDTH - HEIGHT) / 2, 0)) * cell / HEIGHT + corner
                    draw.line(points.ravel().tolist(), "black" if panel else "grey", 3)
        sheet.reduce(2).save(folder / f"doodles-{first // (COLUMNS * ROWS) + 1}.png")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("doodles", type=Path)
    parser.add_argument("--tuning", action="store_true", help="use the tuning doodles, not the held-back ones")
    parser.add_argument("--sheets", type=Path, help="a folder for pictures of the ink, the Pen and Douglas-Peucker")
    arguments = parser.parse_args()
    doodles = list(map(Doodle.of, read(arguments.doodles, tuning=arguments.tuning)))
    words, drawings = [doodle.word for doodle in doodles], list(map(as_drawn, doodles))
    results = [measure(name, pen, words, drawings) for name, pen in PENS.items()]
    if arguments.sheets:
        save_sheets(arguments.sheets, words, drawings, *results[:2])


if __name__ == "__main__":
    main()
