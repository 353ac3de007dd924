"""Render the pictograms side by side, to be looked at: `python -m training.contact_sheets FOLDER [WORD ...]`."""

import random
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from circline.bots.classifier import load_classifier
from circline.bots.pictograms import designs, sketch
from circline.geometry.board import Allowance
from circline.geometry.shapes import HEIGHT, INK_WIDTH, WIDTH, Circle, Shape, bounds

_COLUMNS, _ROWS = 8, 7
_SHRINK = 8
_CELL = WIDTH // _SHRINK, HEIGHT // _SHRINK


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("words", nargs="*", help="without them, all")
    parser.add_argument("--lines", action="store_true", help="show the designs without circles")
    arguments = parser.parse_intermixed_args()

    rng, allowance = random.Random(0), Allowance(circles=not arguments.lines)
    words = arguments.words or sorted(designs())
    cells = [_cell(word, shapes) for word in words if (shapes := sketch(word, rng, allowance))]
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for page, first in enumerate(range(0, len(cells), _COLUMNS * _ROWS), 1):
        path = arguments.folder / f"{'lines' if arguments.lines else 'pictograms'}-{page}.png"
        _sheet(cells[first : first + _COLUMNS * _ROWS]).save(path)
        print(path)


def _cell(word: str, shapes: Sequence[Shape]) -> Image.Image:
    """The drawing, with its word, its count and, in red, whatever else the classifier takes it for."""
    image = Image.new("RGB", _CELL, "white")
    pen, ink = ImageDraw.Draw(image), INK_WIDTH // _SHRINK
    for shape in shapes:
        if isinstance(shape, Circle):
            pen.ellipse([edge / _SHRINK for edge in bounds(shape)], outline="black", width=ink)
        else:
            pen.line([value / _SHRINK for value in (*shape.a, *shape.b)], "black", ink)
    classifier = load_classifier()
    seen = classifier.rank(shapes, classifier.words)[0]
    pen.text((6, 0), f"{word} {len(shapes)}", "blue", font_size=26)
    if seen.casefold() != word.casefold():
        pen.text((6, _CELL[1] - 32), f"{seen}?", "red", font_size=26)
    pen.rectangle((0, 0, *_CELL), outline="grey")
    return image


def _sheet(cells: Sequence[Image.Image]) -> Image.Image:
    width, height = _CELL
    sheet = Image.new("RGB", (_COLUMNS * width, ((len(cells) - 1) // _COLUMNS + 1) * height), "white")
    for n, cell in enumerate(cells):
        sheet.paste(cell, (n % _COLUMNS * width, n // _COLUMNS * height))
    return sheet.reduce(2)


if __name__ == "__main__":
    main()
