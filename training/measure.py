"""Measure `circline guess` on unseen doodles and on the pictograms: `python -m training.measure DOODLES`."""

import json
import random
import subprocess
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from math import comb
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import NamedTuple

import msgspec

from circline.bots.classifier import load_classifier
from circline.bots.pictograms import sketch
from circline.games.pictomania.rules import Pictomania
from circline.games.rules import Progress
from circline.geometry.board import Allowance
from circline.geometry.shapes import Segment, Shape
from circline.words.dealer import Dealer
from circline.words.lexicon import Lexicon
from circline.words.packaged import packaged_lexicon
from training.doodles import TEST, Doodle, Style, read_doodles, redrawn
from training.pen import settlings

_GUESS = [sys.executable, "-m", "circline", "guess", "--local"]
_GAMES = 200
_SKETCHES = 5
_FAITHFUL = Style(40, roundness=0.15)


class Trial(NamedTuple):
    word: str
    ahead: frozenset[str]
    """The words that were ranked above the right one."""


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
    parser.add_argument("--cache", type=Path, help="a file that keeps the Pen's settlings between runs")
    arguments = parser.parse_args()
    words, lexicon = _guess("--words"), packaged_lexicon()
    doodles = read_doodles(arguments.doodles, words, TEST)
    games = [dealt_game(lexicon, random.Random(seed)) for seed in range(_GAMES)]
    by_pen = [[shape for stroke in each for shape in stroke] for each in settlings(doodles, arguments.cache)]
    _report_doodles("the Pen", doodles, by_pen, games, len(words))
    for name, redraw in _REDRAWINGS.items():
        _report_doodles(name, doodles, [*map(redraw, doodles)], games, len(words))
    _report_pictograms("pictograms", Allowance())
    _report_pictograms("lines-only pictograms", Allowance(circles=False))
    print(f"one look at a board: {_seconds_to_look(by_pen[::10]) * 1000:.1f} ms of CPU")


def dealt_game(lexicon: Lexicon, rng: random.Random) -> list[set[str]]:
    """The words on the cards in each round of a game of Pictomania with computers and the default settings."""
    rules, deals = Pictomania(), []
    deck, progress = lexicon.computer_deck(), Progress((0, 1, 2), frozenset(), {}, deals, {})
    while not rules.is_over(progress):
        spent = [key for deal in deals for key in rules.spent(deal)]
        deals.append(rules.deal(progress, Dealer(deck, lexicon, rng, this_game=spent)))
    return [{term.text for card in deal.cards for term in card} for deal in deals]


def accuracy_among(rounds: Iterable[Collection[str]], trials: Iterable[Trial]) -> float:
    """How often a drawing of a word in a round is ranked above the round's other words."""
    by_word = defaultdict(list)
    for trial in trials:
        by_word[trial.word].append(trial.ahead)
    return fmean(fmean(ahead.isdisjoint(words) for ahead in by_word[word]) for words in rounds for word in words)


def accuracy_at_random(candidates: int, known: int, trials: Iterable[Trial]) -> float:
    """The same, averaged over every way of picking the rivals from the known words."""
    rivals = candidates - 1
    return fmean(comb(known - 1 - len(trial.ahead), rivals) / comb(known - 1, rivals) for trial in trials)


def _report_doodles(
    name: str, doodles: Sequence[Doodle], drawings: Sequence[list[Shape]], games: Sequence[list[set[str]]], known: int
) -> None:
    trials, candidates = _trials([doodle.word for doodle in doodles], drawings), len(games[0][0])
    by_round = [accuracy_among(rounds, trials) for rounds in zip(*games, strict=True)]
    print(
        f"doodles, {name} ({len(trials)}, of {fmean(map(len, drawings)):.0f} objects on average): "
        f"{fmean(by_round):.1%} on the cards (by round {', '.join(f'{each:.1%}' for each in by_round)}), "
        f"{accuracy_at_random(candidates, known, trials):.1%} among {candidates} at random, "
        f"{fmean(not trial.ahead for trial in trials):.1%} among all {known}",
        flush=True,
    )


def _report_pictograms(name: str, allowance: Allowance) -> None:
    rng = random.Random(0)
    cards = [[term.text for term in card.terms] for card in packaged_lexicon().computer_deck().cards]
    places = [(word, card) for card in cards for word in card] * _SKETCHES
    sketches = [(word, card, shapes) for word, card in places if (shapes := sketch(word, rng, allowance))]
    words, own_cards, drawings = zip(*sketches, strict=True)
    trials = _trials(words, drawings)
    print(
        f"{name} ({len(set(words))} words, of {fmean(map(len, drawings)):.0f} objects on average): "
        f"{fmean(trial.ahead.isdisjoint(card) for trial, card in zip(trials, own_cards, strict=True)):.1%} "
        f"on their own card, {fmean(not trial.ahead for trial in trials):.1%} among all",
        flush=True,
    )


def _trials(words: Sequence[str], drawings: Sequence[Sequence[Shape]]) -> list[Trial]:
    puzzles = msgspec.json.Encoder().encode_lines([{"objects": shapes} for shapes in drawings])
    rankings = (json.loads(answer)["ranking"] for answer in _guess(stdin=puzzles))
    return [
        Trial(word, frozenset(ranking[: ranking.index(word)])) for word, ranking in zip(words, rankings, strict=True)
    ]


def _seconds_to_look(drawings: Sequence[list[Shape]]) -> float:
    classifier = load_classifier()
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
