"""Measure `circline guess` on doodles that training never saw: `python -m training.measure DOODLES`."""

import json
import random
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

import msgspec

from circline.geometry.shapes import Segment, Shape
from training.doodles import TEST, Doodle, Style, read_doodles, redrawn

_GUESS = [sys.executable, "-m", "circline", "guess", "--local"]
_CANDIDATES = 42


def _whole(doodle: Doodle, style: Style) -> list[Shape]:
    return [shape for stroke in redrawn(doodle, style) for shape in stroke]


def _first_half(doodle: Doodle) -> list[Shape]:
    shapes = _whole(doodle, Style(40, roundness=0.15))
    return shapes[: (len(shapes) + 1) // 2]


def _longest_lines(doodle: Doodle) -> list[Shape]:
    lines = [shape for shape in _whole(doodle, Style(120)) if isinstance(shape, Segment)]
    return [*sorted(lines, key=lambda line: -line.length)[:15]]


_REDRAWINGS: dict[str, Callable[[Doodle], list[Shape]]] = {
    "faithful": lambda doodle: _whole(doodle, Style(40, roundness=0.15)),
    "crude": lambda doodle: _whole(doodle, Style(120, roundness=0.2)),
    "15 lines": _longest_lines,
    "first half": _first_half,
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("doodles", type=Path, help="the file that the model was trained from")
    words = _guess("--words")
    doodles = read_doodles(parser.parse_args().doodles, words, TEST)
    print(f"{len(doodles)} doodles of {len(words)} words")
    for name, redraw in _REDRAWINGS.items():
        drawings, rng = [redraw(doodle) for doodle in doodles], random.Random(0)
        few = _accuracy(doodles, drawings, [_candidates(doodle.word, words, rng) for doodle in doodles])
        every = _accuracy(doodles, drawings, [words] * len(doodles))
        objects = fmean(map(len, drawings))
        print(f"{name}, {objects:.0f} objects on average: {few:.1%} among {_CANDIDATES}, {every:.1%} among all")


def _candidates(word: str, words: Sequence[str], rng: random.Random) -> list[str]:
    others = rng.sample([other for other in words if other != word], _CANDIDATES - 1)
    return rng.sample([word, *others], _CANDIDATES)


def _accuracy(doodles: Sequence[Doodle], drawings: Sequence[list[Shape]], candidates: Sequence[list[str]]) -> float:
    puzzles = [{"objects": shapes, "candidates": words} for shapes, words in zip(drawings, candidates, strict=True)]
    answers = map(json.loads, _guess(stdin=msgspec.json.Encoder().encode_lines(puzzles)))
    return fmean(answer["ranking"][0] == doodle.word for answer, doodle in zip(answers, doodles, strict=True))


def _guess(*options: str, stdin: bytes = b"") -> list[str]:
    return (
        subprocess.run([*_GUESS, *options], input=stdin, capture_output=True, check=True).stdout.decode().splitlines()
    )


if __name__ == "__main__":
    main()
