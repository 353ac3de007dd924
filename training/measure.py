"""Measure `circline guess` on unseen doodles and on the pictograms: `python -m training.measure DOODLES`."""

import json
import random
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import NamedTuple

import msgspec

from circline.bots.classifier import load_classifier
from circline.bots.pictograms import sketch
from circline.geometry.board import Allowance
from circline.geometry.shapes import Segment, Shape
from circline.words.packaged import packaged_lexicon
from training.doodles import TEST, Doodle, Style, read_doodles, redrawn

_GUESS = [sys.executable, "-m", "circline", "guess", "--local"]
_CANDIDATES = 42
_SKETCHES = 5
_FAITHFUL = Style(40, roundness=0.15)


class Trial(NamedTuple):
    word: str
    objects: Sequence[Shape]
    candidates: Sequence[str]


def _whole(doodle: Doodle, style: Style) -> list[Shape]:
    return [shape for stroke in redrawn(doodle, style) for shape in stroke]


def _first_half(doodle: Doodle) -> list[Shape]:
    shapes = _whole(doodle, _FAITHFUL)
    return shapes[: (len(shapes) + 1) // 2]


def _longest_lines(doodle: Doodle) -> list[Shape]:
    lines = [shape for shape in _whole(doodle, Style(120)) if isinstance(shape, Segment)]
    return [*sorted(lines, key=lambda line: -line.length)[:15]]


_REDRAWINGS: dict[str, Callable[[Doodle], list[Shape]]] = {
    "faithful": lambda doodle: _whole(doodle, _FAITHFUL),
    "crude": lambda doodle: _whole(doodle, Style(120, roundness=0.2)),
    "15 lines": _longest_lines,
    "first half": _first_half,
}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("doodles", type=Path, help="the file that the model was trained from")
    path = parser.parse_args().doodles
    words = _guess("--words")
    doodles = read_doodles(path, words, TEST)
    for name, redraw in _REDRAWINGS.items():
        rng = random.Random(0)
        trials = [Trial(doodle.word, redraw(doodle), _candidates(doodle.word, words, rng)) for doodle in doodles]
        _report(f"doodles, {name}", trials, words)
    for name, allowance in (("pictograms", Allowance()), ("lines-only pictograms", Allowance(circles=False))):
        rng = random.Random(0)
        cards = [[term.text for term in card.terms] for card in packaged_lexicon().computer_deck().cards]
        places = [(word, card) for card in cards for word in card] * _SKETCHES
        trials = [Trial(word, shapes, card) for word, card in places if (shapes := sketch(word, rng, allowance))]
        _report(name, trials, words)
    print(f"one look at a board: {_seconds_to_look(doodles) * 1000:.1f} ms of CPU")


def _candidates(word: str, words: Sequence[str], rng: random.Random) -> list[str]:
    others = rng.sample([other for other in words if other != word], _CANDIDATES - 1)
    return rng.sample([word, *others], _CANDIDATES)


def _report(name: str, trials: Sequence[Trial], words: Sequence[str]) -> None:
    objects = fmean(len(trial.objects) for trial in trials)
    few, every = _accuracy(trials), _accuracy([trial._replace(candidates=words) for trial in trials])
    print(
        f"{name} ({len(trials)}, of {objects:.0f} objects on average): "
        f"{few:.1%} among {len(trials[0].candidates)}, {every:.1%} among {len(words)}"
    )


def _accuracy(trials: Sequence[Trial]) -> float:
    puzzles = [{"objects": trial.objects, "candidates": trial.candidates} for trial in trials]
    answers = map(json.loads, _guess(stdin=msgspec.json.Encoder().encode_lines(puzzles)))
    return fmean(answer["ranking"][0] == trial.word for answer, trial in zip(answers, trials, strict=True))


def _seconds_to_look(doodles: Sequence[Doodle]) -> float:
    classifier, drawings = load_classifier(), [_whole(doodle, _FAITHFUL) for doodle in doodles]
    start = process_time()
    for shapes in drawings:
        classifier.beliefs(shapes)
    return (process_time() - start) / len(drawings)


def _guess(*options: str, stdin: bytes = b"") -> list[str]:
    return (
        subprocess.run([*_GUESS, *options], input=stdin, capture_output=True, check=True).stdout.decode().splitlines()
    )


if __name__ == "__main__":
    main()
